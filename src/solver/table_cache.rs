//! What is kept between solves: the tables of the goals that were asked for last.

use super::GoalTables;
use super::retained::Retained;
use crate::puzzle::Board;
use std::rc::Rc;

/// Enough for a page of different boards, and few enough to search in turn.
const MOST_GOALS: usize = 16;
/// How much stays allocated for other goals when work on one begins.
const MOST_IDLE_BYTES: u64 = 64 << 20;

#[derive(Default)]
pub struct TableCache {
    /// The one asked for last is first.
    goals: Vec<Retained<GoalTables>>,
}

impl TableCache {
    pub fn tables_for(&mut self, puzzle: &Board) -> Rc<GoalTables> {
        let serves = |entry: &Retained<GoalTables>| entry.get().is_some_and(|tables| tables.serve(puzzle));
        let known = self.goals.iter().position(serves).and_then(|index| self.goals.remove(index).get());
        let tables = known.unwrap_or_else(|| Rc::new(GoalTables::new(puzzle)));
        self.goals.insert(0, Retained::new(&tables));
        self.trim(MOST_IDLE_BYTES, &tables);
        tables
    }

    /// Keeps `own`, and the latest of the others that fit in `bytes`. Any more last only while in use.
    pub fn trim(&mut self, mut bytes: u64, own: &Rc<GoalTables>) {
        for (age, entry) in self.goals.iter_mut().enumerate() {
            let Some(tables) = entry.get() else { continue };
            if Rc::ptr_eq(&tables, own) {
                entry.keep();
                continue;
            }
            let size = tables.atlas_memory() + tables.pattern_memory();
            // Only goals with no table count towards the most, so small boards never push a table out.
            if size <= bytes && (size > 0 || age <= MOST_GOALS) {
                bytes -= size;
            } else {
                entry.release();
            }
        }
        self.goals.retain(|entry| entry.get().is_some());
    }
}
