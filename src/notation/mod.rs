//! Puzzles as text: Fewest's own format, the judges' formats, and both as people paste them.

mod binary;
mod board;
mod grid;
mod judge;
mod keyed;
mod line;
mod moves;
mod padding;
mod pasted;
#[cfg(test)]
mod tests;
mod tiles;
mod typed;

pub use board::Board;
pub use judge::Judge;
pub use typed::{TypedCell, read_moves};

use crate::message::{Code, Message};
use crate::puzzle::{Cell, Grid, Setup};

pub const MAX_BYTES: usize = 4 << 20;
const MAX_PUZZLES: usize = 20_000;
const MAX_TITLE: usize = 200;

/// The puzzles of an input, at least one, and what was assumed in reading them.
#[derive(Debug, Default)]
pub struct Reading {
    pub setups: Vec<Setup>,
    pub notes: Vec<Message>,
}

impl Reading {
    /// Each kind of note is kept once, so that 20,000 puzzles do not bring 20,000 notes.
    fn note(&mut self, note: impl Into<Message>) {
        let note = note.into();
        if self.notes.iter().all(|known| known.code != note.code) {
            self.notes.push(note);
        }
    }
}

pub fn read(text: &str) -> Result<Reading, Message> {
    if text.len() > MAX_BYTES {
        return Err(input_too_large());
    }
    if keyed::is_puzzle_text(text) { keyed::read(text) } else { pasted::read(text) }
}

pub fn read_one(text: &str) -> Result<(Setup, Vec<Message>), Message> {
    let Reading { mut setups, notes } = read(text)?;
    match setups.len() {
        1 => Ok((setups.remove(0), notes)),
        count => Err(Code::SeveralPuzzles { count }.into()),
    }
}

/// The puzzle text that [`read`] turns back into this setup.
pub fn write(setup: &Setup) -> String {
    Board::of(setup).written()
}

/// A cell in chess coordinates: a1 is at the bottom left.
#[cfg_attr(target_arch = "wasm32", allow(dead_code, reason = "the page names cells itself"))]
pub fn cell_name(grid: Grid, cell: Cell) -> String {
    let [row, column] = grid.coordinates(cell);
    format!("{}{}", char::from(b'a' + column), grid.rows - row)
}

pub fn input_too_large() -> Message {
    Code::InputTooLarge { megabytes: MAX_BYTES >> 20 }.into()
}

fn too_many_puzzles() -> Message {
    Code::TooManyPuzzles { most: MAX_PUZZLES }.into()
}
