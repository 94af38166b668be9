//! What an informed search asks of its heuristic.

use super::{Cost, Space};

/// An estimate of the cost from a state to the goal. Any function of a state is one.
pub trait Heuristic<S: Space> {
    fn estimate(&mut self, state: &S::State) -> Cost;

    /// Estimates `child`. A heuristic may work the value out from what it knows of the parent.
    ///
    /// The parent is the state last estimated at `parent_depth`. [`Self::estimate`] is at depth 0,
    /// and a child is one deeper than its parent.
    fn estimate_child(&mut self, parent_depth: usize, by: S::Move, child: &S::State) -> Cost;
}

impl<S: Space, F: FnMut(&S::State) -> Cost> Heuristic<S> for F {
    fn estimate(&mut self, state: &S::State) -> Cost {
        self(state)
    }

    fn estimate_child(&mut self, _: usize, _: S::Move, child: &S::State) -> Cost {
        self(child)
    }
}
