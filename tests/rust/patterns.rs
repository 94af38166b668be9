//! Pattern tables never overestimate, whatever the shape of the board and wherever the blank belongs.

use crate::common::oracle::TextBoard;
use crate::common::{options, random, replayed_length, solve};
use fastrand::Rng;
use fewest::Solver;

/// Shuffled tiles round the given blank for a goal, and a start some random moves from it.
fn scramble([rows, columns]: [usize; 2], blank: usize, moves: usize, rng: &mut Rng) -> TextBoard {
    let mut cells: Vec<u8> = random::distinct_labels().take(rows * columns - 1).collect();
    rng.shuffle(&mut cells);
    cells.insert(blank, b'.');
    let goal: Vec<_> = cells.chunks(columns).map(<[u8]>::to_vec).collect();
    let mut board = TextBoard::plain("step", goal.clone(), goal);
    let mut last_target = None;
    for _ in 0..moves {
        let mut onward = board.legal_moves(&board.start);
        onward.retain(|step| Some(step.from) != last_target);
        let step = onward[rng.usize(..onward.len())];
        (board.start, last_target) = (board.after(&board.start, step), Some(step.to));
    }
    board
}

fn length(board: &TextBoard, algorithm: &str, heuristic: Option<&str>) -> Option<u32> {
    let text = board.text();
    replayed_length(&text, &solve(&text, &options(algorithm, heuristic)))
}

#[test]
fn small_shapes_agree_with_plain_bfs() {
    let mut rng = Rng::with_seed(1);
    for shape in [[2, 2], [2, 3], [3, 2], [2, 4], [4, 2], [3, 3]] {
        for blank in 0..shape[0] * shape[1] {
            let board = scramble(shape, blank, rng.usize(10..24), &mut rng);
            let (shortest, _) = board.bfs();
            for algorithm in ["idastar", "astar"] {
                assert_eq!(length(&board, algorithm, Some("patterns")), shortest, "{}", board.text());
            }
            assert_eq!(length(&board, "auto", None), shortest, "{}", board.text());
        }
    }
}

#[test]
fn large_shapes_agree_with_manhattan_distance() {
    let mut rng = Rng::with_seed(2);
    for shape in [[3, 4], [4, 3], [4, 4]] {
        for blank in 0..shape[0] * shape[1] {
            let board = scramble(shape, blank, 40, &mut rng);
            let shortest = length(&board, "idastar", Some("distance"));
            assert_eq!(length(&board, "idastar", Some("patterns")), shortest, "{}", board.text());
        }
    }
}

#[test]
fn long_boards_agree_with_manhattan_distance() {
    let mut rng = Rng::with_seed(3);
    for shape in [[2, 5], [2, 7], [3, 5], [6, 3], [5, 5], [5, 7]] {
        let board = scramble(shape, rng.usize(..shape[0] * shape[1]), 30, &mut rng);
        let shortest = length(&board, "idastar", Some("distance"));
        assert_eq!(length(&board, "idastar", Some("patterns")), shortest, "{}", board.text());
    }
}

#[test]
fn a_board_that_is_not_tiles_is_refused() {
    for grid in ["AB#/CD.", "AAB/CD.", "ABCD.", "AB/CD"] {
        let text = format!("moves: step\nstart: {grid}\ngoal: {grid}");
        let refusal = Solver::new().solve(&text, &options("idastar", Some("patterns"))).unwrap_err();
        assert_eq!(refusal.code, "heuristic-needs-tiles");
    }
}

#[test]
fn korfs_boards_have_their_published_lengths() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../shared/outside/korf100.txt");
    let Ok(file) = std::fs::read_to_string(path) else {
        return println!("skipped: korf100.txt is absent");
    };
    let rows = |tiles: &[u8]| {
        let symbol = |&tile: &u8| b".ABCDEFGHIJKLMNO"[tile as usize];
        tiles.chunks(4).map(|row| row.iter().map(symbol).collect()).collect()
    };
    let goal = (0..16).collect::<Vec<u8>>();
    let mut solver = Solver::new();
    for line in file.lines().filter(|line| !line.starts_with('#')).take(10) {
        let numbers: Vec<u8> = line.split_whitespace().map(|number| number.parse().unwrap()).collect();
        let text = TextBoard {
            costs: None,
            blocks: false,
            moves: "step".to_owned(),
            start: rows(&numbers[1..17]),
            goal: rows(&goal),
        }
        .text();
        let answer = solver.solve(&text, &options("auto", None)).unwrap();
        assert_eq!(replayed_length(&text, &answer), Some(numbers[17].into()), "{line}");
    }
}
