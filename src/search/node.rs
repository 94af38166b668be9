//! A state, and its place in a search tree.

use super::{Cost, Space};

/// A node's number. Each side of a search numbers its nodes in the order that it makes them.
pub type NodeId = u32;

/// The first node of a side.
pub const ROOT: NodeId = 0;

/// The end that a node was reached from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Start,
    Goal,
}

pub struct Node<S: Space> {
    pub id: NodeId,
    /// The parent, and the move from it. A root has none.
    pub parent: Option<(NodeId, S::Move)>,
    pub state: S::State,
    /// The cost from the root. Searches that do not heed costs count moves.
    pub g: Cost,
    /// The estimate of the rest, or 0 if the search has no heuristic.
    pub h: Cost,
    pub side: Side,
}

impl<S: Space> Node<S> {
    pub fn root(state: S::State, h: Cost) -> Self {
        Self { id: ROOT, parent: None, state, g: 0, h, side: Side::Start }
    }
}

/// What a search needs of a node to expand it.
pub struct Stored<S: Space> {
    pub id: NodeId,
    pub state: S::State,
    pub g: Cost,
}

// Deriving these would ask the space itself to be `Copy`.
impl<S: Space> Copy for Node<S> {}

impl<S: Space> Clone for Node<S> {
    fn clone(&self) -> Self {
        *self
    }
}
