//! Where a line of moves leads. Only the core knows what a move changes, and which positions are goals.

use super::Move;
use crate::message::{Code, Message};
use crate::notation;
use crate::puzzle::{Game, GameMove, Place, Playable, Position, Symbol};
use crate::search::{Problem, Space};
use serde::Serialize;
use std::cmp::Ordering;

#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct PlacedPiece {
    /// Its place among the pieces of the start, in reading order.
    pub id: u32,
    pub label: String,
    /// The piece's cell, or a block's first cell.
    pub cell: [u8; 2],
}

/// The position after some moves.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Reached {
    /// The text of the puzzle that starts at this position.
    pub text: String,
    /// Rows of cells, each `.`, `#` or a label.
    #[cfg_attr(feature = "wasm", tsify(type = "string[][]"))]
    pub squares: Vec<Vec<Symbol>>,
    /// In reading order, so a piece's index here is its `id` in a play from `text`.
    pub pieces: Vec<PlacedPiece>,
    /// The cells that the last move went through, both ends included. Only a glide has any between them.
    pub route: Vec<[u8; 2]>,
    /// Whether it is a goal.
    pub solved: bool,
}

/// The moves that can be made from a puzzle's start.
pub fn legal_moves(puzzle: &Game) -> Vec<Move> {
    let mut moves = Vec::new();
    puzzle.moves(&puzzle.start(), &mut moves);
    moves.into_iter().map(|by| Move::of(by, puzzle.size())).collect()
}

/// Each move as a move, with the position after it, for as long as the moves are legal.
pub fn positions_along(puzzle: &Game, moves: &[Move]) -> impl Iterator<Item = (GameMove, Position)> {
    moves.iter().scan(puzzle.start(), |position, next| {
        let by = next.in_game(puzzle.size()).filter(|&by| puzzle.is_legal(position, by))?;
        *position = puzzle.apply(position, by);
        Some((by, *position))
    })
}

/// A letter for each step on a level: left, up, right or down. A push has a capital.
pub fn lurd(game: &Game, moves: &[Move]) -> String {
    let mut before = game.start();
    let mut letters = String::new();
    for (&Move { from, to }, (by, after)) in moves.iter().zip(positions_along(game, moves)) {
        let letter = match (to[0].cmp(&from[0]), to[1].cmp(&from[1])) {
            (Ordering::Less, _) => 'u',
            (Ordering::Greater, _) => 'd',
            (_, Ordering::Less) => 'l',
            _ => 'r',
        };
        let is_push = game.on_grid().pushed(&before, by).is_some();
        letters.push(if is_push { letter.to_ascii_uppercase() } else { letter });
        before = after;
    }
    letters
}

/// Plays moves from a puzzle's start. The first that is not legal is refused, by its index.
pub fn play(puzzle: &impl Playable, moves: &[Move]) -> Result<Reached, Message> {
    let puzzle = &Game::named(puzzle);
    puzzle.check_has_grid()?;
    let size = puzzle.size();
    let mut position = puzzle.start();
    let mut ids = vec![0; size.area().into()];
    for (id, (place, _)) in (0..).zip(puzzle.on_grid().pieces(&position)) {
        ids[usize::from(place)] = id;
    }

    let mut played = 0;
    let mut route = Vec::new();
    for (by, after) in positions_along(puzzle, moves) {
        for moved in puzzle.on_grid().pushed(&position, by).into_iter().chain([by]) {
            ids.swap(moved.from.into(), moved.to.into());
        }
        played += 1;
        if played == moves.len() {
            route = puzzle.on_grid().waypoints(&position, by);
        }
        position = after;
    }
    if played < moves.len() {
        return Err(Code::BadRequest { detail: format!("moves[{played}]") }.into());
    }

    let from_here = puzzle.starting_at(position).setup();
    let placed = |(place, label): (Place, &str)| PlacedPiece {
        id: ids[usize::from(place)],
        label: label.to_owned(),
        cell: size.coordinates(place),
    };
    Ok(Reached {
        text: notation::write(&from_here),
        squares: from_here.start,
        pieces: puzzle.on_grid().pieces(&position).into_iter().map(placed).collect(),
        route: route.into_iter().map(|place| size.coordinates(place)).collect(),
        solved: puzzle.is_goal(&position),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn played(moves: &[([u8; 2], [u8; 2])]) -> Result<Reached, Message> {
        let (puzzle, _) = notation::read_grid("moves: step\nstart: AA#/..B\ngoal: .A#/A.B")?;
        let moves: Vec<_> = moves.iter().map(|&(from, to)| Move { from, to }).collect();
        play(&puzzle, &moves)
    }

    #[test]
    fn no_moves_reach_the_start() {
        let reached = played(&[]).unwrap();
        assert_eq!(reached.squares, [["A", "A", "#"], [".", ".", "B"]]);
        assert!(!reached.solved);
    }

    #[test]
    fn alike_pieces_keep_their_ids_on_the_way_to_the_goal() {
        let reached = played(&[([0, 0], [1, 0])]).unwrap();
        let pieces: Vec<_> =
            reached.pieces.iter().map(|piece| (piece.id, &*piece.label, piece.cell)).collect();
        assert_eq!(pieces, [(1, "A", [0, 1]), (0, "A", [1, 0]), (2, "B", [1, 2])]);
        assert_eq!(reached.squares, [[".", "A", "#"], ["A", ".", "B"]]);
        assert_eq!(reached.text, "moves: step\nstart:\n.A#\nA.B\ngoal:\n.A#\nA.B\n");
        assert!(reached.solved);
    }

    #[test]
    fn an_illegal_move_is_refused_by_its_index() {
        let from_nothing = ([0, 0], [1, 0]);
        let diagonal = ([1, 0], [0, 1]);
        let into_a_wall = ([0, 1], [0, 2]);
        let off_the_board = ([1, 2], [1, 3]);
        for illegal in [from_nothing, diagonal, into_a_wall, off_the_board] {
            let refusal = played(&[([0, 0], [1, 0]), illegal]).unwrap_err();
            assert_eq!(refusal, Code::BadRequest { detail: "moves[1]".into() }.into());
        }
    }
}
