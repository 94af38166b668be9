//! A deal under way, and its boards as puzzle text.

use super::stopwatch::Clock;
use super::{Options, Progress, Task};
use crate::deal::{Dealer, Target};
use crate::message::{Code, Message};
use crate::notation;
use crate::puzzle::Board;
use crate::solver::TableCache;
use serde::Serialize;

/// As many as one input may hold.
const MOST_BOARDS: u32 = 20_000;

#[derive(Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Deal {
    /// All different, so there may be fewer than were asked for. A finished deal has one at least.
    pub puzzles: Vec<String>,
    /// The proved distance of each, unless any was asked for.
    pub distance: Option<u32>,
}

pub struct DealTask {
    puzzle: Board,
    pub(super) dealer: Dealer,
}

impl DealTask {
    pub fn new(
        puzzle: Board,
        target: Target,
        count: u32,
        seed: u32,
        options: &Options,
        cache: &mut TableCache,
    ) -> Result<Self, Message> {
        if !(1..=MOST_BOARDS).contains(&count) {
            return Err(Code::BadCount { most: MOST_BOARDS }.into());
        }
        let bytes = options.limits()?.bytes;
        Ok(Self { dealer: Dealer::new(&puzzle, target, count, seed, bytes, cache)?, puzzle })
    }

    /// How many boards there are so far.
    pub fn dealt(&self) -> usize {
        self.dealer.boards().len()
    }

    /// The boards so far.
    pub fn deal(&self) -> Deal {
        let write = |start| notation::write(&self.puzzle.starting_at(start).setup().untitled());
        Deal { puzzles: self.dealer.boards().map(write).collect(), distance: self.dealer.distance() }
    }
}

impl Task for DealTask {
    type Output = Deal;

    fn slice(&mut self, _: &mut TableCache, _: Clock) -> Result<Option<Deal>, Message> {
        Ok(self.dealer.advance()?.then(|| self.deal()))
    }

    fn progress(&self) -> Progress {
        Progress::counting(self.dealer.expanded())
    }
}
