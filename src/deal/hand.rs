//! The boards dealt so far, all different.

use crate::puzzle::{Position, Rules};
use crate::search::Nodes;

pub struct Hand {
    /// The first is a key that no position has, since a table of nodes is never empty.
    nodes: Nodes,
}

impl Hand {
    pub fn new(rules: &Rules, goal: &Position) -> Self {
        // Any position has as many pieces as the goal, so it is empty only if the goal is.
        let key = vec![if goal.occupied().is_empty() { 1 } else { 0 }; rules.key(goal).len()];
        Self { nodes: Nodes::new(&key) }
    }

    /// Returns whether the position is new.
    pub fn add(&mut self, rules: &Rules, position: &Position) -> bool {
        self.nodes.add(rules.key(position), 0, 0).is_some()
    }

    pub fn size(&self) -> u32 {
        self.nodes.count() - 1
    }

    pub fn get(&self, rules: &Rules, index: u32) -> Position {
        self.nodes.state(rules, index + 1)
    }
}
