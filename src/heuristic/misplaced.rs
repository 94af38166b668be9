//! The pieces that are not on a cell that they may end on. Admissible, since each must move.

use super::piece_sum::PieceSum;
use crate::puzzle::{Board, Cell};

pub fn misplaced(puzzle: &Board) -> PieceSum {
    PieceSum::new(puzzle, &|label| {
        let places = puzzle.resting_places(label);
        std::array::from_fn(|cell| u8::from(!places.has(cell as Cell)))
    })
}
