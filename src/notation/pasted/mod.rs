//! Text with no keys, as people paste it. A form is a file with a `read`, and a row of [`READERS`].

mod bits;
mod blocks;
mod digits;
mod knights;
mod maze;
mod numbers;
mod paste;
mod pieces;
mod prose;
mod tiles;
mod toys;

use super::reading::Reading;
use crate::message::{Code, Message};
use paste::Paste;

/// Gives `None` for text in another form, and an error for faulty text in its own.
type Reader = fn(&Paste) -> Result<Option<Reading>, Message>;

/// The first reader to give a reading or an error decides. Forms with letters or walls belong before
/// the forms of numbers, which skip such lines as prose or refuse them.
const READERS: &[Reader] = &[maze::read, blocks::read, pieces::read, tiles::read, knights::read, toys::read];

/// Tiles may stand under the headings `Start:` and `Goal:`, which are also keys of puzzle text.
pub fn read_tiles(text: &str) -> Result<Option<Reading>, Message> {
    tiles::read(&Paste::new(text))
}

pub fn read(text: &str) -> Result<Reading, Message> {
    let paste = Paste::new(text);
    for reader in READERS {
        if let Some(reading) = reader(&paste)? {
            return Ok(reading);
        }
    }
    Err(Code::NoBoard.into())
}
