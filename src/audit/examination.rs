//! Heuristics, and the positions that they are to be tried on.

use super::{Estimator, Next, Subjects};
use crate::catalogue::HeuristicName;
use crate::message::Code;
use crate::notation;
use crate::puzzle::{Game, Position};
use crate::search::Reversible;
use crate::solver::{Prepared, TableCache, heuristic_for};

const POSITIONS_A_SLICE: u32 = 64;

/// One position under examination.
pub struct Case<'a> {
    pub game: &'a Game,
    /// The game as a reversible one, if its moves can be taken back.
    pub reversible: Option<&'a Reversible<Game>>,
    pub subjects: &'a Subjects,
    pub position: Position,
    pub distance: u32,
}

pub struct Examination {
    puzzle: Prepared,
    reversible: Option<Reversible<Game>>,
    subjects: Subjects,
    has_subjects: bool,
    names: Vec<HeuristicName>,
    /// The estimators of the first names, as they are built.
    estimators: Vec<Estimator>,
    checked: u32,
}

impl Examination {
    /// Under an open goal it covers what the start leads to. Otherwise the start plays no part.
    pub fn new(
        game: &Game,
        heuristics: &[&str],
        seed: u32,
        bytes: u64,
        cache: &mut TableCache,
    ) -> Result<Self, Code> {
        game.check_has_grid()?;
        let mut names = Vec::new();
        for name in heuristics {
            names.push(heuristic_for(name, game)?);
        }
        Ok(Self {
            puzzle: Prepared::at_origin(game, cache).ok_or(Code::GoalOutOfReach)?,
            reversible: game.reversible(),
            subjects: Subjects::new(game, seed, bytes, cache),
            has_subjects: false,
            names,
            estimators: Vec::new(),
            checked: 0,
        })
    }

    /// Works a little, and returns whether there is more to do. `check` gets each position, the nearest first.
    pub fn advance(&mut self, check: &mut dyn FnMut(&Case, &mut [Estimator])) -> Result<bool, Code> {
        if !self.has_subjects {
            self.has_subjects = !self.subjects.build()?;
            return Ok(true);
        }
        if let Some(&name) = self.names.get(self.estimators.len()) {
            self.estimators.extend(Estimator::build(name, &self.puzzle)?);
            return Ok(true);
        }
        for _ in 0..POSITIONS_A_SLICE {
            let (position, distance) = match self.subjects.next() {
                Next::Position(position, distance) => (position, distance),
                Next::NotYet => continue,
                Next::Over => return Ok(false),
            };
            let case = Case {
                game: self.puzzle.game(),
                reversible: self.reversible.as_ref(),
                subjects: &self.subjects,
                position,
                distance,
            };
            check(&case, &mut self.estimators);
            self.checked += 1;
        }
        Ok(true)
    }

    pub fn game(&self) -> &Game {
        self.puzzle.game()
    }

    pub fn subjects(&self) -> &Subjects {
        &self.subjects
    }

    pub fn checked(&self) -> u32 {
        self.checked
    }

    /// The positions of the work in hand: listing them, and then checking them.
    pub fn work_done(&self) -> u64 {
        if self.checked > 0 { self.checked.into() } else { self.subjects.listed() }
    }

    /// The puzzle's text, with a position as its start.
    pub fn starting_at(&self, position: Position) -> String {
        notation::write(&self.game().starting_at(position).setup().untitled())
    }
}
