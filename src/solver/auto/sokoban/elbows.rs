//! Walks that turn at most one corner.
//!
//! No walk has fewer steps than the rows plus the columns between its ends, and one with a single corner has just
//! that many. So if such a walk is clear, it is a shortest. In a large room most are, and no search is needed.

use crate::puzzle::{Floor, MAX_LEVEL_SIDE, Spot};

/// A bit for each cell of a row or a column. It is set where the player can stand.
type Line = u64;

const _: () = assert!(MAX_LEVEL_SIDE <= Line::BITS as usize);

pub struct Elbows {
    /// The row and the column of each spot.
    coordinates: Vec<[u8; 2]>,
    rows: [Line; MAX_LEVEL_SIDE],
    columns: [Line; MAX_LEVEL_SIDE],
}

impl Elbows {
    pub fn new(floor: &Floor) -> Self {
        let coordinates = floor.spots().map(|spot| floor.size().coordinates(floor.place(spot))).collect();
        let mut elbows = Self { coordinates, rows: [0; MAX_LEVEL_SIDE], columns: [0; MAX_LEVEL_SIDE] };
        floor.spots().for_each(|spot| elbows.toggle(spot));
        elbows
    }

    /// Blocks a spot that is clear, or clears one that is blocked.
    pub fn toggle(&mut self, spot: Spot) {
        let [row, column] = self.coordinates[usize::from(spot)];
        self.rows[usize::from(row)] ^= 1 << column;
        self.columns[usize::from(column)] ^= 1 << row;
    }

    /// The steps of a shortest walk between two spots, if one with at most one corner is clear.
    pub fn steps_between(&self, from: Spot, to: Spot) -> Option<u16> {
        let [from_row, from_column] = self.coordinates[usize::from(from)];
        let [to_row, to_column] = self.coordinates[usize::from(to)];
        let is_clear_through = |corner_row: u8, corner_column: u8| {
            is_clear(self.rows[usize::from(corner_row)], from_column, to_column)
                && is_clear(self.columns[usize::from(corner_column)], from_row, to_row)
        };
        let steps = from_row.abs_diff(to_row) + from_column.abs_diff(to_column);
        (is_clear_through(from_row, to_column) || is_clear_through(to_row, from_column))
            .then_some(steps.into())
    }
}

/// Whether the player can stand on two cells of a line, and on every cell between them.
fn is_clear(line: Line, one: u8, other: u8) -> bool {
    (line >> one.min(other)).trailing_ones() > u32::from(one.abs_diff(other))
}
