//! Why a goal cannot be reached.

use super::Deadlock;
use crate::puzzle::{Balanced, Board, Cells, Classic, DistinctPieces, Imbalance, Place};
use crate::search::Side;
use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    Imbalance(Imbalance),
    /// The start has the wrong parity. Swapping the pieces on these two cells would mend that.
    Parity(Cells),
    /// One end reaches this many positions, and the other is not among them.
    Exhausted {
        positions: u64,
        from: Side,
    },
    /// A level is lost for the box or the dot on this place.
    Deadlock(Deadlock, Place),
    /// The pieces on these cells of the start cannot all get home, even with the others made no trouble.
    Pieces {
        cells: Cells,
        others: Others,
        /// How many positions of that easier puzzle were tried.
        positions: u64,
    },
}

/// What became of the other pieces in a puzzle that was made easier.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Others {
    /// They were taken off the board.
    Removed,
    /// They are all alike, so any of them can end where the goal has a piece.
    Alike,
}

impl Obstacle {
    /// Fails with the plainest obstacle that can be seen without searching.
    pub fn check(puzzle: &Board) -> Result<Balanced, Self> {
        let puzzle = Balanced::of(puzzle).map_err(Self::Imbalance)?;
        match Classic::of(&puzzle).and_then(|classic| DistinctPieces::of(&classic)?.wrong_parity()) {
            Some(cells) => Err(Self::Parity(cells)),
            None => Ok(puzzle),
        }
    }
}
