//! The kind of a puzzle and the limits of each kind, which decide how the page draws it.

use crate::puzzle::{Game, Grid, MAX_CELLS, MAX_LEVEL_SIDE, MAX_MAZE_SIDE, Pieces, Puzzle, Setup};
use crate::search::Side;
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

#[derive(Clone, Copy, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum PuzzleKind {
    /// Any number of pieces stand on a grid that fits a board.
    Board,
    /// One piece, of one cell, stands on a grid that fits a board.
    SmallMaze,
    /// The maze is no board, because it is too large or its piece strides from room to room.
    LargeMaze,
}

impl PuzzleKind {
    /// A board that is still being drawn may be invalid. It has a kind all the same.
    pub fn of(setup: Setup) -> Self {
        let has_stride = setup.has_stride();
        let Ok(puzzle) = Puzzle::new(setup) else {
            return if has_stride { Self::LargeMaze } else { Self::Board };
        };
        let game = Game::named(&puzzle);
        if game.relaxed().is_none() {
            Self::LargeMaze
        } else if game.lone_movement().is_some() && is_written_as_maze(&puzzle) {
            Self::SmallMaze
        } else {
            Self::Board
        }
    }
}

/// A lone piece may also be the first cell of a block, or the first of several pieces that the goal shows.
fn is_written_as_maze(puzzle: &Puzzle) -> bool {
    let goal_pieces = puzzle.squares(Side::Goal).iter().filter(|square| square.label().is_some()).count();
    puzzle.pieces() == Pieces::Cells && puzzle.labels().len() == 1 && goal_pieces <= 1
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct SizeLimits {
    board_cells: usize,
    maze_side: usize,
    level_side: usize,
}

pub const SIZE_LIMITS: SizeLimits =
    SizeLimits { board_cells: MAX_CELLS, maze_side: MAX_MAZE_SIDE, level_side: MAX_LEVEL_SIDE };

/// Whether any number of pieces could stand on a grid of this size. A larger grid can only be a large maze.
#[wasm_bindgen(js_name = fitsBoard)]
pub fn fits_board(rows: usize, columns: usize) -> bool {
    Grid::new(rows, columns).is_ok()
}
