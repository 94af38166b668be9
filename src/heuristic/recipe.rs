//! From a heuristic's name to the heuristic.

use super::differences::Differences;
use super::linear_conflict::LinearConflict;
use super::patterns::Patterns;
use super::{
    Matching, PatternTables, blocking, distance::distance, manhattan::manhattan, misplaced::misplaced,
};
use crate::catalogue::HeuristicName;
use crate::puzzle::{Balanced, Board, Classic, OneBlank, OneCarHome, Position, Tiles};
use crate::search::Heuristic;
use std::rc::Rc;

/// A heuristic that is yet to be built, with a puzzle that it is defined on.
pub enum Recipe {
    Zero,
    Misplaced(Balanced),
    DifferencesLessOne(OneBlank),
    Differences(OneBlank),
    Distance(Balanced),
    Matching(Balanced),
    Manhattan(Balanced),
    LinearConflict(Tiles),
    Patterns(Tiles),
    Blocking(OneCarHome),
}

impl Recipe {
    /// `None` if the heuristic does not fit the puzzle.
    pub fn new(name: HeuristicName, puzzle: &Balanced) -> Option<Self> {
        let one_blank = || OneBlank::of(&Classic::of(puzzle)?);
        let tiles = || Tiles::of(&Classic::of(puzzle)?);
        Some(match name {
            HeuristicName::Zero => Self::Zero,
            HeuristicName::Misplaced => Self::Misplaced(puzzle.clone()),
            HeuristicName::DifferencesLessOne => Self::DifferencesLessOne(one_blank()?),
            HeuristicName::Differences => Self::Differences(one_blank()?),
            HeuristicName::Distance => Self::Distance(puzzle.clone()),
            HeuristicName::Matching => Self::Matching(puzzle.clone()),
            HeuristicName::Manhattan => Self::Manhattan(puzzle.clone()),
            HeuristicName::LinearConflict => Self::LinearConflict(tiles()?),
            HeuristicName::Patterns => Self::Patterns(tiles()?),
            HeuristicName::Blocking => Self::Blocking(OneCarHome::of(puzzle)?),
        })
    }

    pub fn needs_tables(&self) -> bool {
        matches!(self, Self::Patterns(_))
    }

    /// `None` for as long as it needs pattern tables and `tables` has none to give.
    pub fn build(
        &self,
        tables: impl FnOnce(&Tiles) -> Option<Rc<PatternTables>>,
    ) -> Option<Box<dyn Heuristic<Board>>> {
        Some(match self {
            // Admissible, since no solution has fewer than 0 moves.
            Self::Zero => Box::new(|_: &Position| 0),
            Self::Misplaced(puzzle) => Box::new(misplaced(puzzle)),
            Self::DifferencesLessOne(puzzle) => Box::new(Differences::new(puzzle, 1)),
            Self::Differences(puzzle) => Box::new(Differences::new(puzzle, 0)),
            Self::Distance(puzzle) => Box::new(distance(puzzle)),
            Self::Matching(puzzle) => Box::new(Matching::new(puzzle)),
            Self::Manhattan(puzzle) => Box::new(manhattan(puzzle)),
            Self::LinearConflict(puzzle) => Box::new(LinearConflict::new(puzzle)),
            Self::Patterns(puzzle) => Box::new(Patterns::new(puzzle, tables(puzzle)?)),
            Self::Blocking(puzzle) => {
                let puzzle = puzzle.clone();
                Box::new(move |position: &Position| blocking(&puzzle, position).size())
            }
        })
    }
}
