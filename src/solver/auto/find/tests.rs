//! Whatever is found must replay, and something must be found on every kind of board.

use super::placing::Placing;
use super::{Attempt, Finder};
use crate::api::testing::oracle::TextBoard;
use crate::api::testing::{board_of, classic, random, replays};
use crate::puzzle::Balanced;
use crate::search::Counts;
use fastrand::Rng;

const BYTES: u64 = 64 << 20;
/// Each takes a fraction of a millisecond.
const MOST_SLICES: usize = 4000;

/// The first solution's length, and that of the best after as many slices again as `more`.
fn lengths(board: &TextBoard, more: usize) -> (usize, usize) {
    let puzzle = Balanced::of(&board_of(&board.text())).unwrap();
    let mut finder = Finder::new(&puzzle);
    let mut found: Vec<usize> = Vec::new();
    let mut left = MOST_SLICES;
    while left > 0 {
        finder.advance(BYTES);
        left -= 1;
        if let Some(best) = finder.best().filter(|best| found.last() != Some(&best.len())) {
            assert!(replays(board, &puzzle, best), "{}", board.text());
            left = if found.is_empty() { more } else { left };
            found.push(best.len());
        }
    }
    assert!(!found.is_empty() && found.is_sorted_by(|a, b| a > b), "{found:?} on\n{}", board.text());
    (found[0], found[found.len() - 1])
}

#[test]
fn small_boards_come_down_to_their_shortest() {
    let mut solvable = 0;
    let mut shortest = 0;
    for board in random::mixed(0..150).chain((0..250).map(random::cramped)) {
        let Some(length) = board.bfs().0 else { continue };
        solvable += 1;
        shortest += u32::from(lengths(&board, 60).1 == length as usize);
    }
    assert!(solvable > 150 && shortest * 100 >= solvable * 98, "{shortest} of {solvable}");
}

#[test]
fn each_plausible_board_gets_a_solution_and_then_shorter_ones() {
    let mut first = 0;
    let mut best = 0;
    for line in include_str!("../../../../tests/cases/plausible.jsonl").lines() {
        let case: serde_json::Value = serde_json::from_str(line).unwrap();
        let found = lengths(&TextBoard::read(case["puzzle"].as_str().unwrap()), 100);
        assert!(found.1 as u64 >= case["lower"].as_u64().unwrap());
        (first, best) = (first + found.0, best + found.1);
    }
    assert!(best * 10 < first * 9, "{first} {best}");
}

#[test]
fn placing_solves_tiles_of_every_shape_wherever_the_blank_belongs() {
    let rng = &mut Rng::with_seed(2);
    for (rows, columns) in [(2, 2), (2, 3), (3, 3), (2, 9), (16, 2), (3, 7), (4, 15), (5, 5), (6, 6), (7, 8)]
    {
        for blanks in [1, 1, 1, 2, 3] {
            let cells = [b'.']
                .repeat(blanks)
                .into_iter()
                .chain(random::distinct_labels())
                .take(rows * columns)
                .collect();
            let board = random::scrambled("step", columns, cells, 400_000, rng);
            let puzzle = classic(&board.text());
            let mut placing = Placing::new(&puzzle).unwrap();
            loop {
                match placing.advance(&mut Counts::default()) {
                    Attempt::Working => {}
                    Attempt::Found(moves) => {
                        break assert!(replays(&board, &puzzle, &moves), "{}", board.text());
                    }
                    Attempt::Failed => panic!("stuck on\n{}", board.text()),
                }
            }
        }
    }
}
