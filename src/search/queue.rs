//! The queue of a breadth-first search.

use super::{NodeId, ROOT};
use std::ops::Range;

/// Nodes join the queue in the order of their numbers, so the queue need only keep the numbers at its two ends.
pub struct Queue(Range<NodeId>);

impl Queue {
    pub fn with_root() -> Self {
        Self(ROOT..ROOT + 1)
    }

    #[inline]
    pub fn push_back(&mut self, id: NodeId) {
        debug_assert_eq!(id, self.0.end);
        self.0.end = id + 1;
    }

    #[inline]
    pub fn pop_front(&mut self) -> Option<NodeId> {
        self.0.next()
    }

    pub fn front(&self) -> Option<NodeId> {
        self.iter().next()
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn iter(&self) -> impl Iterator<Item = NodeId> + use<> {
        self.0.clone()
    }
}
