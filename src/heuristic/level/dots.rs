//! Estimates for dots. Each is the exact cost of an easier puzzle, or less.
//!
//! - `dots-left`: the player can jump to any dot in one step.
//! - `farthest-dot`: only the farthest dot has to be visited.
//! - `spanning-tree`: going back to a dot that has been visited is free. A walk through all the dots first reaches
//!   one of them, and then joins them all, which no tree does for less than a minimum one.

use super::Share;
use crate::catalogue::HeuristicName::{self, DotsLeft, FarthestDot, SpanningTree};
use crate::puzzle::{Level, Spot};

pub const NAMES: [HeuristicName; 3] = [DotsLeft, FarthestDot, SpanningTree];

pub struct DotEstimate {
    name: HeuristicName,
    /// By spot: the steps from a dot there to each spot. Any other spot has none.
    steps: Vec<Vec<u16>>,
}

impl DotEstimate {
    pub fn new(name: HeuristicName, level: &Level) -> Self {
        let mut steps = vec![Vec::new(); level.floor().area()];
        for dot in level.items(&level.start()) {
            steps[usize::from(dot)] = level.floor().steps_from(dot);
        }
        Self { name, steps }
    }

    fn trip(&self, from: Spot, dot: Spot) -> Share {
        Share { from, to: dot, length: self.steps[usize::from(dot)][usize::from(from)].into() }
    }

    pub fn player_share(&self, player: Spot, dots: &[Spot]) -> Option<Share> {
        let trips = dots.iter().map(|&dot| self.trip(player, dot));
        match self.name {
            FarthestDot => trips.max_by_key(|trip| trip.length),
            SpanningTree => trips.min_by_key(|trip| trip.length),
            _ => None,
        }
    }

    pub fn shares(&self, dots: &[Spot]) -> Vec<Share> {
        match self.name {
            DotsLeft => dots.iter().map(|&dot| Share::counting(dot)).collect(),
            SpanningTree => self.spanning_tree(dots),
            _ => Vec::new(),
        }
    }

    /// Prim's algorithm. Each dot outside the tree keeps its shortest link to it.
    fn spanning_tree(&self, dots: &[Spot]) -> Vec<Share> {
        let Some((&root, others)) = dots.split_first() else { return Vec::new() };
        let mut links: Vec<Share> = others.iter().map(|&dot| self.trip(root, dot)).collect();
        let mut tree = Vec::with_capacity(links.len());
        while let Some(shortest) = (0..links.len()).min_by_key(|&index| links[index].length) {
            let joined = links.swap_remove(shortest);
            for link in &mut links {
                *link = std::cmp::min_by_key(*link, self.trip(joined.to, link.to), |trip| trip.length);
            }
            tree.push(joined);
        }
        tree
    }
}
