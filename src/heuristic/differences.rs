//! k, the cells that differ from the goal, the blank's included. For boards with one blank.
//!
//! At least k − 1 of those cells hold a misplaced piece, and a move places at most one, so k − 1
//! is admissible. k itself is not: one move from the goal it is 2.

use crate::puzzle::{Position, Puzzle, Rules, Step};
use crate::search::Heuristic;

pub struct Differences {
    puzzle: Puzzle,
    /// What to take off k.
    less: u32,
    /// k at each position of the path.
    counts: Vec<u32>,
}

impl Differences {
    pub fn new(puzzle: &Puzzle, less: u32) -> Self {
        Self { puzzle: puzzle.clone(), less, counts: Vec::new() }
    }
}

impl Heuristic<Rules> for Differences {
    fn reset(&mut self, position: &Position) -> u32 {
        let Puzzle { rules, goal, .. } = &self.puzzle;
        let differs = |&cell: &_| rules.label_at(position, cell) != rules.label_at(goal, cell);
        self.counts = vec![rules.grid.floor().filter(differs).count() as u32];
        self.counts[0].saturating_sub(self.less)
    }

    fn push(&mut self, after: &Position, step: Step) -> u32 {
        let Puzzle { rules, goal, .. } = &self.puzzle;
        let piece = rules.label_at(after, step.to);
        let wanted = (rules.label_at(goal, step.from), rules.label_at(goal, step.to));
        let differing = |from, to| u32::from(from != wanted.0) + u32::from(to != wanted.1);
        let k = self.counts[self.counts.len() - 1] + differing(None, piece) - differing(piece, None);
        self.counts.push(k);
        k.saturating_sub(self.less)
    }

    fn pop(&mut self) {
        self.counts.pop();
    }
}
