//! Every algorithm against plain Dijkstra, on seeded mazes and boards with costs.

use crate::common::oracle::TextBoard;
use crate::common::{
    assert_move_limit_is_exact, assert_proves, is_proved, options, random, replayed_cost, replayed_length,
    solve, terrain,
};
use fastrand::Rng;
use fewest::{Answer, Limit, Options, Outcome, Solver};
use std::sync::LazyLock;

const SEEDS: std::ops::Range<u64> = 0..210;
const FAR: &str =
    "moves: step\nstart: .ONM/LKJI/HGFE/DCBA\ngoal: ABCD/EFGH/IJKL/MNO.\ncosts: 1291/3111/1151/7112";

/// Each as text, with its least cost. The oracle is slow, so the tests share its answers.
fn puzzles() -> impl Iterator<Item = (TextBoard, String, Option<u32>)> {
    static SOLVED: LazyLock<Vec<(TextBoard, Option<u32>)>> =
        LazyLock::new(|| terrain::mixed(SEEDS).map(|board| (board.clone(), board.dijkstra())).collect());
    SOLVED.iter().map(|(board, least)| (board.clone(), board.text(), *least))
}

/// `None` if the method does not fit the puzzle.
fn solve_if_it_fits(text: &str, options: &Options) -> Option<Answer> {
    let refused = |error: &fewest::Message| assert!(error.code.contains("needs"), "{error} on\n{text}");
    Solver::new().solve(text, options).inspect_err(refused).ok()
}

#[test]
fn the_searches_that_count_cost_prove_the_cheapest() {
    let mut solvable = 0;
    let mut deepened = 0;
    for (board, text, least) in puzzles() {
        for algorithm in ["auto", "ucs", "dijkstra", "astar"] {
            assert_proves(&text, &options(algorithm, None), least);
        }
        solvable += u32::from(least.is_some());
        // Depth-first search is exponential in the cost.
        if least.is_some_and(|cost| cost <= 8) {
            assert_proves(&text, &options("idastar", None), least);
            deepened += 1;
        }
        if least.is_some()
            && board.start.concat().iter().filter(|cell| cell.is_ascii_alphabetic()).count() == 1
        {
            assert_proves(&text, &options("idastar", Some("distance")), least);
        }
    }
    assert!((200..400).contains(&solvable) && deepened > 100, "{solvable} {deepened}");
}

#[test]
fn every_heuristic_is_refused_or_claims_nothing_false_with_reopening_and_without() {
    let heuristics =
        "zero misplaced differences-1 differences distance matching manhattan linear-conflict no-walls";
    let mut misled = 0;
    let mut closed_early = 0;
    for (board, text, least) in puzzles() {
        for heuristic in heuristics.split(' ') {
            let is_admissible = match heuristic {
                "manhattan" => board.moves == "step",
                name => name != "differences",
            };
            for no_reopen in [false, true] {
                let mut options = options("astar", Some(heuristic));
                options.no_reopen = Some(no_reopen);
                let Some(answer) = solve_if_it_fits(&text, &options) else { continue };
                let cost = replayed_cost(&text, &answer);
                assert!(cost == least || (least.is_some() && !is_proved(&answer)), "{options:?} on\n{text}");
                if is_admissible && least.is_some() {
                    let is_inconsistent = heuristic == "differences-1";
                    assert_eq!(is_proved(&answer), !(no_reopen && is_inconsistent), "{options:?} on\n{text}");
                    closed_early += u32::from(!is_proved(&answer));
                }
                misled += u32::from(cost > least);
            }
        }
    }
    assert!(misled > 20 && closed_early > 10, "{misled} {closed_early}");
}

#[test]
fn never_reopening_can_miss_the_shortest_under_the_inconsistent_bound() {
    let mut missed = 0;
    for seed in 0..150 {
        let board = random::scrambled("king", 3, b"AAABBBCC.".to_vec(), 2000, &mut Rng::with_seed(seed));
        let text = board.text();
        let mut options = options("astar", Some("differences-1"));
        let shortest = replayed_length(&text, &solve(&text, &options));
        options.no_reopen = Some(true);
        let answer = solve(&text, &options);
        assert!(!is_proved(&answer), "{text}");
        missed += u32::from(replayed_length(&text, &answer) > shortest);
    }
    assert!(missed > 0);
}

#[test]
fn a_search_that_counts_moves_finds_the_fewest_and_proves_nothing_about_cost() {
    let mut dearer = 0;
    for (board, text, least) in puzzles() {
        let fewest = board.bfs().0;
        let deepens = fewest.is_some_and(|length| length <= 3);
        for algorithm in ["bfs", "bidirectional"].into_iter().chain(deepens.then_some("iddfs")) {
            let Some(answer) = solve_if_it_fits(&text, &options(algorithm, None)) else { continue };
            assert_eq!(replayed_length(&text, &answer), fewest, "{algorithm} on\n{text}");
            assert_eq!(
                is_proved(&answer),
                board.costs.is_none() || least.is_none(),
                "{algorithm} on\n{text}"
            );
            dearer += u32::from(replayed_cost(&text, &answer) > least);
        }
        for algorithm in ["dfs", "best-first"] {
            let answer = solve(&text, &options(algorithm, None));
            assert_eq!(replayed_cost(&text, &answer).is_some(), least.is_some(), "{algorithm} on\n{text}");
            assert_eq!(is_proved(&answer), least.is_none(), "{algorithm} on\n{text}");
        }
        for algorithm in ["matching", "greedy-pairing"].into_iter().filter(|_| board.costs.is_some()) {
            let refusal = Solver::new().solve(&text, &options(algorithm, None)).unwrap_err();
            assert_eq!(refusal.code, "needs-unit-costs", "{text}");
        }
    }
    assert!(dearer > 50, "{dearer}");
}

