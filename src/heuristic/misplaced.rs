//! The pieces that are not on a goal cell of their label. Admissible, since each must move.

use super::piece_sum::PieceSum;
use crate::puzzle::{Cell, Puzzle};

pub fn misplaced(Puzzle { rules, goal, .. }: &Puzzle) -> PieceSum {
    PieceSum::new(rules, &|label| {
        let homes = rules.cells_of(goal, label);
        std::array::from_fn(|cell| u8::from(!homes.has(cell as Cell)))
    })
}
