//! Joins the readings of each board into readings of a whole text. A file keeps to one way of writing.

use super::candidate::{Candidate, Fit};
use crate::message::{Code, Message};
use crate::notation::limits::{MAX_CELLS_IN_ALL, MAX_PUZZLES, too_many_puzzles};
use crate::notation::line::Glyph;

/// Past this many boards, the readings that nothing speaks for are not worth their memory.
const MOST_WITH_EVERY_READING: usize = 8;

#[derive(Default)]
pub struct Deck {
    candidates: Vec<Candidate>,
    boards: usize,
    cells: usize,
    /// What was skipped, whichever way the boards are read.
    notes: Vec<Message>,
}

impl Deck {
    pub fn boards(&self) -> usize {
        self.boards
    }

    /// Adds the board that begins at `first`, given at least one way to read it.
    pub fn add(&mut self, first: Glyph, mut ways: Vec<Candidate>) -> Result<(), Message> {
        self.boards += 1;
        self.cells += usize::from(ways[0].reading.puzzles[0].size().area());
        if self.boards > MAX_PUZZLES {
            return Err(first.place(too_many_puzzles()));
        }
        if self.cells > MAX_CELLS_IN_ALL {
            return Err(first.place(Code::TooManyCells { boards: MAX_PUZZLES }));
        }
        ways.sort_by_key(|way| way.fit.rank());
        if self.boards == 1 {
            self.candidates = ways;
            return Ok(());
        }
        if self.boards > MOST_WITH_EVERY_READING {
            let kept = self.candidates.iter().filter(|candidate| candidate.fit != Fit::Possible).count();
            self.candidates.sort_by_key(|candidate| candidate.fit.rank());
            self.candidates.truncate(kept.max(1));
        }
        for candidate in &mut self.candidates {
            continue_with(candidate, &ways, first);
        }
        Ok(())
    }

    pub fn note(&mut self, at: Glyph, note: Code) {
        let note = at.place(note);
        if self.notes.iter().all(|known| known.code != note.code) {
            self.notes.push(note);
        }
    }

    pub fn finish(mut self) -> Vec<Candidate> {
        for candidate in &mut self.candidates {
            candidate.reading.notes.extend(self.notes.iter().cloned());
        }
        self.candidates
    }
}

/// A reading goes on in the way of the same name, unless the board's own best is plainly better.
/// `ways` has the best first.
fn continue_with(candidate: &mut Candidate, ways: &[Candidate], first: Glyph) {
    let is_alike = |way: &&Candidate| {
        way.name == candidate.name && (way.fit != Fit::Possible || candidate.fit == Fit::Possible)
    };
    let alike = ways.iter().find(is_alike);
    let way = alike.unwrap_or(&ways[0]);
    let is_tied = alike.is_none() && ways.get(1).is_some_and(|next| next.fit.rank() == way.fit.rank());
    let fit = match &way.fit {
        Fit::Doubtful(reason) if reason.line.is_none() => Fit::Doubtful(first.place(reason.clone())),
        Fit::Good if is_tied => Fit::Doubtful(first.place(Code::DoubtTied)),
        fit => fit.clone(),
    };
    candidate.fit = candidate.fit.clone().and(fit);
    candidate.is_incomplete |= way.is_incomplete;
    candidate.reading.puzzles.extend(way.reading.puzzles.iter().cloned());
    // The first note names the form. Any other stays only while it is true of every board.
    let details = candidate.reading.notes.split_off(1);
    candidate.reading.notes.extend(details.into_iter().filter(|note| way.reading.notes.contains(note)));
}
