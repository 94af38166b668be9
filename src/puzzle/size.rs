//! The rows and columns of any puzzle, a maze's included.

use super::{MAX_CELLS, MAX_SIDE, Movement, Shape};
use crate::message::{Code, Message};

pub const MAX_MAZE_SIDE: usize = 200;

/// A cell's number in reading order, on a puzzle of any size.
pub type Place = u16;

/// A rectangle of at most [`MAX_MAZE_SIDE`] cells a side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size {
    rows: u8,
    columns: u8,
}

impl Size {
    pub fn new(rows: usize, columns: usize) -> Result<Self, Message> {
        if rows.max(columns) > MAX_MAZE_SIDE {
            return Err(Self::too_large());
        }
        Ok(Self { rows: rows as u8, columns: columns as u8 })
    }

    pub(super) fn one_row(columns: u8) -> Self {
        Self { rows: 1, columns }
    }

    /// It gives the limits of boards and of mazes, since a user may have meant either.
    pub fn too_large() -> Message {
        Code::BoardTooLarge { cells: MAX_CELLS, side: MAX_SIDE, maze_side: MAX_MAZE_SIDE }.into()
    }

    pub fn rows(self) -> u8 {
        self.rows
    }

    pub fn columns(self) -> u8 {
        self.columns
    }

    pub fn area(self) -> Place {
        Place::from(self.rows) * Place::from(self.columns)
    }

    /// `[row, column]`, from 0 at the top left.
    #[inline]
    pub fn coordinates(self, place: Place) -> [u8; 2] {
        let columns = Place::from(self.columns);
        [(place / columns) as u8, (place % columns) as u8]
    }

    /// The cell at these coordinates, if they are on the board.
    #[inline]
    pub fn place(self, [row, column]: [u8; 2]) -> Option<Place> {
        let place = Place::from(row) * Place::from(self.columns) + Place::from(column);
        (row < self.rows && column < self.columns).then_some(place)
    }

    /// The cell that lies `down` rows and `right` columns away, if it is on the board.
    #[inline]
    pub fn offset(self, place: Place, (down, right): (i8, i8)) -> Option<Place> {
        let [row, column] = self.coordinates(place);
        self.place([row.checked_add_signed(down)?, column.checked_add_signed(right)?])
    }

    /// The cells that share an edge with this one, in reading order.
    pub fn adjacent(self, place: Place) -> impl Iterator<Item = Place> {
        Movement::Step.directions(Shape::CELL).iter().filter_map(move |&way| self.offset(place, way))
    }
}
