//! The priority queue of a best-first search: lowest f first, then by the rule for ties, then the earliest added.

use super::{Cost, NodeId, Problem};
use std::collections::VecDeque;

/// The most entries that a queue may have room for, to be worth keeping once it is empty.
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

/// Few priorities are in use at once, so each has a queue of its own, and an entry costs four bytes.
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
        match self.queues.binary_search_by(|(other, _)| priority.cmp(other)) {
            Ok(index) => self.queues[index].1.push_back(id),
            Err(index) => {
                let mut queue = self.spare.pop().unwrap_or_default();
                queue.push_back(id);
                self.queues.insert(index, (priority, queue));
            }
        }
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
