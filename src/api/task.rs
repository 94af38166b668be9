//! Long work that is done a slice at a time.

use super::Best;
use super::stopwatch::Clock;
use crate::message::Message;
use crate::solver::{Summary, TableCache};
use serde::Serialize;

pub trait Task {
    type Output;

    /// Works for about a millisecond. Not to be called again after it has answered or failed.
    fn slice(&mut self, cache: &mut TableCache, clock: Clock) -> Result<Option<Self::Output>, Message>;

    fn progress(&self) -> Progress;

    /// The solution whose cost is the progress's upper bound.
    fn best(&self) -> Option<Best> {
        None
    }

    /// Works for about this long, and for one slice at least.
    fn turn(
        &mut self,
        cache: &mut TableCache,
        clock: Clock,
        milliseconds: f64,
    ) -> Result<Option<Self::Output>, Message> {
        let began = clock();
        loop {
            let output = self.slice(cache, clock)?;
            if output.is_some() || clock() - began >= milliseconds {
                return Ok(output);
            }
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Progress {
    pub expanded: u64,
    /// No solution costs less than this.
    pub lower_bound: u32,
    /// The cost of the best solution so far.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub upper_bound: Option<u32>,
}

impl Progress {
    /// For work that has no solution to bound.
    pub(super) fn counting(expanded: u64) -> Self {
        Self { expanded, ..Self::default() }
    }
}

impl From<Summary> for Progress {
    fn from(summary: Summary) -> Self {
        Self {
            expanded: summary.counts.expanded,
            lower_bound: summary.lower_bound,
            upper_bound: summary.upper_bound,
        }
    }
}
