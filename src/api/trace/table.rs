//! The first rows of a trace, all at once.

use super::{TraceRow, TracedSearch};
use crate::api::stopwatch::{Clock, Stopwatch};
use crate::api::{Answer, Options, Progress, Task};
use crate::message::Message;
use crate::puzzle::Game;
use crate::search::Action;
use crate::solver::{Stop, TableCache};
use serde::Serialize;

/// About what a row costs once the page holds it too.
const BYTES_PER_ROW: u64 = 512;

/// How a position fared against the bound of its iteration.
#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct BoundTest {
    pub bound: f64,
    pub cut: bool,
}

#[derive(Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct TraceTable {
    pub rows: Vec<TraceRow>,
    /// One for each row if the search deepens, and otherwise none.
    pub tests: Vec<BoundTest>,
    /// If the search ended within these rows.
    pub answer: Option<Answer>,
}

pub struct TableTask {
    search: TracedSearch,
    steps: u64,
    listed: usize,
    stopwatch: Stopwatch,
    rows: Vec<TraceRow>,
    tests: Vec<BoundTest>,
}

impl TableTask {
    /// Takes `steps` positions, or as many as the memory limit has rows for.
    pub fn new(puzzle: Game, options: &Options, steps: u32, cache: &mut TableCache) -> Result<Self, Message> {
        let plan = TracedSearch::plan(puzzle, options)?;
        let stopwatch = options.stopwatch()?;
        let bytes = options.limits()?.bytes;
        let steps = u64::from(steps).min(bytes / BYTES_PER_ROW);
        let search = TracedSearch::new(plan, bytes, cache)?;
        Ok(Self { search, steps, listed: 0, stopwatch, rows: Vec::new(), tests: Vec::new() })
    }

    /// Has each row list up to this many nodes of the frontier.
    pub fn listing(self, listed: u32) -> Self {
        Self { listed: listed as usize, ..self }
    }

    fn add(&mut self, row: TraceRow, action: Action) {
        let pass = self.search.tracer.observer().passes().last();
        let bound = pass.map(|pass| self.search.plan.method().bound(pass.bound));
        self.tests.extend(bound.map(|bound| BoundTest { bound, cut: action == Action::Cut }));
        self.rows.push(row);
    }
}

impl Task for TableTask {
    type Output = TraceTable;

    fn slice(&mut self, _: &mut TableCache, clock: Clock) -> Result<Option<TraceTable>, Message> {
        if self.search.has_ended() || self.search.step() == self.steps {
            return Ok(Some(TraceTable {
                rows: std::mem::take(&mut self.rows),
                tests: std::mem::take(&mut self.tests),
                answer: self.search.answer(),
            }));
        }
        if let Some((row, action)) = self.stopwatch.time(clock, || self.search.next_taken(self.listed)) {
            self.add(row, action);
        }
        if self.stopwatch.has_run_out() {
            self.search.tracer.stop(Stop::Time);
        }
        Ok(None)
    }

    fn progress(&self) -> Progress {
        self.search.tracer.summary().into()
    }
}
