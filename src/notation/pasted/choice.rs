//! Weighs what all the readers say, and gives one reading, one fault or a question.

use super::Candidate;
use super::candidate::{Fault, Fit, Verdict};
use super::levels::{self, Drawn};
use super::paste::Paste;
use super::read_line::{self, ReadLine};
use crate::message::{Code, Message};

type Reading = crate::notation::Reading<Drawn>;

/// A question with more readings than this would hide the likely ones.
const MOST_ASKED: usize = 6;

pub struct Verdicts {
    /// The best fit first.
    candidates: Vec<Candidate>,
    /// The first of the plain faults, or else the first of all.
    fault: Option<Fault>,
}

impl Verdicts {
    pub fn of(verdicts: impl IntoIterator<Item = Verdict>) -> Self {
        let mut candidates = Vec::new();
        let mut faults = Vec::new();
        for verdict in verdicts {
            match verdict {
                Ok(found) => candidates.extend(found.into_iter().map(|candidate| candidate.widened())),
                Err(fault) => faults.push(fault),
            }
        }
        candidates.sort_by_key(|candidate| candidate.fit.rank());
        Self { candidates, fault: faults.into_iter().min_by_key(|fault| !fault.is_plain) }
    }

    /// Adds the text's levels. If it has any, what is wrong with it as a board is beside the point.
    pub fn with_levels(mut self, paste: &Paste) -> Self {
        let fits_board = self.candidates.first().is_some_and(|best| best.fit == Fit::Good);
        match levels::read(paste, fits_board) {
            Some(Ok(level)) => {
                self.fault = None;
                self.candidates.insert(0, level);
                self.candidates.sort_by_key(|candidate| candidate.fit.rank());
            }
            Some(Err(fault)) => self.fault = Some(fault),
            None => {}
        }
        self
    }

    pub fn into_candidates(self) -> Vec<Candidate> {
        let mut candidates = distinct(self.candidates);
        candidates.truncate(MOST_ASKED);
        candidates
    }

    /// `None` if no reader has anything to say.
    pub fn choose(self, line: Option<&ReadLine>, form: Option<&str>) -> Result<Option<Reading>, Message> {
        let is_readable_as = |name: &&str| self.candidates.iter().any(|one| read_line::names(name, one));
        match line {
            Some(line) if !is_readable_as(&&*line.name) => Err(self.unmet(line)),
            _ => match line.map(|line| &*line.name).or(form.filter(is_readable_as)) {
                Some(name) => self.choose_named(name).map(Some),
                None => self.choose_by_fit(),
            },
        }
    }

    fn choose_by_fit(self) -> Result<Option<Reading>, Message> {
        match (self.candidates.first().map(|best| &best.fit), self.fault) {
            (Some(Fit::Good), _) => only_best(self.candidates).map(Some),
            (Some(Fit::Doubtful(_)), Some(fault)) if !fault.is_plain => Err(question(self.candidates)),
            (_, Some(fault)) => Err(fault.message),
            (Some(_), None) => Err(question(self.candidates)),
            (None, None) => Ok(None),
        }
    }

    /// Whoever names a reading has settled any doubt about it.
    fn choose_named(mut self, name: &str) -> Result<Reading, Message> {
        self.candidates.retain(|candidate| read_line::names(name, candidate));
        match self.candidates.iter().position(|candidate| candidate.name == name) {
            Some(exact) => Ok(self.candidates.swap_remove(exact).reading),
            None => only_best(self.candidates),
        }
    }

    /// Why no reading has the name that a line gives.
    fn unmet(self, line: &ReadLine) -> Message {
        match self.fault {
            Some(fault) if fault.is_plain || self.candidates.is_empty() => fault.message,
            _ => {
                let unmet = line.first.place(Code::UnknownReading { name: line.name.clone() });
                unmet.with_details(listed(self.candidates))
            }
        }
    }
}

/// The reading that fits better than all the others. There is at least one candidate.
fn only_best(candidates: Vec<Candidate>) -> Result<Reading, Message> {
    let mut candidates = distinct(candidates);
    match candidates.as_slice() {
        [best, next, ..] if best.fit.rank() == next.fit.rank() => Err(question(candidates)),
        _ => Ok(candidates.swap_remove(0).reading),
    }
}

/// Two readings that come to the same puzzles are one.
fn distinct(candidates: Vec<Candidate>) -> Vec<Candidate> {
    let mut kept: Vec<Candidate> = Vec::new();
    for candidate in candidates {
        if kept.iter().all(|other| other.reading.puzzles != candidate.reading.puzzles) {
            kept.push(candidate);
        }
    }
    kept
}

fn question(candidates: Vec<Candidate>) -> Message {
    Message::from(Code::WhichReading).with_details(listed(candidates))
}

/// For each reading, the line that asks for it, over what it means and why it is in doubt.
fn listed(candidates: Vec<Candidate>) -> Vec<Message> {
    let entry = |candidate: &Candidate| {
        let details = candidate.description().chain(candidate.doubt()).cloned().collect();
        Message::from(Code::ReadLine { name: candidate.name.clone() }).with_details(details)
    };
    distinct(candidates).iter().take(MOST_ASKED).map(entry).collect()
}
