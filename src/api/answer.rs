//! What a solve gives back.

use crate::message::Message;
use crate::notation;
use crate::puzzle::{Decimal, Game, GameMove, Size};
use crate::search::Side;
pub use crate::solver::{Deadlock, Others};
use serde::Serialize;

/// The outcome of a solve, and how it was reached.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Answer {
    #[serde(flatten)]
    pub outcome: Outcome,
    /// The algorithm that gave the outcome.
    pub algorithm: &'static str,
    /// Its heuristic, if it has one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub heuristic: Option<&'static str>,
    pub stats: Stats,
    /// What was assumed or left unused.
    pub notes: Vec<Message>,
}

impl Answer {
    /// The page follows a graph's solution by its nodes' numbers, which no caller is given.
    pub(crate) fn without_node_numbers(mut self) -> Self {
        if let Outcome::Solved { moves, path: Some(_), .. } = &mut self.outcome {
            moves.clear();
        }
        self
    }

    /// The length as some judges count it, if these notes on its input say that it is a judge's maze.
    pub(crate) fn cells_counted(&self, input_notes: &[Message]) -> Option<Message> {
        let Outcome::Solved { length, optimal: true, .. } = self.outcome else { return None };
        notation::cells_counted(input_notes, length)
    }
}

/// Solved, proved impossible, or not known.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(tag = "status", rename_all = "lowercase")]
pub enum Outcome {
    /// `moves` has `length` legal moves from start to goal. Unless the puzzle has costs, `cost` is
    /// the same. `optimal` means that no solution costs less, as has been proved.
    ///
    /// On a graph `moves` is empty, and `path` has the nodes' names from the start to a goal.
    #[non_exhaustive]
    Solved {
        length: u32,
        /// The cost, rounded up if it has a fraction. Only on a graph can it have one.
        #[serde(skip)]
        cost: u32,
        #[serde(rename = "cost")]
        exact_cost: Decimal,
        optimal: bool,
        #[cfg_attr(all(feature = "wasm", target_arch = "wasm32"), serde(serialize_with = "moves_as_bytes"))]
        moves: Vec<Move>,
        #[serde(skip_serializing_if = "Option::is_none")]
        path: Option<Vec<String>>,
        /// In Sokoban, how many of the moves push a box.
        #[serde(skip_serializing_if = "Option::is_none")]
        pushes: Option<u32>,
    },
    /// No moves lead to the goal.
    #[non_exhaustive]
    Impossible { reason: Impossibility, evidence: Evidence },
    /// Stopped early, having proved that no solution costs less than the lower bound.
    #[non_exhaustive]
    Limit {
        reason: Limit,
        #[serde(rename = "lowerBound")]
        lower_bound: u32,
        /// The best solution that `auto` had found.
        #[serde(skip_serializing_if = "Option::is_none")]
        best: Option<Best>,
    },
}

/// A solution that is not proved optimal.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Best {
    pub length: u32,
    pub cost: u32,
    #[cfg_attr(all(feature = "wasm", target_arch = "wasm32"), serde(serialize_with = "moves_as_bytes"))]
    pub moves: Vec<Move>,
}

impl Best {
    pub(crate) fn of(moves: &[GameMove], game: &Game) -> Self {
        let written = moves.iter().map(|&by| Move::of(by, game.size())).collect();
        Self { length: moves.len() as u32, cost: game.cost_along(moves).ceil(), moves: written }
    }
}

/// A piece going between two cells, each `[row, column]` from 0 at the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Move {
    pub from: [u8; 2],
    pub to: [u8; 2],
}

impl Move {
    pub(crate) fn of(by: GameMove, size: Size) -> Self {
        Self { from: size.coordinates(by.from), to: size.coordinates(by.to) }
    }

    /// `None` if either cell is off the board.
    pub(crate) fn in_game(self, size: Size) -> Option<GameMove> {
        Some(GameMove { from: size.place(self.from)?, to: size.place(self.to)? })
    }
}

/// A solution may have thousands of moves, so they cross to the page as one typed array, four bytes to a
/// move. `www/src/engine/moves.ts` makes objects of them again, far sooner than the wasm could.
#[cfg(all(feature = "wasm", target_arch = "wasm32"))]
fn moves_as_bytes<S: serde::Serializer>(moves: &[Move], serializer: S) -> Result<S::Ok, S::Error> {
    let cells: Vec<[[u8; 2]; 2]> = moves.iter().map(|&Move { from, to }| [from, to]).collect();
    serializer.serialize_bytes(cells.as_flattened().as_flattened())
}

/// Why there is no solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Impossibility {
    /// The start and goal have different numbers of some label.
    Counts,
    /// They have different numbers of a label in a region that it cannot enter or leave.
    Regions,
    /// The goal needs an odd number of swaps where the moves give an even one, or the reverse.
    Parity,
    /// Every position that can be reached was tried: of the whole puzzle, or of a few of its pieces.
    Exhausted,
    /// One box of a level can never reach a target, or the player can never reach one dot.
    Deadlock,
}

/// What to show on the board for an [`Impossibility`].
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Evidence {
    /// The label whose numbers differ, or `.` if an open goal needs more empty cells than there are.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub label: Option<String>,
    /// How many of it the start has in `cells`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub start: Option<u32>,
    /// How many of it the goal has in `cells`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub goal: Option<u32>,
    /// The label's cells in either grid, the region, the two cells whose swap parity forbids, or the
    /// start's cells of a few pieces that cannot all get home.
    pub cells: Vec<[u8; 2]>,
    /// How many positions were exhausted: of the whole puzzle, or with `others` of the easier one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub positions: Option<u64>,
    /// The end that those of the whole puzzle were reached from.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub from: Option<End>,
    /// If only the pieces on `cells` were followed, what became of the others.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub others: Option<Others>,
    /// What holds back the box or the dot on `cells`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub deadlock: Option<Deadlock>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum End {
    Start,
    Goal,
}

impl End {
    pub(crate) fn of(side: Side) -> Self {
        match side {
            Side::Start => Self::Start,
            Side::Goal => Self::Goal,
        }
    }
}

/// The limit that stopped a search.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Limit {
    Time,
    Memory,
    Moves,
    /// Ctrl-C, on the command line.
    Interrupted,
}

/// The work that a solve took.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Stats {
    /// Positions whose successors were generated.
    pub expanded: u64,
    /// Successors, seen before or not.
    pub generated: u64,
    /// The most positions held at one time.
    pub stored: u64,
    pub milliseconds: f64,
}
