//! The priority queue of a best-first search: lowest f first, then by the rule for ties, then the earliest added.

use super::{Cost, NodeId, Problem};
use std::collections::VecDeque;

/// An empty queue is kept for use again only if it has room for at most this many nodes.
const SMALL_QUEUE: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Priority {
    pub f: u64,
    /// Of two nodes with the same f, the one with the lower of these goes first.
    pub tie: u64,
}

/// Which of two nodes with the same f is taken first. If the rule can't tell, it is the one generated first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum TieBreak {
    #[default]
    LowestH,
    /// The lower [`Problem::rank`].
    Rank,
    /// No node is preferred, so the one generated first goes first.
    Oldest,
}

impl TieBreak {
    #[inline]
    pub fn priority<P: Problem>(self, problem: &P, state: &P::State, f: u64, h: Cost) -> Priority {
        let tie = match self {
            Self::LowestH => h,
            Self::Rank => problem.rank(state),
            Self::Oldest => 0,
        };
        Priority { f, tie }
    }
}

/// This is a sorted list of queues, and not the usual binary heap. Millions of nodes share a few priorities, so each
/// priority has a first-in, first-out queue of its own, and a waiting node costs only four bytes.
#[derive(Default)]
pub struct OpenList {
    /// The lowest priority is last. No queue is empty.
    queues: Vec<(Priority, VecDeque<NodeId>)>,
    /// Small queues that have been emptied. In a maze nearly every node has a priority of its own.
    spare: Vec<VecDeque<NodeId>>,
}

impl OpenList {
    #[inline]
    pub fn push(&mut self, priority: Priority, id: NodeId) {
        // A child is often better than all that is waiting. It then goes at the end, with no search for its place.
        if self.queues.last().is_none_or(|&(lowest, _)| priority < lowest) {
            let queue = self.queue_of(id);
            self.queues.push((priority, queue));
            return;
        }
        match self.queues.binary_search_by(|(other, _)| priority.cmp(other)) {
            Ok(index) => self.queues[index].1.push_back(id),
            Err(index) => {
                let queue = self.queue_of(id);
                self.queues.insert(index, (priority, queue));
            }
        }
    }

    /// Makes a queue that holds one node.
    #[inline]
    fn queue_of(&mut self, id: NodeId) -> VecDeque<NodeId> {
        let mut queue = self.spare.pop().unwrap_or_default();
        queue.push_back(id);
        queue
    }

    #[inline]
    pub fn pop(&mut self) -> Option<(Priority, NodeId)> {
        let (priority, queue) = self.queues.last_mut()?;
        let first = (*priority, queue.pop_front()?);
        if let Some((_, queue)) = self.queues.pop_if(|(_, queue)| queue.is_empty())
            && queue.capacity() <= SMALL_QUEUE
        {
            self.spare.push(queue);
        }
        Some(first)
    }

    pub fn is_empty(&self) -> bool {
        self.queues.is_empty()
    }

    pub fn len(&self) -> usize {
        self.queues.iter().map(|(_, queue)| queue.len()).sum()
    }

    /// The entries in the order that they would be taken.
    pub fn iter(&self) -> impl Iterator<Item = NodeId> {
        self.queues.iter().rev().flat_map(|(_, queue)| queue.iter().copied())
    }

    pub fn memory(&self) -> u64 {
        let bytes = |entry: &(Priority, VecDeque<NodeId>)| {
            size_of_val(entry) + entry.1.capacity() * size_of::<NodeId>()
        };
        self.queues.iter().map(bytes).sum::<usize>() as u64
    }
}
