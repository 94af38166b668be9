//! Where a line of moves leads. Only the core knows what a move changes, and which positions are goals.

use super::Move;
use crate::message::Message;
use crate::notation::{self, Board};
use crate::puzzle::{Cell, Position, Puzzle, Rules, Setup, Step};
use serde::Serialize;

#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct PlacedPiece {
    /// Its place among the pieces of the start, in reading order.
    pub id: u32,
    pub label: String,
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
    /// Whether it is a goal.
    pub solved: bool,
}

/// Plays moves from a puzzle's start. The first that is not legal is refused, by its index.
pub fn play(setup: &Setup, moves: &[Move]) -> Result<Reached, Message> {
    let Puzzle { rules, start, goal } = setup.puzzle();
    let grid = rules.grid;
    let mut ids = vec![0; grid.area().into()];
    for (id, cell) in (0..).zip(start.occupied()) {
        ids[usize::from(cell)] = id;
    }

    let mut position = start;
    for (index, &next) in moves.iter().enumerate() {
        let Some(step) = legal_step(&rules, &position, next) else {
            return Err(Message::new("bad-request").with(format!("moves[{index}]")));
        };
        position = rules.after(&position, step);
        ids.swap(step.from.into(), step.to.into());
    }

    let squares = (0..grid.area()).map(|cell| rules.label_at(&position, cell)).collect();
    let from_here = Setup { start: squares, ..setup.clone() };
    let placed = |(cell, label): (Cell, _)| PlacedPiece {
        id: ids[usize::from(cell)],
        label: setup.labels[usize::from(label)].clone(),
        cell: grid.coordinates(cell),
    };
    Ok(Reached {
        text: notation::write(&from_here),
        squares: Board::of(&from_here).start,
        pieces: rules.pieces(&position).map(placed).collect(),
        solved: position == goal,
    })
}

fn legal_step(rules: &Rules, position: &Position, Move { from, to }: Move) -> Option<Step> {
    let step = Step { from: rules.grid.cell(from)?, to: rules.grid.cell(to)? };
    rules.refusal(position, step).is_none().then_some(step)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn played(moves: &[([u8; 2], [u8; 2])]) -> Result<Reached, Message> {
        let (setup, _) = notation::read_one("moves: step\nstart: AA#/..B\ngoal: .A#/A.B")?;
        let moves: Vec<_> = moves.iter().map(|&(from, to)| Move { from, to }).collect();
        play(&setup, &moves)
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
            assert_eq!(refusal, Message::new("bad-request").with("moves[1]"));
        }
    }
}
