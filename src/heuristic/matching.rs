//! The cheapest pairing of pieces with goal cells, summed over the labels.
//!
//! Any solution takes each piece to a different goal cell of its label, at no less cost than it
//! would need alone. So a solution is a pairing, and costs at least the cheapest: admissible.
//!
//! A piece that an open goal leaves over is paired with the nearest cell that it may end on.

use super::{Assignments, Quad, RENEWAL};
use crate::puzzle::{Balanced, Board, BoardMove, Costs, Label, Position};
use crate::search::{Heuristic, Problem};

pub struct Matching {
    puzzle: Board,
    assignments: Assignments,
    /// The pairing and its total at each depth of the path.
    pairings: Vec<Quad>,
    totals: Vec<u32>,
}

impl Matching {
    pub fn new(puzzle: &Balanced) -> Self {
        Self::with_costs(puzzle, None)
    }

    pub fn with_costs(puzzle: &Balanced, costs: Option<&Costs>) -> Self {
        let assignments = Assignments::with_costs(puzzle, costs);
        let pairings = vec![Quad::default(); assignments.width()];
        Self { puzzle: Board::clone(puzzle), assignments, pairings, totals: vec![0] }
    }

    /// The best bound on a solution that needs no search and no table.
    pub fn at_start(puzzle: &Balanced) -> u32 {
        Self::new(puzzle).estimate(&puzzle.start())
    }
}

/// A heuristic that can rule a child out before the move is made.
pub trait QuickBound: Heuristic<Board, u32> {
    /// At most what [`Heuristic::estimate_child`] would give, for a fraction of the work.
    fn least_for_child(&mut self, parent_depth: usize, label: Label, by: BoardMove) -> u32;
}

impl QuickBound for Matching {
    #[inline]
    fn least_for_child(&mut self, parent_depth: usize, label: Label, by: BoardMove) -> u32 {
        let pairing = &self.pairings[parent_depth * self.assignments.width()..];
        self.totals[parent_depth].saturating_add_signed(self.assignments.least_change(pairing, label, by))
    }
}

impl Heuristic<Board, u32> for Matching {
    fn estimate(&mut self, position: &Position) -> u32 {
        self.totals[0] = self.assignments.solve(self.puzzle.rules(), position, &mut self.pairings);
        self.totals[0]
    }

    #[inline]
    fn estimate_child(&mut self, parent_depth: usize, by: BoardMove, child: &Position) -> u32 {
        let rules = self.puzzle.rules();
        let width = self.assignments.width();
        let depth = parent_depth + 1;
        if depth == self.totals.len() {
            self.totals.push(0);
            self.pairings.resize((depth + 1) * width, Quad::default());
        }
        self.pairings.copy_within(parent_depth * width..depth * width, depth * width);
        let pairing = &mut self.pairings[depth * width..];
        self.totals[depth] = if depth.is_multiple_of(RENEWAL) {
            self.assignments.solve(rules, child, pairing)
        } else {
            let change = self.assignments.repair(pairing, rules.mover(child, by), by);
            self.totals[parent_depth].wrapping_add_signed(change)
        };
        self.totals[depth]
    }
}
