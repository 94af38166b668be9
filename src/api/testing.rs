//! What the tests of tasks share: the oracle, and running a task to its end.

#[allow(dead_code, reason = "the integration tests use the rest")]
#[path = "../../tests/common/oracle.rs"]
pub mod oracle;
#[allow(dead_code, reason = "the integration tests use the rest")]
#[path = "../../tests/common/random.rs"]
pub mod random;

use super::{Best, Task};
use crate::message::Message;
use crate::notation::read_one;
use crate::puzzle::{Classic, Step};
use crate::solver::TableCache;
use oracle::{Board, Rows};
use std::collections::{HashMap, VecDeque};

pub fn classic(text: &str) -> Classic {
    Classic::of(&read_one(text).unwrap().0)
}

pub fn replays(board: &Board, puzzle: &Classic, steps: &[Step]) -> bool {
    board.replays(&Best::of(steps, puzzle.rules().grid()).moves)
}

pub fn finish<T: Task>(task: &mut T, tables: &mut TableCache) -> Result<T::Output, Message> {
    loop {
        if let Some(output) = task.slice(tables, &|| 0.0)? {
            return Ok(output);
        }
    }
}

pub fn distances(board: &Board) -> HashMap<Rows, u32> {
    let mut known = HashMap::from([(board.goal.clone(), 0)]);
    let mut queue = VecDeque::from([board.goal.clone()]);
    while let Some(rows) = queue.pop_front() {
        let further = known[&rows] + 1;
        for step in board.legal_moves(&rows) {
            known.entry(oracle::after(&rows, step)).or_insert_with_key(|next| {
                queue.push_back(next.clone());
                further
            });
        }
    }
    known
}
