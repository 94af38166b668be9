//! How much an input may hold.

use crate::message::{Code, Message};

pub const MAX_BYTES: usize = 4 << 20;
pub const MAX_PUZZLES: usize = 20_000;
pub const MAX_TITLE: usize = 200;

pub fn input_too_large() -> Message {
    Code::InputTooLarge { megabytes: MAX_BYTES >> 20 }.into()
}

pub fn too_many_puzzles() -> Message {
    Code::TooManyPuzzles { most: MAX_PUZZLES }.into()
}
