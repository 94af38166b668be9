//! A table for an open goal, whose positions may be too many to list. It finds all that the start leads to,
//! and then searches back from the goals among them. So it belongs to those positions alone.

use super::{MOVES_A_TURN, Table};
use crate::puzzle::{Board, BoardMove, Position};
use crate::search::{NodeId, NodeTable, Problem, ROOT, Space, hash};
use fastrand::Rng;
use std::collections::BinaryHeap;

pub struct Component {
    /// What the start leads to. Those from `flooded` on are yet to be expanded.
    nodes: NodeTable,
    flooded: NodeId,
    /// The goals that are not yet in `by_distance`. Taken by their hashes, they come in one order
    /// whichever position was the start.
    goals: BinaryHeap<(u64, NodeId)>,
    /// Each layer is a run of these, and those from `front` on are the queue.
    by_distance: Vec<NodeId>,
    front: usize,
    /// Where the layer being expanded ends.
    layer_end: usize,
    /// For each node, its distance modulo 3 once that is known.
    phases: Vec<Option<u8>>,
    moves: Vec<BoardMove>,
}

impl Component {
    /// What it takes for each position besides its node, if its lists have just doubled.
    pub const EXTRA_BYTES: f64 = 44.0;

    pub fn new(puzzle: &Board) -> Self {
        Self {
            nodes: NodeTable::with_root(puzzle.key(&puzzle.start())),
            flooded: 0,
            goals: BinaryHeap::new(),
            by_distance: Vec::new(),
            front: 0,
            layer_end: 0,
            phases: Vec::new(),
            moves: Vec::new(),
        }
    }

    /// Expands the next position from the start, and gives its number of moves.
    fn flood(&mut self, puzzle: &Board) -> usize {
        let position = self.nodes.state(puzzle, self.flooded);
        if puzzle.is_goal(&position) {
            self.goals.push((hash(puzzle.key(&position)), self.flooded));
        }
        self.flooded += 1;
        self.phases.push(None);
        self.moves.clear();
        puzzle.moves(&position, &mut self.moves);
        for &by in &self.moves {
            self.nodes.insert(puzzle.key(&puzzle.apply(&position, by)), ROOT, 0);
        }
        self.moves.len()
    }

    /// Expands the next position from the goals, and gives its number of moves.
    fn search_back(&mut self, puzzle: &Board, further: usize) -> usize {
        let position = self.nodes.state(puzzle, self.by_distance[self.front]);
        self.front += 1;
        self.moves.clear();
        puzzle.moves(&position, &mut self.moves);
        let moves = self.moves.len();
        while let Some(by) = self.moves.pop() {
            if let Some(node) = self.nodes.find(puzzle.key(&puzzle.apply(&position, by))) {
                self.reach(node, further);
            }
        }
        moves
    }

    fn reach(&mut self, node: NodeId, distance: usize) {
        let phase = &mut self.phases[node as usize];
        if phase.is_none() {
            *phase = Some((distance % 3) as u8);
            self.by_distance.push(node);
        }
    }
}

impl Table for Component {
    fn advance(&mut self, puzzle: &Board, layers: &mut Vec<u64>) -> bool {
        let mut moves = 0;
        while moves < MOVES_A_TURN {
            moves += 1;
            if self.flooded < self.nodes.count() {
                moves += self.flood(puzzle);
            } else if let Some((_, goal)) = self.goals.pop() {
                self.reach(goal, 0);
            } else if self.front < self.layer_end {
                moves += self.search_back(puzzle, layers.len());
            } else if self.front < self.by_distance.len() {
                self.layer_end = self.by_distance.len();
                layers.push((self.layer_end - self.front) as u64);
            } else {
                return true;
            }
        }
        false
    }

    fn memory(&self) -> u64 {
        let lists = self.goals.capacity() * size_of::<(u64, NodeId)>()
            + self.by_distance.capacity() * size_of::<NodeId>()
            + self.phases.capacity() * size_of::<Option<u8>>();
        self.nodes.memory() + lists as u64
    }

    fn positions(&self) -> u64 {
        self.nodes.count().into()
    }

    fn serves(&self, puzzle: &Board, position: &Position) -> bool {
        self.nodes.find(puzzle.key(position)).is_some()
    }

    fn phase(&self, puzzle: &Board, position: &Position) -> Option<u8> {
        self.phases[self.nodes.find(puzzle.key(position))? as usize]
    }

    fn goal(&self, puzzle: &Board, index: u32) -> Position {
        self.nodes.state(puzzle, self.by_distance[index as usize])
    }

    fn sample(&self, puzzle: &Board, nearer: &[u64], count: u64, rng: &mut Rng) -> Position {
        let index = nearer.iter().sum::<u64>() as u32 + rng.u32(..count as u32);
        self.nodes.state(puzzle, self.by_distance[index as usize])
    }
}
