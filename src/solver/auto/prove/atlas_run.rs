//! Solving by a complete table of distances: building it, then walking home through it.

use crate::puzzle::{Board, Position};
use crate::search::{Counts, Problem, Side};
use crate::solver::run::{Finding, MethodName, Run};
use crate::solver::{GoalTables, Obstacle};
use std::rc::Rc;

pub struct AtlasRun {
    start: Position,
    /// The end that the atlas holds everything of.
    from: Side,
    tables: Rc<GoalTables>,
    /// The positions that this run added to the atlas.
    tabled: u64,
}

impl AtlasRun {
    pub fn new(puzzle: &Board, tables: &Rc<GoalTables>) -> Self {
        let from = if puzzle.has_open_goal() { Side::Start } else { Side::Goal };
        Self { start: puzzle.start(), from, tables: Rc::clone(tables), tabled: 0 }
    }
}

impl Run for AtlasRun {
    fn advance(&mut self) -> Option<Finding> {
        let before = self.tables.atlas().map_or(0, |atlas| atlas.borrow().positions());
        let shared = self.tables.begin_atlas();
        // If this solve is stopped, the next one goes on from here.
        self.tables.keep_atlas();
        self.tables.advance_atlas(&shared);
        let atlas = shared.borrow();
        self.tabled += atlas.positions() - before;
        Some(match atlas.complete()?.path(&self.start) {
            Some(moves) => Finding::Solution(moves),
            None => {
                Finding::Impossible(Obstacle::Exhausted { positions: atlas.positions(), from: self.from })
            }
        })
    }

    fn name(&self) -> MethodName {
        MethodName { algorithm: "atlas", heuristic: None }
    }

    fn counts(&self) -> Counts {
        Counts { expanded: self.tabled, ..Counts::default() }
    }

    fn stored(&self) -> u64 {
        self.tabled
    }

    fn memory(&self) -> u64 {
        self.tables.atlas_memory()
    }
}
