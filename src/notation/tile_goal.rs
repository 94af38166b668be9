//! The goals that courses give to numbered tiles. One grid of tiles does not say which it means.

use crate::message::{Code, Message};
use crate::puzzle::{Balanced, Board, Classic, EMPTY, Puzzle, Setup, Symbol, Tiles};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum TileGoal {
    #[default]
    BlankLast,
    BlankFirst,
    /// Clockwise from the top left, with the blank at its end.
    Snail,
}

impl TileGoal {
    pub const ALL: [Self; 3] = [Self::BlankLast, Self::BlankFirst, Self::Snail];

    pub fn name(self) -> &'static str {
        match self {
            Self::BlankLast => "blank-last",
            Self::BlankFirst => "blank-first",
            Self::Snail => "snail",
        }
    }

    pub fn named(name: &str) -> Result<Self, Message> {
        Self::ALL.into_iter().find(|goal| goal.name() == name).ok_or_else(|| {
            Code::UnknownGoal { name: name.into(), known: Self::ALL.map(Self::name).join(", ") }.into()
        })
    }

    /// Says that this goal was assumed.
    pub fn note(self) -> Message {
        match self {
            Self::BlankLast => Code::GoalBlankLast,
            Self::BlankFirst => Code::GoalBlankFirst,
            Self::Snail => Code::GoalSnail,
        }
        .into()
    }

    pub fn grid(self, rows: usize, columns: usize) -> Vec<Vec<Symbol>> {
        let tile = |row: usize, column: usize| match self {
            Self::BlankLast => row * columns + column + 1,
            Self::BlankFirst => row * columns + column,
            Self::Snail => place_in_spiral(row, column, rows, columns) + 1,
        };
        (0..rows)
            .map(|row| (0..columns).map(|column| label(tile(row, column) % (rows * columns))).collect())
            .collect()
    }

    /// The same start, with this goal.
    pub fn applied_to(self, puzzle: &Puzzle) -> Result<Puzzle, Message> {
        let setup = puzzle.setup();
        Ok(Puzzle::new(Setup { goal: self.grid(setup.start.len(), setup.start[0].len()), ..setup })?)
    }

    /// Whether the start of a board of numbered tiles can reach this goal. It takes no search.
    pub fn is_reachable_in(self, puzzle: &Puzzle) -> bool {
        self.applied_to(puzzle).is_ok_and(|puzzle| is_solvable(&puzzle))
    }
}

/// Where a puzzle's own goal can't be reached, names the usual ones that can.
pub fn other_goals(puzzle: &Puzzle) -> Option<Message> {
    if is_solvable(puzzle) {
        return None;
    }
    let reachable = TileGoal::ALL.into_iter().filter(|goal| goal.is_reachable_in(puzzle));
    let names: Vec<&str> = reachable.map(TileGoal::name).collect();
    (!names.is_empty()).then(|| Code::OtherGoal { names: names.join(", ") }.into())
}

/// A tile's label, where 0 is the blank.
pub(super) fn label(tile: usize) -> Symbol {
    if tile == 0 { EMPTY.into() } else { tile.to_string().into() }
}

fn is_solvable(puzzle: &Puzzle) -> bool {
    let classic = Board::of(puzzle).and_then(|board| Classic::of(&Balanced::of(&board).ok()?));
    classic.is_some_and(|classic| Tiles::of(&classic).is_some())
}

/// A spiral is its top row, and then the spiral of the rest turned a quarter to the left.
fn place_in_spiral(row: usize, column: usize, rows: usize, columns: usize) -> usize {
    if row == 0 {
        column
    } else {
        columns + place_in_spiral(columns - 1 - column, row - 1, columns, rows - 1)
    }
}
