//! The latest traced searches, each where it was left, so that stepping forward need not replay one.

use super::TracedSearch;
use crate::solver::Plan;

/// Compare runs this many in step on a maze.
const MOST_SEARCHES: usize = 8;

#[derive(Default)]
pub struct SearchCache {
    /// The one left last is last.
    searches: Vec<TracedSearch>,
}

impl SearchCache {
    /// Takes out the search for this plan and memory limit that has gone furthest without passing `step`.
    pub fn take(&mut self, plan: &Plan, bytes: u64, step: u64) -> Option<TracedSearch> {
        let suits =
            |search: &TracedSearch| search.step() <= step && search.bytes == bytes && search.plan == *plan;
        let candidates = self.searches.iter().enumerate().filter(|(_, search)| suits(search));
        let (index, _) = candidates.max_by_key(|(_, search)| search.step())?;
        Some(self.searches.remove(index))
    }

    pub fn keep(&mut self, search: TracedSearch) {
        if !search.has_ended() {
            self.make_room_for(&search);
            self.searches.push(search);
        }
    }

    /// Drops the oldest until the rest and this one are few, and fit together in its memory limit.
    pub fn make_room_for(&mut self, search: &TracedSearch) {
        let spare = search.bytes.saturating_sub(search.tracer.memory());
        while self.searches.len() >= MOST_SEARCHES || self.memory() > spare {
            self.searches.remove(0);
        }
    }

    fn memory(&self) -> u64 {
        self.searches.iter().map(|search| search.tracer.memory()).sum()
    }
}
