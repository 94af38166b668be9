//! The distance to the goal from every position that can reach it.

mod block;
mod numbering;
mod plain;
mod samples;
mod size;
mod sweep;
#[cfg(test)]
mod tests;

pub use size::{AtlasSize, least_bytes, most_positions, space_size};

use crate::puzzle::{Classic, Position, Step};
use crate::search::{Problem, Space};
use fastrand::Rng;
use plain::Plain;
use std::ops::Deref;
use sweep::Sweep;

/// A breadth-first search from the goal that keeps what it finds. Moves are reversible, so the
/// distance from the goal is the distance to it.
trait Table {
    /// Does a bounded amount of work, and appends the size of each layer that it finishes. Returns
    /// whether the last layer is done.
    fn advance(&mut self, puzzle: &Classic, layers: &mut Vec<u64>) -> bool;
    fn memory(&self) -> u64;
    fn positions(&self) -> u64;
    fn phase(&self, puzzle: &Classic, position: &Position) -> Option<u8>;
    /// A position of the layer after those in `nearer`, which holds `count` of them.
    fn sample(&self, puzzle: &Classic, nearer: &[u64], count: u64, rng: &mut Rng) -> Position;
}

pub struct Atlas {
    puzzle: Classic,
    table: Box<dyn Table>,
    layers: Vec<u64>,
    complete: bool,
}

impl Atlas {
    /// An empty atlas for the puzzle's rules and goal. The start plays no part.
    pub fn new(puzzle: &Classic) -> Self {
        match size::suited_numbering(puzzle) {
            Some(numbering) => Self::with(puzzle, Box::new(Sweep::new(numbering))),
            None => Self::with(puzzle, Box::new(Plain::new(puzzle))),
        }
    }

    fn with(puzzle: &Classic, table: Box<dyn Table>) -> Self {
        Self { puzzle: puzzle.clone(), table, layers: vec![1], complete: false }
    }

    /// Works for a millisecond or less.
    pub fn advance(&mut self) {
        self.complete = self.complete || self.table.advance(&self.puzzle, &mut self.layers);
    }

    pub fn complete(&self) -> Option<CompleteAtlas<'_>> {
        self.complete.then_some(CompleteAtlas(self))
    }

    pub fn memory(&self) -> u64 {
        self.table.memory()
    }

    /// How many positions have been found so far.
    pub fn positions(&self) -> u64 {
        self.table.positions()
    }

    /// How many positions lie at each distance, for the distances that are finished.
    pub fn layers(&self) -> &[u64] {
        &self.layers
    }

    /// A random position at exactly this distance, if that layer is finished.
    pub fn sample(&self, distance: u32, rng: &mut Rng) -> Option<Position> {
        let count = *self.layers.get(distance as usize)?;
        Some(self.table.sample(&self.puzzle, &self.layers[..distance as usize], count, rng))
    }
}

/// An atlas that has every position which can reach the goal, so that any other cannot.
#[derive(Clone, Copy)]
pub struct CompleteAtlas<'a>(&'a Atlas);

impl CompleteAtlas<'_> {
    /// The distance modulo 3, if the position can reach the goal. A move changes the distance by at
    /// most one, so this tells closer from level and further.
    pub fn phase(self, position: &Position) -> Option<u8> {
        self.table.phase(&self.puzzle, position)
    }

    /// A shortest path to the goal, if there is one.
    pub fn path(self, from: &Position) -> Option<Vec<Step>> {
        let puzzle = &self.0.puzzle;
        let mut position = *from;
        let mut phase = self.phase(from)?;
        let (mut path, mut steps) = (Vec::new(), Vec::new());
        while !puzzle.is_goal(&position) {
            phase = (phase + 2) % 3;
            puzzle.moves(&position, &mut steps);
            let is_closer = |&step: &Step| self.phase(&puzzle.apply(&position, step)) == Some(phase);
            let step = steps.drain(..).find(is_closer)?;
            position = puzzle.apply(&position, step);
            path.push(step);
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
