//! Each piece's moves to the nearest cell that it may end on, summed: for tiles with no walls, the Manhattan
//! distance. Admissible, since a move takes one piece one move nearer at best. The blank is not a piece.

use super::piece_sum::PieceSum;
use crate::puzzle::Board;

pub fn distance(puzzle: &Board) -> PieceSum {
    PieceSum::new(puzzle, &|label| puzzle.rules().distances_from_any(label, puzzle.resting_places(label)))
}
