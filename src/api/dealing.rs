//! A deal under way, and its boards as puzzle text.

use super::{Options, Progress, Task};
use crate::deal::{Dealer, Target};
use crate::message::Message;
use crate::notation;
use crate::puzzle::{Rules, Setup};
use crate::solver::Tables;
use serde::Serialize;

/// As many as one input may hold.
const MOST_BOARDS: u32 = 20_000;

#[derive(Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Deal {
    /// All different, so there may be fewer than were asked for, but there is one at least.
    pub puzzles: Vec<String>,
    /// The proved distance of each, unless any was asked for.
    pub distance: Option<u32>,
}

pub struct Dealing {
    setup: Setup,
    rules: Rules,
    pub(crate) dealer: Dealer,
}

impl Dealing {
    pub fn new(
        setup: Setup,
        target: Target,
        count: u32,
        seed: u32,
        tables: &mut Tables,
    ) -> Result<Self, Message> {
        if !(1..=MOST_BOARDS).contains(&count) {
            return Err(Message::new("bad-count").with(MOST_BOARDS));
        }
        let (puzzle, bytes) = (setup.puzzle(), Options::default().limits()?.bytes);
        Ok(Self {
            setup: Setup { title: String::new(), ..setup },
            rules: puzzle.rules.clone(),
            dealer: Dealer::new(puzzle, target, count, seed, bytes, tables),
        })
    }
}

impl Task for Dealing {
    type Output = Deal;

    fn slice(&mut self, _: &mut Tables) -> Result<Option<Deal>, Message> {
        if !self.dealer.advance()? {
            return Ok(None);
        }
        let mut puzzles = Vec::new();
        for board in self.dealer.boards() {
            for (cell, square) in (0..).zip(&mut self.setup.start) {
                *square = self.rules.label_at(&board, cell);
            }
            puzzles.push(notation::write(&self.setup));
        }
        Ok(Some(Deal { puzzles, distance: self.dealer.distance() }))
    }

    fn progress(&self) -> Progress {
        Progress { expanded: self.dealer.expanded(), lower_bound: 0 }
    }
}
