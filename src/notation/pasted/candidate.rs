//! What a reader says of a text: the ways in which it can read it, or what is wrong with it.

use crate::message::{Code, Message};
use crate::notation::reading::Reading;
use crate::puzzle::{Invalid, Puzzle};

/// It has no candidates if the text is in another reader's form.
pub type Verdict = Result<Vec<Candidate>, Fault>;

/// One way to read a text.
#[derive(Debug)]
pub struct Candidate<P = Puzzle> {
    /// The form and then its choices, as a `read:` line gives them: `maze walls=1`.
    pub name: String,
    pub fit: Fit,
    pub reading: Reading<P>,
    /// Whether it had to make up something that the text leaves open, such as the ends of a maze.
    pub is_incomplete: bool,
}

/// How well a reading fits its text.
#[derive(Clone, Debug, PartialEq)]
pub enum Fit {
    /// It is answered, unless another fits too.
    Good,
    /// It is never answered unasked, for this reason.
    Doubtful(Message),
    /// Nothing speaks for it. It is only offered, beside better ones.
    Possible,
}

/// What is wrong with a text, if it is in a reader's form.
#[derive(Debug)]
pub struct Fault {
    pub message: Message,
    /// Whether the text is plainly in that form. The fault then comes before any doubtful reading.
    pub is_plain: bool,
}

impl<P> Candidate<P> {
    pub fn new(name: impl Into<String>, fit: Fit, reading: Reading<P>) -> Self {
        Self { name: name.into(), fit, reading, is_incomplete: false }
    }

    pub(super) fn widened<Wider: From<P>>(self) -> Candidate<Wider> {
        let Self { name, fit, reading, is_incomplete } = self;
        Candidate { name, fit, reading: reading.widened(), is_incomplete }
    }

    pub fn doubt(&self) -> Option<&Message> {
        if let Fit::Doubtful(reason) = &self.fit { Some(reason) } else { None }
    }

    /// The notes that say what the text was taken to mean. The others point at what was skipped.
    pub fn description(&self) -> impl Iterator<Item = &Message> {
        self.reading.notes.iter().filter(|note| note.line.is_none())
    }
}

impl Fit {
    pub fn doubtful(reason: impl Into<Message>) -> Self {
        Self::Doubtful(reason.into())
    }

    /// The fit of a reading that rests on a guess. Nobody sets a puzzle that is solved or has lost a piece.
    pub fn of_guess(puzzle: &Puzzle) -> Self {
        if puzzle.is_solved() {
            Self::doubtful(Code::DoubtSolved)
        } else if puzzle.has_unequal_counts() {
            Self::doubtful(Code::DoubtCounts)
        } else {
            Self::Good
        }
    }

    /// Lower is better.
    pub fn rank(&self) -> u8 {
        match self {
            Self::Good => 0,
            Self::Doubtful(_) => 1,
            Self::Possible => 2,
        }
    }

    /// The worse of the two, or this one if they are equal.
    pub fn and(self, other: Self) -> Self {
        if other.rank() > self.rank() { other } else { self }
    }
}

impl Fault {
    pub fn plain(message: impl Into<Message>) -> Self {
        Self { message: message.into(), is_plain: true }
    }
}

impl From<Message> for Fault {
    fn from(message: Message) -> Self {
        Self { message, is_plain: false }
    }
}

impl From<Invalid> for Fault {
    fn from(invalid: Invalid) -> Self {
        invalid.message.into()
    }
}
