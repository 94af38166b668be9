use super::{Judge, read_grid, read_grids as read, write, write_checked};
use crate::puzzle::{Movement, Setup, Symbol};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

/// The start and the goal, with `/` between rows.
fn grids(text: &str) -> String {
    let board = read_grid(text).unwrap_or_else(|error| panic!("{text:?}: {error:?}")).0.setup();
    let flat = |rows: &[Vec<Symbol>]| rows.iter().map(|row| row.concat()).collect::<Vec<_>>().join("/");
    format!("{} {}", flat(&board.start), flat(&board.goal))
}

fn assert_all_read_as(expected: &str, texts: &[&str]) {
    for text in texts {
        assert_eq!(grids(text), expected, "{text:?}");
    }
}

const KNIGHTS: &str = "10110\n01*11\n10111\n01001\n00000\n";

#[test]
fn puzzle_text_in_every_layout() {
    assert_all_read_as(
        "A.#/..B ..#/BA.",
        &[
            "moves: step\rstart:\rA*#\r__B\rgoal:\r..#\rBA.",
            "goal: ..#/BA.\n\n start : A  . #/. . B\nFORMAT: 1\nmoves: STEP\n---\n\n---",
            "moves: step,,\r\nstart:,,\r\nA,,#\r\n,,B\r\ngoal:;;\r\n;;#\r\nB;A;\r\n",
            "moves:\tstep\nstart:\t\t\nA\t\t#\n\t\tB\ngoal:\n\t..#\n\t\n\tBA.",
            "```\nｍｏｖｅｓ：step\nstart:\nＡ\\*＃\n\u{200b}‥B\ngoal:\u{a0}..#/BA.\n```",
            "moves: step\nstart: A0#/00B\ngoal: 00#/BA0",
        ],
    );
    assert_eq!(grids("moves: step\nstart: e\u{301}马.\ngoal: .马é"), "é马. .马é");
    let (puzzle, _) = read_grid("title： Ａ…/b: #1\nmoves: step\nstart: 1.\ngoal: .1").unwrap();
    assert_eq!(puzzle.title(), "Ａ…/b: #1");
}

#[test]
fn quotes_round_a_field_are_dropped() {
    let text = "\"title: A, b\",\"\"\n\"moves: step\",\"\"\n\"start:\",\"\"\n\"A\",\"\"\ngoal:\n\"\",\"A\"";
    assert_eq!((&*grids(text), read_grid(text).unwrap().0.title()), ("A. .A", "A, b"));
    assert_eq!(grids("[\"10\", \"00\", \"00\"]\n\n[\"00\", \"00\", \"01\"]"), "1./../.. ../../.1");
    assert_eq!(read_grid("title: \"A\",\nmoves: step\nstart: A.\ngoal: .A").unwrap().0.title(), "\"A\",");
    for row in ["A\".", "\"A.", "\"A\"."] {
        assert_eq!(read(&format!("moves: step\nstart: {row}\ngoal: .A")).unwrap_err().code, "bad-symbol");
    }
}

#[test]
fn padding_is_dropped_or_pointed_out() {
    for (start, goal, expected, note) in [
        ("A,.,,", ".,A,,", "A. .A", "skipped-padding"),
        ("A,./,", ".,A/,/,", "A. .A", "skipped-padding"),
        ("A,/,", ",A", "A. .A", "skipped-padding"),
        ("A,,", ",A,", "A.. .A.", "empty-edge"),
        ("A,./,", ".,A/,", "A./.. .A/..", "empty-edge"),
    ] {
        let text = format!("moves: step\nstart: {start}\ngoal: {goal}");
        assert_eq!((&*grids(&text), read_grid(&text).unwrap().1[0].code), (expected, note), "{text}");
    }
}

#[test]
fn a_row_with_a_bad_field_is_not_prose() {
    let error = read("1,2,3\n4,5,0\n7,#N/A,8").unwrap_err();
    assert_eq!((error.code, error.line, error.column), ("unexpected-symbol", Some(3), Some(3)));
    assert_eq!(grids("c1,c2,c3\n1,2,3\n4,0,5"), "123/4.5 123/45.");
}

