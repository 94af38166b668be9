//! A table for any rules and one goal position. It stores only the positions that reach the goal, however large the space.

use super::{MOVES_A_TURN, Table};
use crate::puzzle::{Board, BoardMove, Position};
use crate::search::{NodeId, NodeTable, Space};
use fastrand::Rng;

pub struct PlainTable {
    /// In the order found, so each layer is a run of them, and those from `front` on are the queue.
    nodes: NodeTable,
    front: NodeId,
    /// Where the layer being expanded ends.
    layer_end: NodeId,
    moves: Vec<BoardMove>,
}

impl PlainTable {
    pub fn new(puzzle: &Board) -> Self {
        Self {
            nodes: NodeTable::with_root(puzzle.key(&puzzle.shown())),
            front: 0,
            layer_end: 1,
            moves: Vec::new(),
        }
    }

    /// The most that this many positions take: an entry each, an index at its emptiest, a spare page.
    pub fn bytes(puzzle: &Board, positions: f64) -> f64 {
        (positions + 16_384.0) * (Self::entry_bytes(puzzle) + 12.0)
    }

    pub fn entry_bytes(puzzle: &Board) -> f64 {
        8.0 * (puzzle.rules().key(&puzzle.shown()).len() + 1) as f64
    }
}

impl Table for PlainTable {
    fn advance(&mut self, puzzle: &Board, layers: &mut Vec<u64>) -> bool {
        let mut moves = 0;
        while moves < MOVES_A_TURN {
            let position = self.nodes.state(puzzle, self.front);
            puzzle.moves(&position, &mut self.moves);
            moves += self.moves.len() + 1;
            for by in self.moves.drain(..) {
                let next = puzzle.apply(&position, by);
                self.nodes.insert(puzzle.key(&next), self.front, layers.len() as u64);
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

    fn phase(&self, puzzle: &Board, position: &Position) -> Option<u8> {
        self.nodes.find(puzzle.key(position)).map(|node| (self.nodes.depth(node) % 3) as u8)
    }

    fn sample(&self, puzzle: &Board, nearer: &[u64], count: u64, rng: &mut Rng) -> Position {
        self.nodes.state(puzzle, nearer.iter().sum::<u64>() as NodeId + rng.u32(..count as u32))
    }
}
