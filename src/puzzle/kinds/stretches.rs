//! The stretches of a maze's floor within which its piece goes anywhere in one move.
//!
//! For a piece that slides they are the straight runs between walls, and a cell lies on one for each axis.
//! For a piece that glides they are the connected regions. A search knows them as its cliques.

use crate::puzzle::{Movement, Place, Shape, Size};
use crate::search::CliqueId;

/// The stretch of a cell that has none: a wall, or floor that has not been come to yet.
const NONE: CliqueId = CliqueId::MAX;

/// A step in rows and columns.
type Way = (i8, i8);

#[derive(Debug)]
pub(super) struct Stretches {
    /// How many stretches each cell of floor lies on.
    per_cell: usize,
    /// The stretches of every cell, in reading order.
    ids: Vec<CliqueId>,
    /// How many cells each stretch has.
    lengths: Vec<u32>,
}

impl Stretches {
    /// The movement must slide or glide.
    pub fn new(size: Size, movement: Movement, is_floor: impl Fn(Place) -> bool) -> Self {
        let axes = axes_of(movement);
        let ids = vec![NONE; usize::from(size.area()) * axes.len()];
        let mut stretches = Self { per_cell: axes.len(), ids, lengths: Vec::new() };
        for (axis, ways) in axes.iter().enumerate() {
            for first in (0..size.area()).filter(|&place| is_floor(place)) {
                let beside = |place| ways.iter().filter_map(move |&way| size.offset(place, way));
                stretches.fill(axis, first, |place| beside(place).filter(|&next| is_floor(next)));
            }
        }
        stretches
    }

    /// Makes a stretch of all that `neighbours` leads to from `first`, unless that cell has one on this axis.
    fn fill<Places>(&mut self, axis: usize, first: Place, neighbours: impl Fn(Place) -> Places)
    where
        Places: Iterator<Item = Place>,
    {
        let per_cell = self.per_cell;
        let slot = |place: Place| usize::from(place) * per_cell + axis;
        if self.ids[slot(first)] != NONE {
            return;
        }
        let id = self.lengths.len() as CliqueId;
        let mut length = 0;
        let mut waiting = vec![first];
        while let Some(place) = waiting.pop() {
            if self.ids[slot(place)] == NONE {
                self.ids[slot(place)] = id;
                length += 1;
                waiting.extend(neighbours(place));
            }
        }
        self.lengths.push(length);
    }

    /// The stretches that a cell of floor lies on.
    pub fn through(&self, place: Place) -> &[CliqueId] {
        &self.ids[usize::from(place) * self.per_cell..][..self.per_cell]
    }

    /// Whether one move leads from a cell of floor to another cell.
    pub fn join(&self, from: Place, to: Place) -> bool {
        from != to && self.through(from).iter().zip(self.through(to)).any(|(one, other)| one == other)
    }

    /// How many moves there are from a cell of floor.
    pub fn moves_from(&self, place: Place) -> u32 {
        self.through(place).iter().map(|&id| self.lengths[id as usize] - 1).sum()
    }

    /// How many moves there are from all the cells together.
    pub fn all_moves(&self) -> u64 {
        self.lengths.iter().map(|&length| u64::from(length) * u64::from(length - 1)).sum()
    }
}

/// For each stretch through a cell, the ways that lead along it.
fn axes_of(movement: Movement) -> Vec<Vec<Way>> {
    let ways = movement.directions(Shape::CELL);
    if movement == Movement::Glide {
        return vec![ways.to_vec()];
    }
    let forwards = ways.iter().filter(|&&way| way > (0, 0));
    forwards.map(|&(down, right)| vec![(down, right), (-down, -right)]).collect()
}
