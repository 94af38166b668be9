//! An estimate that adds up a cost for each piece, by its label and its cell.

use crate::puzzle::{Board, BoardMove, Label, MAX_CELLS, Position};
use crate::search::Heuristic;

type CostByCell = [u8; MAX_CELLS];

pub struct PieceSum {
    puzzle: Board,
    costs: Vec<CostByCell>,
    /// The sum at each depth of the path.
    sums: Vec<u32>,
}

impl PieceSum {
    pub fn new(puzzle: &Board, costs: &dyn Fn(Label) -> CostByCell) -> Self {
        Self { puzzle: puzzle.clone(), costs: puzzle.rules().labels().map(costs).collect(), sums: Vec::new() }
    }
}

impl Heuristic<Board, u32> for PieceSum {
    fn estimate(&mut self, position: &Position) -> u32 {
        let cost = |(cell, label)| u32::from(self.costs[usize::from(label)][usize::from(cell)]);
        let sum = self.puzzle.rules().pieces(position).map(cost).sum();
        self.sums.clear();
        self.sums.push(sum);
        sum
    }

    fn estimate_child(&mut self, parent_depth: usize, by: BoardMove, child: &Position) -> u32 {
        let costs = &self.costs[usize::from(self.puzzle.rules().mover(child, by))];
        let cost = |cell| u32::from(costs[usize::from(cell)]);
        let sum = self.sums[parent_depth] + cost(by.to) - cost(by.from);
        self.sums.truncate(parent_depth + 1);
        self.sums.push(sum);
        sum
    }
}
