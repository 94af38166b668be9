//! The six ways a piece can move.

use super::{Cell, Cells, Grid};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Movement {
    Step,
    King,
    Knight,
    Rook,
    Bishop,
    Queen,
}

/// Four straight directions, then four diagonal ones.
pub(super) const COMPASS: [(i8, i8); 8] =
    [(-1, 0), (0, -1), (0, 1), (1, 0), (-1, -1), (-1, 1), (1, -1), (1, 1)];
const LEAPS: [(i8, i8); 8] = [(-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1)];

impl Movement {
    pub const ALL: [Self; 6] = [Self::Step, Self::King, Self::Knight, Self::Rook, Self::Bishop, Self::Queen];

    pub fn name(self) -> &'static str {
        ["step", "king", "knight", "rook", "bishop", "queen"][self as usize]
    }

    /// Whether a move goes on in its direction until something is in the way. The others hop.
    pub fn slides(self) -> bool {
        matches!(self, Self::Rook | Self::Bishop | Self::Queen)
    }

    fn directions(self) -> &'static [(i8, i8)] {
        match self {
            Self::Step | Self::Rook => &COMPASS[..4],
            Self::Bishop => &COMPASS[4..],
            Self::King | Self::Queen => &COMPASS,
            Self::Knight => &LEAPS,
        }
    }

    pub(super) fn has_directions_of(self, other: Self) -> bool {
        other.directions().iter().all(|direction| self.directions().contains(direction))
    }

    /// Where a piece on `from` can go when exactly the cells of `empty` are free.
    pub(super) fn targets(self, grid: Grid, from: Cell, empty: Cells) -> Cells {
        let range = if self.slides() { usize::MAX } else { 1 };
        let ray = |&direction| {
            std::iter::successors(grid.offset(from, direction), move |&cell| grid.offset(cell, direction))
                .take(range)
                .take_while(move |&cell| empty.has(cell))
        };
        self.directions().iter().flat_map(ray).collect()
    }

    /// The targets that need no cell but themselves to be free: a slide's first cell, or a hop.
    pub(super) fn neighbours(self, grid: Grid, from: Cell) -> Cells {
        let cells: Cells = self.directions().iter().filter_map(|&way| grid.offset(from, way)).collect();
        cells - grid.walls()
    }
}
