//! The first rows of a trace, all at once.

use super::{TraceRow, TracedSearch};
use crate::api::stopwatch::{Clock, Stopwatch};
use crate::api::{Answer, Options, Progress, Task};
use crate::message::Message;
use crate::puzzle::Game;
use crate::solver::{Stop, TableCache};
use serde::Serialize;

/// About what a row costs once the page holds it too.
const BYTES_PER_ROW: u64 = 512;

#[derive(Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct TraceTable {
    pub rows: Vec<TraceRow>,
    /// If the search ended within these rows.
    pub answer: Option<Answer>,
}

pub struct TableTask {
    search: TracedSearch,
    steps: u64,
    stopwatch: Stopwatch,
    rows: Vec<TraceRow>,
}

impl TableTask {
    /// Takes `steps` positions, or as many as the memory limit has rows for.
    pub fn new(puzzle: Game, options: &Options, steps: u32, cache: &mut TableCache) -> Result<Self, Message> {
        let plan = TracedSearch::plan(puzzle, options)?;
        let stopwatch = options.stopwatch()?;
        let bytes = options.limits()?.bytes;
        let steps = u64::from(steps).min(bytes / BYTES_PER_ROW);
        Ok(Self { search: TracedSearch::new(plan, bytes, cache)?, steps, stopwatch, rows: Vec::new() })
    }
}

impl Task for TableTask {
    type Output = TraceTable;

    fn slice(&mut self, _: &mut TableCache, clock: Clock) -> Result<Option<TraceTable>, Message> {
        if self.search.has_ended() || self.search.step() == self.steps {
            return Ok(Some(TraceTable {
                rows: std::mem::take(&mut self.rows),
                answer: self.search.answer(),
            }));
        }
        self.rows.extend(self.stopwatch.time(clock, || self.search.next_row()));
        if self.stopwatch.has_run_out() {
            self.search.tracer.stop(Stop::Time);
        }
        Ok(None)
    }

    fn progress(&self) -> Progress {
        self.search.tracer.summary().into()
    }
}
