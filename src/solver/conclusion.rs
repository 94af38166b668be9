//! How a solve ends, and what it took.

use super::run::MethodName;
use super::{Method, Obstacle};
use crate::puzzle::GameMove;
use crate::search::Counts;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Conclusion {
    Solved { moves: Vec<GameMove>, optimal: bool },
    Impossible(Obstacle),
    Stopped(Stop),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stop {
    Time,
    Memory,
    Moves,
    /// Whoever asked for the solve has stopped it.
    Interrupted,
}

/// The work of a solve so far.
#[derive(Clone, Copy, Debug)]
pub struct Summary {
    /// The method at work.
    pub name: MethodName,
    pub counts: Counts,
    /// The most positions held at one time.
    pub stored: u64,
    /// No solution costs less than this.
    pub lower_bound: u32,
    /// The cost of the best solution in hand.
    pub upper_bound: Option<u32>,
}

impl Summary {
    /// Before any work.
    pub fn of(method: Method) -> Self {
        Self { name: method.into(), counts: Counts::default(), stored: 0, lower_bound: 0, upper_bound: None }
    }
}
