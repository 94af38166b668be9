//! Estimates of the moves left, one a file.

mod differences;
mod misplaced;
mod zero;

use crate::message::Message;
use crate::puzzle::{Puzzle, Rules};
use crate::search::Heuristic;

/// A heuristic, by name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Estimate {
    Zero,
    Misplaced,
    DifferencesLessOne,
    Differences,
}

impl Estimate {
    pub const ALL: [Self; 4] = [Self::Zero, Self::Misplaced, Self::DifferencesLessOne, Self::Differences];

    pub fn name(self) -> &'static str {
        match self {
            Self::Zero => "zero",
            Self::Misplaced => "misplaced",
            Self::DifferencesLessOne => "differences-1",
            Self::Differences => "differences",
        }
    }

    pub fn named(name: &str) -> Result<Self, Message> {
        let unknown =
            || Message::new("unknown-heuristic").with(name).with(Self::ALL.map(Self::name).join(", "));
        Self::ALL.into_iter().find(|estimate| estimate.name() == name).ok_or_else(unknown)
    }

    pub fn default_for(puzzle: &Puzzle) -> Self {
        if puzzle.rules.blank(&puzzle.goal).is_some() { Self::DifferencesLessOne } else { Self::Misplaced }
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
        Ok(())
    }

    pub fn build(self, puzzle: &Puzzle) -> Box<dyn Heuristic<Rules>> {
        match self {
            Self::Zero => Box::new(zero::Zero),
            Self::Misplaced => Box::new(misplaced::Misplaced::new(puzzle)),
            Self::DifferencesLessOne => Box::new(differences::Differences::new(puzzle, 1)),
            Self::Differences => Box::new(differences::Differences::new(puzzle, 0)),
        }
    }
}
