//! Each piece's rows plus columns to the nearest cell that it may end on, summed. It ignores walls.
//!
//! Admissible if every piece steps, since a step takes one piece one row or one column nearer at best.
//! Any other movement can cover two or more in one move, and then it may overestimate.

use super::piece_sum::PieceSum;
use crate::puzzle::{Board, Cell, Cells, Grid, MAX_CELLS};

pub fn manhattan(puzzle: &Board) -> PieceSum {
    let grid = puzzle.rules().grid();
    PieceSum::new(puzzle, &|label| {
        let homes = puzzle.resting_places(label);
        let mut costs = [0; MAX_CELLS];
        for cell in 0..grid.area() {
            if let Some((_, distance)) = nearest_by_manhattan(grid, cell, homes) {
                costs[usize::from(cell)] = distance;
            }
        }
        costs
    })
}

/// The first of the nearest `homes`, and the rows plus columns to it.
pub fn nearest_by_manhattan(grid: Grid, from: Cell, homes: Cells) -> Option<(Cell, u8)> {
    homes.map(|home| (home, grid.manhattan_distance(from, home))).min_by_key(|&(_, distance)| distance)
}
