//! A named search as a stage of a solve.

use super::stage::{Finding, Run, SLICE};
use super::{BoardSearch, SearchBuilder};
use crate::search::{Counter, Counts};

pub struct SearchRun {
    builder: SearchBuilder<Counter>,
    /// Absent until the builder gives it.
    search: Option<BoardSearch<Counter>>,
    counter: Counter,
}

impl SearchRun {
    pub fn new(builder: SearchBuilder<Counter>) -> Self {
        Self { builder, search: None, counter: Counter::default() }
    }
}

impl Run for SearchRun {
    fn advance(&mut self) -> Option<Finding> {
        if self.search.is_none() {
            self.search = self.builder.advance().map(|(search, _)| search);
        }
        self.counter.allow(SLICE);
        self.search.as_mut()?.run(&mut self.counter).map(Finding::from)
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
