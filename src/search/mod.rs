//! The searches, one a file. They know nothing of boards, and each can stop after any position.

mod astar;
mod best_first;
mod bfs;
mod bidirectional;
mod dfs;
mod idastar;
mod iddfs;
mod nodes;
mod observer;
mod open;
mod space;
mod trail;
mod transpositions;
mod weight;

pub use astar::AStar;
pub use best_first::BestFirst;
pub use bfs::Bfs;
pub use bidirectional::Bidirectional;
pub use dfs::Dfs;
pub use idastar::IdaStar;
pub use iddfs::Iddfs;
pub use nodes::{Node, Nodes};
pub use observer::{Action, Fate, Observer, Side, Visit};
pub use space::{Heuristic, Problem, Space};
pub use weight::Weight;

/// How a search ends when nothing stops it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome<M> {
    Found(Vec<M>),
    /// All the positions that the start (or the goal) can reach were seen, and the other is not one.
    Exhausted {
        positions: u64,
    },
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Counters {
    /// Positions looked at: one a step.
    pub taken: u64,
    /// Positions whose successors were generated.
    pub expanded: u64,
    /// Successors, seen before or not.
    pub generated: u64,
    /// Positions taken and found to be over the bound.
    pub cuts: u64,
    /// The most positions held at one time.
    pub stored: u64,
}

/// A search in progress. It must not be stepped again once it has given an [`Outcome`].
pub trait Search<S: Space, O: Observer<S>> {
    /// Takes exactly one position.
    fn step(&mut self, observer: &mut O) -> Option<Outcome<S::Move>>;

    /// No solution is shorter than this, provided that the heuristic, if any, is admissible.
    fn lower_bound(&self) -> u32 {
        0
    }

    /// The bytes held.
    fn memory(&self) -> u64;

    fn counters(&self) -> Counters;

    fn frontier_size(&self) -> usize;

    /// The first `count` positions in the queue. For a depth-first search, the last of the path.
    #[cfg_attr(not(target_arch = "wasm32"), allow(dead_code, reason = "only the page shows it"))]
    fn frontier(&self, count: usize) -> Vec<Visit<S>>;

    /// Steps until about `work` more positions have been generated.
    fn advance(&mut self, work: u64, observer: &mut O) -> Option<Outcome<S::Move>> {
        let until = self.counters().generated + work;
        while self.counters().generated < until {
            if let Some(outcome) = self.step(observer) {
                return Some(outcome);
            }
        }
        None
    }
}
