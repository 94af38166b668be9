//! The cheapest pairing of every label's pieces with its goal cells. Whoever searches keeps a
//! pairing for each position, and a move mends it far faster than it could be found afresh.

use super::assignment::{Assignment, Quad};
use super::distance::distances_to;
use crate::puzzle::{Balanced, BoardMove, Costs, Label, MAX_CELLS, Position, Rules};
use std::ops::Range;

/// Each repair can lower the prices a little. Solving afresh at every such depth keeps them in range.
pub const RENEWAL: usize = 1024;

enum Group {
    /// Pieces that do not compete for a goal cell: the distance of each cell from where they may end.
    Apart([u8; MAX_CELLS]),
    /// Pieces that are alike, and where their part of a pairing lies.
    Alike(Box<Assignment>, Range<usize>),
}

pub struct Assignments {
    groups: Vec<Group>,
    width: usize,
}

impl Assignments {
    pub fn new(puzzle: &Balanced) -> Self {
        Self::with_costs(puzzle, None)
    }

    pub fn with_costs(puzzle: &Balanced, costs: Option<&Costs>) -> Self {
        let rules = puzzle.rules();
        let mut groups = Vec::new();
        let mut width = 0;
        for label in rules.labels() {
            let homes = puzzle.homes(label);
            let spares = puzzle.spares(label);
            let distances = |cells| distances_to(rules, costs, label, cells);
            if homes.is_empty() || homes.size() + spares == 1 {
                groups.push(Group::Apart(distances(puzzle.resting_places(label))));
            } else {
                let assignment =
                    Assignment::with_spares(rules, &distances, homes, spares, puzzle.spare_places(label));
                let part = width..width + assignment.quads();
                width = part.end;
                groups.push(Group::Alike(Box::new(assignment), part));
            }
        }
        Self { groups, width }
    }

    /// The length of a pairing.
    pub fn width(&self) -> usize {
        self.width
    }

    /// Fills in the pairing of a position, and gives its total.
    pub fn solve(&mut self, rules: &Rules, position: &Position, pairing: &mut [Quad]) -> u32 {
        let mut total = 0;
        for (cell, label) in rules.pieces(position) {
            if let Group::Apart(distances) = &self.groups[usize::from(label)] {
                total += u32::from(distances[usize::from(cell)]);
            }
        }
        for (label, group) in (0..).zip(&mut self.groups) {
            if let Group::Alike(assignment, part) = group {
                total += assignment.solve(rules.cells_of(position, label), &mut pairing[part.clone()]);
            }
        }
        total
    }

    /// Mends a pairing after a move, and gives the change in its total.
    #[inline]
    pub fn repair(&mut self, pairing: &mut [Quad], label: Label, by: BoardMove) -> i32 {
        match &mut self.groups[usize::from(label)] {
            Group::Apart(distances) => change(distances, by),
            Group::Alike(assignment, part) => assignment.repair(&mut pairing[part.clone()], by.from, by.to),
        }
    }

    /// At most what [`Self::repair`] would give, for a fraction of the work.
    #[inline(always)]
    pub fn least_change(&self, pairing: &[Quad], label: Label, by: BoardMove) -> i32 {
        match &self.groups[usize::from(label)] {
            Group::Apart(distances) => change(distances, by),
            Group::Alike(assignment, part) => assignment.least_change(&pairing[part.clone()], by.from, by.to),
        }
    }
}

#[inline]
fn change(distances: &[u8; MAX_CELLS], by: BoardMove) -> i32 {
    i32::from(distances[usize::from(by.to)]) - i32::from(distances[usize::from(by.from)])
}
