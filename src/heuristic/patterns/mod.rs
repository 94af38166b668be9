//! Additive pattern tables for tiles. The tiles are split into groups, and a table gives the moves
//! that one group's tiles need when all other tiles move for free. Admissible, since each move is
//! counted by one group alone. Not consistent with one blank: a table keeps the best case for it.

mod builder;
mod groups;
mod tables;

pub use builder::PatternBuilder;
pub use tables::{Lookup, PatternTables};

use crate::puzzle::{Board, BoardMove, Label, Position, Tiles};
use crate::search::{Heuristic, Problem};
use std::rc::Rc;

pub struct Patterns {
    puzzle: Board,
    tables: Rc<PatternTables>,
    /// The lookup of the position estimated last, and the moves that led there.
    lookup: Lookup,
    moves: Vec<(Label, BoardMove)>,
    /// At each depth of the path.
    sums: Vec<[u32; 2]>,
}

impl Patterns {
    /// The tables must have been built for this puzzle's grid and goal.
    pub fn new(puzzle: &Tiles, tables: Rc<PatternTables>) -> Self {
        let (lookup, sums) = tables.look_up(puzzle.rules(), &puzzle.start());
        Self { puzzle: Board::clone(puzzle), tables, lookup, moves: Vec::new(), sums: vec![sums] }
    }
}

impl Heuristic<Board, u32> for Patterns {
    fn estimate(&mut self, position: &Position) -> u32 {
        let (lookup, sums) = self.tables.look_up(self.puzzle.rules(), position);
        self.lookup = lookup;
        self.moves.clear();
        self.sums[0] = sums;
        sums[0].max(sums[1])
    }

    fn estimate_child(&mut self, parent_depth: usize, by: BoardMove, child: &Position) -> u32 {
        for (label, undone) in self.moves.drain(parent_depth..) {
            self.tables.toggle(&mut self.lookup, label, undone);
        }
        self.sums.truncate(parent_depth + 1);
        let label = self.puzzle.rules().mover(child, by);
        let sums = self.tables.sums_after(&self.lookup, self.sums[parent_depth], label, by);
        self.tables.toggle(&mut self.lookup, label, by);
        self.moves.push((label, by));
        self.sums.push(sums);
        sums[0].max(sums[1])
    }
}
