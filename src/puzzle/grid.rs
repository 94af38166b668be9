//! The shape of a board.

use super::{Cell, Cells};

pub const MAX_CELLS: usize = 64;
pub const MAX_SIDE: usize = 16;

/// A rectangle of at most [`MAX_CELLS`] cells, some of them walls.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grid {
    pub rows: u8,
    pub columns: u8,
    pub walls: Cells,
}

impl Grid {
    pub fn area(self) -> u8 {
        self.rows * self.columns
    }

    /// The cells that are not walls.
    pub fn floor(self) -> Cells {
        Cells(u64::MAX >> (64 - self.area())) - self.walls
    }

    /// `[row, column]`, from 0 at the top left.
    pub fn coordinates(self, cell: Cell) -> [u8; 2] {
        [cell / self.columns, cell % self.columns]
    }

    /// The cell at these coordinates, if they are on the board.
    pub fn cell(self, [row, column]: [u8; 2]) -> Option<Cell> {
        (row < self.rows && column < self.columns).then(|| row * self.columns + column)
    }

    /// The cell that lies `down` rows and `right` columns away, if it is on the board.
    pub fn offset(self, cell: Cell, (down, right): (i8, i8)) -> Option<Cell> {
        let [row, column] = self.coordinates(cell);
        self.cell([row.checked_add_signed(down)?, column.checked_add_signed(right)?])
    }
}
