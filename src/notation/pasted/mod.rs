//! Text with no keys, as people paste it.
//!
//! Every reader is shown the text, and says in which ways it can read it and how well each fits. One reading
//! that fits is the answer. Several, or only doubtful ones, are a question, which a `read:` line settles.

mod bits;
mod blocks;
mod candidate;
mod choice;
mod deck;
mod digits;
mod grids;
mod knight_trips;
mod knights;
mod levels;
mod maze;
mod numbers;
mod paste;
mod pieces;
mod prose;
mod read_line;
#[cfg(test)]
mod tests;
mod tiles;
mod toys;

use super::reading::Reading;
use crate::message::{Code, Message};
use crate::puzzle::AnyPuzzle;
use candidate::Verdict;
use choice::Verdicts;
use levels::Drawn;
use paste::Paste;
pub use read_line::with_read_line;

pub type Candidate = candidate::Candidate<Drawn>;

type Reader = fn(&Paste) -> Verdict;

/// The order decides only how a question lists equal readings, and which of two equal faults is reported.
const READERS: &[Reader] = &[
    pieces::read,
    blocks::read_cars,
    blocks::read_klotski,
    maze::read,
    knight_trips::read,
    tiles::read,
    knights::read,
    toys::read,
];

/// `form` stands in for a `read:` line where the text has none, and can be read in that form.
pub fn read(text: &str, form: Option<&str>) -> Result<Reading<AnyPuzzle>, Message> {
    let paste = Paste::new(text);
    let reading = verdicts(&paste).choose(paste.read_line(), form)?;
    reading.map(Reading::widened).ok_or_else(|| nothing_read(&paste))
}

fn verdicts(paste: &Paste) -> Verdicts {
    Verdicts::of(READERS.iter().map(|reader| reader(paste))).with_levels(paste)
}

/// Whether it has the drawing of a level, whatever the lines round that look like.
pub fn shows_levels(text: &str) -> bool {
    levels::find(&Paste::new(text)).is_some()
}

/// `Start:` and `Goal:` are keys of puzzle text, but also headings over tiles, and over the ends of a maze.
/// Gives `None` for text that is neither.
pub fn read_under_headings(text: &str) -> Result<Option<Reading<AnyPuzzle>>, Message> {
    let paste = Paste::new(text);
    let verdicts = Verdicts::of([maze::read_with_coordinates(&paste), tiles::read(&paste)]);
    Ok(verdicts.choose(paste.read_line(), None)?.map(Reading::widened))
}

pub fn candidates(text: &str) -> Vec<Candidate> {
    verdicts(&Paste::new(text)).into_candidates()
}

fn nothing_read(paste: &Paste) -> Message {
    match grids::first_drawing(paste) {
        Some(first) => first.place(Code::UnknownBoard),
        None => Code::NoBoard.into(),
    }
}
