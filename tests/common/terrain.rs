//! Seeded mazes, and seeded boards with costs.

use super::oracle::{Rows, TextBoard};
use super::random;
use fastrand::Rng;
use std::ops::Range;

const MOVEMENTS: [&str; 8] = ["step", "king", "knight", "rook", "bishop", "queen", "glide", "stride"];

/// Boards of several pieces with costs, and mazes, in turn.
pub fn mixed(seeds: Range<u64>) -> impl Iterator<Item = TextBoard> {
    seeds.flat_map(|seed| [costed(seed), maze(seed)])
}

/// Pieces of one cell under any movement. Half of the goals may be open.
pub fn costed(seed: u64) -> TextBoard {
    let board = if seed.is_multiple_of(2) { random::puzzle(seed) } else { random::open(seed) };
    with_costs(board, &mut Rng::with_seed(seed.rotate_left(32)))
}

/// One piece, under each movement in turn. Most are too large for a board, two in three have costs, and a
/// quarter have an open goal.
pub fn maze(seed: u64) -> TextBoard {
    let mut rng = Rng::with_seed(seed);
    let moves = MOVEMENTS[seed as usize % MOVEMENTS.len()];
    let sizes = [(4, 5), (2, 17), (18, 2), (9, 8), (3, 29), (7, 11)];
    // The oracle's glide is too slow for the larger ones.
    let (rows, columns) = sizes[rng.usize(..if moves == "glide" { 3 } else { sizes.len() })];
    let walls = rng.u8(..5);
    let mut start: Vec<u8> =
        (0..rows * columns).map(|_| if rng.u8(..16) < walls { b'#' } else { b'.' }).collect();
    let from = rng.usize(..start.len());
    let to = rng.usize(..start.len());
    (start[from], start[to]) = (b'.', b'.');
    let mut goal = start.clone();
    start[from] = b'A';
    goal[to] = b'A';
    if rng.u8(..4) == 0 {
        goal[to] = if rng.u8(..4) == 0 { b'A' } else { b'?' };
        for cell in goal.iter_mut().filter(|cell| **cell == b'.' && rng.u8(..20) == 0) {
            *cell = b'?';
        }
    }
    let grid = |cells: Vec<u8>| -> Rows { cells.chunks(columns).map(<[u8]>::to_vec).collect() };
    let board = TextBoard::plain(moves, grid(start), grid(goal));
    if rng.u8(..3) == 0 { board } else { with_costs(board, &mut rng) }
}

pub fn with_costs(board: TextBoard, rng: &mut Rng) -> TextBoard {
    let palettes: [&[u8]; 3] = [b"123456789", b"...1199", b"1112"];
    let palette = palettes[rng.usize(..palettes.len())];
    let mut costs = board.start.clone();
    for cell in costs.iter_mut().flatten().filter(|cell| **cell != b'#') {
        *cell = palette[rng.usize(..palette.len())];
    }
    TextBoard { costs: Some(costs), ..board }
}
