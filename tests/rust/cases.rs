//! Puzzles with known answers: lengths, reasons, limits and refusals.

use crate::common::{assert_proves, options, replayed_length, solve};
use fewest::{Options, Solver};
use serde_json::{Value, json};

const KNIGHTS: &str =
    "moves: knight\nstart: 10110/01.11/10111/01001/00000\ngoal: 11111/01111/00.11/00001/00000";
const HOPELESS: &str =
    "moves: king\nstart: ABCDEF/GHIJKL/MNOPQR/....../......\ngoal: ....../....../RQPONM/LKJIHG/FEDCBA";

/// Solves every case, all with one solver or each with a new one, and says how many there were.
fn check(lines: &str, shared: bool) -> usize {
    let mut solver = Solver::new();
    for line in lines.lines() {
        let case: Value = serde_json::from_str(line).unwrap();
        let text = case["puzzle"].as_str().unwrap();
        let length = case["length"].as_u64().map(|n| n as u32);
        if !shared {
            solver = Solver::new();
        }
        assert_eq!(
            replayed_length(text, &solver.solve(text, &Options::default()).unwrap()),
            length,
            "{text}"
        );
    }
    lines.lines().count()
}

fn as_json(text: &str, options: &Options) -> Value {
    serde_json::to_value(solve(text, options)).unwrap()
}

#[test]
fn drawn_boards() {
    assert_eq!(check(include_str!("../cases/drawn.jsonl"), false), 156);
}

#[test]
fn classics() {
    assert_eq!(check(include_str!("../cases/classics.jsonl"), false), 15);
}

#[test]
fn toys_up_to_eight_by_eight() {
    assert_eq!(check(include_str!("../cases/toys.jsonl"), false), 90);
}

#[test]
fn knights_at_every_depth() {
    assert_eq!(check(include_str!("../cases/knights.jsonl"), true), 195);
}

#[test]
fn mazes_and_costs_under_each_search_that_counts_cost() {
    let lines = include_str!("../cases/costs.jsonl").lines();
    assert_eq!(lines.clone().count(), 70);
    for case in lines.map(|line| serde_json::from_str::<Value>(line).unwrap()) {
        let text = case["puzzle"].as_str().unwrap();
        let least = case["cost"].as_u64().map(|n| n as u32);
        for algorithm in ["auto", "ucs", "astar"] {
            assert_proves(text, &options(algorithm, None), least);
        }
    }
}

#[test]
fn the_atlas_is_built_for_a_hard_board_kept_for_the_next_and_left_out_if_it_does_not_fit() {
    let last: Value =
        serde_json::from_str(include_str!("../cases/knights.jsonl").lines().last().unwrap()).unwrap();
    let (hard, mut solver, mut options) =
        (last["puzzle"].as_str().unwrap(), Solver::new(), Options::default());
    assert_eq!(solver.solve(KNIGHTS, &options).unwrap().algorithm, "idastar");
    assert_eq!(solver.solve(hard, &options).unwrap().algorithm, "atlas");
    let again = solver.solve(KNIGHTS, &options).unwrap();
    assert_eq!(
        (again.algorithm, again.stats.expanded, replayed_length(KNIGHTS, &again)),
        ("atlas", 0, Some(7))
    );
    options.memory_limit = Some(8.0);
    assert_ne!(solver.solve(KNIGHTS, &options).unwrap().algorithm, "atlas");
}

#[test]
fn a_method_that_does_not_fit_is_refused() {
    let refusal = |options| Solver::new().solve(KNIGHTS, &options).unwrap_err().code;
    assert_eq!(refusal(options("matching", None)), "algorithm-needs-one-label");
    assert_eq!(refusal(options("astar", Some("patterns"))), "heuristic-needs-tiles");
}