#[test]
fn a_tree_search_finds_what_the_graph_search_does_with_no_less_work() {
    let mut slower = 0;
    for (_, text, _) in puzzles().filter(|(.., least)| least.is_some_and(|cost| cost <= 4)) {
        for algorithm in ["bfs", "ucs", "astar"] {
            let mut options = options(algorithm, None);
            let graph = solve(&text, &options);
            options.tree_search = Some(true);
            let tree = solve(&text, &options);
            assert_eq!(replayed_cost(&text, &tree), replayed_cost(&text, &graph), "{algorithm} on\n{text}");
            assert_eq!(is_proved(&tree), is_proved(&graph), "{algorithm} on\n{text}");
            assert!(tree.stats.expanded >= graph.stats.expanded, "{algorithm} on\n{text}");
            slower += u32::from(tree.stats.expanded > graph.stats.expanded);
        }
    }
    assert!(slower > 50, "{slower}");
}

#[test]
fn a_tree_search_that_goes_in_circles_ends_at_a_limit_or_with_a_proof() {
    let corridor =
        |start: &str| format!("moves: step\nstart: {start}\ngoal: {}A", start[..17].replace('A', "."));
    for (algorithm, start) in [("dfs", "..A..............."), ("best-first", "..A#..............")] {
        let mut options = options(algorithm, None);
        (options.tree_search, options.memory_limit) = (Some(true), Some(1.0));
        let outcome = solve(&corridor(start), &options).outcome;
        assert!(matches!(outcome, Outcome::Limit { reason: Limit::Memory, .. }), "{algorithm}: {outcome:?}");
    }
    let mut options = options("bfs", None);
    options.tree_search = Some(true);
    assert!(matches!(solve(&corridor("..A#.............."), &options).outcome, Outcome::Impossible { .. }));
}

#[test]
fn a_switch_that_has_no_use_is_noted() {
    let notes = |algorithm| {
        let mut options = options(algorithm, None);
        (options.tree_search, options.no_reopen) = (Some(true), Some(true));
        let answer = solve("moves: step\nstart: A.\ngoal: .A", &options);
        answer.notes.iter().map(|note| note.code).collect::<Vec<_>>()
    };
    assert_eq!(notes("astar"), ["no-reopen-unused"]);
    assert_eq!(notes("idastar"), ["tree-search-unused", "no-reopen-unused"]);
}

#[test]
fn auto_agrees_with_ucs_where_its_other_work_begins_and_its_bounds_hold_in_little_memory() {
    let mut stopped = 0;
    for (seed, moves) in (0..8).zip(["step", "king"].into_iter().cycle()) {
        let rng = &mut Rng::with_seed(seed);
        let cells = if moves == "step" { b"ABCDEFGH." } else { b"AABCDEFG." };
        let text = terrain::with_costs(random::scrambled(moves, 3, cells.to_vec(), 5000, rng), rng).text();
        let least = replayed_cost(&text, &solve(&text, &options("ucs", None)));
        assert_proves(&text, &Options::default(), least);
        let mut cramped = Options::default();
        cramped.memory_limit = Some(0.03);
        let answer = solve(&text, &cramped);
        let Outcome::Limit { lower_bound, best, .. } = &answer.outcome else {
            assert_eq!(replayed_cost(&text, &answer), least, "{text}");
            continue;
        };
        assert!(
            Some(*lower_bound) <= least && best.as_ref().is_none_or(|best| Some(best.cost) >= least),
            "{text}"
        );
        stopped += 1;
    }
    assert!(stopped > 0);
}

#[test]
fn a_hopeless_board_with_costs_stops_with_a_solution_and_a_bound() {
    let board = TextBoard::read(FAR);
    let mut options = Options::default();
    options.memory_limit = Some(4.0);
    let Outcome::Limit { reason: Limit::Memory, lower_bound, best: Some(best), .. } =
        solve(FAR, &options).outcome
    else {
        panic!("no solution at the memory limit")
    };
    assert!(board.replays(&best.moves) && board.cost_along(&best.moves) == best.cost);
    assert!(best.length < best.cost && (78..best.cost).contains(&lower_bound));
}

#[test]
fn a_limit_on_moves_is_exact_in_a_maze_and_refused_with_costs() {
    for board in SEEDS.map(terrain::maze) {
        let (text, Some(length @ 1..)) = (board.text(), board.bfs().0) else { continue };
        for algorithm in ["auto", "bfs", "best-first"] {
            let mut options = options(algorithm, None);
            if board.costs.is_some() {
                options.max_moves = Some(length);
                assert_eq!(Solver::new().solve(&text, &options).unwrap_err().code, "costs-with-max-moves");
            } else {
                assert_move_limit_is_exact(&text, options, length);
            }
        }
    }
}
