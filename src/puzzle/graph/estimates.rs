//! A graph's own h against its true costs. A graph is small, so every node and every edge is checked.

use super::Graph;
use crate::puzzle::{Decimal, GameMove, Place};
use std::cmp::Reverse;
use std::collections::BinaryHeap;

impl Graph {
    /// It is 0 on a graph that gives none.
    pub fn h(&self, place: Place) -> Decimal {
        self.setup.nodes[usize::from(place)].h.unwrap_or_default()
    }

    /// The least cost from each node to a goal, by Dijkstra's algorithm over the edges turned round.
    /// A node that leads to no goal has none.
    pub fn true_costs(&self) -> Vec<Option<Decimal>> {
        let mut arrivals = vec![Vec::new(); self.places().len()];
        for (GameMove { from, to }, cost) in self.edges() {
            arrivals[usize::from(to)].push((from, cost));
        }
        let mut costs = vec![None; arrivals.len()];
        let mut open: BinaryHeap<_> = self.goals.iter().map(|&goal| Reverse((Decimal::ZERO, goal))).collect();
        while let Some(Reverse((cost, place))) = open.pop() {
            if costs[usize::from(place)].is_none() {
                costs[usize::from(place)] = Some(cost);
                open.extend(
                    arrivals[usize::from(place)].iter().map(|&(from, price)| Reverse((cost + price, from))),
                );
            }
        }
        costs
    }

    /// The nodes whose h is above their true cost. There are none if h is admissible.
    pub fn overestimates(&self) -> Vec<Place> {
        let costs = self.true_costs();
        self.places()
            .filter(|&place| costs[usize::from(place)].is_some_and(|cost| self.h(place) > cost))
            .collect()
    }

    /// The edges along which h falls by more than they cost. There are none if h is consistent.
    pub fn inconsistencies(&self) -> Vec<GameMove> {
        let falls_too_far = |&(by, cost): &(GameMove, Decimal)| self.h(by.from) > cost + self.h(by.to);
        self.edges().filter(falls_too_far).map(|(by, _)| by).collect()
    }
}
