//! Every algorithm against plain breadth-first search, on seeded random puzzles.

use crate::common::{assert_move_limit_is_exact, is_proved, options, random, replayed_length, solve};
use fewest::{Outcome, Solver};

const SEEDS: std::ops::Range<u64> = 0..400;

fn has_one_blank(text: &str) -> bool {
    text.matches('.').count() == 2 && !["?", "blocks", "glide"].iter().any(|word| text.contains(word))
}

#[test]
fn breadth_first_searches_agree_with_the_oracle() {
    for board in random::mixed(SEEDS) {
        let text = board.text();
        let (length, expanded) = board.bfs();
        for algorithm in ["auto", "bfs", "bidirectional"] {
            let refusal = Solver::new().solve(&text, &options(algorithm, None)).err();
            if refusal.is_some_and(|error| error.code == "needs-one-goal" && board.has_any()) {
                continue;
            }
            let answer = solve(&text, &options(algorithm, None));
            assert_eq!(replayed_length(&text, &answer), length, "{algorithm} on\n{text}");
            if algorithm == "bfs" && length.is_some() {
                assert_eq!(answer.stats.expanded, expanded, "the order of search on\n{text}");
            }
        }
    }
}

#[test]
fn idastar_agrees_with_the_oracle_under_every_admissible_heuristic() {
    for board in random::mixed(SEEDS) {
        let text = board.text();
        let length = board.bfs().0;
        let one_blank = has_one_blank(&text);
        // Depth-first search is exponential in the length, so the weaker bounds get the shorter puzzles.
        for (heuristic, most) in [
            ("zero", 4),
            ("misplaced", 7),
            ("distance", 8),
            ("matching", 10),
            ("differences-1", if one_blank { 14 } else { 0 }),
        ] {
            if length.is_some_and(|length| (1..=most).contains(&length)) {
                let answer = solve(&text, &options("idastar", Some(heuristic)));
                assert_eq!(replayed_length(&text, &answer), length, "{heuristic} on\n{text}");
                assert!(matches!(answer.outcome, Outcome::Solved { optimal: true, .. }));
            }
        }
    }
}

#[test]
fn a_move_limit_is_exact_even_for_a_search_that_is_not_optimal() {
    for board in random::mixed(SEEDS) {
        let (text, Some(length @ 1..=6)) = (board.text(), board.bfs().0) else { continue };
        let mut weighted = options("idastar", None);
        weighted.weight = Some(2.5);
        for options in [options("bfs", None), options("auto", None), options("idastar", None), weighted] {
            assert_move_limit_is_exact(&text, options, length);
        }
    }
}

#[test]
fn astar_agrees_with_the_oracle_even_under_the_inconsistent_bound() {
    for board in random::mixed(SEEDS) {
        let text = board.text();
        let length = board.bfs().0;
        let one_blank = has_one_blank(&text);
        let heuristics = ["zero", "misplaced", "distance", "matching", "differences-1"];
        for heuristic in &heuristics[..4 + usize::from(one_blank)] {
            let answer = solve(&text, &options("astar", Some(heuristic)));
            assert_eq!(replayed_length(&text, &answer), length, "{heuristic} on\n{text}");
        }
    }
}

#[test]
fn every_method_is_refused_or_right_on_blocks_and_open_goals() {
    let heuristics = ["differences-1", "manhattan", "linear-conflict", "patterns", "blocking"];
    let algorithms = ["dfs", "best-first", "matching", "greedy-pairing"];
    for board in SEEDS.map(random::blocks).chain(SEEDS.map(random::open)) {
        let text = board.text();
        let length = board.bfs().0;
        let informed = heuristics.map(|heuristic| options("astar", Some(heuristic)));
        for options in informed.into_iter().chain(algorithms.map(|algorithm| options(algorithm, None))) {
            let answer = match Solver::new().solve(&text, &options) {
                Ok(answer) => answer,
                Err(refusal) => {
                    assert!(refusal.code.contains("needs"), "{refusal} on\n{text}");
                    continue;
                }
            };
            let found = replayed_length(&text, &answer);
            let is_claimed = is_proved(&answer);
            assert!(if is_claimed { found == length } else { length.is_some() }, "{options:?} on\n{text}");
        }
    }
}

#[test]
fn matching_is_exact_for_one_label_that_hops() {
    for (seed, mut board) in SEEDS.map(random::puzzle).enumerate() {
        board.moves = ["step", "king", "knight"][seed % 3].to_owned();
        for square in board.start.iter_mut().chain(&mut board.goal).flatten() {
            *square = if square.is_ascii_alphabetic() { b'1' } else { *square };
        }
        let text = board.text();
        assert_eq!(
            replayed_length(&text, &solve(&text, &options("matching", None))),
            board.bfs().0,
            "{text}"
        );
    }
}
