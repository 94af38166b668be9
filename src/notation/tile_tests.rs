use super::{TileGoal, read, read_grid};
use crate::puzzle::AnyPuzzle;
use crate::puzzle::Symbol;

/// Each puzzle's start and goal, with `/` between rows and `;` between puzzles.
fn boards(text: &str) -> String {
    let reading = read(text).unwrap_or_else(|error| panic!("{text:?}: {error:?}"));
    let both = |puzzle: &crate::puzzle::Puzzle| {
        format!("{} {}", flat(&puzzle.setup().start), flat(&puzzle.setup().goal))
    };
    reading.puzzles.iter().filter_map(AnyPuzzle::grid).map(both).collect::<Vec<_>>().join("; ")
}

fn flat(rows: &[Vec<Symbol>]) -> String {
    rows.iter().map(|row| row.concat()).collect::<Vec<_>>().join("/")
}

fn assert_all_read_as(expected: &str, texts: &[&str]) {
    for text in texts {
        assert_eq!(boards(text), expected, "{text:?}");
    }
}

#[test]
fn a_remark_never_costs_a_row() {
    let remarks =
        ["# bottom", "#bottom", "// row 3", "% 3 of 3", "/* end */", "(bottom row)", "<- last", "最后一行"];
    for remark in remarks {
        let texts = [
            format!("4 1 2\n0 5 3\n7 8 6 {remark}"),
            format!("# 1 2\n3 # side\n4 1 2 {remark}\n0 5 3\n7 8 6"),
        ];
        assert_all_read_as("412/.53/786 123/456/78.", &texts.each_ref().map(String::as_str));
    }
}

#[test]
fn one_board_in_every_spelling() {
    assert_all_read_as(
        "412/.53/786 123/456/78.",
        &[
            "4 1 2 x 5 3 7 8 6",
            "412X53786",
            "3x3\n4 1 2\n_ 5 3\n7 8 6",
            "412\nx53\n786",
            "412 053 786",
            "412 b53 786",
            "python driver.py bfs 4,1,2,0,5,3,7,8,6",
            "Student 202312345, sheet 2\n4 1 2\n0 5 3\n7 8 6",
            "[[4, 1, 2], [-1, 5, 3], [7, 8, 6]]\n-1",
            "[['4','1','2'],[' ','5','3'],['7','8','6']]",
            "board = [[4, 1, 2], [None, 5, 3], [7, 8, 6]]  # easy",
            "int a[3][3] = {{4,1,2},{0,5,3},{7,8,6}};",
            "start = np.array([[4, 1, 2],\n  [0, 5, 3],\n  [7, 8, 6]], dtype=int)",
            "p = EightPuzzle((4, 1, 2, 0, 5, 3, 7, 8, 6))",
            "print(solve(\"412053786\"))",
            "Board([4, 1, 2, 0, 5, 3, 7, 8, 6], 3)",
            "Input: 4 1 2 0 5 3 7 8 6\nSolution: 4 1 2 3 6",
            "Start: 4 1 2\n0 5 3\n7 8 6",
            "4.0,1.0,2.0\n0.0,5.0,3.0\n7.0,8.0,6.0",
            "[[4. 1. 2.]\n [0. 5. 3.]\n [7. 8. 6.]]",
            "3 3\n4 1 2\n0 5 3\n7 8 6",
            "8\n4 1 2\n0 5 3\n7 8 6",
            "1\n4 1 2\n0 5 3\n7 8 6",
            "17 4 1 2 0 5 3 7 8 6 5",
            "17. 4 1 2 0 5 3 7 8 6",
            "+---+---+---+\n| 4 | 1 | 2 |\n+---+---+---+\n|   | 5 | 3 |\n+---+---+---+\n| 7 | 8 | 6 |\n+---+---+---+",
            "┌─┬─┬─┐\n│4│1│2│\n├─┼─┼─┤\n│ │5│3│\n├─┼─┼─┤\n│7│8│6│\n└─┴─┴─┘",
            "4|1|2\n-+-+-\n |5|3\n-+-+-\n7|8|6",
            "moves: step\nstart: 412/x53/786\ngoal: 123/456/78x",
            "moves: step\nstart: 4 1 2/-1 5 3/7 8 6\ngoal: 1 2 3/4 5 6/7 8 -1",
        ],
    );
}

#[test]
fn hex_digits_are_tiles() {
    let expected = boards("1 2 7 3 5 6 8 0 9 10 4 12 13 14 11 15");
    let texts = [
        "0x127356809a4cdebf",
        "state = 0x127356809A4CDEBF;",
        "127356809a4cdebf",
        "1273\n5680\n9A4C\nDEBF",
        "1 2 7 3\n5 6 8 x\n9 a 4 c\nd e b f",
    ];
    assert_all_read_as(&expected, &texts);
}

