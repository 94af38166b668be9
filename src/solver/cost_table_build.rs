//! Building a table of costs for as long as that is worth it: the atlas of a large maze, or of a board with costs.

use super::run::SLICE;
use crate::puzzle::Game;
use crate::search::CostTable;

/// About as many positions as this have a dozen moves each.
const POSITIONS_A_SLICE: u64 = SLICE / 12;

pub struct CostTableBuild {
    table: CostTable<Game>,
    /// It gives up once the table holds more nodes than this.
    budget: u64,
    bytes: u64,
}

impl CostTableBuild {
    /// Enough for the eight-puzzle, in which some positions are reached twice.
    const CHEAP_NODES: u64 = 400_000;

    /// Builds all of a table that fits in `bytes`, if it is cheap or if asked to `insist`.
    pub fn new(puzzle: &Game, bytes: u64, insist: bool) -> Self {
        Self { table: puzzle.cost_table(), budget: if insist { u64::MAX } else { Self::CHEAP_NODES }, bytes }
    }

    /// Builds a little more, or returns false if there is no more to do.
    pub fn advance(&mut self) -> bool {
        self.table.stored() <= self.budget
            && self.table.memory() <= self.bytes
            && (0..POSITIONS_A_SLICE).all(|_| self.table.advance())
    }

    pub fn table(&self) -> &CostTable<Game> {
        &self.table
    }
}
