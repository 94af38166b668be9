//! A puzzle with its cells spelt out, as an editor holds it or as it was read. Nothing is checked yet.

use super::Movement;
use serde::{Deserialize, Serialize};

pub const EMPTY: &str = ".";
pub const WALL: &str = "#";

/// The grids are lists of rows, and each cell is `.`, `#` or a label.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Setup {
    pub title: String,
    /// The movement of every label that `exceptions` does not name.
    pub movement: Movement,
    /// They may name labels that are not on the board.
    pub exceptions: Vec<(String, Movement)>,
    pub start: Vec<Vec<String>>,
    pub goal: Vec<Vec<String>>,
}

impl Setup {
    /// A setup with no title, on which every piece moves alike.
    pub fn plain(movement: Movement, start: Vec<Vec<String>>, goal: Vec<Vec<String>>) -> Self {
        Self { title: String::new(), movement, exceptions: Vec::new(), start, goal }
    }

    pub fn untitled(self) -> Self {
        Self { title: String::new(), ..self }
    }

    /// The cells of the start, then those of the goal.
    pub fn cells(&self) -> impl Iterator<Item = &String> {
        self.start.iter().chain(&self.goal).flatten()
    }

    /// Those of them that hold a piece.
    pub fn pieces(&self) -> impl Iterator<Item = &String> {
        self.cells().filter(|cell| *cell != EMPTY && *cell != WALL)
    }
}
