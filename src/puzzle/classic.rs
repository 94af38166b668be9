//! The kind of puzzle that the fast methods are proved for.

use super::{Balanced, Board, Cells, Movement, Position, Puzzle, WALL};
use std::ops::Deref;

/// A balanced board on which a piece is one cell, a move is a hop or a straight slide, and the goal is
/// one position.
#[derive(Clone, Debug)]
pub struct Classic(Balanced);

impl Classic {
    pub fn of(board: &Balanced) -> Option<Self> {
        let rules = board.rules();
        let goes_straight = |movement: &Movement| movement.hops() || movement.slides();
        (!rules.has_blocks() && rules.movements().iter().all(goes_straight) && !board.has_open_goal())
            .then(|| Self(board.clone()))
    }

    /// A board's rules and goal, with the goal for a start.
    pub fn at_goal(board: &Board) -> Option<Self> {
        Self::of(&Balanced::at_origin(board)?)
    }

    #[inline]
    pub fn goal(&self) -> Position {
        self.shown()
    }

    /// This puzzle with walls on all but these cells, and without the labels that stood there.
    pub fn within(&self, cells: Cells) -> Board {
        let mut setup = self.ending_at(self.goal()).setup();
        for rows in [&mut setup.start, &mut setup.goal] {
            for (_, square) in (0..).zip(rows.iter_mut().flatten()).filter(|&(cell, _)| !cells.has(cell)) {
                *square = WALL.into();
            }
        }
        Puzzle::new(setup).ok().as_ref().and_then(Board::of).expect("both grids have the same new walls")
    }
}

impl Deref for Classic {
    type Target = Balanced;

    fn deref(&self) -> &Balanced {
        &self.0
    }
}
