//! The rules of the game. Nothing outside this module works out which moves are legal.

mod cells;
mod grid;
mod movement;
mod position;
mod refusal;
mod rules;
mod setup;

pub use cells::{Cell, Cells};
pub use grid::{Grid, MAX_CELLS, MAX_SIDE};
pub use movement::Movement;
pub use position::{Label, Position, Step};
pub use refusal::Refusal;
pub use rules::{Rules, UNREACHABLE};
pub use setup::{Puzzle, Setup, Square};
