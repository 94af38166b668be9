//! The distance to the goal from every position that can reach it.

mod block;
mod layout;
mod plain;
mod samples;
mod size;
mod sweep;
#[cfg(test)]
mod tests;

pub use size::{most_positions, space_size};

use crate::puzzle::{Position, Puzzle, Rules, Step};
use fastrand::Rng;
use plain::Plain;
use sweep::Sweep;

/// A breadth-first search from the goal that keeps what it finds. Moves are reversible, so the
/// distance from the goal is the distance to it.
trait Table {
    /// Does a bounded amount of work, and appends the size of each layer that it finishes. Returns
    /// whether the last layer is done.
    fn advance(&mut self, rules: &Rules, layers: &mut Vec<u64>) -> bool;
    fn memory(&self) -> u64;
    fn positions(&self) -> u64;
    fn phase(&self, rules: &Rules, position: &Position) -> Option<u8>;
    /// A position of the layer after those in `nearer`, which holds `count` of them.
    fn sample(&self, rules: &Rules, nearer: &[u64], count: u64, rng: &mut Rng) -> Position;
}

pub struct Atlas {
    rules: Rules,
    goal: Position,
    table: Box<dyn Table + Send + Sync>,
    layers: Vec<u64>,
    complete: bool,
}

impl Atlas {
    /// An empty atlas for the puzzle's rules and goal. The start plays no part.
    pub fn new(puzzle: &Puzzle) -> Self {
        match size::suited_layout(puzzle) {
            Some(layout) => Self::with(puzzle, Box::new(Sweep::new(layout))),
            None => Self::with(puzzle, Box::new(Plain::new(puzzle))),
        }
    }

    fn with(puzzle: &Puzzle, table: Box<dyn Table + Send + Sync>) -> Self {
        Self { rules: puzzle.rules.clone(), goal: puzzle.goal, table, layers: vec![1], complete: false }
    }

    /// The memory that the sweep takes, if it suits this puzzle.
    pub fn sweep_bytes(puzzle: &Puzzle) -> Option<u64> {
        size::suited_layout(puzzle).as_ref().map(Sweep::bytes)
    }

    /// An upper estimate of the memory that the finished atlas takes.
    pub fn bytes(puzzle: &Puzzle) -> f64 {
        let plain = || Plain::bytes(puzzle, most_positions(puzzle));
        Self::sweep_bytes(puzzle).map_or_else(plain, |bytes| bytes as f64)
    }

    /// Memory that the atlas is certain to need.
    #[cfg(all(feature = "cli", not(target_arch = "wasm32")))]
    pub fn least_bytes(puzzle: &Puzzle) -> f64 {
        let plain = || size::fewest_positions(puzzle) * Plain::entry_bytes(puzzle);
        size::suited_layout(puzzle).map_or_else(plain, |layout| Sweep::plane_bytes(&layout) as f64)
    }

    /// Works for a millisecond or less.
    pub fn advance(&mut self) {
        self.complete = self.complete || self.table.advance(&self.rules, &mut self.layers);
    }

    pub fn is_complete(&self) -> bool {
        self.complete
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

    /// The distance modulo 3, if the position can reach the goal. A move changes the distance by at
    /// most one, so this tells closer from level and further. The atlas must be complete.
    pub fn phase(&self, position: &Position) -> Option<u8> {
        debug_assert!(self.complete);
        self.table.phase(&self.rules, position)
    }

    /// A shortest path to the goal, if there is one. The atlas must be complete.
    pub fn path(&self, from: &Position) -> Option<Vec<Step>> {
        let (mut position, mut phase) = (*from, self.phase(from)?);
        let (mut path, mut steps) = (Vec::new(), Vec::new());
        while position != self.goal {
            phase = (phase + 2) % 3;
            self.rules.legal_steps(&position, &mut steps);
            let closer = |&step: &Step| self.phase(&self.rules.after(&position, step)) == Some(phase);
            let step = steps.drain(..).find(closer)?;
            position = self.rules.after(&position, step);
            path.push(step);
        }
        Some(path)
    }

    /// A random position at exactly this distance, if that layer is finished.
    pub fn sample(&self, distance: u32, rng: &mut Rng) -> Option<Position> {
        let count = *self.layers.get(distance as usize)?;
        Some(self.table.sample(&self.rules, &self.layers[..distance as usize], count, rng))
    }
}
