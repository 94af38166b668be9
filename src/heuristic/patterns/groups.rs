//! Which tiles share a table. Every board is laid in the top left of a 4x4 frame, whose cells are
//! called places, and reflected so that the blank's goal is in the top left quarter.

use crate::puzzle::{Balanced, Cells, SlidingTiles};
use std::ops::Deref;

pub const SIDE: u8 = 4;
pub const PLACES: usize = 16;
/// The width of one place in a table's index.
pub const BITS: u32 = 4;
pub const GROUPS: usize = 3;
pub const GROUP_SIZE: usize = 5;

/// The groups by their tiles' goals, when the blank's goal is the corner.
const CORNER_GROUPS: [[u8; GROUP_SIZE]; GROUPS] = [[1, 4, 5, 8, 12], [2, 3, 6, 7, 11], [9, 10, 13, 14, 15]];

/// Sliding tiles that fit in the frame.
#[derive(Clone)]
pub struct SmallTiles(SlidingTiles);

impl SmallTiles {
    pub fn of(puzzle: &Balanced) -> Option<Self> {
        let grid = puzzle.rules().grid();
        if grid.rows().max(grid.columns()) <= SIDE { SlidingTiles::of(puzzle).map(Self) } else { None }
    }
}

impl Deref for SmallTiles {
    type Target = SlidingTiles;

    fn deref(&self) -> &SlidingTiles {
        &self.0
    }
}

pub fn transposed(place: u8) -> u8 {
    place % SIDE * SIDE + place / SIDE
}

pub struct TileGroups {
    /// The place of each cell.
    pub places: [u8; PLACES],
    /// The places that the board covers.
    pub floor: Cells,
    /// The blank's place in the goal.
    pub blank: u8,
    /// The goal places of each group. On a small board a group has fewer, or none.
    pub groups: [Cells; GROUPS],
}

impl TileGroups {
    pub fn of(puzzle: &SmallTiles) -> Self {
        let grid = puzzle.rules().grid();
        let blank = puzzle.goal_blank();
        let [blank_row, blank_column] = grid.coordinates(blank);
        let reflect = |at: u8, blank: u8, side: u8| if 2 * blank < side { at } else { side - 1 - at };
        let mut places = [0; PLACES];
        for cell in grid.floor() {
            let [row, column] = grid.coordinates(cell);
            places[cell as usize] =
                reflect(row, blank_row, grid.rows()) * SIDE + reflect(column, blank_column, grid.columns());
        }
        let floor: Cells = grid.floor().map(|cell| places[cell as usize]).collect();
        let blank = places[blank as usize];
        // The group that would hold the blank's goal takes the corner instead.
        let groups = CORNER_GROUPS.map(|group| {
            floor & group.into_iter().map(|place| if place == blank { 0 } else { place }).collect()
        });
        Self { places, floor, blank, groups }
    }

    /// Whether mirroring in the diagonal gives the same puzzle, once the tiles are renamed.
    pub fn is_symmetric(&self) -> bool {
        transposed(self.blank) == self.blank && self.floor.map(transposed).collect::<Cells>() == self.floor
    }

    /// The group of the tile whose goal is this place, and its rank within the group.
    pub fn slot(&self, place: u8) -> (usize, u32) {
        let group = self.groups.iter().position(|group| group.has(place)).unwrap_or_default();
        (group, (self.groups[group] & Cells((1 << place) - 1)).size())
    }
}
