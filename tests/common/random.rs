//! Seeded small puzzles, with walls, every movement and mixed labels.

use super::oracle::{Board, Rows};
use fastrand::Rng;

const MOVEMENTS: [&str; 6] = ["step", "king", "knight", "rook", "bishop", "queen"];

/// Small enough for the oracle to exhaust. About half are solvable, and a third have one blank.
pub fn puzzle(seed: u64) -> Board {
    let mut rng = Rng::with_seed(seed);
    let (rows, columns) = [(1, 5), (2, 2), (2, 3), (3, 2), (2, 4), (3, 3), (3, 4)][rng.usize(..7)];
    let walls: Vec<bool> = (0..rows * columns).map(|cell| cell > 1 && rng.u8(..7) == 0).collect();
    let floor = walls.iter().filter(|&&wall| !wall).count();

    let count = if rng.u8(..3) == 0 { floor - 1 } else { rng.usize(1..floor) };
    let labels = rng.u8(1..=if floor > 9 { 2 } else { 3 });
    let distinct = floor <= 6 && rng.bool();
    let mut pieces: Vec<u8> =
        (0..count as u8).map(|i| b'A' + if distinct { i } else { i % labels }).collect();
    pieces.resize(floor, b'.');

    let mut moves = MOVEMENTS[rng.usize(..6)].to_owned();
    if rng.bool() {
        moves += &format!(", A={}", MOVEMENTS[rng.usize(..6)]);
    }
    let mut deal = || -> Rows {
        rng.shuffle(&mut pieces);
        let mut next = pieces.iter().copied();
        let cells: Vec<u8> =
            walls.iter().map(|&wall| if wall { b'#' } else { next.next().unwrap() }).collect();
        cells.chunks(columns).map(<[u8]>::to_vec).collect()
    };
    Board { moves, start: deal(), goal: deal() }
}