#[test]
fn each_reason_comes_with_evidence() {
    let cases = [
        ("AA.", "A..", "counts", json!({"label": "A", "start": 2, "goal": 1, "cells": [[0, 0], [0, 1]]})),
        ("A#.", ".#A", "regions", json!({"label": "A", "start": 0, "goal": 1, "cells": [[0, 2]]})),
        ("123/54.", "123/45.", "parity", json!({"cells": [[1, 0], [1, 1]]})),
        ("AB..", "BA..", "exhausted", json!({"cells": [], "positions": 6, "from": "start"})),
        ("123/4#5/67.", "231/4#5/67.", "exhausted", json!({"cells": [], "positions": 56, "from": "start"})),
    ];
    for (start, goal, reason, evidence) in cases {
        for algorithm in ["auto", "bfs", "bidirectional", "astar", "idastar"] {
            let answer =
                as_json(&format!("moves: step\nstart: {start}\ngoal: {goal}"), &options(algorithm, None));
            assert_eq!(
                [&answer["status"], &answer["reason"]],
                ["impossible", reason],
                "{algorithm} on {start}"
            );
            let expected = match (algorithm, start) {
                // Tile 1 could go round the ring, but tiles 1 and 2 cannot do it with five others between them.
                ("auto", "123/4#5/67.") => {
                    json!({"cells": [[0, 0], [0, 1]], "others": "alike", "positions": 96})
                }
                // It searches from both ends, and the goal's runs out first.
                ("auto", "AB..") => json!({"cells": [], "positions": 6, "from": "goal"}),
                _ => evidence.clone(),
            };
            assert_eq!(answer["evidence"], expected, "{algorithm} on {start}");
        }
    }
}

#[test]
fn a_hopeless_board_stops_at_its_limit_with_a_proved_bound() {
    let mut options = options("idastar", None);
    options.time_limit = Some(0.0);
    let answer = as_json(HOPELESS, &options);
    assert_eq!([&answer["status"], &answer["reason"]], ["limit", "time"]);
    assert!(answer["lowerBound"].as_u64() >= Some(18));
    options.weight = Some(3.0);
    let weighted = as_json(HOPELESS, &options);
    assert!((Some(18)..=answer["lowerBound"].as_u64()).contains(&weighted["lowerBound"].as_u64()));

    for algorithm in ["auto", "bfs", "astar"] {
        let mut options = crate::common::options(algorithm, None);
        options.memory_limit = Some(4.0);
        let answer = as_json(HOPELESS, &options);
        assert_eq!(answer["reason"], "memory");
        assert!(answer["lowerBound"].as_u64() >= Some(3));
        assert!(answer["stats"]["stored"].as_u64() < Some((4 << 20) / 32));
    }
}

#[test]
fn bad_options_are_refused_by_name() {
    let refusal = |change: fn(&mut Options)| {
        let mut options = options("idastar", None);
        change(&mut options);
        Solver::new().solve(HOPELESS, &options).unwrap_err().code
    };
    assert_eq!(refusal(|options| options.algorithm = Some("magic".into())), "unknown-algorithm");
    assert_eq!(refusal(|options| options.heuristic = Some("magic".into())), "unknown-heuristic");
    assert_eq!(
        refusal(|options| options.heuristic = Some("differences".into())),
        "heuristic-needs-one-blank"
    );
    assert_eq!(refusal(|options| options.weight = Some(f64::NAN)), "bad-weight");
    assert_eq!(refusal(|options| options.time_limit = Some(-1.0)), "bad-time-limit");
    assert_eq!(refusal(|options| options.memory_limit = Some(f64::NAN)), "bad-memory-limit");
}

#[test]
fn unused_options_are_noted() {
    let mut options = options("bfs", Some("zero"));
    options.weight = Some(2.0);
    let codes: Vec<_> = solve(KNIGHTS, &options).notes.iter().map(|note| note.code).collect();
    assert_eq!(codes, ["heuristic-unused", "weight-unused"]);
}

#[test]
fn the_matching_bound_holds_up_on_a_very_long_path() {
    let mut options = options("idastar", None);
    (options.weight, options.memory_limit) = (Some(1e6), Some(64.0));
    let answer = as_json(KNIGHTS, &options);
    assert_eq!(answer["reason"], "memory");
    assert!(answer["stats"]["stored"].as_u64() > Some(100_000));
}
