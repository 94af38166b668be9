//! Which position a search over pushes takes next. That is all that proving, finding and shortening differ in.

use super::pushes::{Bound, Push};
use crate::puzzle::{Game, Level, Position};
use crate::search::{NodeTable, Priority, Problem, ROOT, Space, hash};

/// The counters of novelty. Features that share one only make each other seem less new.
const COUNTERS: usize = 1 << 18;

/// A position that a search has just reached.
pub struct Child<'a> {
    pub position: &'a Position,
    pub by: Push,
    pub g: u32,
    pub bound: Bound,
    pub parent: Priority,
}

pub enum Order {
    /// A*: the lowest g + h first, and then the lowest h.
    Shortest,
    /// Greedy search, kept from sinking into a dead end that no rule sees. It counts how often a box has come to each
    /// spot with each number of pushes left. The rarest goes first, and then the fewest pushes left.
    Novel { counts: Vec<u8> },
    /// The fewest pushes since the boxes stood as somewhere in a known solution, and then the lowest g. This finds short
    /// cuts, and better orders for the same pushes.
    Near { layouts: NodeTable },
}

impl Order {
    pub fn novel() -> Self {
        Self::Novel { counts: vec![0; COUNTERS] }
    }

    pub fn near(game: &Game, level: &Level, line: &[Position]) -> Self {
        let mut layouts = NodeTable::new(game.key(&game.start()).len());
        for position in line {
            layouts.insert(game.key(&level.with_player(position, 0)), ROOT, 0);
        }
        Self::Near { layouts }
    }

    /// Whether a position is searched again when a shorter way to it is found.
    pub fn reopens(&self) -> bool {
        !matches!(self, Self::Novel { .. })
    }

    fn by_f(f: u64, g: u32) -> Priority {
        Priority { f, tie: f - u64::from(g) }
    }

    /// A new priority for a node that has been taken, if a better bound `h` shows that its turn has not come.
    #[inline]
    pub fn postponed(&self, priority: Priority, g: u32, h: u32) -> Option<Priority> {
        let f = u64::from(g + h);
        (matches!(self, Self::Shortest) && f > priority.f).then(|| Self::by_f(f, g))
    }

    #[inline]
    pub fn priority(&mut self, game: &Game, level: &Level, child: &Child) -> Priority {
        let Child { position, by, g, bound, parent } = *child;
        match self {
            // A solution through the child goes through its parent, so the parent's f bounds it too.
            Self::Shortest => Self::by_f(parent.f.max((g + bound.steps()).into()), g),
            Self::Novel { counts } => {
                let count = &mut counts[hash(&[bound.pushes.into(), by.to.into()]) as usize % COUNTERS];
                *count = count.saturating_add(1);
                Priority { f: (*count).into(), tie: bound.pushes.into() }
            }
            Self::Near { layouts } => {
                let is_on_line = layouts.find(game.key(&level.with_player(position, 0))).is_some();
                Priority { f: if is_on_line { 0 } else { parent.f + 1 }, tie: g.into() }
            }
        }
    }

    pub fn memory(&self) -> u64 {
        match self {
            Self::Shortest => 0,
            Self::Novel { counts } => counts.len() as u64,
            Self::Near { layouts } => layouts.memory(),
        }
    }
}
