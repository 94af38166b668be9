//! The rules for the order of a search. Without one, a board or a maze has the order in docs/algorithms.md.

use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Ties {
    /// Successors come by name, and of equal priorities the first name is taken.
    Alphabetical,
    /// Successors come as the puzzle lists them, and of equal priorities the one generated first is taken.
    Oldest,
}

impl Ties {
    pub const ALL: [Self; 2] = [Self::Alphabetical, Self::Oldest];

    pub fn name(self) -> &'static str {
        match self {
            Self::Alphabetical => "alphabetical",
            Self::Oldest => "oldest",
        }
    }
}
