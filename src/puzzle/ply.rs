//! A move on a board or in a maze.

use super::{Cell, Place, Step};

/// One move of a [`Game`](super::Game): a piece going from one cell to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ply {
    pub from: Place,
    pub to: Place,
}

impl From<Step> for Ply {
    #[inline]
    fn from(Step { from, to }: Step) -> Self {
        Self { from: from.into(), to: to.into() }
    }
}

impl Ply {
    /// For a move on a board, whose cells all have small numbers.
    #[inline]
    pub fn step(self) -> Step {
        Step { from: self.from as Cell, to: self.to as Cell }
    }
}
