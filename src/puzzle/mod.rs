//! The rules of the game. Nothing outside this module works out which moves are legal.
//!
//! A [`Setup`] is anything that somebody wrote. It is validated into a [`Puzzle`], a [`Level`] or a [`Graph`], which is made
//! ready to search as a [`Game`]. A method that needs more than that takes a [`Board`], a [`Balanced`], a
//! [`Classic`] or a type of `properties`, which can only be made from a puzzle that has the property.

mod any;
mod balance;
mod blocks;
mod board;
mod cells;
mod classic;
mod costs;
mod decimal;
mod game;
mod goal;
mod graph;
mod grid;
mod invalid;
mod kinds;
mod level;
mod movement;
mod moves;
mod names;
mod own_heuristic;
mod parity;
mod piece_kinds;
mod position;
mod properties;
mod rays;
mod reach;
mod refusal;
mod rules;
mod setup;
mod shape;
mod size;
mod symbol;
mod symmetry;
#[cfg(test)]
mod tests;
mod validated;
mod written;

pub use any::{AnyPuzzle, AnySetup, Playable};
pub use balance::{Balanced, Imbalance, Scope};
pub use board::Board;
pub use cells::{Cell, Cells};
pub use classic::Classic;
pub use costs::{COSTS, Costs};
pub use decimal::Decimal;
pub use game::Game;
pub use goal::ClosedGoal;
pub use graph::{
    EdgeSetup, Graph, GraphFault, GraphPart, GraphSetup, MAX_EDGES, MAX_NAME, MAX_NODES, NodeSetup,
};
pub use grid::{Grid, MAX_CELLS, MAX_SIDE};
pub use invalid::Invalid;
#[cfg(test)]
pub use kinds::OneWay;
pub use level::{BOX, DOT, Floor, Level, LevelRules, MAX_LEVEL_SIDE, NO_WAY, PLAYER, Spot, Spots, Way};
pub use movement::Movement;
pub use moves::{BoardMove, GameMove};
pub use names::{cell_name, file_name};
pub use own_heuristic::{OwnHeuristic, Situation};
pub use position::{Label, Position};
pub use properties::{AlikeHoppers, Bipartite, DistinctPieces, OneBlank, OneCarHome, Tiles};
pub use reach::UNREACHABLE;
pub use refusal::Refusal;
pub use rules::Rules;
pub use setup::{Pieces, Setup};
pub use shape::Shape;
pub use size::{MAX_MAZE_SIDE, Place, Size};
pub use symbol::{ANY, EMPTY, Mark, Symbol, WALL};
pub use symmetry::Symmetric;
pub use validated::{Puzzle, Square};
