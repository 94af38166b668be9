//! Costs and Dijkstra's algorithm, written as plainly as they can be.

use super::oracle::{Rows, TextBoard};
use fewest::Move;
use std::collections::{BTreeSet, HashMap};

impl TextBoard {
    pub fn cost_of(&self, Move { to: [row, column], .. }: Move) -> u32 {
        let symbol = self.costs.as_ref().map_or(b'.', |costs| costs[usize::from(row)][usize::from(column)]);
        if symbol == b'.' { 1 } else { u32::from(symbol - b'0') }
    }

    pub fn cost_along(&self, moves: &[Move]) -> u32 {
        moves.iter().map(|&step| self.cost_of(step)).sum()
    }

    /// The cost of the cheapest solution, if there is one.
    pub fn dijkstra(&self) -> Option<u32> {
        let goals = self.costs_from_start().into_iter().filter(|(rows, _)| self.is_goal(rows));
        goals.map(|(_, cost)| cost).min()
    }

    /// What it costs to get to each position that the start leads to.
    pub fn costs_from_start(&self) -> HashMap<Rows, u32> {
        self.settle(vec![self.canonical(&self.start)], |step| step)
    }

    /// The same positions as [`Self::distances`] has, each with its cost to the goal.
    pub fn costs_to_goal(&self) -> HashMap<Rows, u32> {
        self.settle(self.goals(), |Move { from, to }| Move { from: to, to: from })
    }

    /// `paid_for` gives the move that a solution would make, for one that the search makes.
    fn settle(&self, roots: Vec<Rows>, paid_for: fn(Move) -> Move) -> HashMap<Rows, u32> {
        let mut open: BTreeSet<(u32, Rows)> = roots.into_iter().map(|rows| (0, rows)).collect();
        let mut settled = HashMap::new();
        while let Some((cost, rows)) = open.pop_first() {
            if settled.contains_key(&rows) {
                continue;
            }
            for step in self.legal_moves(&rows) {
                let next = self.canonical(&self.after(&rows, step));
                if !settled.contains_key(&next) {
                    open.insert((cost + self.cost_of(paid_for(step)), next));
                }
            }
            settled.insert(rows, cost);
        }
        settled
    }
}
