//! Positions, numbered in the order that they were found, each under the one that it was first found from.

use crate::puzzle::{Game, Position};
use crate::search::{Fate, NodeTable, Problem, ROOT, Space};

/// A position's number. The start is 0.
pub type Dot = u32;

pub struct Forest {
    positions: NodeTable,
    /// A root is its own parent. Any other parent has a lower number than its child.
    parents: Vec<Dot>,
}

impl Forest {
    pub fn with_start(game: &Game) -> Self {
        Self { positions: NodeTable::with_root(game.key(&game.start())), parents: vec![0] }
    }

    pub fn count(&self) -> u32 {
        self.positions.count()
    }

    pub fn parents(&self) -> &[Dot] {
        &self.parents
    }

    pub fn key(&self, dot: Dot) -> &[u64] {
        self.positions.key(dot)
    }

    pub fn position(&self, game: &Game, dot: Dot) -> Position {
        self.positions.state(game, dot)
    }

    pub fn find(&self, game: &Game, position: &Position) -> Option<Dot> {
        self.positions.find(game.key(position))
    }

    /// A position's dot, which is made if it has none. With no parent, that is a new root.
    pub fn add(&mut self, game: &Game, position: &Position, parent: Option<Dot>) -> Dot {
        if let Fate::Seen(dot) = self.positions.insert(game.key(position), ROOT, 0) {
            return dot;
        }
        let dot = self.count() - 1;
        self.parents.push(parent.unwrap_or(dot));
        dot
    }
}
