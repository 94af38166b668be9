//! What an informed search asks of its heuristic.

use super::{Cost, Space};

/// An estimate of the cost from a state to the goal. Any function of a state is one.
///
/// The methods that work on boards alone count moves, and keep their estimates in a smaller `Value`.
pub trait Heuristic<S: Space, Value = Cost> {
    fn estimate(&mut self, state: &S::State) -> Value;

    /// Estimates `child`. A heuristic may work the value out from what it knows of the parent.
    ///
    /// The parent is the state last estimated at `parent_depth`. [`Self::estimate`] is at depth 0,
    /// and a child is one deeper than its parent.
    fn estimate_child(&mut self, parent_depth: usize, by: S::Move, child: &S::State) -> Value;
}

impl<S: Space, F: FnMut(&S::State) -> Cost> Heuristic<S> for F {
    fn estimate(&mut self, state: &S::State) -> Cost {
        self(state)
    }

    fn estimate_child(&mut self, _: usize, _: S::Move, child: &S::State) -> Cost {
        self(child)
    }
}
