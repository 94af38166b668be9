//! Mazes of up to 200 cells a side, from the library and from the command line.

use crate::common::oracle::TextBoard;
use crate::common::{assert_proves, options, replayed_length, solve, terrain};
use crate::program::fewest;
use fastrand::Rng;
use fewest::Outcome;

const SIDE: usize = 200;

/// A maze with no walls, from its top left to its bottom right.
fn open(moves: &str, rows: usize, columns: usize) -> TextBoard {
    let floor = vec![vec![b'.'; columns]; rows];
    let mut board = TextBoard::plain(moves, floor.clone(), floor);
    board.start[0][0] = b'A';
    board.goal[rows - 1][columns - 1] = b'A';
    board
}

fn build_wall(board: &mut TextBoard, row: usize, column: usize) {
    board.start[row][column] = b'#';
    board.goal[row][column] = b'#';
}

#[test]
fn the_example_of_format_3_opens() {
    let text = include_str!("../fixtures/maze-3.txt");
    assert_proves(text, &options("auto", None), TextBoard::read(text).dijkstra());
    assert_eq!(replayed_length(text, &solve(text, &options("bfs", None))), Some(265));
}

/// The oracle is too slow for a square one.
#[test]
fn the_longest_and_the_tallest_mazes_agree_with_the_oracle() {
    let mut rng = Rng::with_seed(200);
    for moves in ["step", "king", "knight", "rook", "bishop", "queen"] {
        for (rows, columns) in [(3, SIDE), (SIDE, 3)] {
            let mut board = open(moves, rows, columns);
            for _ in 0..20 {
                build_wall(&mut board, rng.usize(1..rows - 1), rng.usize(1..columns - 1));
            }
            let (length, expanded) = board.bfs();
            let answer = solve(&board.text(), &options("bfs", None));
            assert_eq!((replayed_length(&board.text(), &answer), answer.stats.expanded), (length, expanded));
            let costed = terrain::with_costs(board, &mut rng);
            let least = costed.dijkstra();
            for algorithm in ["auto", "ucs", "astar"] {
                assert_proves(&costed.text(), &options(algorithm, None), least);
            }
        }
    }
}

#[test]
fn the_largest_maze_is_crossed_by_each_movement() {
    for (moves, length) in
        [("step", 398), ("king", 199), ("knight", 134), ("rook", 2), ("bishop", 1), ("queen", 1)]
    {
        for algorithm in ["auto", "bfs", "bidirectional"] {
            assert_proves(&open(moves, SIDE, SIDE).text(), &options(algorithm, None), Some(length));
        }
    }
}

#[test]
fn a_glide_counts_every_successor_whatever_its_goal() {
    let crossed = open("glide", SIDE, SIDE);
    let answer = solve(&crossed.text(), &options("bfs", None));
    assert!(matches!(answer.outcome, Outcome::Solved { length: 1, optimal: true, .. }));
    assert_eq!((answer.stats.expanded, answer.stats.generated), (39_999, 39_999 * 39_999));

    let mut shut = crossed.clone();
    (0..SIDE).for_each(|column| build_wall(&mut shut, 100, column));
    let mut any_corner = crossed;
    any_corner.goal[SIDE - 1] = vec![b'?'; SIDE];
    for algorithm in ["auto", "bfs", "ucs", "astar", "best-first"] {
        let answer = solve(&shut.text(), &options(algorithm, None));
        assert!(matches!(answer.outcome, Outcome::Impossible { .. }), "{algorithm}");
        assert_eq!((answer.stats.expanded, answer.stats.generated), (20_000, 20_000 * 19_999), "{algorithm}");
        let outcome = solve(&any_corner.text(), &options(algorithm, None)).outcome;
        assert!(matches!(outcome, Outcome::Solved { length: 1, .. }), "{algorithm}");
    }
}

#[test]
fn a_report_names_the_farthest_cells_and_keeps_its_picture_square() {
    let (status, out, _) = fewest(&["solve"], &open("queen", SIDE, SIDE).text());
    assert!(status == 0 && out.contains("\na200–gr1\n"), "{out}");
    let picture: Vec<&str> = out.lines().rev().take(SIDE + 2).collect();
    assert!(picture.iter().all(|line| line.len() == 4 + SIDE), "{out}");
    assert!(picture[0].ends_with("opqr") && picture[1].ends_with("gggg"));
    assert!(picture[2].starts_with("  1 .") && picture[SIDE + 1].starts_with("200 A"));
}

#[test]
fn typed_moves_reach_the_farthest_cells() {
    let maze = open("rook", SIDE, SIDE).text();
    for (moves, verdict) in [
        ("a200-gr200 gr200-gr1", "optimal"),
        ("a200a100 A100-GR100-GR1", "longer"),
        ("a200-a456", "illegal"),
        ("a200-gs200", "illegal"),
    ] {
        let (_, out, err) = fewest(&["check", "--solution", moves], &maze);
        assert!(out.starts_with(verdict), "{moves}: {out}{err}");
    }
}

#[test]
fn nothing_is_dealt_where_every_position_is_a_goal() {
    let mut maze = open("step", 9, 9);
    maze.goal = vec![vec![b'?'; 9]; 9];
    let small = "moves: step\nstart: A./..\ngoal: ??/??";
    let crowded = "moves: king\nstart: AABBC/CDDE./.....\ngoal: ?????/?????/?????";
    let walled_in = "moves: step\nstart: A#.\ngoal: A#.";
    for text in [&maze.text(), small, crowded, walled_in] {
        let (status, out, err) = fewest(&["random", "--moves", "any"], text);
        assert!(
            status != 0 && out.is_empty() && err.contains("no unsolved board to deal"),
            "{err} on\n{text}"
        );
    }
    assert_eq!(fewest(&["random", "--moves", "0"], small).0, 0);
}
