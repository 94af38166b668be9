//! Puzzles as text: Fewest's own format, the judges' formats, and both as people paste them.

mod binary;
mod costs;
mod full_board;
mod grid;
mod judge;
mod keyed;
mod limits;
mod line;
#[cfg(test)]
mod maze_tests;
mod moves;
mod padding;
mod pasted;
mod pieces;
mod reading;
mod slides;
#[cfg(test)]
mod tests;
mod tile_goal;
#[cfg(test)]
mod tile_tests;
mod typed;
mod unicode;
mod written;

use crate::message::Message;
use crate::puzzle::{Puzzle, Size};
pub use judge::Judge;
use keyed::Keys;
pub use limits::{MAX_BYTES, MAX_PUZZLES, input_too_large};
pub use pasted::{Candidate, with_read_line};
pub use reading::{Reading, cells_counted};
pub use slides::{Slide, Sliders, TypedSlide, names_cells, read_slides};
pub use tile_goal::TileGoal;
pub use typed::{TypedCell, read_moves};
pub use written::{write, write_checked};

/// The puzzles of a text. Text that can be read in several ways, or only doubtfully, gives a question as its error.
pub fn read(text: &str) -> Result<Reading, Message> {
    read_expecting(text, None)
}

/// Reads text for a caller that knows which form pasted text should have, such as `toys`.
pub fn read_expecting(text: &str, form: Option<&str>) -> Result<Reading, Message> {
    check(text)?;
    match keyed::keys_in(text) {
        Keys::None => pasted::read(text, form),
        Keys::GridsAlone => pasted::read_under_headings(text)?.map_or_else(|| keyed::read(text), Ok),
        Keys::WithMoves => keyed::read(text),
    }
}

/// Every way to read a pasted text, the likeliest first. Puzzle text means one thing, and has none.
pub fn candidates(text: &str) -> Result<Vec<Candidate>, Message> {
    check(text)?;
    Ok(if keyed::keys_in(text) == Keys::WithMoves { Vec::new() } else { pasted::candidates(text) })
}

fn check(text: &str) -> Result<(), Message> {
    binary::refuse(text)?;
    limits::check_length(text)
}

pub fn read_one(text: &str) -> Result<(Puzzle, Vec<Message>), Message> {
    read(text)?.into_one()
}

/// A column's letters: a to z, then aa, ab, ….
pub fn file_name(column: u8) -> String {
    let letters = (column / 26).checked_sub(1).into_iter().chain([column % 26]);
    letters.map(|letter| char::from(b'a' + letter)).collect()
}

/// A cell in chess coordinates: a1 is at the bottom left.
pub fn cell_name(size: Size, [row, column]: [u8; 2]) -> String {
    file_name(column) + &(size.rows() - row).to_string()
}
