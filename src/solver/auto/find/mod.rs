//! Finding a solution quickly, and then shorter ones. Nothing here proves anything.

mod beam;
mod converging;
#[cfg(test)]
mod converging_tests;
mod finder;
mod gap;
mod making_way;
mod mismatch;
mod novelty;
mod pair;
mod placing;
mod plan;
mod shortening;
mod steering;
mod subgoal;
#[cfg(test)]
mod tests;
mod work;

pub use finder::Finder;

use crate::puzzle::BoardMove;

#[derive(Clone, Copy)]
enum Direction {
    Forwards,
    Backwards,
}

/// Where an attempt stands after a slice of work.
enum Attempt {
    Working,
    Found(Vec<BoardMove>),
    Failed,
}
