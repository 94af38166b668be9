//! The outline of a piece.

use super::{Cell, Cells, Grid};

/// Some cells of a grid, wherever they are put. A piece is said to stand on its first in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shape {
    /// How far each cell comes after the first.
    offsets: Cells,
    /// How many columns lie to the left of the first cell.
    left: u8,
    width: u8,
    height: u8,
}

impl Shape {
    pub const CELL: Self = Self { offsets: Cells(1), left: 0, width: 1, height: 1 };

    /// `None` if there are no cells.
    pub fn of(cells: Cells, grid: Grid) -> Option<Self> {
        let first = cells.first()?;
        let [top, first_column] = grid.coordinates(first);
        let mut left = first_column;
        let mut right = first_column;
        let mut bottom = top;
        for [row, column] in cells.map(|cell| grid.coordinates(cell)) {
            (left, right, bottom) = (left.min(column), right.max(column), row);
        }
        Some(Self {
            offsets: Cells(cells.0 >> first),
            left: first_column - left,
            width: right - left + 1,
            height: bottom - top + 1,
        })
    }

    pub fn width(self) -> u8 {
        self.width
    }

    pub fn is_rectangle(self) -> bool {
        self.offsets.size() == u32::from(self.width * self.height)
    }

    pub fn is_straight(self) -> bool {
        self.width == 1 || self.height == 1
    }

    pub fn is_upright(self) -> bool {
        self.height > self.width
    }

    /// The cells that it covers from a first cell that keeps it on the board.
    #[inline]
    pub fn at(self, first: Cell) -> Cells {
        Cells(self.offsets.0 << first)
    }

    pub(super) fn is_on_board_at(self, first: Cell, grid: Grid) -> bool {
        let [row, column] = grid.coordinates(first);
        column >= self.left
            && column - self.left + self.width <= grid.columns()
            && row + self.height <= grid.rows()
    }

    /// Keeps the first cells from which the shape covers nothing but `room`.
    #[inline]
    pub(super) fn fitting(self, firsts: Cells, room: Cells) -> Cells {
        self.offsets.fold(firsts, |firsts, offset| firsts & Cells(room.0 >> offset))
    }

    /// The first cells that keep it on the board and off the walls.
    pub(super) fn places(self, grid: Grid) -> Cells {
        let on_board = grid.floor().filter(|&first| self.is_on_board_at(first, grid)).collect();
        self.fitting(on_board, grid.floor())
    }
}
