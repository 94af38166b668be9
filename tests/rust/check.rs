//! `fewest check`, run as a teacher runs it.

use crate::program::fewest;

const CORNER: &str = "moves: step\nstart: 1./..\ngoal: ../.1";
const MUD: &str = "moves: step\nstart: A../...\ngoal: ..A/...\ncosts: 191/111";
const GUARINI: &str = "title: a1-b2\nmoves: knight\nstart: B.B/.../W.W\ngoal: W.W/.../B.B";

fn assert_mark(puzzle: &str, moves: &str, start: &str) {
    let (status, out, err) = fewest(&["check", "--solution", moves], puzzle);
    assert!(status == 0 && out.starts_with(start), "{moves}: {out}{err}");
}

#[test]
fn any_shortest_solution_is_optimal_however_it_is_typed() {
    let ways = "a2-b2 b2-b1|a2a1,a1b1|A2–B2; B2—B1|a2→b2\r\nb2->b1|a2 - b2 b2 to b1.|a2 b2 b2 b1|a2-a1-b1|\
        １．ａ２－ｂ２，２．ｂ２－ｂ１|1) a2b2 (2) b2b1|1、a2b2、2、b2b1|1 a2 b2\n\n2 b2 b1";
    for moves in ways.split('|') {
        assert_mark(CORNER, moves, "optimal in 2 ");
    }
    let tall = format!("moves: rook\nstart: R{0}\ngoal: .{1}/R", "/.".repeat(15), "/.".repeat(14));
    assert_mark(&tall, "a16a1", "optimal in 1 ");
}

#[test]
fn a_worksheets_total_is_read_and_a_wrong_one_is_pointed_out() {
    for total in ["Moves: 2", "moves:__2__", "步数：２", "Moves: ____", "Cost: 2"] {
        let (status, out, err) = fewest(&["check", "--solution", &format!("a2-b2-b1\n{total}")], CORNER);
        assert!(status == 0 && out.starts_with("optimal in 2 "), "{total}: {out}{err}");
        assert!(!format!("{out}{err}").contains("The answer says"), "{total}: {out}{err}");
    }
    let (_, out, err) = fewest(&["check", "--solution", "Moves: 5\na2-b2-b1"], CORNER);
    assert!(format!("{out}{err}").contains("“Moves: 5”, but it lists 2."), "{out}{err}");
    let (_, out, err) = fewest(&["check", "--solution", "RR\nCost: 2"], MUD);
    assert!(format!("{out}{err}").contains("“Cost: 2”, but its moves cost 10."), "{out}{err}");
}

#[test]
fn other_legal_moves_are_longer_or_unfinished() {
    assert_mark(CORNER, "a2-b2-a2-a1-b1", "longer by 2:");
    assert_mark(CORNER, "a2-b2-b1-a1", "unfinished after 3 legal moves: the goal is 1 more");
    assert_mark(CORNER, "", "unfinished after 0 legal moves: the goal is 2 more");
    assert_mark(
        "moves: step\nstart: 1.\ngoal: 11",
        "a1b1",
        "unfinished after 1 legal move. From there: Impossible",
    );
}

#[test]
fn the_first_illegal_move_has_its_number_place_and_reason() {
    for (illegal, reason) in [
        ("d1–c1", "d1 is off the board"),
        ("a3–a0", "a0 is off the board"),
        ("a3–a4", "a4 is off the board"),
        ("b2–b1", "There is no piece on b2"),
        ("a3–b2", "The piece on a3 does not move that way"),
        ("a3–a3", "The piece on a3 does not move that way"),
        ("a3–b3", "b3 is a wall"),
        ("a3–a2", "a2 is occupied"),
        ("a3–a1", "The way from a3 to a1 is blocked"),
        ("a3–c3", "The way from a3 to c3 is blocked"),
    ] {
        let mark = format!("illegal at move 2, {illegal}.\nLine 1, column 6: {reason}");
        assert_mark(
            "moves: rook\nstart: R#./.../R..\ngoal: .#R/.../..R",
            &format!("a1a2 {illegal} z9z9"),
            &mark,
        );
    }
}

#[test]
fn other_text_is_refused_with_its_place() {
    for (moves, place) in [
        ("a2b2\nthen b2b1", "2, column 1"),
        ("a2b2 b2", "1, column 6"),
        ("a2\nb2-b1", "1, column 1"),
        ("a2-b2-", "1, column 6"),
        ("a2b2 7", "1, column 6"),
        ("a2-b222", "1, column 4"),
    ] {
        let (status, out, err) = fewest(&["check", "--solution", moves], CORNER);
        assert!(status == 2 && out.is_empty() && err.contains(&format!("Line {place}:")), "{moves}: {err}");
    }
}

#[test]
fn what_solve_prints_is_optimal_in_each_language() {
    for language in ["en", "zh"] {
        let report = fewest(&["solve", "--lang", language], GUARINI).1;
        let (status, out, err) = fewest(&["check", "--lang", language, "--solution", &report], GUARINI);
        assert!(status == 0 && out.starts_with("optimal ") && err.contains("Fewest"), "{out}{err}");
    }
}

#[test]
fn a_limit_claims_nothing_unproved() {
    let far = "moves: step\nstart: XWVUT/SRQPO/NMLKJ/IHGFE/DCBA.\ngoal: ABCDE/FGHIJ/KLMNO/PQRST/UVWX.";
    let (status, out, _) = fewest(&["check", "--time-limit", "0.01", "--solution", "d1e1"], far);
    assert!(status == 3 && out.starts_with("unfinished ") && out.contains("at least"), "{out}");
}

#[test]
fn with_costs_the_cheapest_is_optimal_and_the_shortest_need_not_be() {
    assert_mark(MUD, "a2-a1-b1-c1-c2", "optimal at cost 4, in 4 ");
    assert_mark(MUD, "DRRU", "optimal at cost 4, in 4 ");
    assert_mark(MUD, "right right", "longer by 6 in cost: the moves cost 10,");
    assert_mark(MUD, "R", "unfinished after 1 legal move, at cost 9: the goal costs 1 more");
    assert_mark(MUD, "RU", "illegal at move 2, U.");
}

#[test]
fn a_report_of_a_maze_or_of_costs_is_read_whole() {
    let wide =
        format!("title: Hall\nmoves: knight\nstart: A{0}/{0}./{0}.\ngoal: {0}./{0}./{0}A", ".".repeat(63));
    for language in ["en", "zh"] {
        for (puzzle, algorithm, mark) in
            [(MUD, "ucs", "optimal"), (MUD, "bfs", "longer"), (&wide, "astar", "optimal")]
        {
            let report = fewest(&["solve", "--lang", language, "--algorithm", algorithm], puzzle).1;
            assert_mark(puzzle, &report, mark);
        }
    }
}

#[test]
fn a_word_that_is_no_way_gets_advice_for_a_maze() {
    let (status, _, err) = fewest(&["check", "--solution", "R sideways"], MUD);
    assert!(status == 2 && err.contains("column 3: “sideways” is not a move. Write U, D, L and R,"), "{err}");
}
