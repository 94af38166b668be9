//! The cheapest pairing of pieces with goal cells, summed over the labels.
//!
//! Any solution takes each piece to a different goal cell of its label, in no fewer moves than it
//! would need alone. So a solution is a pairing, and costs at least the cheapest: admissible.

use super::assignment::{Assignment, Quad};
use crate::puzzle::{Balanced, Classic, Label, Position, Step};
use crate::search::{Cost, Heuristic, OneGoal, Problem};

/// Each repair can lower the prices a little. Solving afresh this often keeps them in range on the
/// very long paths that a weighted search can take.
const RENEWAL: usize = 1024;

struct Group {
    assignment: Assignment,
    /// A pairing for the path's start, then one more for each move of this label.
    pairings: Vec<Quad>,
}

pub struct Matching {
    puzzle: Classic,
    groups: Vec<Group>,
    total: Cost,
    /// For each move of the path, the label that moved and the total before it.
    moves: Vec<(Label, Cost)>,
}

impl Matching {
    pub fn new(puzzle: &Balanced) -> Self {
        let rules = puzzle.rules();
        let group = |label| Group {
            assignment: Assignment::new(rules, label, rules.cells_of(&puzzle.goal(), label)),
            pairings: Vec::new(),
        };
        let groups = rules.labels().map(group).collect();
        Self { puzzle: Classic::clone(puzzle), groups, total: 0, moves: Vec::new() }
    }

    /// The best bound on a solution that needs no search and no table.
    pub fn at_start(puzzle: &Balanced) -> Cost {
        Self::new(puzzle).estimate(&puzzle.start())
    }

    /// Takes back moves until this many are left.
    #[inline]
    fn rewind(&mut self, depth: usize) {
        while self.moves.len() > depth
            && let Some((label, total)) = self.moves.pop()
        {
            let Group { assignment, pairings } = &mut self.groups[usize::from(label)];
            pairings.truncate(pairings.len() - assignment.quads());
            self.total = total;
        }
    }
}

impl Heuristic<Classic> for Matching {
    fn estimate(&mut self, position: &Position) -> Cost {
        self.moves.clear();
        self.total = 0;
        for (label, Group { assignment, pairings }) in (0..).zip(&mut self.groups) {
            let (pairing, total) = assignment.solve(self.puzzle.rules().cells_of(position, label));
            *pairings = pairing;
            self.total += total;
        }
        self.total
    }

    fn estimate_child(&mut self, parent_depth: usize, step: Step, child: &Position) -> Cost {
        self.rewind(parent_depth);
        let rules = self.puzzle.rules();
        let label = rules.mover(child, step);
        let Group { assignment, pairings } = &mut self.groups[usize::from(label)];
        let top = pairings.len();
        pairings.extend_from_within(top - assignment.quads()..);
        self.moves.push((label, self.total));
        let change = assignment.repair(&mut pairings[top..], step.from, step.to);
        self.total = self.total.wrapping_add_signed(change);
        if top % RENEWAL < assignment.quads() {
            let (fresh, _) = assignment.solve(rules.cells_of(child, label));
            pairings[top..].copy_from_slice(&fresh);
        }
        self.total
    }
}
