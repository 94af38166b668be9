//! Whether the start has the pieces that the goal needs, where it needs them.

use super::{Board, BoardMove, Cells, ClosedGoal, Label};
use crate::search::Problem;
use std::ops::Deref;

/// A board on which every piece can be given a cell to end on that it could reach alone, with a piece
/// for each that the goal shows.
#[derive(Clone, Debug)]
pub struct Balanced(Board);

/// The start has a number of something in `cells` that the goal does not allow.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Imbalance {
    pub scope: Scope,
    pub cells: Cells,
    pub start: u32,
    pub goal: u32,
}

/// What an [`Imbalance`] counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    /// All the pieces of a label. The cells are theirs in either position.
    Board(Label),
    /// The pieces of a label that stand in cells which the label can neither enter nor leave.
    Region(Label),
    /// Empty cells. The cells are those that an open goal needs empty.
    Empty,
}

impl Balanced {
    pub fn of(board: &Board) -> Result<Self, Imbalance> {
        match on_the_board(board).or_else(|| of_empty_cells(board)).or_else(|| in_a_region(board)) {
            Some(imbalance) => Err(imbalance),
            None => Ok(Self(board.clone())),
        }
    }

    /// A board's rules and goal, starting at [`Board::origin`]. Only an open goal can be out of balance there.
    pub fn at_origin(board: &Board) -> Option<Self> {
        if board.has_open_goal() {
            Self::of(board).ok()
        } else {
            Some(Self(board.starting_at(board.origin())))
        }
    }

    /// For functions that take any space, which `Deref` does not reach.
    #[inline]
    pub fn board(&self) -> &Board {
        &self.0
    }

    /// The same puzzle from its goal to its start, unless the goal is open.
    pub fn reversed(&self) -> Option<Self> {
        Some(Self(self.starting_at(ClosedGoal::of(self)?.goal()).ending_at(self.start())))
    }

    /// The puzzle of getting from where the first `skipped` of some legal moves lead, to where they all do.
    /// If that is a goal, any goal will do.
    pub fn stretch(&self, moves: &[BoardMove], skipped: usize) -> Self {
        let rest = self.after(&moves[..skipped]);
        let end = rest.position_after(rest.start(), &moves[skipped..]);
        if self.is_goal(&end) { rest } else { Self(rest.ending_at(end)) }
    }

    /// The puzzle that is left after some legal moves, which take no piece out of its region.
    pub fn after(&self, moves: &[BoardMove]) -> Self {
        Self(self.starting_at(self.position_after(self.start(), moves)))
    }
}

impl Deref for Balanced {
    type Target = Board;

    fn deref(&self) -> &Board {
        &self.0
    }
}

/// The pieces of a label in some cells, and its goal cells there.
fn count(board: &Board, scope: fn(Label) -> Scope, label: Label, cells: Cells) -> Imbalance {
    let start = (board.rules().cells_of(&board.start(), label) & cells).size();
    Imbalance { scope: scope(label), cells, start, goal: (board.homes(label) & cells).size() }
}

fn on_the_board(board: &Board) -> Option<Imbalance> {
    let rules = board.rules();
    let cells = |label| rules.cells_of(&board.start(), label) | board.homes(label);
    let mut counts = rules.labels().map(|label| count(board, Scope::Board, label, cells(label)));
    counts.find(|found| found.start < found.goal || (found.start > found.goal && !board.has_open_goal()))
}

fn of_empty_cells(board: &Board) -> Option<Imbalance> {
    let cells = board.cleared();
    let start = board.rules().empty(&board.start()).size();
    (start < cells.size()).then_some(Imbalance { scope: Scope::Empty, cells, start, goal: cells.size() })
}

/// A region may be short of a piece for its goal cells, or have one over and nowhere to leave it. Under a
/// closed goal the totals agree, so the second never comes without the first.
fn in_a_region(board: &Board) -> Option<Imbalance> {
    let rules = board.rules();
    let is_short = |_, found: &Imbalance| found.start < found.goal;
    let is_stranded = |label, found: &Imbalance| {
        found.start > found.goal && (board.spare_places(label) & found.cells).is_empty()
    };
    rules.labels().find_map(|label| {
        let pieces = if board.has_open_goal() { rules.cells_of(&board.start(), label) } else { Cells::NONE };
        among_regions(board, label, board.homes(label), &is_short)
            .or_else(|| among_regions(board, label, pieces, &is_stranded))
    })
}

/// The first of the regions of these cells that is at fault.
fn among_regions(
    board: &Board,
    label: Label,
    mut cells: Cells,
    is_at_fault: &dyn Fn(Label, &Imbalance) -> bool,
) -> Option<Imbalance> {
    while let Some(cell) = cells.first() {
        let found = count(board, Scope::Region, label, board.rules().region(label, cell));
        if is_at_fault(label, &found) {
            return Some(found);
        }
        cells = cells - found.cells;
    }
    None
}
