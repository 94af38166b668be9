//! An estimate that adds up a cost for each piece, by its label and its cell.

use crate::puzzle::{Label, MAX_CELLS, Position, Rules, Step};
use crate::search::Heuristic;

pub type Costs = [u8; MAX_CELLS];

pub struct PieceSum {
    rules: Rules,
    costs: Vec<Costs>,
    /// The sum at each position of the path.
    sums: Vec<u32>,
}

impl PieceSum {
    pub fn new(rules: &Rules, costs: &dyn Fn(Label) -> Costs) -> Self {
        Self { rules: rules.clone(), costs: rules.labels().map(costs).collect(), sums: Vec::new() }
    }
}

impl Heuristic<Rules> for PieceSum {
    fn reset(&mut self, position: &Position) -> u32 {
        let cost = |(cell, label)| u32::from(self.costs[usize::from(label)][usize::from(cell)]);
        self.sums = vec![self.rules.pieces(position).map(cost).sum()];
        self.sums[0]
    }

    fn push(&mut self, after: &Position, step: Step) -> u32 {
        let costs = &self.costs[self.rules.label_at(after, step.to).unwrap_or_default() as usize];
        let cost = |cell| u32::from(costs[usize::from(cell)]);
        let sum = self.sums[self.sums.len() - 1] + cost(step.to) - cost(step.from);
        self.sums.push(sum);
        sum
    }

    fn pop(&mut self) {
        self.sums.pop();
    }
}
