//! The algorithms that can be asked for by name, at work.

use super::run::{Finding, MethodName, Run, SLICE};
use super::{BoardSearch, GoalTables, Method, SearchBuilder, pairing};
use crate::catalogue::Algorithm;
use crate::puzzle::{AlikeHoppers, Balanced, Classic};
use crate::search::{Counter, Counts};
use std::rc::Rc;

/// `None` for `auto`, and for a method that does not fit the puzzle.
pub fn start(method: Method, puzzle: &Balanced, tables: &Rc<GoalTables>) -> Option<Box<dyn Run>> {
    let choose = match method.algorithm() {
        Algorithm::Matching => pairing::cheapest,
        Algorithm::GreedyPairing => pairing::greedy,
        _ => {
            let builder = SearchBuilder::new(method, puzzle, tables)?;
            return Some(Box::new(SearchRun { method, builder, search: None, counter: Counter::default() }));
        }
    };
    Some(Box::new(PairingRun { method, puzzle: AlikeHoppers::of(&Classic::of(puzzle)?)?, choose }))
}

struct PairingRun {
    method: Method,
    puzzle: AlikeHoppers,
    choose: fn(&AlikeHoppers) -> Vec<pairing::Trip>,
}

impl Run for PairingRun {
    fn advance(&mut self) -> Option<Finding> {
        let trips = (self.choose)(&self.puzzle);
        Some(Finding::Solution(pairing::steps(&self.puzzle, &trips)))
    }

    fn name(&self) -> MethodName {
        self.method.into()
    }
}

struct SearchRun {
    method: Method,
    builder: SearchBuilder,
    /// Absent until the builder gives it.
    search: Option<BoardSearch<Counter>>,
    counter: Counter,
}

impl Run for SearchRun {
    fn advance(&mut self) -> Option<Finding> {
        if self.search.is_none() {
            self.search = self.builder.advance().map(|(search, _)| search);
        }
        self.counter.allow(SLICE);
        self.search.as_mut()?.run(&mut self.counter).map(Finding::from)
    }

    fn name(&self) -> MethodName {
        self.method.into()
    }

    fn lower_bound(&self) -> u32 {
        self.search.as_ref().map_or(0, |search| search.lower_bound())
    }

    fn counts(&self) -> Counts {
        self.counter.counts()
    }

    fn stored(&self) -> u64 {
        self.search.as_ref().map_or(0, |search| search.stored())
    }

    fn memory(&self) -> u64 {
        self.builder.table_memory() + self.search.as_ref().map_or(0, |search| search.memory())
    }
}
