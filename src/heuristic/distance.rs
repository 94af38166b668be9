//! Each piece's cost to the nearest cell that it may end on, summed: for tiles with no walls, the Manhattan
//! distance. Admissible, since a move takes one piece nearer by its own cost at best. The blank is not a piece.

use super::piece_sum::PieceSum;
use crate::puzzle::{Board, Cells, Costs, Label, MAX_CELLS, Rules};

pub fn distance(puzzle: &Board, costs: Option<&Costs>) -> PieceSum {
    PieceSum::new(puzzle, &|label| distances_to(puzzle.rules(), costs, label, puzzle.resting_places(label)))
}

/// What a lone piece needs to get from each cell to the nearest of these: its cost, or else its moves.
pub fn distances_to(rules: &Rules, costs: Option<&Costs>, label: Label, cells: Cells) -> [u8; MAX_CELLS] {
    match costs {
        Some(costs) => costs.to_any(rules, label, cells),
        None => rules.distances_from_any(label, cells),
    }
}
