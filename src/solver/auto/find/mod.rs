//! Finding a solution quickly, and then shorter ones. Nothing here proves anything.

mod beam;
mod finder;
mod gap;
mod making_way;
mod placing;
mod shortening;
mod steering;
mod subgoal;
#[cfg(test)]
mod tests;

pub use finder::Finder;

use crate::puzzle::Step;

#[derive(Clone, Copy)]
enum Direction {
    Forwards,
    Backwards,
}

/// Where an attempt stands after a slice of work.
enum Attempt {
    Working,
    Found(Vec<Step>),
    Failed,
}
