//! The command line, run as a user runs it.

use crate::program::{Ran, finish, spawn};
use serde_json::Value;
use std::fs;
use std::path::Path;

const GUARINI: &str = "title: Guarini\nmoves: knight\nstart: B.B/.../W.W\ngoal: W.W/.../B.B\n";
const ONE_STEP: &str = "moves: step\nstart: 1./..\ngoal: .1/..\n";

fn fewest(arguments: &str, input: &str) -> Ran {
    finish(spawn(&arguments.split_whitespace().collect::<Vec<_>>(), "C"), input)
}

#[test]
fn saved_inputs_give_their_expected_results() {
    let errors = [
        ("toys-short-row.txt", "Line 2, column 1: Every row needs the same number of cells. This row has 3,"),
        ("knights-count-too-high.txt", "3 announced, 2 found"),
        (
            "text-misspelt-movement.txt",
            "Line 1, column 8: Unknown movement “night”. The movements are step, king",
        ),
        ("text-walls-differ.txt", "row 2, column 2 is in the start only"),
        ("empty.txt", "No board was found. A puzzle looks like this:\nmoves:"),
    ];
    for line in include_str!("../inputs/expected.tsv").lines() {
        let (file, expected) = line.split_once('\t').unwrap();
        let ran = fewest(&format!("solve --json tests/inputs/{file}"), "");
        if expected.starts_with("error") {
            let (_, words) = errors.iter().find(|error| error.0 == file).unwrap();
            assert_eq!((ran.status, &*ran.out), (2, ""), "{file}");
            assert!(ran.err.contains(words), "{file}: {}", ran.err);
        } else {
            let result = |answer: &Value| answer.get("length").unwrap_or(&answer["status"]).to_string();
            let results = ran.answers().iter().map(result).collect::<Vec<_>>().join(" ").replace('"', "");
            assert_eq!((ran.status, &*results), (0, expected), "{file}: {}", ran.err);
        }
    }
}

#[test]
fn judge_reproduces_the_public_tests() {
    let outside = Path::new("../shared/outside");
    if !outside.is_dir() {
        return eprintln!("skipped: the public test data is absent");
    }
    for judge in ["toys", "knights", "uva10422"] {
        let paths = fs::read_dir(outside.join(judge)).unwrap().map(|entry| entry.unwrap().path());
        let inputs: Vec<_> = paths.filter(|path| path.extension().is_some_and(|end| end == "in")).collect();
        assert!(!inputs.is_empty());
        for path in inputs {
            let ran = fewest(&format!("judge {judge} {}", path.display()), "");
            let expected = fs::read_to_string(path.with_extension("out")).unwrap();
            assert_eq!(ran.status, 0, "{path:?}: {}", ran.err);
            assert_eq!(ran.out.lines().collect::<Vec<_>>(), expected.lines().collect::<Vec<_>>(), "{path:?}");
        }
    }
}

#[test]
fn each_judge_has_its_own_words() {
    assert_eq!(fewest("judge toys tests/inputs/toys-extra-toy.txt", "").out, "-1\n");
    assert_eq!(fewest("judge knights tests/inputs/knights-one-line.txt", "").out, "7\n-1\n");
    assert_eq!(
        fewest("judge uva10422 tests/inputs/knights-one-line.txt", "").out,
        "Solvable in 7 move(s).\nUnsolvable in less than 11 move(s).\n"
    );
}

#[test]
fn a_solution_is_drawn_with_coordinates() {
    let ran = fewest("solve -", ONE_STEP);
    assert!(ran.out.starts_with("Solved in 1 move, proved shortest.\n"), "{}", ran.out);
    let boards =
        "a2–b2\n\nStart       1. a2–b2\n2  1 .      2  . 1\n1  . .      1  . .\n   a b         a b\n";
    assert!(ran.out.ends_with(boards), "{}", ran.out);
    assert_eq!((ran.status, &*ran.err), (0, ""));
}

#[test]
fn options_reach_the_solver_and_notes_are_worded() {
    let ran = fewest("solve --json --algorithm idastar --heuristic misplaced --weight 2", "1 2\n0 3");
    let answer = &ran.answers()[0];
    assert_eq!([&answer["algorithm"], &answer["heuristic"]], ["idastar", "misplaced"]);
    assert_eq!(answer["optimal"], false);
    assert_eq!(answer["notes"][0]["code"], "read-as-tiles");
    assert!(ran.err.contains(answer["notes"][0]["message"].as_str().unwrap()));
}

#[test]
fn a_limit_gives_status_3_and_later_puzzles_still_run() {
    let ran = fewest("solve --json --max-moves 5", &format!("{GUARINI}---\n{ONE_STEP}"));
    let answers = ran.answers();
    assert_eq!(ran.status, 3);
    assert_eq!([&answers[0]["reason"], &answers[1]["status"]], ["moves", "solved"]);
    assert!(answers[0]["lowerBound"].as_u64().unwrap() > 5);
    for (limit, reason) in [("--time-limit 0.01", "time"), ("--memory-limit 1", "memory")] {
        let ran =
            fewest(&format!("solve --json --algorithm bfs {limit}"), "0 15 14 13/12 11 10 9/8 7 6 5/4 3 2 1");
        assert_eq!((ran.status, ran.answers()[0]["reason"].as_str()), (3, Some(reason)));
    }
}

