//! The observer that counts.

use super::{Action, Node, Observer, Round, Space, Successor};
use std::ops::{Add, Sub};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Counts {
    /// Nodes looked at: one a step.
    pub taken: u64,
    /// Nodes whose successors were generated.
    pub expanded: u64,
    /// Successors, seen before or not.
    pub generated: u64,
}

impl Add for Counts {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            taken: self.taken + other.taken,
            expanded: self.expanded + other.expanded,
            generated: self.generated + other.generated,
        }
    }
}

impl Sub for Counts {
    type Output = Self;

    fn sub(self, earlier: Self) -> Self {
        Self {
            taken: self.taken - earlier.taken,
            expanded: self.expanded - earlier.expanded,
            generated: self.generated - earlier.generated,
        }
    }
}

/// Counts a search's work, and pauses it when it has done as much as was allowed.
#[derive(Default)]
pub struct Counter<O = ()> {
    counts: Counts,
    pause_at: u64,
    /// Another observer, which hears everything too.
    pub inner: O,
}

impl<O> Counter<O> {
    pub fn around(inner: O) -> Self {
        Self { counts: Counts::default(), pause_at: 0, inner }
    }

    pub fn counts(&self) -> Counts {
        self.counts
    }

    /// Lets the search run until it has generated about this many more successors.
    pub fn allow(&mut self, successors: u64) {
        self.pause_at = self.counts.generated + successors;
    }
}

impl<S: Space, O: Observer<S>> Observer<S> for Counter<O> {
    #[inline]
    fn round(&mut self, round: Round) {
        self.inner.round(round);
    }

    #[inline]
    fn taken(&mut self, action: Action, node: impl FnOnce() -> Node<S>) {
        self.counts.taken += 1;
        self.counts.expanded += u64::from(action == Action::Expanded);
        self.inner.taken(action, node);
    }

    #[inline]
    fn generated(&mut self, successor: Successor<S>) {
        self.counts.generated += 1;
        self.inner.generated(successor);
    }

    fn passes_over(&mut self, successors: u32) -> bool {
        let passes_over = self.inner.passes_over(successors);
        if passes_over {
            self.counts.generated += u64::from(successors);
        }
        passes_over
    }

    fn met(&mut self) {
        self.inner.met();
    }

    #[inline]
    fn wants_more(&self) -> bool {
        self.counts.generated < self.pause_at
    }
}
