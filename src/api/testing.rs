//! What the tests of tasks share: the oracle, and running a task to its end.

#[path = "../../tests/common/dijkstra.rs"]
mod dijkstra;
#[path = "../../tests/common/level.rs"]
pub mod level;
#[allow(dead_code, reason = "the integration tests use the rest")]
#[path = "../../tests/common/oracle.rs"]
pub mod oracle;
#[allow(dead_code, reason = "the integration tests use the rest")]
#[path = "../../tests/common/random.rs"]
pub mod random;
pub mod sokoban;
#[path = "../../tests/common/terrain.rs"]
pub mod terrain;

use super::{Best, Task};
use crate::message::Message;
use crate::notation::{read_grid, read_one};
use crate::puzzle::{Balanced, Board, BoardMove, Classic, Game, GameMove};
use crate::solver::TableCache;
use oracle::TextBoard;

pub fn classic(text: &str) -> Classic {
    Classic::of(&Balanced::of(&board_of(text)).unwrap()).unwrap()
}

pub fn board_of(text: &str) -> Board {
    Board::of(&read_grid(text).unwrap().0).unwrap()
}

pub fn game_of(text: &str) -> Game {
    Game::of(&read_one(text).unwrap().0)
}

pub fn replays(board: &TextBoard, puzzle: &Board, moves: &[BoardMove]) -> bool {
    let moves: Vec<GameMove> = moves.iter().map(|&by| by.into()).collect();
    board.replays(&Best::of(&moves, &puzzle.clone().into()).moves)
}

pub fn finish<T: Task>(task: &mut T, tables: &mut TableCache) -> Result<T::Output, Message> {
    loop {
        if let Some(output) = task.slice(tables, &|| 0.0)? {
            return Ok(output);
        }
    }
}
