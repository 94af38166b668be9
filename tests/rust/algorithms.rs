//! Each named algorithm against a plain version of itself, and at its limits.

use crate::common::oracle::{Rows, TextBoard};
use crate::common::{options, random, replayed_length, solve};
use fewest::{Limit, Outcome};
use std::collections::{BTreeMap, HashMap, HashSet};

const SEEDS: std::ops::Range<u64> = 0..400;

fn successors(board: &TextBoard, rows: &Rows) -> Vec<Rows> {
    board.legal_moves(rows).into_iter().map(|step| board.after(rows, step)).collect()
}

fn estimate(board: &TextBoard, heuristic: &str, rows: &Rows) -> u32 {
    let differing =
        rows.iter().flatten().zip(board.goal.iter().flatten()).filter(|(here, goal)| here != goal);
    match heuristic {
        "zero" => 0,
        "misplaced" => differing.filter(|(here, _)| **here != b'.').count() as u32,
        _ => differing.count().saturating_sub(1) as u32,
    }
}

/// The positions taken by A*, or with `greedy` by best-first search.
fn ranked(board: &TextBoard, heuristic: &str, greedy: bool) -> Vec<Rows> {
    let mut best = HashMap::from([(board.start.clone(), 0)]);
    let mut taken = Vec::new();
    let mut open = BTreeMap::from([((0, 0, 0), (board.start.clone(), 0))]);
    let mut entered = 0;
    while taken.last() != Some(&board.goal) {
        let (rows, g) = open.pop_first().unwrap().1;
        if g > best[&rows] {
            continue;
        }
        for next in successors(board, &rows) {
            if best.get(&next).is_none_or(|&known| !greedy && g + 1 < known) {
                let h = estimate(board, heuristic, &next);
                entered += 1;
                best.insert(next.clone(), g + 1);
                open.insert((if greedy { h } else { g + 1 + h }, h, entered), (next, g + 1));
            }
        }
        taken.push(rows);
    }
    taken
}

fn dfs(board: &TextBoard) -> Vec<Rows> {
    let mut stack = vec![board.start.clone()];
    let mut visited = HashSet::new();
    let mut taken = Vec::new();
    while taken.last() != Some(&board.goal) {
        let rows = stack.pop().unwrap();
        if visited.insert(rows.clone()) {
            stack.extend(successors(board, &rows).into_iter().rev());
            taken.push(rows);
        }
    }
    taken
}

/// The positions taken by IDA*, or with no heuristic by iterative deepening, and how many were expanded.
fn deepening(board: &TextBoard, heuristic: Option<&str>) -> (Vec<Rows>, u64) {
    let (mut bound, mut taken, mut expanded) =
        (heuristic.map_or(0, |name| estimate(board, name, &board.start)), Vec::new(), 0);
    loop {
        let mut stack = vec![(board.start.clone(), None, 0)];
        let mut next_bound = u32::MAX;
        while let Some((rows, parent, g)) = stack.pop() {
            taken.push(rows.clone());
            let f = g + heuristic.map_or(u32::from(rows != board.goal), |name| estimate(board, name, &rows));
            if f > bound {
                next_bound = next_bound.min(f);
            } else if rows == board.goal {
                return (taken, expanded);
            } else {
                expanded += 1;
                let onward =
                    successors(board, &rows).into_iter().rev().filter(|next| Some(next) != parent.as_ref());
                stack.extend(onward.map(|next| (next, Some(rows.clone()), g + 1)));
            }
        }
        bound = next_bound;
    }
}

#[cfg(feature = "cli")]
fn traced(text: &str, algorithm: &str, heuristic: &str) -> Vec<Rows> {
    use crate::program::{finish, spawn};
    let arguments = ["trace", "--json", "--algorithm", algorithm, "--heuristic", heuristic];
    let rows = finish(spawn(&arguments, "C"), text).answers();
    rows.iter().map(|row| row["position"].as_str().unwrap().split('/').map(Vec::from).collect()).collect()
}

