//! `fewest atlas`, run as a user runs it.

use crate::common::oracle::TextBoard;
use crate::program::fewest;
use std::collections::HashSet;

const KNIGHTS: &str = include_str!("../../www/presets/knight-spirit.txt");

/// The exit status, standard output and standard error.
fn atlas(arguments: &[&str], input: &str) -> (i32, String, String) {
    fewest(&[&["atlas"], arguments].concat(), input)
}

fn oracle_layers(board: &TextBoard) -> String {
    let mut seen = HashSet::from([board.goal.clone()]);
    let mut layer = vec![board.goal.clone()];
    let mut lines = Vec::new();
    while !layer.is_empty() {
        lines.push(format!("{} {}\n", lines.len(), layer.len()));
        let next =
            layer.iter().flat_map(|rows| board.legal_moves(rows).into_iter().map(|by| board.after(rows, by)));
        layer = next.filter(|rows| seen.insert(rows.clone())).collect();
    }
    lines.concat()
}

fn standing(moves: &str, grid: &str) -> String {
    format!("moves: {moves}\nstart: {grid}\ngoal: {grid}\n")
}

#[test]
fn knight_spirit_has_the_known_layers() {
    let layers = include_str!("../cases/knight-layers.txt").to_owned();
    assert_eq!(atlas(&["--memory-limit", "53"], KNIGHTS), (0, layers, String::new()));
}

#[test]
fn small_boards_agree_with_the_oracle() {
    for board in (0..60).map(crate::common::random::puzzle) {
        assert_eq!(atlas(&[], &board.text()).1, oracle_layers(&board), "{}", board.text());
    }
}

#[test]
fn swept_boards_agree_with_the_oracle() {
    let boards = [
        ("knight", "ABBB/BBAB/B.BA/BBAB"),
        ("queen", "AA#AAB/AB.A#A/BAAAAA"),
        ("step, A=rook", "BBABB/B#B#B/AB.BB/BB#AB"),
        ("king", "ABBBB#A/BBA.B#B/BBBBA#B/#B#####"),
    ];
    for (moves, grid) in boards {
        let text = standing(moves, grid);
        assert_eq!(atlas(&[], &text).1, oracle_layers(&TextBoard::read(&text)), "{text}");
    }
}

#[test]
fn a_small_part_of_a_huge_space_is_tabled() {
    let (status, out, _) = atlas(&["--memory-limit", "1"], &standing("step", "ABCDEFGHIJKLMNO."));
    assert_eq!((status, out.lines().count()), (0, 16));
}

#[test]
fn a_limit_gives_the_size_of_the_space() {
    let fifteen = standing("step", "ABCD/EFGH/IJKL/MNO.");
    let toys = standing("step", &format!("{}{}........", "11111111/".repeat(4), "......../".repeat(3)));
    let mixed = standing("knight", "ABCD/EFGH/IJ../....");
    // With no time allowed, only a refusal that comes before any work can name the memory.
    for (arguments, input, limit, size) in [
        ("--memory-limit 40 --time-limit 0", KNIGHTS, "memory limit", "67,603,900"),
        ("--time-limit 0", &fifteen, "memory limit", "2.09e13"),
        ("--time-limit 0", &toys, "memory limit", "1.83e18"),
        ("--memory-limit 1", &mixed, "memory limit", "29,059,430,400"),
        ("--time-limit 0", KNIGHTS, "time limit", "67,603,900"),
    ] {
        let (status, out, err) = atlas(&arguments.split(' ').collect::<Vec<_>>(), input);
        assert_eq!((status, out.as_str()), (3, ""), "{err}");
        assert!(err.contains(limit) && err.contains(size), "{err}");
    }
}

#[test]
fn bad_input_is_refused() {
    let two = format!("{KNIGHTS}\n---\n{KNIGHTS}");
    for (arguments, input) in [(&[][..], two.as_str()), (&["--time-limit", "-1"], KNIGHTS), (&[], "")] {
        let (status, out, err) = atlas(arguments, input);
        assert_eq!((status, out.as_str()), (2, ""));
        assert!(err.starts_with("error: "), "{err}");
    }
}