#[test]
fn toys_as_pasted() {
    assert_all_read_as(
        "1../.1./... .../.1./..1",
        &[
            "100\n010\n000\n\n000\n010\n001\n\n10\n",
            "100\n\n010\n\n000\n\n000\n\n010\n\n001\n",
            "Start\n1,0,0\n0,1,0\n0,0,0\nGoal\n0\t0\t0\n0\t1\t0\n0\t0\t1\n",
            "a = [[1,0,0],[0,1,0],[0,0,0]]\nb = [[0,0,0],[0,1,0],[0,0,1]]",
            "P4289 移动玩具\n100/010/000\n000/010/001",
            "输入：100 010 000 000 010 001 4",
        ],
    );
}

#[test]
fn knights_as_pasted() {
    assert_all_read_as(
        "11111/.1111/00011/00001/00000 11111/01111/00.11/00001/00000",
        &[
            "  1\n  11111\n   1111\n  00011\n  00001\n  00000\nSolvable in 1 move(s).",
            "1\n11111\n\\*1111\n00011\n00001\n00000\n1\n-1\n",
            "1,,,,\n1,1,1,1,1\n,1,1,1,1\n0,0,0,1,1\n0,0,0,0,1\n0,0,0,0,0",
        ],
    );
    for count in [10, 1000, 10_000, 20_000] {
        assert_eq!(read(&format!("{count}\n{}", KNIGHTS.repeat(count))).unwrap().puzzles.len(), count);
    }
}

#[test]
fn tiles_as_pasted() {
    assert_all_read_as(
        "867/254/3.1 123/456/78.",
        &[
            "8 6 7 2 5 4 3 0 1",
            "867\n254\n3_1\n31",
            "3\n 8  6  7\n 2  5  4\n 3  0  1\n",
            "Input: board = [[8,6,7],[2,5,4],[3,0,1]]\nOutput: 31",
            "[\n [8, 6, 7],\n [2, 5, 4],\n [3, 0, 1],\n]",
            "[8 6 7; 2 5 4; 3 0 1]",
            "8,6,7,\n2,5,4,\n3,0,1",
            "|8|6|7|\n|-|-|-|\n|2|5|4|\n|3|0|1|",
        ],
    );
}

#[test]
fn errors_name_their_cause_and_place() {
    let puzzle = "moves: step\nstart: 1.\ngoal: .1\n";
    let cases = [
        ("moves: step\nstart: …!\ngoal: ....", "bad-symbol", 2, 9),
        ("moves: step, N=night\nstart: N.\ngoal: .N", "unknown-movement", 1, 16),
        ("moves: N=knight\nstart: NB.\ngoal: .NB", "missing-movement", 1, 1),
        ("moves: step\nstart: 1 2/3.\ngoal: 12/3.", "mixed-separators", 2, 13),
        ("moves: step\nstart: abcd .\ngoal: . abcd", "label-too-long", 2, 8),
        ("moves: step\nstart: 1.\ngoal: .1.", "sizes-differ", 3, 7),
        ("moves: step\nstart: 1..\ngoal: .1#", "wall-in-goal-only", 3, 9),
        ("moves: step\nstart: 1.", "missing-key", 1, 1),
        (&format!("format: 4\n{puzzle}"), "unknown-format", 1, 1),
        (&format!("{puzzle} colour: red"), "unknown-key", 4, 2),
        (&puzzle.repeat(2), "repeated-key", 4, 1),
        (&format!("title: {}\n{puzzle}", "长".repeat(201)), "title-too-long", 1, 1),
        (&format!("{puzzle}---\n").repeat(20_001), "too-many-puzzles", 80_001, 1),
        (&format!("1000000000\n{KNIGHTS}"), "too-many-puzzles", 1, 1),
        (&format!("{}\n", "01".repeat(101)).repeat(100), "board-too-large", 1, 1),
        ("0000\n00O1\n0100\n0001\n\n1000\n0000\n0011\n0000", "unexpected-symbol", 2, 3),
        ("0000 1000\n0001 0000\n0100 0011\n0001 0000", "side-by-side", 1, 1),
        (&"100\n001\n\n".repeat(4), "not-two-grids", 1, 1),
        (&KNIGHTS.replace("00000", "0000*"), "blank-count", 1, 1),
        ("1 2 3\n4 5 0\n7 8 x", "second-blank", 3, 5),
        ("1 2 3\n4 5 0\n7 8 y", "unexpected-symbol", 3, 5),
        ("1 2 3\n4 4 0", "repeated-tile", 2, 3),
        ("1 2 3\n4 9 0", "tile-out-of-range", 2, 3),
    ];
    for (text, code, line, column) in cases {
        let error = read(text).unwrap_err();
        assert_eq!((error.code, error.line, error.column), (code, Some(line), Some(column)), "{text:.80}");
    }
    assert_eq!(read(&"[".repeat(1_000_000)).unwrap_err().code, "no-board");
    assert_eq!(read_grid(&KNIGHTS.repeat(2)).unwrap_err().code, "several-puzzles");
}

