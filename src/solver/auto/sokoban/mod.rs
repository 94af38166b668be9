//! `auto` for Sokoban. A* over pushes proves the fewest steps. If it is not done at once, it takes turns with building
//! ever larger pattern tables. Later a finder joins them, so that a level that is too hard to prove still gets a solution.
//!
//! The proof is of the fewest steps, which may not be the fewest pushes. A walk and the push at its end are
//! one move ([`pushes`]), so the counts are of positions just after a push, and are far below those of a
//! named search.
//!
//! The lower bound is the sum of [`matching`] and [`drift`], or that of [`patterns`] if it is higher. A
//! position is dropped if a box is on a dead square, is frozen off the targets or has no target left, or if a
//! group in the table has no solution. The rules for dead boxes are shared with `solver::deadlock`.
//!
//! Tables are built for groups of two boxes, then three, and so on up to six. That stops at a table that
//! would take over 96 MB or a quarter of the memory, or would give a position over 500 groups.

mod drift;
mod elbows;
mod finder;
mod matching;
mod order;
mod pattern_build;
mod patterns;
mod pushes;
mod search;
#[cfg(test)]
mod tests;
mod walks;

use crate::catalogue::{Algorithm, HeuristicName};
use crate::puzzle::{Game, GameMove, Level, Position};
use crate::search::{Counts, Problem, Side};
use crate::solver::run::{Finding, MethodName, Run};
use crate::solver::{Obstacle, Prepared};
use finder::Finder;
use order::Order;
use pattern_build::PatternBuild;
use patterns::choose;
use pushes::Pushes;
use search::{Progress, Search};

/// The slices at which the first table is begun and the finder joins in. An easy level pays for neither.
const FIRST_TABLE: u64 = 2;
const FIRST_FINDING: u64 = 32;
/// Slices are shared out in rounds of this many.
const ROUND: u64 = 8;
/// A table may take one part in this many of the memory.
const SHARE_OF_MEMORY: u64 = 4;
/// With more ways than this to place the boxes, the proof may never come.
const MANY_LAYOUTS: f64 = 1e9;

pub fn start(puzzle: &Prepared, level: &Level, bytes: u64) -> Box<dyn Run<GameMove>> {
    Box::new(Sokoban::new(puzzle.game(), level, bytes))
}

enum Turn {
    Proof,
    Table,
    Finder,
}

struct Sokoban {
    game: Game,
    bytes: u64,
    pushes: Pushes,
    /// Each of these three is dropped when there is no room for it.
    proof: Option<Search>,
    build: Option<PatternBuild>,
    finder: Option<Finder>,
    has_many_layouts: bool,
    best: Option<Vec<GameMove>>,
    lower_bound: u32,
    slices: u64,
    counts: Counts,
    stored: u64,
}

impl Sokoban {
    /// The game's start must have no deadlock, as that of a [`Prepared`] has none.
    fn new(game: &Game, level: &Level, bytes: u64) -> Self {
        let mut pushes = Pushes::new(level);
        Self {
            game: game.clone(),
            bytes,
            proof: Some(Search::new(game, Order::Shortest)),
            build: None,
            finder: None,
            has_many_layouts: choose(pushes.live_squares(), level.targets().len()) > MANY_LAYOUTS,
            best: game.is_goal(&game.start()).then(Vec::new),
            lower_bound: pushes.bound(&game.start()).steps(),
            pushes,
            slices: 0,
            counts: Counts::default(),
            stored: 0,
        }
    }

    /// Only a solution of fewer steps than this is of use.
    fn limit(&self) -> u32 {
        self.best.as_ref().map_or(u32::MAX, |moves| moves.len() as u32)
    }

    /// The finder has the first slices of a round, and the proof and the table share the rest.
    fn turn(&self) -> Turn {
        let finders_slices = match (self.has_many_layouts, self.best.is_some()) {
            (true, false) => 4,
            (true, true) => 3,
            (false, _) => 1,
        };
        if self.finder.is_some() && self.slices % ROUND < finders_slices {
            Turn::Finder
        } else if self.build.is_some() && self.slices % 2 == 1 {
            Turn::Table
        } else if self.proof.is_some() {
            Turn::Proof
        } else {
            Turn::Finder
        }
    }

