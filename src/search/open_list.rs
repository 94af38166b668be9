//! The priority queue of a best-first search: lowest f first, then lowest h, then the earliest added.

use super::{Cost, NodeId};
use std::collections::VecDeque;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Priority {
    pub f: u64,
    pub h: Cost,
}

/// Few priorities are in use at once, so each has a queue of its own, and an entry costs four bytes.
#[derive(Default)]
pub struct OpenList {
    /// The lowest priority is last. No queue is empty.
    queues: Vec<(Priority, VecDeque<NodeId>)>,
}

impl OpenList {
    pub fn push(&mut self, priority: Priority, id: NodeId) {
        match self.queues.binary_search_by(|(other, _)| priority.cmp(other)) {
            Ok(index) => self.queues[index].1.push_back(id),
            Err(index) => self.queues.insert(index, (priority, VecDeque::from([id]))),
        }
    }

    pub fn pop(&mut self) -> Option<(Priority, NodeId)> {
        let (priority, queue) = self.queues.last_mut()?;
        let first = (*priority, queue.pop_front()?);
        self.queues.pop_if(|(_, queue)| queue.is_empty());
        Some(first)
    }

    pub fn is_empty(&self) -> bool {
        self.queues.is_empty()
    }

    pub fn len(&self) -> usize {
        self.queues.iter().map(|(_, queue)| queue.len()).sum()
    }

    /// The entries in the order that they would be taken.
    pub fn iter(&self) -> impl Iterator<Item = (Priority, NodeId)> {
        self.queues.iter().rev().flat_map(|(priority, queue)| queue.iter().map(|&id| (*priority, id)))
    }

    pub fn memory(&self) -> u64 {
        let bytes = |entry: &(Priority, VecDeque<NodeId>)| {
            size_of_val(entry) + entry.1.capacity() * size_of::<NodeId>()
        };
        self.queues.iter().map(bytes).sum::<usize>() as u64
    }
}
