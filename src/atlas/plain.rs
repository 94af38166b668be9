//! A table for any rules. It stores only the positions that reach the goal, however large the space.

use super::Table;
use crate::puzzle::{Position, Puzzle, Rules, Step};
use crate::search::{Node, Nodes};
use fastrand::Rng;

const MOVES_A_TURN: usize = 4096;

pub struct Plain {
    /// In the order found, so each layer is a run of them, and those from `front` on are the queue.
    nodes: Nodes,
    front: Node,
    /// Where the layer being expanded ends.
    layer_end: Node,
    steps: Vec<Step>,
}

impl Plain {
    pub fn new(puzzle: &Puzzle) -> Self {
        Self { nodes: Nodes::new(puzzle.rules.key(&puzzle.goal)), front: 0, layer_end: 1, steps: Vec::new() }
    }

    /// The most that this many positions take: an entry each, an index at its emptiest, a spare page.
    pub fn bytes(puzzle: &Puzzle, positions: f64) -> f64 {
        (positions + 16_384.0) * (Self::entry_bytes(puzzle) + 12.0)
    }

    pub fn entry_bytes(puzzle: &Puzzle) -> f64 {
        8.0 * (puzzle.rules.key(&puzzle.goal).len() + 1) as f64
    }
}

impl Table for Plain {
    fn advance(&mut self, rules: &Rules, layers: &mut Vec<u64>) -> bool {
        let mut moves = 0;
        while moves < MOVES_A_TURN {
            let position = self.nodes.state(rules, self.front);
            rules.legal_steps(&position, &mut self.steps);
            moves += self.steps.len() + 1;
            for step in self.steps.drain(..) {
                self.nodes.add(rules.key(&rules.after(&position, step)), self.front, layers.len() as u32);
            }
            self.front += 1;
            if self.front == self.layer_end {
                self.layer_end = self.nodes.count();
                if self.front == self.layer_end {
                    return true;
                }
                layers.push((self.layer_end - self.front).into());
            }
        }
        false
    }

    fn memory(&self) -> u64 {
        self.nodes.memory()
    }

    fn positions(&self) -> u64 {
        self.nodes.count().into()
    }

    fn phase(&self, rules: &Rules, position: &Position) -> Option<u8> {
        self.nodes.find(rules.key(position)).map(|node| (self.nodes.g(node) % 3) as u8)
    }

    fn sample(&self, rules: &Rules, nearer: &[u64], count: u64, rng: &mut Rng) -> Position {
        self.nodes.state(rules, nearer.iter().sum::<u64>() as Node + rng.u32(..count as u32))
    }
}
