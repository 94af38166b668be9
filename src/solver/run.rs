//! One stage of a plan at work: first on any table that it needs, then on the puzzle.

use super::method::Method;
use super::pairing;
use super::recorder::Watcher;
use super::tables::{Claim, Shelf};
use crate::heuristic::Estimate;
use crate::puzzle::{Puzzle, Rules, Step};
use crate::search::{Counters, Outcome, Search};

/// Positions generated between looks at the clock and the limits: about a millisecond at most.
const SLICE: u64 = 2048;
/// A watched search looks at its memory only every so many steps, so where it stops does not depend on its pauses.
const CHECKPOINT: u64 = 128;

/// A method, and how many positions it may generate before the next stage takes over.
#[derive(Clone, Copy, Debug)]
pub struct Stage {
    pub method: Method,
    pub budget: u64,
}

impl Stage {
    pub fn unbounded(method: Method) -> Self {
        Self { method, budget: u64::MAX }
    }
}

pub struct Run {
    pub stage: Stage,
    search: Option<Box<dyn Search<Rules, Watcher>>>,
    pub watcher: Watcher,
    /// The positions that this run added to an atlas.
    tabled: u64,
    claim: Option<Claim>,
}

impl Run {
    pub fn new(stage: Stage) -> Self {
        Self { stage, search: None, watcher: None, tabled: 0, claim: None }
    }

    /// Does one slice of work. The puzzle must have no obstacle.
    pub fn advance(&mut self, puzzle: &Puzzle, shelf: &mut Shelf) -> Option<Outcome<Step>> {
        let method = self.stage.method;
        match method {
            Method::Matching => Some(Outcome::Found(pairing::steps(puzzle, &pairing::cheapest(puzzle)))),
            Method::GreedyPairing => Some(Outcome::Found(pairing::steps(puzzle, &pairing::greedy(puzzle)))),
            Method::Atlas => self.look_up(puzzle, shelf),
            _ => {
                if self.search.is_none() {
                    let estimate = method.estimate().unwrap_or(Estimate::Zero);
                    let mut heuristic = estimate.build(puzzle, &mut || shelf.build_patterns())?;
                    if let Some(recorder) = &mut self.watcher {
                        recorder.begin(puzzle.start, heuristic.reset(&puzzle.start));
                    }
                    self.search = method.search(puzzle, heuristic);
                }
                if self.watcher.is_some() {
                    self.watch()
                } else {
                    self.search.as_mut()?.advance(SLICE, &mut self.watcher)
                }
            }
        }
    }

    fn watch(&mut self) -> Option<Outcome<Step>> {
        while self.watcher.as_ref()?.wants_more() {
            let outcome = self.search.as_mut()?.step(&mut self.watcher);
            if outcome.is_some() || self.is_at_checkpoint() {
                return outcome;
            }
        }
        None
    }

    pub fn is_at_checkpoint(&self) -> bool {
        self.watcher.as_ref().is_none_or(|recorder| recorder.step.is_multiple_of(CHECKPOINT))
    }

    pub fn search(&self) -> Option<&dyn Search<Rules, Watcher>> {
        self.search.as_deref()
    }

    fn look_up(&mut self, puzzle: &Puzzle, shelf: &mut Shelf) -> Option<Outcome<Step>> {
        let positions = |shelf: &Shelf| shelf.atlas.as_ref().map_or(0, |atlas| atlas.positions());
        self.claim.get_or_insert_with(|| shelf.claim());
        let before = positions(shelf);
        shelf.build_atlas();
        self.tabled += positions(shelf) - before;
        let atlas = shelf.complete_atlas()?;
        Some(
            atlas
                .path(&puzzle.start)
                .map_or(Outcome::Exhausted { positions: atlas.positions() }, Outcome::Found),
        )
    }

    pub fn is_spent(&self) -> bool {
        self.counters().generated >= self.stage.budget
    }

    pub fn lower_bound(&self) -> u32 {
        self.search.as_ref().map_or(0, |search| search.lower_bound())
    }

    pub fn counters(&self) -> Counters {
        let tabled = Counters { expanded: self.tabled, stored: self.tabled, ..Counters::default() };
        self.search.as_ref().map_or(tabled, |search| search.counters())
    }

    /// The bytes of the search, and of the tables that it uses.
    pub fn memory(&self, shelf: &Shelf) -> u64 {
        let tables = match self.stage.method {
            Method::Atlas => shelf.atlas_memory(),
            method if method.estimate() == Some(Estimate::Patterns) => shelf.pattern_memory(),
            _ => 0,
        };
        tables + self.search.as_ref().map_or(0, |search| search.memory())
    }
}
