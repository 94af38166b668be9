//! Additive pattern tables for sliding tiles. The tiles are split into groups, and a table gives the
//! moves that one group's tiles need when all other tiles move for free. Admissible, since each move
//! is counted by one group alone. Not consistent: a table keeps the best case for the blank.

mod builder;
mod groups;

pub use builder::{PatternBuilder, PatternTables};
pub use groups::SmallTiles;

use crate::puzzle::{Classic, Position, Step};
use crate::search::{Cost, Heuristic, OneGoal};
use groups::{BITS, GROUPS, PLACES, TileGroups, transposed};
use std::rc::Rc;

/// One way to lay the board over the tables.
#[derive(Clone, Copy, Default)]
struct View {
    /// The place of each cell.
    places: [u8; PLACES],
    /// Each label's group, and the shift of its place in that group's index.
    slots: [(u8, u8); PLACES],
}

/// What the tables say of one position in one view.
#[derive(Clone, Copy, Default)]
struct Lookup {
    indexes: [u32; GROUPS],
    moves: [u8; GROUPS],
}

pub struct Patterns {
    puzzle: Classic,
    tables: Rc<PatternTables>,
    /// The board, and its mirror image if that has the same goal, else the board again.
    views: [View; 2],
    /// The lookups at each depth of the path.
    path: Vec<[Lookup; 2]>,
}

impl Patterns {
    /// The tables must have been built for this puzzle's grid and goal.
    pub fn new(puzzle: &SmallTiles, tables: Rc<PatternTables>) -> Self {
        let groups = TileGroups::of(puzzle);
        let views = [false, groups.is_symmetric()].map(|mirrored| {
            let places = groups.places.map(|place| if mirrored { transposed(place) } else { place });
            let mut slots = [(0, 0); PLACES];
            for (cell, label) in puzzle.rules().pieces(&puzzle.goal()) {
                let (group, rank) = groups.slot(places[cell as usize]);
                slots[label as usize] = (group as u8, (rank * BITS) as u8);
            }
            View { places, slots }
        });
        Self { puzzle: Classic::clone(puzzle), tables, views, path: Vec::new() }
    }
}

/// A board and its mirror image are equally far from home, so the larger sum holds for both.
#[inline]
fn larger_sum(lookups: &[Lookup; 2]) -> u32 {
    let sum = |lookup: &Lookup| lookup.moves.iter().map(|&moves| u32::from(moves)).sum::<u32>();
    sum(&lookups[0]).max(sum(&lookups[1]))
}

impl Heuristic<Classic> for Patterns {
    fn estimate(&mut self, position: &Position) -> Cost {
        let lookups = self.views.each_ref().map(|view| {
            let mut indexes = [0; GROUPS];
            for (cell, label) in self.puzzle.rules().pieces(position) {
                let (group, shift) = view.slots[label as usize];
                indexes[group as usize] |= u32::from(view.places[cell as usize]) << shift;
            }
            Lookup { indexes, moves: std::array::from_fn(|group| self.tables.moves(group, indexes[group])) }
        });
        self.path.clear();
        self.path.push(lookups);
        larger_sum(&lookups)
    }

    fn estimate_child(&mut self, parent_depth: usize, step: Step, child: &Position) -> Cost {
        let label = usize::from(self.puzzle.rules().mover(child, step)) % PLACES;
        let mut lookups = self.path[parent_depth];
        self.path.truncate(parent_depth + 1);
        for (view, lookup) in self.views.iter().zip(&mut lookups) {
            let (group, shift) = view.slots[label];
            let change = view.places[step.from as usize % PLACES] ^ view.places[step.to as usize % PLACES];
            let index = &mut lookup.indexes[group as usize];
            *index ^= u32::from(change) << shift;
            lookup.moves[group as usize] = self.tables.moves(group as usize, *index);
        }
        self.path.push(lookups);
        larger_sum(&lookups)
    }
}
