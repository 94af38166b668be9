//! The distance to the goal from every position that can reach it.
//!
//! | puzzle | table | memory |
//! | --- | --- | --- |
//! | two labels that move alike, in counts not too uneven, and one blank that can reach 16 to 27 cells | a bit-parallel sweep (`sweep`) | 51 MB for 25 cells, about doubling with each cell |
//! | any other board with a goal of one position | breadth-first search (`plain`) | about 25 bytes for each position that reaches the goal, and more past 64 bits a position |
//! | a board with an open goal | the same, among the positions that one start leads to (`component`) | |
//!
//! The cache gives the atlas of an open goal only to a board whose start is among its positions.
//!
//! A puzzle with costs, a large maze and a level have no atlas. They use a `search::CostTable` in its place,
//! which takes up to 128 bytes for each position that reaches the goal.

mod block;
mod component;
mod numbering;
mod plain;
mod samples;
mod size;
mod sweep;
#[cfg(test)]
mod tests;

pub use size::{AtlasSize, least_bytes, most_positions, space_size};

use crate::puzzle::{Board, BoardMove, Position};
use crate::search::{Problem, Space};
use component::Component;
use fastrand::Rng;
use plain::PlainTable;
use std::ops::Deref;
use sweep::Sweep;

const MOVES_A_TURN: usize = 4096;

/// A breadth-first search from the goal that keeps what it finds. Moves are reversible, so the
/// distance from the goal is the distance to it.
trait Table {
    /// Does a bounded amount of work, and appends the size of each layer that it finishes. Returns
    /// whether the last layer is done.
    fn advance(&mut self, puzzle: &Board, layers: &mut Vec<u64>) -> bool;
    fn memory(&self) -> u64;
    fn positions(&self) -> u64;
    /// Whether it is known to be the table for this position.
    fn serves(&self, _: &Board, _: &Position) -> bool {
        true
    }
    fn phase(&self, puzzle: &Board, position: &Position) -> Option<u8>;
    /// One of the first layer.
    fn goal(&self, puzzle: &Board, _index: u32) -> Position {
        puzzle.shown()
    }
    /// A position of the layer after those in `nearer`, which holds `count` of them.
    fn sample(&self, puzzle: &Board, nearer: &[u64], count: u64, rng: &mut Rng) -> Position;
}

pub struct Atlas {
    puzzle: Board,
    table: Box<dyn Table>,
    layers: Vec<u64>,
    complete: bool,
}

impl Atlas {
    /// An empty atlas for the puzzle's rules and goal. The start plays a part only if the goal is open.
    pub fn new(puzzle: &Board) -> Self {
        if puzzle.has_open_goal() {
            return Self { layers: Vec::new(), ..Self::with(puzzle, Box::new(Component::new(puzzle))) };
        }
        match size::suited_numbering(puzzle) {
            Some(numbering) => Self::with(puzzle, Box::new(Sweep::new(numbering))),
            None => Self::with(puzzle, Box::new(PlainTable::new(puzzle))),
        }
    }

    fn with(puzzle: &Board, table: Box<dyn Table>) -> Self {
        Self { puzzle: puzzle.clone(), table, layers: vec![1], complete: false }
    }

    /// Works for a millisecond or less.
    pub fn advance(&mut self) {
        self.complete = self.complete || self.table.advance(&self.puzzle, &mut self.layers);
    }

    pub fn complete(&self) -> Option<CompleteAtlas<'_>> {
        self.complete.then_some(CompleteAtlas(self))
    }

    /// Whether it is known to hold for this position. That of an open goal holds only for those that its
    /// own start leads to.
    pub fn serves(&self, position: &Position) -> bool {
        self.table.serves(&self.puzzle, position)
    }

    pub fn memory(&self) -> u64 {
        self.table.memory()
    }

    /// How many positions have been found so far.
    pub fn positions(&self) -> u64 {
        self.table.positions()
    }

    /// How many positions lie at each distance, for the distances that are finished. A complete atlas has
    /// none if its open goal is out of reach.
    pub fn layers(&self) -> &[u64] {
        &self.layers
    }

    /// A random position at exactly this distance, if that layer is finished.
    pub fn sample(&self, distance: u32, rng: &mut Rng) -> Option<Position> {
        let count = *self.layers.get(distance as usize)?;
        Some(self.table.sample(&self.puzzle, &self.layers[..distance as usize], count, rng))
    }
}

/// An atlas that has every position which it serves and which can reach the goal, so that any other cannot.
#[derive(Clone, Copy)]
pub struct CompleteAtlas<'a>(&'a Atlas);

impl CompleteAtlas<'_> {
    /// The distance modulo 3, if the position can reach the goal. A move changes the distance by at
    /// most one, so this tells closer from level and further.
    pub fn phase(self, position: &Position) -> Option<u8> {
        self.table.phase(&self.puzzle, position)
    }

    /// One of the positions at distance 0.
    pub fn goal(self, index: u32) -> Position {
        self.table.goal(&self.puzzle, index)
    }

    /// A shortest path to the goal, if there is one.
    pub fn path(self, from: &Position) -> Option<Vec<BoardMove>> {
        let puzzle = &self.0.puzzle;
        let mut position = *from;
        let mut phase = self.phase(from)?;
        let mut path = Vec::new();
        let mut moves = Vec::new();
        while !puzzle.is_goal(&position) {
            phase = (phase + 2) % 3;
            puzzle.moves(&position, &mut moves);
            let is_closer = |&by: &BoardMove| self.phase(&puzzle.apply(&position, by)) == Some(phase);
            let by = moves.drain(..).find(is_closer)?;
            position = puzzle.apply(&position, by);
            path.push(by);
        }
        Some(path)
    }
}

impl Deref for CompleteAtlas<'_> {
    type Target = Atlas;

    fn deref(&self) -> &Atlas {
        self.0
    }
}
