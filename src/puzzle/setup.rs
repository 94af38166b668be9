//! A puzzle with its cells spelt out, as an editor holds it or as it was read. Nothing is checked yet.

use super::{LevelRules, Movement, Symbol};
use serde::{Deserialize, Serialize};

/// What makes one piece.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Pieces {
    /// Each cell that has a label.
    #[default]
    Cells,
    /// All the cells of one label.
    Blocks,
}

impl Pieces {
    pub const ALL: [Self; 2] = [Self::Cells, Self::Blocks];

    pub fn name(self) -> &'static str {
        ["cells", "blocks"][self as usize]
    }
}

/// The grids are lists of rows, and each cell is `.`, `#`, `?` or a label.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Setup {
    pub title: String,
    #[serde(default)]
    pub pieces: Pieces,
    /// The movement of every label that `exceptions` does not name.
    pub movement: Movement,
    /// They may name labels that are not on the board.
    pub exceptions: Vec<(String, Movement)>,
    #[cfg_attr(feature = "wasm", tsify(type = "string[][]"))]
    pub start: Vec<Vec<Symbol>>,
    #[cfg_attr(feature = "wasm", tsify(type = "string[][]"))]
    pub goal: Vec<Vec<Symbol>>,
    /// What a move costs, by the cell where it ends. Without them, every move costs 1.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "wasm", tsify(type = "number[][] | undefined"))]
    pub costs: Option<Vec<Vec<u8>>>,
    /// Only a level has these.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rules: Option<LevelRules>,
}

impl Setup {
    /// A setup with no title, on which every piece is one cell and all move alike.
    pub fn plain(movement: Movement, start: Vec<Vec<Symbol>>, goal: Vec<Vec<Symbol>>) -> Self {
        Self {
            title: String::new(),
            pieces: Pieces::Cells,
            movement,
            exceptions: Vec::new(),
            start,
            goal,
            costs: None,
            rules: None,
        }
    }

    pub fn untitled(self) -> Self {
        Self { title: String::new(), ..self }
    }

    pub fn has_stride(&self) -> bool {
        self.movement == Movement::Stride || self.exceptions.iter().any(|&(_, own)| own == Movement::Stride)
    }

    /// The cells of the start, then those of the goal.
    pub fn cells(&self) -> impl Iterator<Item = &str> {
        self.start.iter().chain(&self.goal).flatten().map(Symbol::as_ref)
    }

    /// The labels on the cells of the start, and then on those of the goal.
    pub fn labels(&self) -> impl Iterator<Item = &str> {
        self.start.iter().chain(&self.goal).flatten().filter_map(Symbol::label)
    }
}
