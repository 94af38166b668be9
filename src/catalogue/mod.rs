//! The algorithms and heuristics that can be asked for by name, and what is true of each.
//! The page gets these same types, so nothing about them is written down twice.

mod algorithm;
mod heuristic;
mod ties;

pub use algorithm::{Algorithm, AlgorithmProperties, Family};
pub use heuristic::{Admissible, HeuristicName, HeuristicProperties};
pub use ties::Ties;

use serde::Serialize;

/// The puzzles that an algorithm or a heuristic is defined on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Fit {
    Any,
    /// The goal is one position, and moves can be taken back.
    OneGoal,
    OneBlank,
    SlidingTiles,
    /// All pieces have one label, and move by step, king or knight.
    AlikeHoppers,
    /// The goal shows one piece, and it is a car.
    OneCarHome,
    /// A maze, of any size: one piece, of one cell.
    OnePiece,
    Graph,
    /// A level whose rules are those of dots.
    Dots,
}
