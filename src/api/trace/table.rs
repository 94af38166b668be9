//! The first rows of a trace, all at once.

use super::{TraceRow, Tracer};
use crate::api::{Answer, Progress};
use crate::solver::Tables;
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

pub struct Tabling {
    tracer: Tracer,
    steps: u64,
    rows: Vec<TraceRow>,
}

impl Tabling {
    /// Takes `steps` positions, or as many as the memory limit has rows for.
    pub fn new(tracer: Tracer, steps: u32) -> Self {
        Self { steps: u64::from(steps).min(tracer.limits.bytes / BYTES_PER_ROW), tracer, rows: Vec::new() }
    }

    pub fn slice(&mut self, tables: &mut Tables, clock: &dyn Fn() -> f64) -> Option<TraceTable> {
        if self.tracer.answer.is_some() || self.tracer.step() == self.steps {
            return Some(TraceTable {
                rows: std::mem::take(&mut self.rows),
                answer: self.tracer.answer.take(),
            });
        }
        self.rows.extend(self.tracer.next_row(tables, clock));
        None
    }

    pub fn progress(&self) -> Progress {
        self.tracer.progress()
    }
}
