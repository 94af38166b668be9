//! Levels among the readings of a pasted text. A maze may be drawn with the same symbols, and keeps its meaning.

use super::candidate::{Candidate, Fault, Fit};
use super::paste::Paste;
use crate::message::Code;
use crate::notation::level::Collection;
use crate::puzzle::{AnyPuzzle, Level, LevelRules, Puzzle, Setup};

/// Whatever a pasted grid can be.
#[derive(Clone, Debug, PartialEq)]
pub enum Drawn {
    Board(Puzzle),
    Level(Level),
}

impl Drawn {
    pub fn setup(&self) -> Setup {
        match self {
            Self::Board(puzzle) => puzzle.setup(),
            Self::Level(level) => level.setup_at(&level.start()),
        }
    }

    /// Whether it has a box to push. Only then is a level as likely as a maze that fits the same text.
    fn is_unsolved_sokoban(&self) -> bool {
        matches!(self, Self::Level(level) if level.rules() == LevelRules::Sokoban
            && level.items(&level.start()).as_slice() != level.targets())
    }
}

impl From<Puzzle> for Drawn {
    fn from(puzzle: Puzzle) -> Self {
        Self::Board(puzzle)
    }
}

impl From<Level> for Drawn {
    fn from(level: Level) -> Self {
        Self::Level(level)
    }
}

impl From<Drawn> for AnyPuzzle {
    fn from(drawn: Drawn) -> Self {
        match drawn {
            Drawn::Board(puzzle) => Self::Grid(puzzle),
            Drawn::Level(level) => Self::Level(level),
        }
    }
}

fn named_rules(paste: &Paste) -> Option<LevelRules> {
    LevelRules::ALL
        .into_iter()
        .find(|rules| paste.read_line().is_some_and(|line| line.has_word(rules.name())))
}

/// The text's levels and their rules, if it says or shows that it has any.
pub fn find<'a>(paste: &Paste<'a>) -> Option<(Collection<'a>, LevelRules)> {
    let collection = paste.may_have_levels().then(|| Collection::of(paste.numbered_lines()))?;
    let rules = named_rules(paste).or_else(|| collection.rules())?;
    (!collection.is_empty()).then_some((collection, rules))
}

/// `None` leaves the text to the readers of boards. `fits_board` says whether one of them would answer it.
pub fn read(paste: &Paste, fits_board: bool) -> Option<Result<Candidate<Drawn>, Fault>> {
    let (collection, rules) = find(paste)?;
    let is_named = named_rules(paste).is_some();
    let (reading, opening) = match collection.read::<Drawn>(rules) {
        Ok(read) => read,
        Err(_) if !is_named && (fits_board || paste.read_line().is_some()) => return None,
        Err(error) => return Some(Err(Fault::plain(error))),
    };
    let is_rival = reading.is_finished() && reading.puzzles.iter().any(Drawn::is_unsolved_sokoban);
    let fit = opening.map_or(Fit::Good, |glyph| Fit::Doubtful(glyph.place(Code::DoubtOpen)));
    (is_named || is_rival || !fits_board).then(|| Ok(Candidate::new(rules.name(), fit, reading)))
}
