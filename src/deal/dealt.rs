//! The boards dealt so far, all different.

use crate::puzzle::{Board, Position};
use crate::search::{Fate, NodeTable, ROOT, Space};

pub struct Dealt {
    puzzle: Board,
    nodes: NodeTable,
}

impl Dealt {
    pub fn new(puzzle: &Board) -> Self {
        Self { puzzle: puzzle.clone(), nodes: NodeTable::new(puzzle.key(&puzzle.shown()).len()) }
    }

    /// Returns whether the position is new.
    pub fn add(&mut self, position: &Position) -> bool {
        matches!(self.nodes.insert(self.puzzle.key(position), ROOT, 0), Fate::New(_))
    }

    pub fn count(&self) -> u32 {
        self.nodes.count()
    }

    pub fn get(&self, index: u32) -> Position {
        self.nodes.state(&self.puzzle, index)
    }
}
