//! Boards that are too hard to prove, and boards that a few pieces make impossible.

use crate::common::oracle::TextBoard;
use crate::common::{options, solve};
use fewest::{Impossibility, Limit, Options, Outcome};
use serde_json::Value;

const ROOKS: &str = "moves: rook\nstart: BBBBB/BBBBB/...../WWWWW/WWWWW\ngoal: WWWWW/WWWWW/...../BBBBB/BBBBB";

fn puzzles(file: &str) -> Vec<String> {
    let text = std::fs::read_to_string(format!("tests/cases/{file}")).unwrap();
    text.lines()
        .map(|line| serde_json::from_str::<Value>(line).unwrap()["puzzle"].as_str().unwrap().into())
        .collect()
}

fn within(megabytes: f64) -> Options {
    let mut options = Options::default();
    options.memory_limit = Some(megabytes);
    options
}

#[test]
fn running_out_of_memory_keeps_the_solution() {
    for text in puzzles("plausible.jsonl").iter().step_by(3).map(String::as_str).chain([ROOKS]) {
        let moves = match solve(text, &within(2.0)).outcome {
            Outcome::Solved { optimal: true, length, cost, moves, .. } if cost == length => moves,
            Outcome::Limit { reason: Limit::Memory, lower_bound, best: Some(best), .. } => {
                assert!(lower_bound < best.length, "{text}");
                assert_eq!((best.length, best.cost), (best.moves.len() as u32, best.length));
                best.moves
            }
            other => panic!("{other:?} on\n{text}"),
        };
        assert!(TextBoard::read(text).replays(&moves), "{text}");
    }
}

#[test]
fn only_auto_has_a_best_and_never_one_over_the_move_limit() {
    let mut named = options("astar", None);
    named.memory_limit = Some(2.0);
    let mut short = within(2.0);
    short.max_moves = Some(40);
    for options in [named, short] {
        let outcome = solve(ROOKS, &options).outcome;
        assert!(matches!(outcome, Outcome::Limit { reason: Limit::Memory, best: None, .. }), "{outcome:?}");
    }
}

#[test]
fn an_easy_board_does_no_work_but_its_proof() {
    let knights = "moves: knight\nstart: 10110/01.11/10111/01001/00000\ngoal: 11111/01111/00.11/00001/00000";
    // A depth-first search holds its path, and anything else that `auto` runs holds far more.
    assert!(solve(knights, &Options::default()).stats.stored <= 7);
}

#[test]
fn a_few_pieces_show_that_a_large_board_is_impossible() {
    let culprits: [&[[u8; 2]]; 4] = [&[[0, 0], [0, 1]], &[[0, 0], [0, 1]], &[[5, 3]], &[[1, 2]]];
    for (text, cells) in puzzles("plainly-impossible.jsonl").iter().zip(culprits) {
        let answer = solve(text, &Options::default());
        let Outcome::Impossible { reason: Impossibility::Exhausted, evidence, .. } = answer.outcome else {
            panic!("{answer:?} on\n{text}");
        };
        assert!(evidence.cells == cells && evidence.others.is_some(), "{evidence:?} on\n{text}");
        assert!(answer.stats.generated < 2_000_000);
    }
}

#[cfg(all(feature = "cli", unix))]
mod command_line {
    use super::*;
    use crate::program::{fewest, spawn};
    use std::io::Write;
    use std::process::Command;
    use std::time::Duration;

    fn run(arguments: &str, input: &str) -> (i32, String, String) {
        fewest(&arguments.split(' ').collect::<Vec<_>>(), input)
    }

    /// The moves of a report solve the puzzle, or `check` would call them unfinished or illegal.
    fn assert_reports_a_solution(report: &str) {
        let moves = report.lines().nth(3).unwrap().replace(' ', ",");
        let (_, marked, _) = run(&format!("check --memory-limit 0 --solution {moves}"), ROOKS);
        assert!(marked.starts_with("limit reached"), "{marked}");
        assert!(report.contains("needs at least") && report.contains("is not proved shortest"), "{report}");
    }

    #[test]
    fn a_limit_prints_the_best_solution_with_its_bound() {
        let (status, report, _) = run("solve --memory-limit 2", ROOKS);
        assert_eq!(status, 3);
        assert_reports_a_solution(&report);

        let moves = report.lines().nth(3).unwrap().replace(' ', ",");
        let (_, marked, _) = run(&format!("check --memory-limit 2 --solution a4-a3,a3-a4,{moves}"), ROOKS);
        assert!(marked.starts_with("longer by at least 2"), "{marked}");
    }

    #[test]
    fn ctrl_c_prints_the_best_solution_and_skips_the_rest() {
        // A press that comes too soon on a busy machine is tried again later.
        let mut presses = (0..6).map(|attempt| {
            let mut child = spawn(&["solve", "--json"], "C");
            child.stdin.take().unwrap().write_all([ROOKS, ROOKS].join("\n---\n").as_bytes()).unwrap();
            std::thread::sleep(Duration::from_millis(500 << attempt));
            Command::new("sh").args(["-c", &format!("kill -INT {}", child.id())]).status().unwrap();
            let output = child.wait_with_output().unwrap();
            (output.status.code(), String::from_utf8(output.stdout).unwrap())
        });
        let (status, out) = presses.find(|(_, out)| out.contains("best")).unwrap();
        let answer: Value = serde_json::from_str(&out).unwrap();
        assert_eq!((status, &answer["reason"]), (Some(130), &"interrupted".into()));
        assert!(answer["lowerBound"].as_u64() < answer["best"]["length"].as_u64());
    }

    #[test]
    fn each_impossibility_is_told_in_its_own_words() {
        for (start, goal, words) in [
            ("AB/CD", "BA/CD", "no empty cell"),
            ("AB..", "BA..", "only 6 positions lead to the goal, and the start is not among them"),
            ("ABC..", "BAC..", "the piece on a1 cannot reach the goal, even if the other pieces"),
            (
                "AB..#C.",
                "BA..#.C",
                "a1 b1 cannot all reach the goal, even with every other piece off the board",
            ),
        ] {
            let (status, out, _) = run("solve", &format!("moves: step\nstart: {start}\ngoal: {goal}"));
            assert!(status == 0 && out.contains(words), "{out}");
        }
    }

    #[test]
    fn a_deal_comes_back_from_a_walk_that_went_too_far() {
        let (status, dealt, _) = run("random www/presets/fifteen-spiral.txt --moves 70 --seed 1", "");
        assert_eq!(status, 0);
        assert!(matches!(solve(&dealt, &Options::default()).outcome, Outcome::Solved { length: 70, .. }));
    }

    #[test]
    fn a_deal_stops_at_its_limits() {
        let tiles = &puzzles("plausible.jsonl")[19];
        for (limit, words) in
            [("170 --time-limit 0.05", "time limit, with 0 of 1"), ("100 --memory-limit 2", "more memory")]
        {
            let (status, out, err) = run(&format!("random --seed 1 --moves {limit}"), tiles);
            assert!(status == 3 && out.is_empty() && err.contains(words), "{status:?} {err}");
        }
    }
}
