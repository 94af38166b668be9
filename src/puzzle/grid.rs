//! The shape of a board.

use super::{Cell, Cells, Size};
use crate::message::Message;

pub const MAX_CELLS: usize = 64;
pub const MAX_SIDE: usize = 16;

/// A rectangle of at most [`MAX_CELLS`] cells, some of them walls.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grid {
    rows: u8,
    columns: u8,
    walls: Cells,
}

impl Grid {
    /// A grid with no walls, unless it would be too large.
    pub fn new(rows: usize, columns: usize) -> Result<Self, Message> {
        if rows.max(columns) > MAX_SIDE || rows * columns > MAX_CELLS {
            return Err(Size::too_large());
        }
        Ok(Self { rows: rows as u8, columns: columns as u8, walls: Cells::NONE })
    }

    pub fn size(self) -> Size {
        Size::new(self.rows.into(), self.columns.into()).expect("a grid is no larger than a maze")
    }

    pub fn with_walls(self, is_wall: impl Fn(Cell) -> bool) -> Self {
        Self { walls: (0..self.area()).filter(|&cell| is_wall(cell)).collect(), ..self }
    }

    pub fn rows(self) -> u8 {
        self.rows
    }

    pub fn columns(self) -> u8 {
        self.columns
    }

    pub fn walls(self) -> Cells {
        self.walls
    }

    pub fn area(self) -> u8 {
        self.rows * self.columns
    }

    /// The cells that are not walls.
    pub fn floor(self) -> Cells {
        Cells(Cells::ALL.0 >> (MAX_CELLS - usize::from(self.area()))) - self.walls
    }

    /// `[row, column]`, from 0 at the top left.
    pub fn coordinates(self, cell: Cell) -> [u8; 2] {
        [cell / self.columns, cell % self.columns]
    }

    /// The rows plus the columns between two cells.
    pub fn manhattan_distance(self, one: Cell, other: Cell) -> u8 {
        let one = self.coordinates(one);
        let other = self.coordinates(other);
        one[0].abs_diff(other[0]) + one[1].abs_diff(other[1])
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
