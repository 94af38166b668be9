//! A setup is refused by its fault, and a property is granted to just the puzzles that have it.

use super::*;
use crate::search::{OneGoal, Problem};

fn setup(movement: Movement, start: &str, goal: &str) -> Setup {
    let rows = |grid: &str| grid.split('/').map(|row| row.chars().map(String::from).collect()).collect();
    Setup::plain(movement, rows(start), rows(goal))
}

fn classic(movement: Movement, start: &str, goal: &str) -> Classic {
    Classic::of(&Puzzle::new(setup(movement, start, goal)).unwrap())
}

#[test]
fn each_fault_of_a_setup_has_its_own_error() {
    let wide = ".".repeat(17);
    for (start, goal, code) in [
        ("", "A.", "missing-rows"),
        ("A./.", "A./..", "ragged-row"),
        (&wide, &wide, "board-too-large"),
        ("A.", "A..", "sizes-differ"),
        ("A#", "A.", "wall-in-start-only"),
        ("A.", "#A", "wall-in-goal-only"),
    ] {
        assert_eq!(Puzzle::new(setup(Movement::Step, start, goal)).unwrap_err().code, code);
    }
    let exceptions = ["A", "B", "A"].map(|label| (label.into(), Movement::King)).into();
    let twice = Setup { exceptions, ..setup(Movement::Step, "A.", ".A") };
    assert_eq!(Puzzle::new(twice).unwrap_err().code, "repeated-movement");
}

#[test]
fn a_puzzle_gives_back_its_setup() {
    let written = setup(Movement::Rook, "B.#/.A.", "..#/ABC");
    let puzzle = Puzzle::new(written.clone()).unwrap();
    let classic = Classic::of(&puzzle);
    assert_eq!((puzzle.setup(), classic.setup()), (written.clone(), written.clone()));
    assert_eq!(classic.starting_at(classic.goal()).setup().start, written.goal);
    assert!(classic.is_goal(&classic.goal()) && !classic.is_goal(&classic.start()));
}

#[test]
fn an_imbalance_says_where_it_is() {
    let scope = |movement, start, goal| Balanced::of(&classic(movement, start, goal)).unwrap_err().scope;
    assert_eq!(scope(Movement::Step, "AA.", "A.."), Scope::Board);
    assert_eq!(scope(Movement::Step, "A#.", ".#A"), Scope::Region);
    assert_eq!(scope(Movement::Bishop, "A./..", ".A/.."), Scope::Region);
}

#[test]
fn tiles_of_the_wrong_parity_are_not_given_to_a_search_that_would_never_end() {
    assert!(Tiles::of(&Balanced::of(&classic(Movement::Step, "BA/C.", "AB/C.")).unwrap()).is_none());
}

#[test]
fn properties_hold_where_they_should() {
    use Movement::{King, Knight, Rook, Step};
    // One blank, distinct pieces, tiles, alike hoppers, bipartite.
    for (movement, grid, expected) in [
        (Step, "AB/C.", [true, true, true, false, true]),
        (Step, "AB/..", [false, false, true, false, true]),
        (Step, "AB/CD", [false, false, false, false, true]),
        (King, "AB/C.", [true, true, false, false, false]),
        (Step, "AB#/CD.", [true, true, false, false, true]),
        (Step, "ABC.", [true, true, false, false, true]),
        (Step, "AA/C.", [true, false, false, false, true]),
        (Knight, "AA./.../...", [false, false, false, true, true]),
        (King, "AA/..", [false, false, false, true, false]),
        (Rook, "AA./...", [false, false, false, false, false]),
    ] {
        let puzzle = &Balanced::of(&classic(movement, grid, grid)).unwrap();
        let found = [
            OneBlank::of(puzzle).is_some(),
            DistinctPieces::of(puzzle).is_some(),
            Tiles::of(puzzle).is_some(),
            AlikeHoppers::of(puzzle).is_some(),
            Bipartite::of(puzzle).is_some(),
        ];
        assert_eq!(found, expected, "{movement:?} {grid}");
    }
}
