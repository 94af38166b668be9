//! Puzzles that are known to have a property. A method whose proof needs the property takes its type.

use super::{Balanced, Cell, Movement};
use crate::search::OneGoal;
use std::ops::Deref;

/// Exactly one cell is empty.
#[derive(Clone, Debug)]
pub struct OneBlank {
    puzzle: Balanced,
    goal_blank: Cell,
}

impl OneBlank {
    pub fn of(puzzle: &Balanced) -> Option<Self> {
        let goal_blank = puzzle.rules().blank(&puzzle.goal())?;
        Some(Self { puzzle: puzzle.clone(), goal_blank })
    }

    pub fn goal_blank(&self) -> Cell {
        self.goal_blank
    }
}

/// One blank, and no two pieces alike, so that a position is a permutation of the goal.
#[derive(Clone, Debug)]
pub struct DistinctPieces {
    puzzle: OneBlank,
}

impl DistinctPieces {
    pub fn of(puzzle: &Balanced) -> Option<Self> {
        let (rules, goal) = (puzzle.rules(), puzzle.goal());
        let puzzle = OneBlank::of(puzzle)?;
        rules.labels().all(|label| rules.cells_of(&goal, label).size() == 1).then_some(Self { puzzle })
    }
}

/// Distinct pieces that step, and one blank, on a rectangle of at least 2x2 with no walls.
#[derive(Clone, Debug)]
pub struct SlidingTiles {
    puzzle: DistinctPieces,
}

impl SlidingTiles {
    pub fn of(puzzle: &Balanced) -> Option<Self> {
        let grid = puzzle.rules().grid();
        let is_open = grid.walls().is_empty() && grid.rows().min(grid.columns()) >= 2;
        let all_step = puzzle.rules().movements().iter().all(|&movement| movement == Movement::Step);
        if is_open && all_step { Some(Self { puzzle: DistinctPieces::of(puzzle)? }) } else { None }
    }
}

/// All pieces have one label, and none slides.
#[derive(Clone, Debug)]
pub struct AlikeHoppers {
    puzzle: Balanced,
}

impl AlikeHoppers {
    pub fn of(puzzle: &Balanced) -> Option<Self> {
        let holds = match puzzle.rules().movements() {
            [] => true,
            [movement] => !movement.slides(),
            _ => false,
        };
        holds.then(|| Self { puzzle: puzzle.clone() })
    }
}

/// The cells have two colours, and every move takes a piece to the other. So the ways between two
/// positions are all odd in length, or all even.
#[derive(Clone, Debug)]
pub struct Bipartite {
    puzzle: Balanced,
}

impl Bipartite {
    pub fn of(puzzle: &Balanced) -> Option<Self> {
        let rules = puzzle.rules();
        let all_hop = !rules.movements().iter().any(|movement| movement.slides());
        let holds = all_hop && rules.grid().floor().all(|cell| rules.sides(cell).is_some());
        holds.then(|| Self { puzzle: puzzle.clone() })
    }
}

/// Each can be used as the weaker kind of puzzle that it holds.
macro_rules! refines {
    ($($stronger:ty => $weaker:ty),*) => {$(
        impl Deref for $stronger {
            type Target = $weaker;

            fn deref(&self) -> &$weaker {
                &self.puzzle
            }
        }
    )*};
}

refines! {
    OneBlank => Balanced,
    DistinctPieces => OneBlank,
    SlidingTiles => DistinctPieces,
    AlikeHoppers => Balanced,
    Bipartite => Balanced
}
