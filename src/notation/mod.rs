//! Puzzles as text: Fewest's own format, the judges' formats, and both as people paste them.

mod grid;
mod judge;
mod keyed;
mod limits;
mod line;
mod moves;
mod padding;
mod pasted;
mod reading;
#[cfg(test)]
mod tests;
mod typed;
mod written;

use crate::message::{Code, Message};
use crate::puzzle::{Cell, Grid, Puzzle};
pub use judge::Judge;
pub use limits::{MAX_BYTES, input_too_large};
pub use reading::Reading;
pub use typed::{TypedCell, read_moves};
pub use written::{write, write_checked};

pub fn read(text: &str) -> Result<Reading, Message> {
    if text.len() > MAX_BYTES {
        return Err(input_too_large());
    }
    if keyed::is_puzzle_text(text) { keyed::read(text) } else { pasted::read(text) }
}

pub fn read_one(text: &str) -> Result<(Puzzle, Vec<Message>), Message> {
    let Reading { mut puzzles, notes } = read(text)?;
    match puzzles.len() {
        1 => Ok((puzzles.remove(0), notes)),
        count => Err(Code::SeveralPuzzles { count }.into()),
    }
}

/// A cell in chess coordinates: a1 is at the bottom left.
pub fn cell_name(grid: Grid, cell: Cell) -> String {
    let [row, column] = grid.coordinates(cell);
    format!("{}{}", char::from(b'a' + column), grid.rows() - row)
}
