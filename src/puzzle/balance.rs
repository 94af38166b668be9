//! Whether the start has the pieces that the goal needs, where it needs them.

use super::{Cells, Classic, Label, Step};
use crate::search::{OneGoal, Problem};
use std::ops::Deref;

/// A puzzle whose start and goal have the same number of each label in each region of that label,
/// so that every piece can be paired with a goal cell that it could reach alone.
#[derive(Clone, Debug)]
pub struct Balanced(Classic);

/// The start and the goal have different numbers of `label` in `cells`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Imbalance {
    pub scope: Scope,
    pub label: Label,
    pub cells: Cells,
    pub start: u32,
    pub goal: u32,
}

/// What the cells of an [`Imbalance`] are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    /// All that hold the label in either position.
    Board,
    /// Cells that the label can neither enter nor leave.
    Region,
}

impl Balanced {
    pub fn of(puzzle: &Classic) -> Result<Self, Imbalance> {
        match on_the_board(puzzle).or_else(|| in_a_region(puzzle)) {
            Some(imbalance) => Err(imbalance),
            None => Ok(Self(puzzle.clone())),
        }
    }

    /// The same rules and goal, with the goal for a start.
    pub fn at_goal(puzzle: &Classic) -> Self {
        Self(puzzle.starting_at(puzzle.goal()))
    }

    /// The same puzzle from its goal to its start.
    pub fn reversed(&self) -> Self {
        Self(self.starting_at(self.goal()).ending_at(self.start()))
    }

    /// The puzzle of getting from where the first `skipped` of some legal moves lead, to where they all do.
    pub fn stretch(&self, steps: &[Step], skipped: usize) -> Self {
        let start = self.position_after(self.start(), &steps[..skipped]);
        Self(self.starting_at(start).ending_at(self.position_after(start, &steps[skipped..])))
    }

    /// The puzzle that is left after some legal moves, which take no piece out of its region.
    pub fn after(&self, steps: &[Step]) -> Self {
        Self(self.starting_at(self.position_after(self.start(), steps)))
    }
}

impl Deref for Balanced {
    type Target = Classic;

    fn deref(&self) -> &Classic {
        &self.0
    }
}

fn count(puzzle: &Classic, scope: Scope, label: Label, cells: Cells) -> Imbalance {
    let within = |position| (puzzle.rules().cells_of(&position, label) & cells).size();
    Imbalance { scope, label, cells, start: within(puzzle.start()), goal: within(puzzle.goal()) }
}

fn on_the_board(puzzle: &Classic) -> Option<Imbalance> {
    let rules = puzzle.rules();
    let cells = |label| rules.cells_of(&puzzle.start(), label) | rules.cells_of(&puzzle.goal(), label);
    let mut counts = rules.labels().map(|label| count(puzzle, Scope::Board, label, cells(label)));
    counts.find(|found| found.start != found.goal)
}

/// The totals agree, so if any region is out of balance then one with a goal cell is short of a piece.
fn in_a_region(puzzle: &Classic) -> Option<Imbalance> {
    let rules = puzzle.rules();
    for label in rules.labels() {
        let mut unchecked = rules.cells_of(&puzzle.goal(), label);
        while let Some(cell) = unchecked.first() {
            let region = rules.region(label, cell);
            let found = count(puzzle, Scope::Region, label, region);
            if found.start < found.goal {
                return Some(found);
            }
            unchecked = unchecked - region;
        }
    }
    None
}
