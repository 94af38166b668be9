//! A puzzle as it was written down, and the same made ready to search.

use super::{Cell, Grid, Label, Movement, Position, Rules};

/// What a cell of a [`Setup`] holds. Walls belong to the grid, and are `None` here.
pub type Square = Option<Label>;

/// A puzzle as read from text: small enough to hold 20,000 of, and able to be written back.
///
/// Whoever builds one keeps to these: `labels` is sorted, has no repeats and lists exactly the
/// labels on either grid; `start` and `goal` have a square for each cell; no piece is on a wall.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    pub title: String,
    pub grid: Grid,
    /// The movement of every label that `exceptions` does not name.
    pub movement: Movement,
    /// Sorted by label. They may name labels that are not on the board.
    pub exceptions: Vec<(String, Movement)>,
    pub labels: Vec<String>,
    pub start: Vec<Square>,
    pub goal: Vec<Square>,
}

impl Setup {
    pub fn movement_of(&self, label: &str) -> Movement {
        self.exceptions.iter().find(|(name, _)| name == label).map_or(self.movement, |exception| exception.1)
    }

    pub fn puzzle(&self) -> Puzzle {
        let rules = Rules::new(self.grid, self.labels.iter().map(|label| self.movement_of(label)).collect());
        let place = |squares: &[Square]| {
            rules
                .position((0..).zip(squares).filter_map(|(cell, square): (Cell, _)| Some((cell, (*square)?))))
        };
        Puzzle { start: place(&self.start), goal: place(&self.goal), rules }
    }
}

/// Rules, a start and a goal.
#[derive(Clone, Debug)]
pub struct Puzzle {
    pub rules: Rules,
    pub start: Position,
    pub goal: Position,
}

impl Puzzle {
    /// Whether the two differ in their starts at most.
    pub fn same_space(&self, other: &Self) -> bool {
        (self.rules.grid, &self.rules.movements, self.goal)
            == (other.rules.grid, &other.rules.movements, other.goal)
    }

    /// Whether no two pieces of the goal share a label.
    pub fn all_distinct(&self) -> bool {
        self.rules.labels().all(|label| self.rules.cells_of(&self.goal, label).size() == 1)
    }

    /// Distinct stepping tiles and one blank, on a rectangle of at least 2x2 with no walls.
    pub fn is_sliding_tiles(&self) -> bool {
        let Rules { grid, movements, .. } = &self.rules;
        grid.walls.is_empty()
            && grid.rows.min(grid.columns) >= 2
            && movements.iter().all(|&movement| movement == Movement::Step)
            && self.rules.blank(&self.goal).is_some()
            && self.all_distinct()
    }
}
