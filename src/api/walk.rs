//! Where a line of moves leads in a large maze or a graph. Either is too large to send after each move, so only the
//! piece's cell is.

use super::{Move, positions_along};
use crate::message::{Code, Message};
use crate::puzzle::Game;
use crate::search::Problem;
use serde::Serialize;

#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Walked {
    pub cell: [u8; 2],
    /// The cells that the last move went through, both ends included. Only a glide has any between them.
    pub route: Vec<[u8; 2]>,
    /// Whether the position is a goal.
    pub solved: bool,
}

/// The puzzle that starts where these moves end. The first illegal move is refused, by its index.
pub fn starting_after(puzzle: &Game, moves: &[Move]) -> Result<Game, Message> {
    let mut end = puzzle.start();
    let mut played = 0;
    for (_, position) in positions_along(puzzle, moves) {
        end = position;
        played += 1;
    }
    if played < moves.len() {
        return Err(Code::BadRequest { detail: format!("moves[{played}]") }.into());
    }
    Ok(puzzle.starting_at(end))
}

/// Plays moves from the start of a maze or a graph, and refuses what [`starting_after`] does.
pub fn walk(maze: &Game, moves: &[Move]) -> Result<Walked, Message> {
    let size = maze.size();
    let end = starting_after(maze, moves)?.start();
    let before_last = starting_after(maze, &moves[..moves.len().saturating_sub(1)])?.start();
    let last = moves.last().and_then(|last| last.in_game(size));
    let route = last.map_or_else(Vec::new, |by| {
        maze.grid().map_or_else(|| vec![by.from, by.to], |grid| grid.waypoints(&before_last, by))
    });
    Ok(Walked {
        cell: size.coordinates(maze.place(&end)),
        route: route.into_iter().map(|place| size.coordinates(place)).collect(),
        solved: maze.is_goal(&end),
    })
}
