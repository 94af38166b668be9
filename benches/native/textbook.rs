//! Baseline: the textbook IDA* for Knight Spirit, without its cap of 15 moves.
//!
//! It is recursive, uses the k − 1 bound, and never undoes its last move.

use crate::knights::{CELLS, GOAL, Knights};
use crate::timed;
use serde_json::{Value, json};

fn reaches_goal(board: Knights, last_blank: usize, moves_left: u32) -> bool {
    board == GOAL
        || board.successors().any(|next| {
            next.blank() != last_blank
                && next.textbook_bound() < moves_left
                && reaches_goal(next, board.blank(), moves_left - 1)
        })
}

fn shortest(board: Knights) -> u32 {
    let mut bound = board.textbook_bound();
    while !reaches_goal(board, CELLS, bound) {
        bound += 1;
    }
    bound
}

pub fn measure(boards: &[Knights]) -> Value {
    let (lengths, milliseconds) = timed(|| boards.iter().copied().map(shortest).collect::<Vec<_>>());
    json!({ "name": "textbook IDA*", "lengths": lengths, "milliseconds": milliseconds })
}
