//! No estimate at all. Admissible, since no solution has fewer than 0 moves.

use crate::search::{Heuristic, Space};

pub struct Zero;

impl<S: Space> Heuristic<S> for Zero {
    fn reset(&mut self, _: &S::State) -> u32 {
        0
    }

    fn push(&mut self, _: &S::State, _: S::Move) -> u32 {
        0
    }

    fn pop(&mut self) {}
}
