//! Watching a search. A search counts and records nothing itself: it only says what it does.

use super::{Cost, Node, NodeId, Side, Space};

/// A stretch of a search, which lasts until the next begins.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Round {
    /// The nodes this many moves from one end.
    Layer { side: Side, depth: u32 },
    /// The nodes that A* takes from when f reaches a new highest value until it next does.
    Level,
    /// A depth-first pass from the start.
    Pass { bound: f64 },
}

/// What a search did with a node that it took.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Expanded,
    /// It lay past a depth-first pass's limit or bound, so its children were not generated.
    Cut,
    Goal,
}

/// What became of a successor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    /// It is this new node.
    New(NodeId),
    /// This node has its state already, so it is dropped.
    Seen(NodeId),
    /// Its state was known by a dearer path, and it is this new node.
    Shorter(NodeId),
    /// Its state is not known, and it gets a node only if the search comes to it.
    Unvisited,
}

/// A state that one move leads to, on the same side as its parent.
pub struct Successor<S: Space> {
    pub parent: NodeId,
    pub by: S::Move,
    pub state: S::State,
    pub g: Cost,
    pub h: Cost,
    pub fate: Fate,
}

pub trait Observer<S: Space> {
    /// The next node taken is the first of this round.
    fn round(&mut self, _round: Round) {}

    /// The node comes as a closure, because finding the move that led to a stored one takes work.
    fn taken(&mut self, _action: Action, _node: impl FnOnce() -> Node<S>) {}

    fn generated(&mut self, _successor: Successor<S>) {}

    /// The node taken last has this many successors, and all have been seen. An observer returns true if
    /// their number is all that it needs, and false to hear of each.
    fn passes_over(&mut self, _successors: u32) -> bool {
        false
    }

    /// The two sides of a search have both reached the state generated last.
    fn met(&mut self) {}

    /// The bytes of what it keeps for each node, which count towards the search's limit.
    fn memory(&self) -> u64 {
        0
    }

    /// [`super::Search::run`] asks this between steps, and pauses if the answer is no.
    fn wants_more(&self) -> bool {
        true
    }
}

/// The observer for a search that nobody watches.
impl<S: Space> Observer<S> for () {
    fn passes_over(&mut self, _: u32) -> bool {
        true
    }
}
