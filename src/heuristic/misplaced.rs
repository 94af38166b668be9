//! The pieces that are not on a goal cell of their label. Admissible, since each must move.

use super::piece_sum::PieceSum;
use crate::puzzle::{Cell, Classic};
use crate::search::OneGoal;

pub fn misplaced(puzzle: &Classic) -> PieceSum {
    PieceSum::new(puzzle, |label| {
        let homes = puzzle.rules().cells_of(&puzzle.goal(), label);
        std::array::from_fn(|cell| u8::from(!homes.has(cell as Cell)))
    })
}
