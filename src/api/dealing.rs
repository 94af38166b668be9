//! A deal under way, and its boards as puzzle text.

use super::stopwatch::Clock;
use super::{Options, Progress, Task};
use crate::deal::{CostDealer, Dealer, Target};
use crate::message::{Code, Message};
use crate::notation;
use crate::puzzle::{Game, Position};
use crate::solver::TableCache;
use serde::Serialize;

/// A deal can be read back as one input.
const MOST_BOARDS: u32 = notation::MAX_PUZZLES as u32;
/// The text of every board is held at once, so fewer are dealt of a maze that is larger than 64 by 64.
const MOST_CELLS: u32 = MOST_BOARDS * 64 * 64;

#[derive(Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Deal {
    /// All different, so there may be fewer than were asked for. A finished deal has one at least.
    pub puzzles: Vec<String>,
    /// The proved distance of each, in cost, unless any was asked for.
    pub distance: Option<u32>,
}

pub(super) enum Source {
    Board(Box<Dealer>),
    Costs(Box<CostDealer>),
}

pub struct DealTask {
    puzzle: Game,
    pub(super) source: Source,
}

impl DealTask {
    pub fn new(
        puzzle: Game,
        target: Target,
        count: u32,
        seed: u32,
        options: &Options,
        cache: &mut TableCache,
    ) -> Result<Self, Message> {
        puzzle.check_has_grid()?;
        let most = MOST_BOARDS.min(MOST_CELLS / u32::from(puzzle.size().area()));
        if !(1..=most).contains(&count) {
            return Err(Code::BadCount { most }.into());
        }
        let bytes = options.limits()?.bytes;
        // Costs make no difference to which positions can reach the goal.
        let source = match if target == Target::Any { puzzle.relaxed() } else { puzzle.board() } {
            Some(board) => Source::Board(Box::new(Dealer::new(board, target, count, seed, bytes, cache)?)),
            None => Source::Costs(Box::new(CostDealer::new(&puzzle, target, count, seed, bytes))),
        };
        Ok(Self { puzzle, source })
    }

    /// How many boards there are so far.
    pub fn dealt(&self) -> usize {
        match &self.source {
            Source::Board(dealer) => dealer.boards().len(),
            Source::Costs(dealer) => dealer.boards().len(),
        }
    }

    /// The boards so far.
    pub fn deal(&self) -> Deal {
        let (boards, distance): (Vec<Position>, _) = match &self.source {
            Source::Board(dealer) => (dealer.boards().collect(), dealer.distance()),
            Source::Costs(dealer) => (dealer.boards(), dealer.distance()),
        };
        let write = |start| notation::write(&self.puzzle.starting_at(start).setup().untitled());
        Deal { puzzles: boards.into_iter().map(write).collect(), distance }
    }
}

impl Task for DealTask {
    type Output = Deal;

    fn slice(&mut self, _: &mut TableCache, _: Clock) -> Result<Option<Deal>, Message> {
        let is_over = match &mut self.source {
            Source::Board(dealer) => dealer.advance()?,
            Source::Costs(dealer) => dealer.advance()?,
        };
        Ok(is_over.then(|| self.deal()))
    }

    fn progress(&self) -> Progress {
        Progress::counting(match &self.source {
            Source::Board(dealer) => dealer.expanded(),
            Source::Costs(dealer) => dealer.expanded(),
        })
    }
}