#[test]
fn refusals_give_status_2_before_any_result() {
    let second_has_many_blanks = format!("moves: step\nstart: 1.\ngoal: .1\n---\n{GUARINI}");
    for (arguments, input, words) in [
        ("", "", "Usage"),
        ("slove", "", "“slove”"),
        ("solve --fast", "", "“--fast”"),
        ("solve --max-moves -1", ONE_STEP, "“-1”"),
        ("solve --time-limit -1", ONE_STEP, "time limit"),
        ("solve --algorithm magic", ONE_STEP, "“magic”"),
        ("solve --lang fr", ONE_STEP, "en, zh"),
        ("solve tests/inputs/absent.txt", "", "absent.txt"),
        ("solve", &format!("{ONE_STEP}---\nmoves: step"), "Line 5"),
        ("solve", &"0".repeat(5 << 20), "4 MB"),
        ("solve --algorithm idastar --heuristic differences-1", &second_has_many_blanks, "Puzzle 2"),
        ("judge", "", "<PROBLEM>"),
        ("judge chess", "", "toys, knights, uva10422"),
        ("judge knights", ONE_STEP, "not Knight Spirit"),
        ("judge toys", GUARINI, "not Moving Toys"),
    ] {
        let ran = fewest(arguments, input);
        assert_eq!((ran.status, &*ran.out), (2, ""), "{arguments}");
        assert!(ran.err.contains(words), "{arguments}: {}", ran.err);
    }
}

#[test]
fn the_language_comes_from_the_flag_and_then_the_locale() {
    assert!(fewest("solve --lang zh", GUARINI).out.contains("16 步"));
    assert!(fewest("--lang=zh solve --help", "").out.contains("用法"));
    assert!(finish(spawn(&["solve"], "zh_CN.UTF-8"), "").err.starts_with("错误"));
    assert!(finish(spawn(&["solve", "--lang", "en"], "zh_CN.UTF-8"), "").err.starts_with("error"));
}

#[test]
fn a_closed_pipe_is_quiet() {
    for (arguments, puzzles) in [
        ("solve", 100),
        ("solve --json", 100),
        ("judge toys", 100),
        ("atlas", 1),
        ("random --moves 1", 1),
        ("trace --algorithm bfs", 1),
        ("check --solution a2-b2", 1),
    ] {
        let mut child = spawn(&arguments.split(' ').collect::<Vec<_>>(), "C");
        drop(child.stdout.take());
        let ran = finish(child, &format!("{ONE_STEP}---\n").repeat(puzzles));
        assert_eq!((ran.status, &*ran.err), (0, ""), "{arguments}");
    }
}

#[test]
fn random_deals_puzzles_that_solve_reads() {
    let dealt = fewest("random --moves 9 --count 5 --seed 1", GUARINI);
    assert_eq!((dealt.status, dealt.err.as_str()), (0, ""));
    assert_eq!(fewest("random --moves 9 --count 5 --seed 1", GUARINI).out, dealt.out);
    assert_ne!(fewest("random --moves 9 --count 5 --seed 2", GUARINI).out, dealt.out);
    let answers = fewest("solve --json", &dealt.out).answers();
    assert_eq!(answers.iter().map(|answer| &answer["length"]).collect::<Vec<_>>(), [9; 5]);

    let hardest = fewest("random --moves hardest --count 3", ONE_STEP);
    assert_eq!(hardest.out, ["moves: step\nstart:\n..\n1.\ngoal:\n.1\n..\n"; 3].join("---\n"));
    assert!(hardest.err.contains("repeat"), "{}", hardest.err);
}

#[test]
fn random_refuses_what_it_cannot_deal() {
    for (arguments, words) in [
        ("--moves 3", "greatest distance is 2"),
        ("--moves 1 --count 0", "20000"),
        ("--moves 1 --count 20001", "20000"),
        ("--moves far", "far"),
        ("--count 1", "--moves"),
    ] {
        let ran = fewest(&format!("random {arguments}"), ONE_STEP);
        assert_eq!((ran.status, ran.out.as_str()), (2, ""));
        assert!(ran.err.contains(words), "{}", ran.err);
    }
}

#[test]
fn trace_prints_a_row_for_each_position_taken() {
    let eight = "moves: step\nstart: 283/164/7.5\ngoal: 123/8.4/765\n";
    let ran = fewest("trace --algorithm astar --heuristic distance", eight);
    assert!(
        ran.out.starts_with("step\tposition\tg\th\tf\tfrontier\n1\t283/164/7.5\t0\t5\t5\t3\n"),
        "{}",
        ran.out
    );
    assert_eq!(
        (ran.status, ran.out.lines().count(), ran.err.trim()),
        (0, 7, "Solved in 5 moves, proved shortest.")
    );
    let rows = fewest("trace --algorithm astar --weight 1.5 --steps 2 --json", eight).answers();
    assert_eq!((rows.len(), rows[0]["f"].as_f64()), (2, Some(7.5)));
    for arguments in ["trace", "trace --algorithm auto", "trace --algorithm greedy-pairing"] {
        let ran = fewest(arguments, ONE_STEP);
        assert_eq!((ran.status, ran.out.as_str()), (2, ""), "{arguments}");
    }
}
