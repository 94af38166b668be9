//! Which tiles share a table, and how a table's index is made of their cells.

use crate::puzzle::{Cell, Cells, Grid, Tiles};
use std::cmp::Reverse;

/// An index has at most this many bits, so that a table takes a megabyte and a moment to build.
const INDEX_BITS: u32 = 20;
const MOST_TILES: u32 = 5;

/// The side of the frame that small boards with one blank are laid in.
const FRAME: u8 = 4;
/// Their groups, by the tiles' goals in the frame, when the blank's goal is its first cell.
const FRAME_GROUPS: [[u8; 5]; 3] = [[1, 4, 5, 8, 12], [2, 3, 6, 7, 11], [9, 10, 13, 14, 15]];

pub struct Groups {
    /// The width of one cell's number in an index.
    pub bits: u32,
    /// The goal cells of each group, the largest first. An index has its tiles in reading order of those.
    pub homes: Vec<Cells>,
}

impl Groups {
    pub fn of(puzzle: &Tiles) -> Self {
        let grid = puzzle.rules().grid();
        let bits = grid.area().next_power_of_two().ilog2().max(4);
        let blanks = puzzle.goal_blanks();
        let groups = match blanks.first() {
            Some(blank) if blanks.size() == 1 && grid.rows().max(grid.columns()) <= FRAME => {
                framed(grid, blank)
            }
            _ => clustered(grid, blanks, MOST_TILES.min(INDEX_BITS / bits)),
        };
        Self { bits, homes: largest_first(groups) }
    }

    /// The entries of one group's table.
    pub fn entries(&self, group: Cells) -> usize {
        1 << (self.bits * group.size())
    }
}

/// Groups of one size keep their order.
fn largest_first(mut groups: Vec<Cells>) -> Vec<Cells> {
    groups.sort_by_key(|group| std::cmp::Reverse(group.size()));
    groups
}

/// The board is reflected so that the blank's goal lies in the frame's top left quarter.
fn framed(grid: Grid, blank: Cell) -> Vec<Cells> {
    let [blank_row, blank_column] = grid.coordinates(blank);
    let reflect = |at: u8, blank: u8, side: u8| if 2 * blank < side { at } else { side - 1 - at };
    let in_frame = |cell| {
        let [row, column] = grid.coordinates(cell);
        reflect(row, blank_row, grid.rows()) * FRAME + reflect(column, blank_column, grid.columns())
    };
    // The group that would hold the blank's goal takes the corner instead.
    let place = |cell| if in_frame(cell) == 0 { in_frame(blank) } else { in_frame(cell) };
    let tiles = grid.floor() - Cells::only(blank);
    let groups =
        FRAME_GROUPS.map(|group| tiles.filter(|&cell| group.contains(&place(cell))).collect::<Cells>());
    groups.into_iter().filter(|group| !group.is_empty()).collect()
}

/// Tiles that end close together get in each other's way most, so each group is a tight cluster.
fn clustered(grid: Grid, blanks: Cells, size: u32) -> Vec<Cells> {
    let distance_from = |cells: Cells, cell: Cell| -> u32 {
        cells.map(|other| u32::from(grid.manhattan_distance(cell, other))).sum()
    };
    let mut groups = Vec::new();
    let mut left = grid.floor() - blanks;
    while let Some(seed) = left.max_by_key(|&cell| distance_from(blanks, cell)) {
        let mut group = Cells::only(seed);
        while group.size() < size
            && let Some(nearest) = (left - group)
                .min_by_key(|&cell| (distance_from(group, cell), Reverse(distance_from(blanks, cell))))
        {
            group |= Cells::only(nearest);
        }
        left = left - group;
        groups.push(group);
    }
    groups
}

/// The image of each cell in a diagonal of the board that leaves the goal's blanks where they are.
/// Renaming the tiles then turns a position's image into another position, just as far from the goal.
pub fn mirror(puzzle: &Tiles) -> Option<Vec<Cell>> {
    let grid = puzzle.rules().grid();
    if grid.rows() != grid.columns() {
        return None;
    }
    let side = grid.rows();
    let falling: Vec<Cell> = (0..grid.area()).map(|cell| cell % side * side + cell / side).collect();
    let rising = falling.iter().map(|&cell| grid.area() - 1 - cell).collect();
    let blanks = puzzle.goal_blanks();
    [falling, rising].into_iter().find(|image| { blanks }.all(|cell| blanks.has(image[usize::from(cell)])))
}
