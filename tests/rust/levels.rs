//! Sokoban and dots: the known cases, and the command line.

use crate::common::level::TextLevel;
use crate::common::{assert_proves, options};
use crate::program::fewest;
use serde_json::Value;

const ROOM: &str = "rules: sokoban\nlevel: ######/#@-$.#/#----#/######";
const DOTS: &str = "rules: dots\nlevel: #####/#.P-#/#-#.#/#####";
/// The longest solution that iterative deepening is asked for.
const SHORT: u32 = 12;

fn assert_cases(lines: &str, count: usize) {
    assert_eq!(lines.lines().count(), count);
    for case in lines.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()) {
        let length = case["length"].as_u64().map(|length| length as u32);
        let deepening =
            ["idastar", "iddfs"].into_iter().filter(|_| length.is_some_and(|length| length <= SHORT));
        for algorithm in ["auto", "bfs", "astar"].into_iter().chain(deepening) {
            assert_proves(case["puzzle"].as_str().unwrap(), &options(algorithm, None), length);
        }
    }
}

#[test]
fn sokoban_cases() {
    assert_cases(include_str!("../cases/sokoban.jsonl"), 80);
}

#[test]
fn dots_cases() {
    assert_cases(include_str!("../cases/dots.jsonl"), 50);
}

#[test]
fn a_report_has_lurd_the_pushes_and_the_level_and_reads_back_as_moves() {
    let report = fewest(&["solve"], ROOM).1;
    let end = "\nrR\nPushes: 1\n\nStart\n 4 ######\n 3 #@-$.#\n 2 #----#\n 1 ######\n   abcdef\n";
    assert!(report.ends_with(end), "{report}");
    for (level, language) in [(ROOM, "en"), (ROOM, "zh"), (DOTS, "en")] {
        let level = format!("title: Room b2\n{level}");
        let report = fewest(&["solve", "--lang", language], &level).1;
        assert!(fewest(&["check", "--solution", &report], &level).1.starts_with("optimal"), "{report}");
    }
}

#[test]
fn only_sokoban_has_pushes_in_json() {
    let answer = |level| serde_json::from_str::<Value>(&fewest(&["solve", "--json"], level).1).unwrap();
    assert_eq!(answer(ROOM)["pushes"], 1);
    assert_eq!(answer(DOTS).get("pushes"), None);
}

#[test]
fn a_deadlock_is_named_with_its_cell() {
    for (level, words) in [
        ("dots\nlevel: P#.", "off from the dot on c1"),
        ("sokoban\nlevel: @#-$.", "off from the box on d1"),
        ("sokoban\nlevel: .@$", "c1 is on a dead square"),
        ("sokoban\nlevel: @$$..", "hold the box on b1 fast"),
        ("sokoban\nlevel: -$-$-./@-----/-----.", "other boxes need all the targets"),
    ] {
        let (status, out, _) = fewest(&["solve"], &format!("rules: {level}"));
        assert!(status == 0 && out.starts_with("Impossible") && out.contains(words), "{out}");
    }
}

#[test]
fn steps_are_read_as_letters_compass_points_or_cells() {
    for (level, moves, words) in [
        (ROOM, "rR", "optimal in 2"),
        (ROOM, "Rr", "optimal in 2"),
        (ROOM, "b3-c3-d3", "optimal in 2"),
        (ROOM, "South North East east", "longer by 2"),
        (DOTS, "['West', 'East', 'East', 'South']", "optimal in 4"),
        (DOTS, "l", "unfinished after 1 legal move: the goal is 3 more"),
        (ROOM, "drrru\nL\nL", "the box on b3 is on a dead square"),
        (ROOM, "ru", "illegal at move 2, U.\nLine 1, column 2: The player cannot step that way (U): a wall"),
        (ROOM, "rRR", "illegal at move 3, R.\nLine 1, column 3: The box cannot be pushed that way (R)"),
        (ROOM, "b3-c3-d3-e3", "The box on e3 cannot be pushed from d3"),
        (ROOM, "d3-e3", "The player is not on d3"),
        (ROOM, "2R", "optimal in 2"),
        (ROOM, "d2(ud)u2R", "longer by 6"),
        (ROOM, "r 2R", "illegal at move 3, R.\nLine 1, column 4"),
        (ROOM, "1r 2R", "optimal in 2"),
        (ROOM, "9999(9999(lr))", "more than 1000000 moves"),
        (ROOM, "rx", "“rx” is not a move"),
    ] {
        let (_, out, err) = fewest(&["check", "--solution", moves], level);
        assert!(format!("{out}{err}").contains(words), "{moves}: {out}{err}");
    }
}

#[test]
fn trace_random_and_atlas_work_on_levels() {
    let trace = fewest(&["trace", "--algorithm", "astar", "--steps", "1"], DOTS).1;
    assert!(trace.ends_with("\n1\t#####/#.P-#/#-#.#/#####\t0\t4\t4\t2\n"), "{trace}");
    for level in [ROOM, DOTS] {
        let distances = TextLevel::read(level).distances();
        let count = |steps| distances.values().filter(|&&other| other == steps).count();
        let layers =
            (0..=*distances.values().max().unwrap()).map(|steps| format!("{steps} {}\n", count(steps)));
        assert_eq!(fewest(&["atlas"], level).1, layers.collect::<String>());
        let dealt = fewest(&["random", "--moves", "3", "--count", "2"], level).1;
        assert_eq!(fewest(&["solve"], &dealt).1.matches("Solved in 3 moves").count(), 2);
    }
}

#[test]
fn what_does_not_fit_a_level_is_refused() {
    for (arguments, level) in [
        (["solve", "--algorithm=bidirectional", "--json"], ROOM),
        (["solve", "--algorithm=matching", "--json"], ROOM),
        (["solve", "--algorithm=astar", "--heuristic=spanning-tree"], ROOM),
        (["solve", "--algorithm=astar", "--heuristic=matching"], DOTS),
        (["judge", "toys", "-"], DOTS),
    ] {
        let (status, out, err) = fewest(&arguments, level);
        assert!(status == 2 && out.is_empty() && err.starts_with("error: "), "{arguments:?}: {out}{err}");
    }
}
