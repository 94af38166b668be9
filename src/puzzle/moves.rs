//! A move is one piece going from one cell to another. Only the size of a cell's number differs.

use super::{Cell, Place};

/// A move of any [`Game`](super::Game).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GameMove {
    pub from: Place,
    pub to: Place,
}

/// A move on a [`Board`](super::Board), small enough to store by the million. They sort in the order that legal
/// moves are listed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct BoardMove {
    pub from: Cell,
    pub to: Cell,
}

impl GameMove {
    pub(super) fn reversed(self) -> Self {
        Self { from: self.to, to: self.from }
    }

    /// The game must be played on a board, whose cells all have small numbers.
    #[inline]
    pub fn on_board(self) -> BoardMove {
        BoardMove { from: self.from as Cell, to: self.to as Cell }
    }
}

impl BoardMove {
    pub fn reversed(self) -> Self {
        Self { from: self.to, to: self.from }
    }
}

impl From<BoardMove> for GameMove {
    #[inline]
    fn from(BoardMove { from, to }: BoardMove) -> Self {
        Self { from: from.into(), to: to.into() }
    }
}