    fn begin_table(&mut self, size: usize) {
        self.build = PatternBuild::new(self.pushes.level(), size, self.bytes / SHARE_OF_MEMORY);
    }

    fn build_table(&mut self) {
        if let Some(build) = self.build.take_if(|build| build.advance()) {
            let patterns = build.finish();
            let size = patterns.size();
            self.pushes.set_patterns(patterns);
            self.begin_table(size + 1);
        }
    }

    fn keep(&mut self, line: &[Position]) {
        self.best = Some(self.pushes.steps_along(line));
    }

    fn find(&mut self) {
        let limit = self.limit();
        let Some(finder) = &mut self.finder else { return };
        match finder.advance(&mut self.pushes, limit, &mut self.counts) {
            Progress::Unfinished => {}
            Progress::Found(line) => self.keep(&line),
            Progress::Exhausted => self.finder = None,
        }
    }

    /// Fails if it has shown that there is no solution.
    fn prove(&mut self) -> Result<(), Obstacle> {
        let limit = self.limit();
        let Some(proof) = &mut self.proof else { return Ok(()) };
        let progress = proof.advance(&mut self.pushes, limit, &mut self.counts);
        let mut proved = proof.highest_f();
        match progress {
            Progress::Unfinished => {}
            Progress::Found(line) => self.keep(&line),
            Progress::Exhausted if self.best.is_some() => proved = limit,
            Progress::Exhausted => {
                return Err(Obstacle::Exhausted { positions: proof.positions(), from: Side::Start });
            }
        }
        self.lower_bound = self.lower_bound.max(proved.min(self.limit()));
        Ok(())
    }

    /// Drops any unfinished table, then the larger search, and then the other, until what is left fits.
    fn make_room(&mut self) {
        if self.memory() > self.bytes {
            self.build = None;
        }
        while self.memory() > self.bytes {
            match (&self.proof, &self.finder) {
                (Some(proof), Some(finder)) if finder.memory() > proof.memory() => self.finder = None,
                (Some(_), _) => self.proof = None,
                (None, Some(_)) => self.finder = None,
                (None, None) => return,
            }
        }
    }
}

impl Run<GameMove> for Sokoban {
    fn advance(&mut self) -> Option<Finding<GameMove>> {
        match self.slices {
            FIRST_TABLE => self.begin_table(2),
            FIRST_FINDING => self.finder = Some(Finder::new(&self.game)),
            _ => {}
        }
        let mut outcome = Ok(());
        match self.turn() {
            Turn::Proof => outcome = self.prove(),
            Turn::Table => self.build_table(),
            Turn::Finder => self.find(),
        }
        self.slices += 1;
        let held =
            self.proof.as_ref().map_or(0, Search::stored) + self.finder.as_ref().map_or(0, Finder::stored);
        self.stored = self.stored.max(held);
        if let Err(obstacle) = outcome {
            return Some(Finding::Impossible(obstacle));
        }
        if self.limit() <= self.lower_bound {
            return self.best.clone().map(Finding::Solution);
        }
        self.make_room();
        (self.slices > FIRST_FINDING && self.proof.is_none() && self.finder.is_none())
            .then_some(Finding::GaveUp)
    }

    fn name(&self) -> MethodName {
        MethodName::informed(Algorithm::Astar.name(), HeuristicName::Matching)
    }

    fn lower_bound(&self) -> u32 {
        self.lower_bound
    }

    fn best(&self) -> Option<&[GameMove]> {
        self.best.as_deref()
    }

    fn counts(&self) -> Counts {
        self.counts
    }

    fn stored(&self) -> u64 {
        self.stored
    }

    fn memory(&self) -> u64 {
        let searches =
            self.proof.as_ref().map_or(0, Search::memory) + self.finder.as_ref().map_or(0, Finder::memory);
        let tables = self.pushes.memory() + self.build.as_ref().map_or(0, PatternBuild::memory);
        searches + tables + self.best().map_or(0, size_of_val) as u64
    }
}