#[test]
fn judges_go_by_rules_and_goal() {
    let text = write(&read_grid(KNIGHTS).unwrap().0.setup()).replace('1', "B").replace('0', "W");
    let fits =
        |text: &str| [Judge::Toys, Judge::Knights].map(|judge| judge.fits(&read_grid(text).unwrap().0));
    assert_eq!(fits(&text), [false, true]);
    assert_eq!(fits(&text.replace("knight", "king")), [false, false]);
    assert_eq!(fits("moves: step\nstart: T.\ngoal: .T"), [true, false]);
    assert_eq!([15, 16].map(|length| Judge::Knights.verdict(Some(length))), ["15", "-1"]);
}

fn boards() -> impl Strategy<Value = Setup> {
    let cell = || prop::sample::select(vec![".", ".", "0", "1", "N", "马", "10", "abc"]);
    let movement = || prop::sample::select(Movement::ALL.to_vec());
    (1..=8_usize, 1..=8_usize).prop_flat_map(move |(rows, columns)| {
        let cells = prop::collection::vec((cell(), cell(), prop::bool::weighted(0.1)), rows * columns);
        (cells, "\\PC{0,12}", movement(), movement()).prop_map(move |(cells, title, movement, other)| {
            let grid = |side: usize| {
                let spell = |&(start, goal, wall): &(&str, &str, bool)| {
                    if wall { "#" } else { [start, goal][side] }.to_owned().into()
                };
                cells.chunks(columns).map(|row| row.iter().map(spell).collect()).collect()
            };
            let exceptions = vec![("N".into(), other)];
            Setup { title: title.trim().into(), exceptions, ..Setup::plain(movement, grid(0), grid(1)) }
        })
    })
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 3000, rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn a_board_reads_back_or_is_refused(board in boards()) {
        match write_checked(board.clone()) {
            Ok(text) => prop_assert_eq!(read_grid(&text).unwrap().0.setup(), board),
            Err(error) => prop_assert!(["narrow-board-label", "zero-on-full-board", "labels-on-full-board", "cars-need-blocks", "stride-needs-one-piece", "maze-goal"].contains(&error.code)),
        }
    }

    #[test]
    fn whatever_is_read_can_be_written_and_nothing_panics(
        text in prop_oneof![
            "[01 \n]{0,40}",
            "[AABCoox.]{36}",
            "([AB.]{4}\n){2}[A-F.]{4}/[C-F0.]{4}/[G-J.#]{4}",
            "pieces: blocks\nmoves: (car|glide)\nstart: [AB.#]{3}/[AB.?]{3}\ngoal: [AB.?#]{3}/[AB.?]{3}",
            "([0-9xa-f]{1,2}[ ,|.#:(\\[\n]{0,2}){0,20}",
            "moves: step\nstart: [nN1-3x0/]{1,5}\ngoal: [nN1-3x0/]{1,5}",
            "[0-4*,;\t \n/\\[\\]|x:]{0,16}",
            "([0-9]\n)?([01* ]{4,5}\n){1,11}",
            "moves: step[,=N\n]{0,2}\nstart:[01A.#,\t /\n]{0,5}\ngoal:[01A.#,\t /\n]{0,5}",
            "(title:|moves:|start:|goal:|---|\n|\r|.){0,20}",
        ]
    ) {
        for puzzle in read(&text).map(|reading| reading.puzzles).unwrap_or_default() {
            prop_assert_eq!(read_grid(&write(&puzzle.setup())).unwrap().0, puzzle);
        }
    }
}