#[test]
fn two_boards_are_a_start_and_a_goal() {
    assert_all_read_as(
        "412/.53/786 123/8.4/765",
        &[
            "412053786\n123804765",
            "412053786 123804765",
            "412053786 -> 123804765",
            "from 412053786 to 123804765",
            "4 1 2\n0 5 3\n7 8 6\n1 2 3\n8 0 4\n7 6 5",
            "3\n4 1 2\n0 5 3\n7 8 6\n\n1 2 3\n8 0 4\n7 6 5",
            "3\n4 1 2\n0 5 3\n7 8 6\n3\n1 2 3\n8 0 4\n7 6 5",
            "4 1 2 0 5 3 7 8 6\n\n1 2 3\n8 0 4\n7 6 5",
            "Initial state:\n4 1 2\n0 5 3\n7 8 6\nGoal:\n1 2 3\n8 0 4\n7 6 5",
            "Goal: 1 2 3 8 0 4 7 6 5\nStart: 4 1 2 0 5 3 7 8 6",
            "start: 412/.53/786\ngoal: 123/8.4/765",
            "astar(start=[4,1,2,0,5,3,7,8,6], goal=[1,2,3,8,0,4,7,6,5])",
        ],
    );
}

#[test]
fn a_count_or_indexes_make_them_two_puzzles() {
    assert_all_read_as(
        "412/.53/786 123/456/78.; 123/8.4/765 123/456/78.",
        &[
            "2\n412053786\n123804765",
            "2\n\n4 1 2\n0 5 3\n7 8 6\n\n1 2 3\n8 0 4\n7 6 5",
            "6 4 1 2 0 5 3 7 8 6\n7 1 2 3 8 0 4 7 6 5",
            "1: 4 1 2 0 5 3 7 8 6\n2: 1 2 3 8 0 4 7 6 5",
            "1\n4 1 2\n0 5 3\n7 8 6\n2\n1 2 3\n8 0 4\n7 6 5",
            "Case 1:\n4 1 2\n0 5 3\n7 8 6\nCase 2:\n1 2 3\n8 0 4\n7 6 5",
        ],
    );
}

#[test]
fn refusals_name_the_real_cause() {
    for (text, code, line, column) in [
        ("5\n412053786\n123804765", "wrong-count", 1, 1),
        ("7\n4 1 2\n0 5 3\n7 8 6", "wrong-count", 1, 1),
        ("4 1 2\n9 5 3\n7 8 6", "no-blank", 2, 1),
        ("4 1 2 y 5 3 7 8 6", "not-a-tile", 1, 7),
        ("4.5 1 2\n0 5 3\n7 8 6", "tile-out-of-range", 1, 1),
        ("4 1 2\n0 5\n7 8 6", "ragged-row", 2, 1),
        ("4 1 2\n0 5 3\n7 8 6\n\n1 2 3\n8 0 4\n7 6 55", "tile-out-of-range", 7, 5),
        ("Start:\n4 1 2\n0 5 3\n7 8 6\nGoal:\n1 2 3\n8 0 4\n7 6 6", "repeated-tile", 8, 5),
        ("B.B\n...\nW.W\n\nW.W\n...\nB.B", "needs-movement", 1, 1),
        ("start: B.B/W.W\ngoal: W.W/B.B", "missing-key", 1, 1),
    ] {
        let error = read(text).unwrap_err();
        assert_eq!((error.code, error.line, error.column), (code, Some(line), Some(column)), "{text}");
    }
}

#[test]
fn a_full_board_gets_its_blank_where_that_is_clear() {
    for (start, goal, expected, note) in [
        ("n3/N3/3n", "3n/3N/n3", "n.../N.../...n ...n/...N/n...", "digits-are-empty"),
        ("n2/3/1N1", "3/N1n/3", "n../.../.N. .../N.n/...", "digits-are-empty"),
        ("AB/Cx", "xA/BC", "AB/C. .A/BC", "x-is-empty"),
        ("12/3X", "X1/23", "12/3. .1/23", "x-is-empty"),
        ("WX/YZ", "XW/YZ", "WX/YZ XW/YZ", "no-empty-cell"),
        ("12/34", "21/34", "12/34 21/34", "no-empty-cell"),
    ] {
        let text = format!("moves: king\nstart: {start}\ngoal: {goal}");
        assert_eq!((&*boards(&text), read_grid(&text).unwrap().1[0].code), (expected, note));
    }
    assert_eq!(boards("moves: step\nstart: x1.\ngoal: .x1"), "x1. .x1");
}

#[test]
fn the_usual_goals() {
    let grids = |rows, columns| TileGoal::ALL.map(|goal| flat(&goal.grid(rows, columns)));
    assert_eq!(grids(3, 3), ["123/456/78.", ".12/345/678", "123/8.4/765"]);
    assert_eq!(grids(2, 4)[2], "1234/.765");
    assert_eq!(grids(4, 2)[2], "12/.3/74/65");
    assert_eq!(TileGoal::Snail.grid(4, 4)[1..3], [["12", "13", "14", "5"], ["11", ".", "15", "6"]]);
}