#[test]
fn each_search_takes_positions_in_the_order_of_its_plain_version() {
    for board in SEEDS.step_by(2).map(random::puzzle) {
        let (text, Some(length)) = (board.text(), board.bfs().0) else { continue };
        let heuristic = if text.matches('.').count() == 2 { "differences-1" } else { "misplaced" };
        let all_expanded = |taken: Vec<Rows>| (taken.clone(), taken.len() as u64 - 1);
        let mut plain = vec![
            ("astar", all_expanded(ranked(&board, heuristic, false))),
            ("best-first", all_expanded(ranked(&board, heuristic, true))),
            ("dfs", all_expanded(dfs(&board))),
        ];
        plain.extend((length <= 6).then(|| ("idastar", deepening(&board, Some(heuristic)))));
        plain.extend((length <= 4).then(|| ("iddfs", deepening(&board, None))));
        for (algorithm, (taken, expanded)) in plain {
            let answer = solve(&text, &options(algorithm, Some(heuristic)));
            let exact = !matches!(algorithm, "dfs" | "best-first");
            assert!(replayed_length(&text, &answer).is_some_and(|found| found == length || !exact));
            assert!(matches!(answer.outcome, Outcome::Solved { optimal, .. } if optimal == exact));
            assert_eq!(answer.stats.expanded, expanded, "{algorithm} on\n{text}");
            assert_eq!(taken.last(), Some(&board.goal));
            #[cfg(feature = "cli")]
            assert!(traced(&text, algorithm, heuristic) == taken, "{algorithm} on\n{text}");
        }
    }
}

#[test]
fn each_search_ends_on_impossible_boards() {
    for board in SEEDS.map(random::puzzle).filter(|board| board.bfs().0.is_none()) {
        for algorithm in ["dfs", "iddfs", "best-first"] {
            assert_eq!(
                replayed_length(&board.text(), &solve(&board.text(), &options(algorithm, None))),
                None
            );
        }
    }
}

#[test]
fn greedy_pairing_makes_legal_moves_and_claims_nothing() {
    for (seed, mut board) in SEEDS.map(random::puzzle).enumerate() {
        board.moves = ["step", "king", "knight"][seed % 3].to_owned();
        for square in board.start.iter_mut().chain(&mut board.goal).flatten() {
            *square = if square.is_ascii_alphabetic() { b'1' } else { *square };
        }
        let text = board.text();
        let shortest = board.bfs().0;
        let answer = solve(&text, &options("greedy-pairing", None));
        assert_eq!(replayed_length(&text, &answer).is_some(), shortest.is_some(), "{text}");
        assert!(!matches!(answer.outcome, Outcome::Solved { optimal: true, .. }));
    }
    for (grids, length) in [
        ("..../...1/.1../...1\ngoal: 1.../..../..11/....", 8),
        ("1..1/..../..../....\ngoal: .1../..../1.../....", 6),
    ] {
        let text = format!("moves: step\nstart: {grids}");
        assert_eq!(replayed_length(&text, &solve(&text, &options("greedy-pairing", None))), Some(length));
    }
}

#[test]
fn only_the_admissible_count_of_differences_proves_the_knight_sample() {
    let text = "moves: knight\nstart: 10110/01.11/10111/01001/00000\ngoal: 11111/01111/00.11/00001/00000";
    for (heuristic, proved) in [("differences-1", true), ("differences", false)] {
        let outcome = solve(text, &options("idastar", Some(heuristic))).outcome;
        assert!(matches!(outcome, Outcome::Solved { length: 7, optimal, .. } if optimal == proved));
    }
}

#[test]
fn each_search_stops_at_its_limits() {
    let text = "moves: step\nstart: .ONM/LKJI/HGFE/DCBA\ngoal: ABCD/EFGH/IJKL/MNO.";
    for algorithm in ["bfs", "dfs", "bidirectional", "iddfs", "ucs", "astar", "idastar", "best-first"] {
        let [mut timed, mut cramped] = [(); 2].map(|()| options(algorithm, Some("zero")));
        timed.time_limit = Some(0.01);
        cramped.memory_limit = Some(if algorithm.starts_with("id") { 0.0 } else { 2.0 });
        for (options, limit) in [(timed, Limit::Time), (cramped, Limit::Memory)] {
            let outcome = solve(text, &options).outcome;
            assert!(
                matches!(outcome, Outcome::Limit { reason, .. } if reason == limit),
                "{algorithm}: {outcome:?}"
            );
        }
    }
}
