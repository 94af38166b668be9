//! Where a line of moves leads. Only the core knows what a move changes, and which positions are goals.

use super::Move;
use crate::message::{Code, Message};
use crate::notation;
use crate::puzzle::{Board, Cell, Position, Puzzle, Rules, Step};
use crate::search::{Problem, Space};
use serde::Serialize;

#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct PlacedPiece {
    /// Its place among the pieces of the start, in reading order.
    pub id: u32,
    pub label: String,
    /// For a block, its first cell.
    pub cell: [u8; 2],
}

/// The position after some moves.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Reached {
    /// The same puzzle, starting here.
    pub text: String,
    /// Rows of cells, each `.`, `#` or a label.
    pub squares: Vec<Vec<String>>,
    /// In reading order, so a piece's index here is its `id` in a play from `text`.
    pub pieces: Vec<PlacedPiece>,
    /// The cells that the last move went through, both ends included. Only a glide has any between them.
    pub route: Vec<[u8; 2]>,
    /// Whether it is a goal.
    pub solved: bool,
}

/// The moves that can be made from a puzzle's start.
pub fn legal_moves(puzzle: &Board) -> Vec<Move> {
    let mut steps = Vec::new();
    puzzle.moves(&puzzle.start(), &mut steps);
    steps.into_iter().map(|step| Move::of(step, puzzle.rules().grid())).collect()
}

/// Each move as a step, with the position after it, for as long as the moves are legal.
pub fn positions_along(puzzle: &Board, moves: &[Move]) -> impl Iterator<Item = (Step, Position)> {
    moves.iter().scan(puzzle.start(), |position, &next| {
        let step = legal_step(puzzle.rules(), position, next)?;
        *position = puzzle.apply(position, step);
        Some((step, *position))
    })
}

/// Plays moves from a puzzle's start. The first that is not legal is refused, by its index.
pub fn play(puzzle: &Puzzle, moves: &[Move]) -> Result<Reached, Message> {
    let puzzle = &Board::named(puzzle);
    let grid = puzzle.rules().grid();
    let mut position = puzzle.start();
    let mut ids = vec![0; grid.area().into()];
    for (id, cell) in (0..).zip(position.occupied()) {
        ids[usize::from(cell)] = id;
    }

    let mut played = 0;
    let mut route = Vec::new();
    for (step, after) in positions_along(puzzle, moves) {
        ids.swap(step.from.into(), step.to.into());
        played += 1;
        if played == moves.len() {
            route = puzzle.rules().waypoints(&position, step);
        }
        position = after;
    }
    if played < moves.len() {
        return Err(Code::BadRequest { detail: format!("moves[{played}]") }.into());
    }

    let from_here = puzzle.starting_at(position).setup();
    let placed = |(cell, label): (Cell, _)| PlacedPiece {
        id: ids[usize::from(cell)],
        label: puzzle.name_of(label).to_owned(),
        cell: grid.coordinates(cell),
    };
    Ok(Reached {
        text: notation::write(&from_here),
        squares: from_here.start,
        pieces: puzzle.rules().pieces(&position).map(placed).collect(),
        route: route.into_iter().map(|cell| grid.coordinates(cell)).collect(),
        solved: puzzle.is_goal(&position),
    })
}

fn legal_step(rules: &Rules, position: &Position, Move { from, to }: Move) -> Option<Step> {
    let step = Step { from: rules.grid().cell(from)?, to: rules.grid().cell(to)? };
    rules.refusal(position, step).is_none().then_some(step)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn played(moves: &[([u8; 2], [u8; 2])]) -> Result<Reached, Message> {
        let (puzzle, _) = notation::read_one("moves: step\nstart: AA#/..B\ngoal: .A#/A.B")?;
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
