//! Blocks and open goals with known answers, and their faults.

use crate::common::oracle::TextBoard;
use crate::common::{options, replayed_length, solve};
use fewest::{Options, Outcome, Solver};
use serde_json::{Value, json};

const HUARONG_DAO: &str = "start: ABBC/ABBC/DEEF/DGHF/I..J\ngoal: ????/????/????/?BB?/?BB?";

/// Says how many cases there were.
fn check(lines: &str) -> usize {
    for line in lines.lines() {
        let case: Value = serde_json::from_str(line).unwrap();
        let text = case["puzzle"].as_str().unwrap();
        let cost = case["cost"].as_u64().map(|n| n as u32);
        for algorithm in ["auto", "bfs", "astar"] {
            let answer = solve(text, &options(algorithm, None));
            assert_eq!(replayed_length(text, &answer), cost, "{algorithm} on\n{text}");
            assert!(!matches!(answer.outcome, Outcome::Solved { optimal: false, .. }));
        }
    }
    lines.lines().count()
}

fn length(text: &str) -> u32 {
    match solve(text, &Options::default()).outcome {
        Outcome::Solved { length, optimal: true, .. } => length,
        other => panic!("{other:?} on\n{text}"),
    }
}

fn refusal(text: &str) -> (&'static str, Option<u32>, Option<u32>) {
    let error = Solver::new().solve(text, &Options::default()).unwrap_err();
    (error.code, error.line, error.column)
}

#[test]
fn generated_cases() {
    assert_eq!(check(include_str!("../cases/blocks.jsonl")), 110);
}

/// They are other people's, so they are not in the project.
#[test]
fn traditional_layouts_where_they_are_at_hand() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../shared/outside/huarong-dao.jsonl");
    let Ok(lines) = std::fs::read_to_string(path) else {
        return println!("skipped: huarong-dao.jsonl is absent");
    };
    // The source gives this layout one move more than it needs, as the oracle shows.
    let (misprinted, rest): (Vec<_>, Vec<_>) = lines.lines().partition(|line| line.contains("并分三路"));
    assert_eq!(check(&rest.join("\n")), 19);
    let mut case: Value = serde_json::from_str(misprinted[0]).unwrap();
    assert_eq!(TextBoard::read(case["puzzle"].as_str().unwrap()).bfs().0, Some(72));
    case["cost"] = json!(72);
    check(&case.to_string());
}

#[test]
fn the_solutions_of_the_gallery_replay() {
    let texts =
        std::fs::read_dir("www/presets").unwrap().map(|file| std::fs::read_to_string(file.unwrap().path()));
    let blocks: Vec<String> = texts.flatten().filter(|text| text.contains("\npieces: blocks\n")).collect();
    for text in &blocks {
        assert_eq!(replayed_length(text, &solve(text, &Options::default())), TextBoard::read(text).bfs().0);
    }
    assert!(blocks.len() >= 20);
}

#[test]
fn huarong_dao_has_three_countings() {
    for (moves, expected) in [("step", 116), ("rook", 90), ("glide", 81)] {
        assert_eq!(length(&format!("pieces: blocks\nmoves: {moves}\n{HUARONG_DAO}")), expected);
    }
}

#[test]
fn each_fault_has_its_cause_and_place() {
    for (moves, start, goal, expected) in [
        ("step", "AA./..A", "???/???", ("block-in-parts", 3, 14)),
        ("step", "A../.A.", "???/???", ("block-in-parts", 3, 13)),
        ("car", "..B/.BB", "???/???", ("bent-car", 3, 10)),
        ("car", "AA./..B", "???/???", ("short-car", 3, 14)),
        ("step", "AA./...", "??A/??A", ("goal-shape", 4, 9)),
        ("step", "AA./...", "???/?A?", ("goal-shape", 4, 12)),
        ("step", "AA./.?.", ".AA/???", ("any-in-start", 3, 13)),
    ] {
        let text = format!("pieces: blocks\nmoves: {moves}\nstart: {start}\ngoal: {goal}");
        assert_eq!(refusal(&text), (expected.0, Some(expected.1), Some(expected.2)), "{text}");
    }
    assert_eq!(refusal("moves: car\nstart: AA.\ngoal: .AA"), ("cars-need-blocks", Some(2), Some(8)));
    assert_eq!(
        refusal("pieces: bricks\nmoves: step\nstart: A.\ngoal: .A"),
        ("unknown-pieces", Some(1), Some(9))
    );
    assert_eq!(refusal("format: 4\nmoves: step\nstart: A.\ngoal: .A").0, "unknown-format");
}

