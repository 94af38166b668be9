//! The algorithms that can be asked for by name, at work.

use super::converted::Converted;
use super::run::{Finding, MethodName, Run, SLICE};
use super::{GameSearch, GoalTables, Method, Prepared, SearchBuilder, pairing};
use crate::catalogue::{Algorithm, Family};
use crate::puzzle::{AlikeHoppers, Balanced, Classic, GameMove};
use crate::search::{Counter, Counts};
use std::rc::Rc;

/// `None` for `auto`, and for a method that does not fit the puzzle.
pub fn start(method: Method, puzzle: &Prepared) -> Option<Box<dyn Run<GameMove>>> {
    if method.algorithm().properties().family == Family::Pairing {
        return Some(Converted::boxed(pair(method, puzzle.board()?)?, GameMove::from));
    }
    let builder = SearchBuilder::new(method, puzzle)?;
    Some(Box::new(SearchRun { method, builder, search: None, counter: Counter::default() }))
}

/// Starts a named method as a part of other work on a board.
pub fn start_on_board(method: Method, puzzle: &Balanced, tables: &Rc<GoalTables>) -> Option<Box<dyn Run>> {
    Some(Converted::boxed(start(method, &Prepared::of_board(puzzle, tables))?, GameMove::on_board))
}

/// `None` if pairing does not fit the puzzle.
pub fn pair(method: Method, puzzle: &Balanced) -> Option<Box<dyn Run>> {
    let choose = if method.algorithm() == Algorithm::Matching { pairing::cheapest } else { pairing::greedy };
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
        Some(Finding::Solution(pairing::moves(&self.puzzle, &trips)))
    }

    fn name(&self) -> MethodName {
        self.method.into()
    }
}

struct SearchRun {
    method: Method,
    builder: SearchBuilder,
    /// There is no search until the builder gives one.
    search: Option<GameSearch<Counter>>,
    counter: Counter,
}

impl Run<GameMove> for SearchRun {
    fn advance(&mut self) -> Option<Finding<GameMove>> {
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
        self.search.as_ref().map_or(0, |search| self.method.lower_bound(search.lower_bound()))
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
