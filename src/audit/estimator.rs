//! A heuristic as an audit sees it: by its exact values, which for a user's function need not be whole.

use crate::catalogue::HeuristicName;
use crate::message::Code;
use crate::puzzle::{Game, GameMove, Position};
use crate::search::Heuristic;
use crate::solver::{OwnEstimates, Prepared};

/// Sums of fractions come out a little off: thirty times 0.1 is more than 3.
const ROUNDING_ERROR: f64 = 1e-9;

/// Whether one value is above another by more than a rounding error.
pub fn exceeds(one: f64, other: f64) -> bool {
    one > other + ROUNDING_ERROR
}

pub enum Estimator {
    BuiltIn(Box<dyn Heuristic<Game>>),
    Own(Box<OwnEstimates>),
}

impl Estimator {
    /// `None` until it has its tables. Each call builds more of them.
    pub fn build(name: HeuristicName, puzzle: &Prepared) -> Result<Option<Self>, Code> {
        if name == HeuristicName::Own {
            return Ok(OwnEstimates::of(puzzle).map(|own| Self::Own(Box::new(own))));
        }
        let mut recipe = puzzle.recipe(name).ok_or(Code::GoalOutOfReach)?;
        Ok(puzzle.build(&mut recipe).map(Self::BuiltIn))
    }

    pub fn at(&mut self, position: &Position) -> f64 {
        match self {
            Self::BuiltIn(heuristic) => heuristic.estimate(position) as f64,
            Self::Own(own) => own.at(position),
        }
    }

    /// The value one move on from the position that was last given to [`Self::at`].
    pub fn after(&mut self, by: GameMove, next: &Position) -> f64 {
        match self {
            Self::BuiltIn(heuristic) => heuristic.estimate_child(0, by, next) as f64,
            Self::Own(own) => own.at(next),
        }
    }
}
