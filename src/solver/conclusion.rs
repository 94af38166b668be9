//! How a solve ends, and what it took.

use super::{Method, Obstacle};
use crate::catalogue::HeuristicName;
use crate::puzzle::Step;
use crate::search::Counts;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Conclusion {
    Solved { steps: Vec<Step>, optimal: bool },
    Impossible(Obstacle),
    Stopped(Stop),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stop {
    Time,
    Memory,
    Moves,
}

/// The work of a solve so far.
#[derive(Clone, Copy, Debug)]
pub struct Summary {
    /// The method at work, which for `auto` need not be one that can be asked for.
    pub algorithm: &'static str,
    pub heuristic: Option<HeuristicName>,
    pub counts: Counts,
    /// The most positions held at one time.
    pub stored: u64,
    /// No solution is shorter than this.
    pub lower_bound: u32,
}

impl Summary {
    /// Before any work.
    pub fn of(method: Method) -> Self {
        Self {
            algorithm: method.algorithm().name(),
            heuristic: method.heuristic(),
            counts: Counts::default(),
            stored: 0,
            lower_bound: 0,
        }
    }
}
