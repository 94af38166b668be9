//! Course files of sliding tiles and mazes, their goals, and moves as students write them.

use crate::program::fewest;
use fewest::{Options, Outcome, Solver};
use serde_json::Value;

const LUOGU: &str = "283104765";
const THREE_AWAY: &str = "1 2 3\n0 4 6\n7 5 8";

fn results(json: &str) -> String {
    let result = |line| {
        let answer: Value = serde_json::from_str(line).unwrap();
        answer.get("cost").unwrap_or(&answer["status"]).to_string().replace('"', "")
    };
    json.lines().map(result).collect::<Vec<_>>().join(" ")
}

#[test]
fn every_course_file_gives_its_result() {
    for line in include_str!("../inputs/courses/expected.tsv").lines() {
        let [file, expected, flags] = line.split('\t').collect::<Vec<_>>()[..] else { panic!("{line}") };
        let command = format!("solve --json tests/inputs/courses/{file} {flags}");
        let (status, out, err) = fewest(&command.split_whitespace().collect::<Vec<_>>(), "");
        assert_eq!((status, &*results(&out)), (0, expected), "{file}: {err}");
    }
}

#[test]
fn every_pasted_file_gives_its_result_or_its_cause() {
    for line in include_str!("../inputs/pasted/expected.tsv").lines() {
        let (file, expected) = line.split_once('\t').unwrap();
        let (status, out, err) = fewest(&["solve", "--json", &format!("tests/inputs/pasted/{file}")], "");
        match expected.strip_prefix("refused: ") {
            Some(cause) => assert!(status == 2 && err.contains(cause), "{file}: {err}"),
            None => assert_eq!((status, &*results(&out)), (0, expected), "{file}: {err}"),
        }
    }
}

#[test]
fn a_question_names_each_reading_and_the_line_that_settles_it() {
    let maze = include_str!("../inputs/pasted/maze-zero-one-list.txt");
    let (status, _, question) = fewest(&["solve"], maze);
    assert_eq!(status, 2);
    assert!(question.contains("\n  read: maze walls=1\n    Read as a maze, from the top left"), "{question}");
    assert!(question.contains("\n  read: toys\n    Read as Moving Toys"), "{question}");
    for (line, length) in [("read: maze walls=1", "14"), ("read: maze diagonal", "7")] {
        assert_eq!(results(&fewest(&["solve", "--json"], &format!("{maze}\n{line}")).1), length);
    }
    // A judge's name says which puzzle is meant.
    assert_eq!(fewest(&["judge", "toys"], "1000\n0001\n1000\n0001").1, "0\n");
}

#[test]
fn a_judges_maze_also_gives_its_length_in_cells() {
    let maze = include_str!("../inputs/pasted/maze-one-is-floor.txt");
    assert!(fewest(&["solve"], maze).1.ends_with("with both its ends, prints 19.\n"));
    let answer = Solver::new().solve(maze, &Options::default()).unwrap();
    assert!(answer.notes.iter().any(|note| note.to_string().ends_with("prints 19.")));
    assert!(!fewest(&["solve"], "S.#\n..G").1.contains("judge"));
}

#[test]
fn ways_through_a_maze_of_rooms_go_from_room_to_room() {
    let rooms = "+--+--+\n|S    |\n+--+  +\n|G    |\n+--+--+";
    assert!(fewest(&["check", "--solution=RDL"], rooms).1.starts_with("optimal in 3"));
    assert!(fewest(&["check", "--solution=D"], rooms).1.starts_with("illegal at move 1"));
}

