//! The open list of a best-first search: lowest rank first, and within a rank the earliest added.

use super::nodes::Node;
use std::collections::VecDeque;

/// What is compared first, such as f, and then h.
pub type Rank = (u64, u32);

/// Few ranks are in use at once, so each has a queue of its own, and an entry costs four bytes.
#[derive(Default)]
pub struct Open {
    /// The lowest rank is last. No queue is empty.
    queues: Vec<(Rank, VecDeque<Node>)>,
}

impl Open {
    pub fn push(&mut self, rank: Rank, node: Node) {
        match self.queues.binary_search_by(|queue| rank.cmp(&queue.0)) {
            Ok(index) => self.queues[index].1.push_back(node),
            Err(index) => self.queues.insert(index, (rank, VecDeque::from([node]))),
        }
    }

    pub fn pop(&mut self) -> Option<(Rank, Node)> {
        let (rank, queue) = self.queues.last_mut()?;
        let first = (*rank, queue.pop_front()?);
        self.queues.pop_if(|last| last.1.is_empty());
        Some(first)
    }

    /// The entries in the order that they would be taken.
    pub fn iter(&self) -> impl Iterator<Item = (Rank, Node)> {
        self.queues.iter().rev().flat_map(|(rank, queue)| queue.iter().map(|&node| (*rank, node)))
    }

    pub fn memory(&self) -> u64 {
        self.queues
            .iter()
            .map(|queue| (size_of_val(queue) + queue.1.capacity() * size_of::<Node>()) as u64)
            .sum()
    }
}
