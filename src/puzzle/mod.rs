//! The rules of the game. Nothing outside this module works out which moves are legal.
//!
//! A [`Setup`] is anything that somebody wrote. It is validated into a [`Puzzle`], a [`Level`] or a [`Graph`], which is made
//! ready to search as a [`Game`]. A method that needs more than that takes a [`Board`], a [`Balanced`], a
//! [`Classic`] or a type of `properties`, which can only be made from a puzzle that has the property.
//!
//! A fast method is chosen from a puzzle's properties, and never from its name. These types have private
//! fields, so holding one shows that the method's assumptions are true.
//!
//! | type | shows that | is taken by |
//! | --- | --- | --- |
//! | [`Game`] | it is a valid puzzle of any kind, with or without costs | solving, tracing, dealing by cost, the audit, playing moves |
//! | `Reversible` | every move can be taken back | bidirectional search, a table of costs that begins at the goal, skipping the move back, the map |
//! | `ClosedGoal`, `GoalPosition` | the goal is one known position | bidirectional search, a table of costs that begins at the goal |
//! | `solver::Prepared` | it is a game with no obstacle that shows without a search | starting a method, building a heuristic |
//! | [`Board`] | every move costs 1 and can be taken back, and there are at most 64 cells | the atlas, dealing by walks, the bounds by distance |
//! | [`Balanced`] | each region has the pieces that its goal cells need, and a place for any over | `auto` on a board, the matching bound, the beams |
//! | [`Classic`] | it is balanced, a piece is one cell, none glides, and the goal is one position | the next four rows, regions, move pruning, placing, blaming, the sweep |
//! | `OneBlank`, `DistinctPieces` | there is one empty cell; and no two pieces are alike | the differences; parity |
//! | `Tiles` | distinct pieces step on an open rectangle, and the parity is right | pattern tables and their search |
//! | `AlikeHoppers` | there is one label, and it does not slide | solving by matching |
//! | `Bipartite` | every move changes the parity of the distance | rounding bounds up, the bound by flows, the coach's shortcut |
//! | `Symmetric` | the walls, the goal and each piece are their own mirror images | folding the search of Klotski |
//! | `OneCarHome` | the goal shows one piece, a car | the blocking bound |
//! | `atlas::CompleteAtlas` | a position that it serves and lacks cannot reach the goal | looking up distances and paths |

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
