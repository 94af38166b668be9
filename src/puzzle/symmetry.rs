//! Boards that look the same in a mirror.

use super::{Board, BoardMove, Cell, Cells, Label, Position, Shape};
use std::ops::Deref;

/// The pieces are rectangles, and the walls and the goal are their own images, left to right. Every movement is too, so a
/// position is as far from the goal as its image.
#[derive(Clone, Debug)]
pub struct Symmetric(Board);

impl Symmetric {
    pub fn of(board: &Board) -> Option<Self> {
        let rules = board.rules();
        let grid = rules.grid();
        let symmetric = Self(board.clone());
        let is_own_image =
            |cells: Cells| cells == cells.map(|cell| symmetric.across(cell, Shape::CELL)).collect();
        let holds = rules.labels().all(|label| rules.shape(label).is_rectangle())
            && is_own_image(grid.walls())
            && is_own_image(board.cleared())
            && symmetric.image(&board.shown()) == board.shown();
        holds.then_some(symmetric)
    }

    /// Where the image of a rectangle stands.
    #[inline]
    fn across(&self, first: Cell, shape: Shape) -> Cell {
        let columns = self.rules().grid().columns();
        let column = first % columns;
        let width = shape.width();
        first - column + (columns - column - width)
    }

    pub fn image(&self, position: &Position) -> Position {
        let rules = self.rules();
        rules.position(
            rules.pieces(position).map(|(first, label)| (self.across(first, rules.shape(label)), label)),
        )
    }

    #[inline]
    pub fn image_of_move(&self, label: Label, BoardMove { from, to }: BoardMove) -> BoardMove {
        let shape = self.rules().shape(label);
        BoardMove { from: self.across(from, shape), to: self.across(to, shape) }
    }
}

impl Deref for Symmetric {
    type Target = Board;

    fn deref(&self) -> &Board {
        &self.0
    }
}
