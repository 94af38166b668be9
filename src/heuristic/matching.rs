//! The cheapest pairing of pieces with goal cells, summed over the labels.
//!
//! Any solution takes each piece to a different goal cell of its label, in no fewer moves than it
//! would need alone. So a solution is a pairing, and costs at least the cheapest: admissible.

use super::assignment::{Assignment, Quad};
use crate::puzzle::{Label, Position, Puzzle, Rules, Step};
use crate::search::Heuristic;

/// Each repair can lower the prices a little. Solving afresh this often keeps them in range on the
/// very long paths that a weighted search can take.
const RENEWAL: usize = 1024;

struct Group {
    assignment: Assignment,
    /// A pairing for the path's start, then one more for each move of this label.
    pairings: Vec<Quad>,
}

pub struct Matching {
    rules: Rules,
    groups: Vec<Group>,
    total: u32,
    /// For each move of the path, the label that moved and the total before it.
    moves: Vec<(Label, u32)>,
}

impl Matching {
    /// The start must have the goal's number of each label in each region.
    pub fn new(Puzzle { rules, goal, .. }: &Puzzle) -> Self {
        let group = |label| Group {
            assignment: Assignment::new(rules, label, rules.cells_of(goal, label)),
            pairings: Vec::new(),
        };
        Self {
            rules: rules.clone(),
            groups: rules.labels().map(group).collect(),
            total: 0,
            moves: Vec::new(),
        }
    }
}

impl Heuristic<Rules> for Matching {
    fn reset(&mut self, position: &Position) -> u32 {
        self.moves.clear();
        self.total = 0;
        for (label, Group { assignment, pairings }) in (0..).zip(&mut self.groups) {
            let (pairing, total) = assignment.solve(self.rules.cells_of(position, label));
            *pairings = pairing;
            self.total += total;
        }
        self.total
    }

    fn push(&mut self, after: &Position, step: Step) -> u32 {
        let label = self.rules.label_at(after, step.to).unwrap_or_default();
        let Group { assignment, pairings } = &mut self.groups[label as usize];
        let top = pairings.len();
        pairings.extend_from_within(top - assignment.quads()..);
        self.moves.push((label, self.total));
        self.total =
            self.total.wrapping_add_signed(assignment.repair(&mut pairings[top..], step.from, step.to));
        if top % RENEWAL < assignment.quads() {
            pairings[top..].copy_from_slice(&assignment.solve(self.rules.cells_of(after, label)).0);
        }
        self.total
    }

    fn pop(&mut self) {
        if let Some((label, total)) = self.moves.pop() {
            let Group { assignment, pairings } = &mut self.groups[label as usize];
            pairings.truncate(pairings.len() - assignment.quads());
            self.total = total;
        }
    }
}
