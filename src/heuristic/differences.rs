//! k, the cells that differ from the goal, the blank's included. For boards with one blank.
//!
//! At least k − 1 of those cells hold a misplaced piece, and a move places at most one, so k − 1
//! is admissible. k itself is not: one move from the goal it is 2.

use crate::puzzle::{Board, BoardMove, Cell, OneBlank, Position};
use crate::search::Heuristic;

pub struct Differences {
    puzzle: OneBlank,
    goal: Position,
    /// What to take off k.
    less: u32,
    /// k at each depth of the path.
    counts: Vec<u32>,
}

impl Differences {
    pub fn new(puzzle: &OneBlank, less: u32) -> Self {
        Self { puzzle: puzzle.clone(), goal: puzzle.goal(), less, counts: Vec::new() }
    }
}

impl Heuristic<Board, u32> for Differences {
    fn estimate(&mut self, position: &Position) -> u32 {
        let rules = self.puzzle.rules();
        let differs = |&cell: &Cell| rules.label_at(position, cell) != rules.label_at(&self.goal, cell);
        let k = rules.grid().floor().filter(differs).count() as u32;
        self.counts.clear();
        self.counts.push(k);
        k.saturating_sub(self.less)
    }

    fn estimate_child(&mut self, parent_depth: usize, by: BoardMove, child: &Position) -> u32 {
        let rules = self.puzzle.rules();
        let piece = rules.label_at(child, by.to);
        let wanted_from = rules.label_at(&self.goal, by.from);
        let wanted_to = rules.label_at(&self.goal, by.to);
        let differing = |from, to| u32::from(from != wanted_from) + u32::from(to != wanted_to);
        let k = self.counts[parent_depth] + differing(None, piece) - differing(piece, None);
        self.counts.truncate(parent_depth + 1);
        self.counts.push(k);
        k.saturating_sub(self.less)
    }
}
