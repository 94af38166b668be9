//! How much an input may hold.

use super::line;
use crate::message::{Code, Message};

pub const MAX_BYTES: usize = 4 << 20;
pub const MAX_PUZZLES: usize = 20_000;
/// A few numbers can describe a large board. No text may give more cells than it could have spelt out.
pub const MAX_CELLS_IN_ALL: usize = MAX_BYTES;
pub const MAX_TITLE: usize = 200;
/// Reading a line takes many times its size in memory. This has room for a list of the most fifteen-puzzles.
const MAX_LINE_BYTES: usize = 60 * MAX_PUZZLES;

pub fn input_too_large() -> Message {
    Code::InputTooLarge { megabytes: MAX_BYTES >> 20 }.into()
}

pub fn too_many_puzzles() -> Message {
    Code::TooManyPuzzles { most: MAX_PUZZLES }.into()
}

/// Refuses a text, or a line of it, that is too long. It takes no memory.
pub fn check_length(text: &str) -> Result<(), Message> {
    if text.len() > MAX_BYTES {
        return Err(input_too_large());
    }
    if text.len() <= MAX_LINE_BYTES {
        return Ok(());
    }
    match line::numbered(text).find(|(_, line)| line.len() > MAX_LINE_BYTES) {
        Some((number, _)) => Err(Message::from(Code::LineTooLong { most: MAX_LINE_BYTES }).at(number, 1)),
        None => Ok(()),
    }
}