#[test]
fn blocks_without_their_key_keep_their_meaning_and_get_a_note() {
    let notes = |head: &str| {
        let answer = solve(&format!("{head}moves: step\n{HUARONG_DAO}"), &Options::default());
        answer.notes.iter().map(|note| note.code).collect::<Vec<_>>()
    };
    assert_eq!(notes(""), ["looks-like-blocks"]);
    assert_eq!(notes("pieces: cells\n"), [""; 0]);
}

#[test]
fn pasted_grids_are_read_however_they_are_laid_out() {
    let rows = ["ooBooo", "ooBoCo", "AABoCo", "oDDooo", "oxoooo", "ooEEFF"];
    let spaced = rows.map(|row| row.chars().map(String::from).collect::<Vec<_>>().join(" "));
    for text in [
        rows.concat(),
        rows.join("/"),
        rows.join("\r\n").replace('o', "."),
        spaced.join("\n"),
        spaced.join("\n").replace(' ', ","),
        format!("Puzzle 1\n6 6\n{}\n", rows.join("\n")),
        format!("05 {} 2332", rows.concat()),
        format!("```\n[\"{}\"]\n```", rows.join("\", \"")),
    ] {
        assert_eq!(length(&text), 5, "{text}");
    }
    for text in [
        "ABBC/ABBC/DEEF/DGHF/I..J",
        "2 1 1 3\n2 1 1 3\n4 5 5 6\n4 7 8 6\n9 0 0 A",
        "张曹曹马\n张曹曹马\n黄关关赵\n黄甲乙赵\n丙..丁",
    ] {
        assert_eq!(length(text), 81, "{text}");
    }
    assert_eq!(refusal(&[rows.concat(), rows.concat()].join("\n")).0, "several-puzzles");
    assert_eq!(refusal(&rows.join("\n").replace("oDDooo", "oDDoDo")), ("block-in-parts", Some(4), Some(5)));
    assert_eq!(refusal(&rows.join("\n").replace("oxoooo", "oxDooo")), ("bent-car", Some(4), Some(2)));
    assert_eq!(length(&rows.join("\n").replace('A', "X")), 5);
    assert_eq!(refusal("ooBooo/ooBoCo/ooBoCo/oooooo/oooooo/oooooo").0, "no-exit-car");
    assert_eq!(refusal("AA..BB/....../CC..../....../BB..AA/....CC").0, "needs-movement");
}

#[test]
fn what_cannot_apply_is_refused_with_its_reason() {
    let text = format!("pieces: blocks\nmoves: glide\n{HUARONG_DAO}");
    let refusal =
        |algorithm, heuristic| Solver::new().solve(&text, &options(algorithm, heuristic)).unwrap_err().code;
    assert_eq!(refusal("bidirectional", None), "needs-one-goal");
    assert_eq!(refusal("matching", None), "needs-single-cells");
    assert_eq!(refusal("astar", Some("patterns")), "needs-single-cells");
    assert_eq!(refusal("astar", Some("blocking")), "heuristic-needs-car");
}

#[test]
fn an_impossible_open_goal_has_its_evidence() {
    for (moves, start, goal, reason, evidence) in [
        (
            "step",
            "AB.",
            "?..",
            "counts",
            json!({"label": ".", "start": 1, "goal": 2, "cells": [[0, 1], [0, 2]]}),
        ),
        (
            "car",
            "BB./CC.",
            "???/?.?",
            "regions",
            json!({"label": "C", "start": 1, "goal": 0, "cells": [[1, 0], [1, 1]]}),
        ),
        ("car", "AABB.", "???AA", "exhausted", json!({"cells": [], "positions": 3, "from": "start"})),
    ] {
        let text = format!("pieces: blocks\nmoves: {moves}\nstart: {start}\ngoal: {goal}");
        for algorithm in ["auto", "bfs", "astar", "idastar"] {
            let answer = serde_json::to_value(solve(&text, &options(algorithm, None))).unwrap();
            assert_eq!((&answer["reason"], &answer["evidence"]), (&json!(reason), &evidence), "{text}");
        }
    }
}
