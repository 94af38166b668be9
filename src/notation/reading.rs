//! What reading an input gives.

use crate::message::Message;
use crate::puzzle::Puzzle;

/// The puzzles of an input, at least one, and what was assumed in reading them.
#[derive(Debug, Default)]
pub struct Reading {
    pub puzzles: Vec<Puzzle>,
    pub notes: Vec<Message>,
}

impl Reading {
    /// Each kind of note is kept once, so that 20,000 puzzles do not bring 20,000 notes.
    pub(super) fn note(&mut self, note: impl Into<Message>) {
        let note = note.into();
        if self.notes.iter().all(|known| known.code != note.code) {
            self.notes.push(note);
        }
    }
}
