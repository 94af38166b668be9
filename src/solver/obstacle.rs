//! Why a goal cannot be reached.

use crate::puzzle::{Cell, Cells, Label, MAX_CELLS, Puzzle};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    /// The start and goal have different numbers of this label. `cells` hold it in one or the other.
    Counts(Imbalance),
    /// The same within `cells`, which this label can neither enter nor leave.
    Regions(Imbalance),
    /// The start has the wrong parity. Swapping the pieces on these two cells would mend that.
    Parity(Cells),
    /// Found by a search, never by [`Self::find`].
    Exhausted { positions: u64 },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Imbalance {
    pub label: Label,
    pub cells: Cells,
    pub start: u32,
    pub goal: u32,
}

impl Obstacle {
    /// The plainest obstacle that can be seen without searching. Each test assumes those before it.
    pub fn find(puzzle: &Puzzle) -> Option<Self> {
        counts(puzzle).or_else(|| regions(puzzle)).or_else(|| parity(puzzle))
    }
}

fn imbalance(puzzle: &Puzzle, label: Label, cells: Cells) -> Option<Imbalance> {
    let count = |position| (puzzle.rules.cells_of(position, label) & cells).size();
    let (start, goal) = (count(&puzzle.start), count(&puzzle.goal));
    (start != goal).then_some(Imbalance { label, cells, start, goal })
}

fn counts(puzzle: &Puzzle) -> Option<Obstacle> {
    let Puzzle { rules, start, goal } = puzzle;
    let cells = |label| rules.cells_of(start, label) | rules.cells_of(goal, label);
    rules.labels().find_map(|label| imbalance(puzzle, label, cells(label))).map(Obstacle::Counts)
}

/// The totals agree, so if any region is out of balance then one with a goal cell is short of a piece.
fn regions(puzzle: &Puzzle) -> Option<Obstacle> {
    let Puzzle { rules, goal, .. } = puzzle;
    for label in rules.labels() {
        let mut unchecked = rules.cells_of(goal, label);
        while let Some(cell) = unchecked.first() {
            let region = rules.region(label, cell);
            if let Some(short) = imbalance(puzzle, label, region).filter(|found| found.start < found.goal) {
                return Some(Obstacle::Regions(short));
            }
            unchecked = unchecked - region;
        }
    }
    None
}

/// With one blank, each move is one swap and takes the blank to the other side of a two-coloured
/// board. So the permutation from start to goal is odd exactly when the blank changes side.
fn parity(puzzle: &Puzzle) -> Option<Obstacle> {
    let Puzzle { rules, start, goal } = puzzle;
    let blank = rules.blank(start).filter(|_| puzzle.all_distinct())?;
    let (goal_blank, [own_side, other_side]) = (rules.blank(goal)?, rules.sides(blank)?);

    let mut home: [Cell; MAX_CELLS] = [goal_blank; MAX_CELLS];
    for (cell, label) in rules.pieces(start) {
        home[cell as usize] = rules.cells_of(goal, label).first()?;
    }
    let home = |cell: Cell| home[cell as usize];
    let floor = rules.grid.floor();
    let inversions = floor.map(|a| floor.filter(|&b| a < b && home(a) > home(b)).count()).sum::<usize>();
    if (inversions % 2 == 1) == other_side.has(goal_blank) {
        return None;
    }

    // Any two pieces would do. The clearest are a misplaced one and the one that stands on its goal.
    let pieces = start.occupied();
    let misplaced = pieces.into_iter().find(|&cell| home(cell) != cell && pieces.has(home(cell)));
    Some(Obstacle::Parity(match misplaced {
        Some(cell) => Cells::only(cell) | Cells::only(home(cell)),
        None => (pieces & (own_side | other_side)).take(2).collect(),
    }))
}
