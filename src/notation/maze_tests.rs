//! Mazes and costs as text.

use super::{read, read_grid, write, write_checked};
use crate::api::testing::terrain;
use crate::puzzle::{Pieces, Setup};

const MUD: &str = "moves: step\nstart: A../.#.\ngoal: ..A/.#.\n";

/// Puzzle text with a row of this many cells for each grid. Floor fills them up.
fn wide(start: &str, goal: &str, columns: usize) -> String {
    format!("moves: step\nstart: {start:.<columns$}\ngoal: {goal:.<columns$}")
}

fn written(text: &str) -> String {
    write(&read_grid(text).unwrap_or_else(|error| panic!("{text:?}: {error:?}")).0.setup())
}

#[test]
fn each_fault_has_its_cause_and_place() {
    let tall = format!("moves: step\nstart:\nA{0}\ngoal:{0}\nA", "\n.".repeat(200));
    let cases = [
        (wide("A", ".A", 201), "board-too-large", 2, 208),
        (tall, "board-too-large", 203, 1),
        (format!("S{}G", "#".repeat(199)), "board-too-large", 1, 201),
        (format!("S#{}\nG#", "\n.#".repeat(199)), "board-too-large", 201, 1),
        (wide("A..B", "B..A", 17), "board-too-large", 2, 11),
        (wide("A", ".A.A", 17), "board-too-large", 3, 10),
        (wide("A", "..B", 17), "maze-goal", 3, 9),
        (wide("A", "", 17), "maze-goal", 3, 7),
        (wide("A", ".A#", 17), "wall-in-goal-only", 3, 9),
        (wide(".A", "A", 17).replace("step", "car"), "cars-need-blocks", 2, 9),
        ("S.#\n.#G\nG..".into(), "maze-ends", 3, 1),
        ("####\n#A #\n#  #".into(), "maze-ends", 2, 2),
        (format!("{MUD}costs: 101/1#1"), "bad-cost", 4, 9),
        (format!("{MUD}costs: 1 10 1/1 # 1"), "bad-cost", 4, 10),
        (format!("{MUD}costs: 1 -1 1/1 # 1"), "bad-cost", 4, 10),
        (format!("{MUD}costs: 1#1/1#1"), "wall-in-costs-only", 4, 9),
        (format!("{MUD}costs: 191"), "costs-size", 4, 8),
        (format!("{MUD}costs: 1911/1#11"), "costs-size", 4, 8),
        (format!("{MUD}costs:"), "missing-rows", 4, 1),
        (format!("{MUD}costs: 191/1#1\npieces: blocks"), "costs-with-blocks", 4, 1),
    ];
    for (text, code, line, column) in cases {
        let error = read(&text).unwrap_err();
        assert_eq!((error.code, error.line, error.column), (code, Some(line), Some(column)), "{text}");
    }
}

#[test]
fn drawn_costs_are_refused_as_written_ones_are() {
    let mud = || read_grid(MUD).unwrap().0.setup();
    let refusal = |setup| write_checked(setup).unwrap_err().code;
    assert_eq!(refusal(Setup { costs: Some(vec![vec![1, 0, 1]; 2]), ..mud() }), "bad-cost");
    assert_eq!(refusal(Setup { costs: Some(vec![vec![1; 3]]), ..mud() }), "costs-size");
    let blocks = Setup { costs: Some(vec![vec![1; 3]; 2]), pieces: Pieces::Blocks, ..mud() };
    assert_eq!(refusal(blocks), "costs-with-blocks");
}

#[test]
fn costs_are_read_however_they_are_separated() {
    let expected = "format: 2\nmoves: step\nstart:\nA..\n.#.\ngoal:\n..A\n.#.\ncosts:\n191\n1#2\n";
    for costs in ["191/1#2", ".9./.#2", "\n1 9 1\n1 5 2", "\n1,9,1,,\n1,#,2,,\n,,,,", "\n１９１\n１＃２"]
    {
        assert_eq!(written(&format!("{MUD}costs: {costs}")), expected, "{costs}");
    }
}

#[test]
fn a_maze_is_read_in_the_forms_that_courses_use() {
    let forms = [
        "%%%%\n%P %\n% .%",
        "####\n#A #\n# B#",
        "####\n#S.#\n#.E#",
        "# # # #\n# S . #\n# . G #",
        "#,#,#,#\n#,S,,#\n#,,G,#",
        "Maze 1,,,\n,,,\n#,#,#,#\n#,S,.,#\n#,.,G,#\n,,,",
    ];
    for form in forms {
        let expected = "moves: step\nstart:\n####\n#A.#\n#..#\ngoal:\n####\n#..#\n#.A#\n";
        assert_eq!(written(form).replace(['P', 'S'], "A"), expected, "{form}");
    }
}

#[test]
fn format_3_is_written_only_past_64_cells_a_side_and_is_never_required() {
    let tall = |rows: usize| {
        format!("moves: step\nstart: A{0}\ngoal: {1}A", "/.".repeat(rows - 1), "./".repeat(rows - 1))
    };
    for (side, format) in [(64, "format: 2\n"), (65, "format: 3\n"), (200, "format: 3\n")] {
        for text in [wide("A", ".A", side), tall(side)] {
            assert!(written(&text).starts_with(format), "{text}");
            assert_eq!(written(&format!("format: 3\n{text}")), written(&text));
        }
    }
    assert!(written(&format!("format: 3\n{MUD}")).starts_with("moves:"));
}

#[test]
fn mazes_and_costs_read_back_as_they_are_written() {
    let largest =
        format!("S{}{}\n{}G", "#".repeat(199), format!("\n{}", ".".repeat(200)).repeat(198), ".".repeat(199));
    for text in terrain::mixed(0..100).map(|board| board.text()).chain([largest]) {
        let puzzle = read_grid(&text).unwrap().0;
        assert_eq!(read_grid(&write_checked(puzzle.setup()).unwrap()).unwrap().0, puzzle, "{text}");
    }
}

#[test]
fn a_plainly_written_maze_reads_as_it_does_when_it_is_not_plain() {
    let mut rng = fastrand::Rng::with_seed(1);
    let mut valid = 0;
    for _ in 0..2000 {
        let mut start: Vec<char> = (0..90).map(|_| if rng.u8(..4) == 0 { '#' } else { '.' }).collect();
        start[0] = '.';
        start[89] = '.';
        let mut goal = if rng.u8(..4) == 0 { vec!['?'; 90] } else { start.clone() };
        start[0] = 'A';
        goal[89] = 'A';
        for grid in [&mut start, &mut goal] {
            if rng.u8(..3) == 0 {
                grid[rng.usize(..90)] = rng.choice("#.?AB0x*_ ,/:é".chars().collect::<Vec<_>>()).unwrap();
            }
        }
        let rows = |grid: &[char]| grid.chunks(10).map(String::from_iter).collect::<Vec<_>>().join("\n");
        let headings =
            ["moves: step", "title: T\nmoves: stride", "moves: king, A=rook", "moves: car", "x", ""];
        let heading = rng.choice(headings).unwrap();
        let plain = format!("{heading}\nstart:\n{}\ngoal:\n{}\n", rows(&start), rows(&goal));
        let outcome = |text: &str| read(text).map(|reading| (reading.puzzles, reading.notes));
        assert_eq!(outcome(&plain), outcome(&plain.replace("start:", "Start:")), "{plain}");
        valid += u32::from(read(&plain).is_ok());
    }
    assert!(valid > 400, "{valid}");
}