#[test]
fn an_impossible_default_names_the_goal_that_can_be_reached() {
    let (_, out, _) = fewest(&["solve"], LUOGU);
    assert!(out.starts_with("Impossible") && out.contains("usual one: snail. Name it with --goal."), "{out}");
    assert!(fewest(&["solve", "--json"], LUOGU).1.contains(r#""code":"other-goal""#));
    assert!(!fewest(&["solve"], &format!("{LUOGU}\n123456780")).1.contains("--goal"));
}

#[test]
fn the_goal_is_an_option_of_the_library_too() {
    let solve = |text, goal: &str| {
        let mut options = Options::default();
        options.goal = Some(goal.into());
        Solver::new().solve(text, &options)
    };
    assert!(matches!(solve("724506831", "blank-first").unwrap().outcome, Outcome::Solved { length: 26, .. }));
    assert!(matches!(solve(LUOGU, "snail").unwrap().outcome, Outcome::Solved { length: 4, .. }));
    assert_eq!(solve(LUOGU, "spiral").unwrap_err().code, "unknown-goal");
    let own = solve("moves: step\nstart: 1.\ngoal: .1", "snail").unwrap();
    assert_eq!(own.notes[0].code, "goal-unused");
}

#[test]
fn tiles_and_ways_are_moves_and_a_note_says_which() {
    let by_tiles =
        ["4 5 8", "458", "4 → 5 → 8", "[4, 5, 8]", "1. 4\n2. 5\n3. 8", "- 4\n- 5\n- 8", "4、5、8."];
    let by_ways =
        ["RDR", "r,d,r", "['Right', 'Down', 'Right']", "1 R\n2 D\n3 R", "右下右", "→↓→", "R -> D -> R"];
    for (ways, note) in [(by_tiles, "the tile that slides"), (by_ways, "the way that the blank moves")] {
        for moves in ways {
            let (_, out, err) = fewest(&["check", &format!("--solution={moves}")], THREE_AWAY);
            assert!(out.starts_with("optimal in 3") && err.contains(note), "{moves}: {out}{err}");
        }
    }
}

#[test]
fn a_slide_that_cannot_be_made_or_read_is_named() {
    for (moves, words) in [
        ("4 3", "illegal at move 2, 3.\nLine 1, column 3: Tile 3 is not next to the blank."),
        ("9", "There is no tile 9."),
        ("RLL", "illegal at move 3, L.\nLine 1, column 3: The blank cannot move that way"),
        ("4 left 5 up", "“4” is not a move"),
        ("RDX", "“RDX” is not a move"),
    ] {
        let (_, out, err) = fewest(&["check", "--solution", moves], THREE_AWAY);
        assert!(format!("{out}{err}").contains(words), "{moves}: {out}{err}");
    }
}

#[test]
fn squares_are_read_with_a_piece_in_a_pair_or_after_a_bullet() {
    let knight = "moves: knight\nstart: .../.../N..\ngoal: .../.../..N";
    let ways = [
        "Na1-b3 Nb3-c1",
        "(a1, b3), (b3, c1)",
        "[('a1', 'b3'), ('b3', 'c1')]",
        "- a1-b3\n• b3-c1",
        "* 1. ♘a1b3\n* 2. ♘b3c1",
    ];
    for moves in ways {
        let (_, out, err) = fewest(&["check", &format!("--solution={moves}")], knight);
        assert!(out.starts_with("optimal in 2"), "{moves}: {out}{err}");
    }
}

#[test]
fn a_report_gives_the_tiles_too_and_still_reads_as_moves() {
    for (language, tiles) in [("en", "\nTiles: 4 5 8\n"), ("zh", "\n滑块：4 5 8\n")] {
        let report = fewest(&["solve", "--lang", language], THREE_AWAY).1;
        assert!(report.contains(tiles), "{report}");
        assert!(fewest(&["check", "--solution", &report], THREE_AWAY).1.starts_with("optimal in 3"));
    }
}

#[test]
fn a_large_maze_is_drawn_once_with_its_route_and_its_columns() {
    let report = fewest(&["solve"], &format!("{}S#G\n{}", ".".repeat(25), ".".repeat(28))).1;
    let picture = [
        " 2 .........................S#@",
        " 1 .........................***",
        "                             aa",
        "   abcdefghijklmnopqrstuvwxyzab\n",
    ];
    assert!(
        report.contains("z2–z1 z1–aa1 aa1–ab1 ab1–ab2") && report.ends_with(&picture.join("\n")),
        "{report}"
    );
}

#[test]
fn a_maze_with_costs_is_drawn_once_with_its_terrain() {
    let report = fewest(&["solve"], "moves: step\nstart: A../...\ngoal: ..A/...\ncosts: 191/111").1;
    assert!(report.ends_with(" 2 A9@\n 1 ***\n   abc\n"), "{report}");
}
