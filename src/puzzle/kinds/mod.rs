//! The kinds of puzzle, one a module, and the contract that each of them keeps.
//!
//! [`Kind`] is all that searching, dealing and auditing need, and knows of no grid. A kind that is drawn on a
//! grid keeps [`OnGrid`] too.
//!
//! A move is a [`GameMove`] between two places. A board's own searches pack it into a `BoardMove`, and an
//! answer spells it out in rows and columns.
//!
//! A kind's moves count as one-way unless it says how to take them back. Only then does `Game::reversible`
//! give anything. One-way moves change this work:
//!
//! | work | with one-way moves |
//! | --- | --- |
//! | IDA\* and iterative deepening | They look for the move that leads back to the parent. |
//! | a table of costs, and so dealing and the audit | It lists all that the start leads to, and goes backwards over those moves. A position that gets no cost is dead, and is neither dealt nor audited. |
//! | the check that a depth-first search is not going in circles | It uses BFS. |
//! | the map | It lists each move at both of its ends, and measures distances only along the moves. |
//! | bidirectional search | It is refused, with `needs-reversible`. |
//! | the coach | It solves from each successor, and calls one with no solution lost. |

mod board;
mod graph;
mod level;
mod maze;
mod on_grid;
#[cfg(test)]
mod one_way;
mod stretches;

pub(super) use board::OnBoard;
pub(super) use maze::Maze;
pub use on_grid::OnGrid;
#[cfg(test)]
pub use one_way::OneWay;

use super::{Board, Game, GameMove, Graph, Level, Place, Position};
use crate::search::{Cliques, Cost, Reverse};
use enum_dispatch::enum_dispatch;

/// The rules of a puzzle of any kind. It is an enum, since calls through a pointer slow a search by a quarter.
#[enum_dispatch(Kind)]
#[derive(Debug, PartialEq)]
pub enum AnyKind {
    OnBoard,
    Maze,
    Graph,
    Level,
    #[cfg(test)]
    OneWay,
}

/// The rules of one puzzle. A position is a few words, which only its kind can read, and a move is between
/// two numbered places.
#[enum_dispatch]
pub trait Kind {
    /// How many of a position's words tell it from all others.
    fn key_width(&self) -> usize;

    /// The position that has these words.
    fn unpack(&self, key: &[u64]) -> Position;

    /// Appends the legal moves, always in the same order. No two lead to the same position.
    fn moves(&self, position: &Position, moves: &mut Vec<GameMove>);

    fn apply(&self, position: &Position, by: GameMove) -> Position;

    /// What a move costs, unless the game has costs by the cell.
    fn cost_of(&self, _by: GameMove) -> Cost {
        1
    }

    fn is_goal(&self, position: &Position) -> bool;

    /// The goal, if it is one position.
    fn only_goal(&self) -> Option<Position>;

    /// The place of a position's first piece.
    fn place(&self, position: &Position) -> Place;

    /// The rules for a game that begins elsewhere, unless they are these same ones.
    fn starting_at(&self, _start: Position) -> Option<AnyKind> {
        None
    }

    /// If every position is one small number: how many there can be.
    fn key_range(&self) -> Option<usize> {
        None
    }

    /// Only a kind in which every move can be taken back may say how.
    fn reverse(&self) -> Option<Reverse<Game>> {
        None
    }

    /// The move between two positions, if the kind can tell without trying each.
    fn move_between(&self, _from: &Position, _to: &Position) -> Option<GameMove> {
        None
    }

    /// The cliques that a position belongs to, if every move costs 1.
    fn cliques(&self, _position: &Position) -> Option<Cliques<'_>> {
        None
    }

    /// How many moves all its positions have together, if there may be far more of them than positions.
    fn dense_moves(&self) -> Option<u64> {
        None
    }

    /// The puzzle as a board, for the methods that work on bits.
    fn board(&self) -> Option<&Board> {
        None
    }

    fn graph(&self) -> Option<&Graph> {
        None
    }

    fn level(&self) -> Option<&Level> {
        None
    }

    fn grid(&self) -> Option<&dyn OnGrid> {
        None
    }
}
