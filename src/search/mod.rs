//! The searches, one a file. They know nothing of boards: each runs on any [`Problem`].
//!
//! A search's loop is turned inside out, so that it can pause: [`Search::step`] is one time round
//! the loop of its pseudocode. It takes a node, tests it, and expands it.
//!
//! Read `bfs` first, and then `ucs` and `astar`. The other searches are `dfs`, `iddfs`, `idastar`,
//! `best_first` and `bidirectional`. The remaining files are parts that they share. These words mean the same
//! in all of them:
//!
//! | word | meaning |
//! | --- | --- |
//! | state | one arrangement of the problem. A puzzle calls it a position |
//! | node | a state, with the path by which the search came to it. One state may get several nodes |
//! | generate | to work out a child: the state that one move leads to |
//! | take | to pick the next waiting node, and test whether it is a goal |
//! | expand | to generate the children of a node that has been taken |
//! | frontier | the nodes that have been generated and are waiting to be taken |
//! | g, h, f | the cost so far, the estimate of the rest, and the number by which the next node is chosen |

mod arena;
mod astar;
mod best_first;
mod bfs;
mod bidirectional;
mod cliques;
mod cost_table;
mod counter;
mod dfs;
mod early_goal;
mod expander;
mod graph;
mod heuristic;
mod idastar;
mod iddfs;
mod index;
mod node;
mod node_table;
mod observer;
mod open_list;
mod path;
mod problem;
mod queue;
mod reversible;
mod ucs;
mod weight;

pub use astar::AStar;
pub use best_first::BestFirst;
pub use bfs::Bfs;
pub use bidirectional::Bidirectional;
pub use cliques::{CliqueId, Cliques};
pub use cost_table::CostTable;
pub use counter::{Counter, Counts};
pub use dfs::Dfs;
pub use graph::Graph;
pub use heuristic::Heuristic;
pub use idastar::IdaStar;
pub use iddfs::Iddfs;
pub use index::hash;
pub use node::{Node, NodeId, ROOT, Side, Stored};
pub use node_table::NodeTable;
pub use observer::{Action, Fate, Observer, Round, Successor};
pub use open_list::{OpenList, Priority, TieBreak};
pub use problem::{Cost, OneGoal, Problem, Space, find_move};
pub use reversible::{Reverse, Reversible};
pub use ucs::uniform_cost;
pub use weight::Weight;

/// How a search ends when nothing stops it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SearchResult<Move> {
    Found(Vec<Move>),
    /// All the states that one end can reach were seen, and the other end is not among them.
    Exhausted {
        positions: u64,
        from: Side,
    },
}

impl<Move> SearchResult<Move> {
    fn exhausted(positions: impl Into<u64>) -> Self {
        Self::Exhausted { positions: positions.into(), from: Side::Start }
    }
}

/// A search in progress.
pub trait Search<P: Problem, O: Observer<P>> {
    /// Takes exactly one node. It gives the result if that ends the search.
    ///
    /// # Panics
    ///
    /// It may panic if it is called again after the search has given its result.
    fn step(&mut self, observer: &mut O) -> Option<SearchResult<P::Move>>;

    /// Steps until the search ends, or the observer wants a pause.
    fn run(&mut self, observer: &mut O) -> Option<SearchResult<P::Move>> {
        while observer.wants_more() {
            if let Some(result) = self.step(observer) {
                return Some(result);
            }
        }
        None
    }

    /// Makes it a tree search, which has no visited set and so takes a state as often as it comes to it.
    /// To be called before the first step. A search that has no such set, or cannot do without, ignores it.
    fn forget_visits(&mut self) {}

    /// Makes the search recognise a goal as soon as that is generated, and not when it is taken. To be called before
    /// the first step. A search that makes one child at a time, or meets in the middle, ignores this.
    fn test_goal_early(&mut self) {}

    /// Sets the rule for nodes of equal f. To be called before the first step. Only a best-first search has one.
    fn break_ties(&mut self, _by: TieBreak) {}

    /// Until the search ends, no solution costs less than this, if its heuristic is admissible.
    fn lower_bound(&self) -> Cost {
        0
    }

    /// The most nodes held at one time.
    fn stored(&self) -> u64;

    /// The bytes that the search holds now.
    fn memory(&self) -> u64;

    /// How many nodes are waiting. For a depth-first search, how many lie above the next one.
    fn frontier_size(&self) -> usize;

    /// The first `count` of the waiting nodes, in the order that they would be taken. A depth-first search makes
    /// a node only when it comes to it, so it works these out, and gives them numbers that no node has yet.
    fn frontier(&mut self, count: usize) -> Vec<Node<P>>;

    /// The deepest `count` nodes of the path that a depth-first search keeps. Other searches keep none.
    fn path(&self, _count: usize) -> Vec<Node<P>> {
        Vec::new()
    }
}

/// The reason why `step` always finds a node to take.
const UNFINISHED: &str = "a search gives its result when it has no node left";
