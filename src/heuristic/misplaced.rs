//! The pieces that are not on a goal cell of their label. Admissible, since each must move.

use crate::puzzle::{Position, Puzzle, Rules, Step};
use crate::search::Heuristic;

pub struct Misplaced {
    puzzle: Puzzle,
    /// The count at each position of the path.
    counts: Vec<u32>,
}

impl Misplaced {
    pub fn new(puzzle: &Puzzle) -> Self {
        Self { puzzle: puzzle.clone(), counts: Vec::new() }
    }
}

impl Heuristic<Rules> for Misplaced {
    fn reset(&mut self, position: &Position) -> u32 {
        let Puzzle { rules, goal, .. } = &self.puzzle;
        let misplaced =
            rules.pieces(position).filter(|&(cell, label)| rules.label_at(goal, cell) != Some(label));
        self.counts = vec![misplaced.count() as u32];
        self.counts[0]
    }

    fn push(&mut self, after: &Position, step: Step) -> u32 {
        let Puzzle { rules, goal, .. } = &self.puzzle;
        let piece = rules.label_at(after, step.to);
        let wrong_on = |cell| u32::from(rules.label_at(goal, cell) != piece);
        let count = self.counts[self.counts.len() - 1] + wrong_on(step.to) - wrong_on(step.from);
        self.counts.push(count);
        count
    }

    fn pop(&mut self) {
        self.counts.pop();
    }
}
