//! One method's turn at a puzzle.

use super::search_run::SearchRun;
use super::{GoalTables, Method, SearchBuilder, pairing};
use crate::catalogue::{Algorithm, HeuristicName};
use crate::puzzle::{AlikeHoppers, Balanced, Step};
use crate::search::{Counts, SearchResult};
use std::rc::Rc;

/// Positions generated between looks at the clock and the limits: about a millisecond at most.
pub const SLICE: u64 = 2048;

/// What a method ends with.
pub enum Finding {
    Solution(Vec<Step>),
    /// The start, or the goal, reaches this many positions, and the other is not among them.
    Exhausted {
        positions: u64,
    },
    /// Nothing: it leaves the puzzle to the next stage.
    GaveUp,
}

impl From<SearchResult<Step>> for Finding {
    fn from(result: SearchResult<Step>) -> Self {
        match result {
            SearchResult::Found(steps) => Self::Solution(steps),
            SearchResult::Exhausted { positions } => Self::Exhausted { positions },
        }
    }
}

/// A method at work on one puzzle. Making one costs next to nothing, since it may never get its turn.
pub trait Run {
    /// Does one slice of work. Not to be called again once it has a finding.
    fn advance(&mut self) -> Option<Finding>;

    fn lower_bound(&self) -> u32 {
        0
    }

    fn counts(&self) -> Counts {
        Counts::default()
    }

    /// The most positions held at one time.
    fn stored(&self) -> u64 {
        0
    }

    /// Its own bytes, and those of the tables that it uses.
    fn memory(&self) -> u64 {
        0
    }
}

pub struct Stage {
    pub run: Box<dyn Run>,
    /// What an answer calls it.
    pub algorithm: &'static str,
    pub heuristic: Option<HeuristicName>,
    /// Whether its solution is proved shortest, and its lower bound proved.
    pub optimal: bool,
    /// How many positions it may generate before the next stage takes over.
    pub budget: Option<u64>,
}

impl Stage {
    /// A run that gives itself out as this method.
    pub fn new(method: Method, run: impl Run + 'static) -> Self {
        Self {
            run: Box::new(run),
            algorithm: method.algorithm().name(),
            heuristic: method.heuristic(),
            optimal: method.is_optimal(),
            budget: None,
        }
    }

    /// `None` for `auto`, and for a method that does not fit the puzzle.
    pub fn named(method: Method, puzzle: &Balanced, tables: &Rc<GoalTables>) -> Option<Self> {
        let pair = |choose| Some(Self::new(method, PairingRun { puzzle: AlikeHoppers::of(puzzle)?, choose }));
        match method.algorithm() {
            Algorithm::Matching => pair(pairing::cheapest),
            Algorithm::GreedyPairing => pair(pairing::greedy),
            _ => Some(Self::new(method, SearchRun::new(SearchBuilder::new(method, puzzle, tables)?))),
        }
    }

    pub fn within(self, budget: u64) -> Self {
        Self { budget: Some(budget), ..self }
    }

    pub fn is_spent(&self) -> bool {
        self.budget.is_some_and(|budget| self.run.counts().generated >= budget)
    }
}

struct PairingRun {
    puzzle: AlikeHoppers,
    choose: fn(&AlikeHoppers) -> Vec<pairing::Trip>,
}

impl Run for PairingRun {
    fn advance(&mut self) -> Option<Finding> {
        let trips = (self.choose)(&self.puzzle);
        Some(Finding::Solution(pairing::steps(&self.puzzle, &trips)))
    }
}
