//! The rules of the game. Nothing outside this module works out which moves are legal.
//!
//! A [`Setup`] is anything that somebody wrote. It is validated into a [`Puzzle`], which is made
//! ready to search as a [`Classic`]. A method that needs more than that takes a type of
//! `properties`, which can only be made from a puzzle that has the property.

mod balance;
mod cells;
mod classic;
mod grid;
mod movement;
mod parity;
mod position;
mod properties;
mod rays;
mod refusal;
mod rules;
mod setup;
#[cfg(test)]
mod tests;
mod validated;

pub use balance::{Balanced, Imbalance, Scope};
pub use cells::{Cell, Cells};
pub use classic::Classic;
pub use grid::{Grid, MAX_CELLS, MAX_SIDE};
pub use movement::Movement;
pub use position::{Label, Position, Step};
pub use properties::{AlikeHoppers, Bipartite, DistinctPieces, OneBlank, Tiles};
pub use refusal::Refusal;
pub use rules::{Rules, UNREACHABLE};
pub use setup::{EMPTY, Setup, WALL};
pub use validated::{Puzzle, Square};
