//! Each piece's moves to its nearest goal cell, summed: for tiles with no walls, the Manhattan distance.
//! Admissible, since a move takes one piece one move nearer at best. The blank is not a piece.

use super::piece_sum::PieceSum;
use crate::puzzle::{Classic, MAX_CELLS, UNREACHABLE};
use crate::search::OneGoal;

pub fn distance(puzzle: &Classic) -> PieceSum {
    let rules = puzzle.rules();
    PieceSum::new(puzzle, |label| {
        rules.cells_of(&puzzle.goal(), label).fold([UNREACHABLE; MAX_CELLS], |nearest, home| {
            let distances = rules.distances(label, home);
            std::array::from_fn(|cell| nearest[cell].min(distances[cell]))
        })
    })
}
