//! Estimates of the moves left, one a file.

mod assignment;
mod differences;
mod distance;
mod matching;
mod misplaced;
mod patterns;
mod piece_sum;
mod zero;

use crate::message::Message;
use crate::puzzle::{Puzzle, Rules};
use crate::search::Heuristic;
use std::rc::Rc;

pub use assignment::Assignment;
pub use matching::Matching;
pub use patterns::{PatternBuilder, PatternTables};

/// The best bound that needs no search and no table, for a puzzle with no obstacle.
pub fn lower_bound(puzzle: &Puzzle) -> u32 {
    Matching::new(puzzle).reset(&puzzle.start)
}

/// A heuristic, by name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Estimate {
    Zero,
    Misplaced,
    DifferencesLessOne,
    Differences,
    Distance,
    Matching,
    Patterns,
}

impl Estimate {
    pub const ALL: [Self; 7] = [
        Self::Zero,
        Self::Misplaced,
        Self::DifferencesLessOne,
        Self::Differences,
        Self::Distance,
        Self::Matching,
        Self::Patterns,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::Zero => "zero",
            Self::Misplaced => "misplaced",
            Self::DifferencesLessOne => "differences-1",
            Self::Differences => "differences",
            Self::Distance => "distance",
            Self::Matching => "matching",
            Self::Patterns => "patterns",
        }
    }

    pub fn named(name: &str) -> Result<Self, Message> {
        let unknown =
            || Message::new("unknown-heuristic").with(name).with(Self::ALL.map(Self::name).join(", "));
        Self::ALL.into_iter().find(|estimate| estimate.name() == name).ok_or_else(unknown)
    }

    /// Whether it never overestimates. Each file says why.
    pub fn is_admissible(self) -> bool {
        self != Self::Differences
    }

    /// Refuses a puzzle that this heuristic is not defined on.
    pub fn check(self, puzzle: &Puzzle) -> Result<(), Message> {
        let blanks = puzzle.rules.empty(&puzzle.goal).size();
        if matches!(self, Self::DifferencesLessOne | Self::Differences) && blanks != 1 {
            return Err(Message::new("heuristic-needs-one-blank").with(self.name()).with(blanks));
        }
        if self == Self::Patterns && !PatternBuilder::fits(puzzle) {
            return Err(Message::new("heuristic-needs-tiles").with(self.name()));
        }
        Ok(())
    }

    /// `None` for as long as it needs pattern tables and `tables` has none to give.
    pub fn build(
        self,
        puzzle: &Puzzle,
        tables: &mut dyn FnMut() -> Option<Rc<PatternTables>>,
    ) -> Option<Box<dyn Heuristic<Rules>>> {
        Some(match self {
            Self::Zero => Box::new(zero::Zero),
            Self::Misplaced => Box::new(misplaced::misplaced(puzzle)),
            Self::DifferencesLessOne => Box::new(differences::Differences::new(puzzle, 1)),
            Self::Differences => Box::new(differences::Differences::new(puzzle, 0)),
            Self::Distance => Box::new(distance::distance(puzzle)),
            Self::Matching => Box::new(Matching::new(puzzle)),
            Self::Patterns => Box::new(patterns::Patterns::new(puzzle, tables()?)),
        })
    }
}
