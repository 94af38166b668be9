//! A setup is refused by its fault, and a property is granted to just the puzzles that have it.

use super::*;
use crate::search::Problem;

fn setup(movement: Movement, start: &str, goal: &str) -> Setup {
    let row = |row: &str| row.chars().map(|cell| cell.to_string().into()).collect();
    let rows = |grid: &str| grid.split('/').map(row).collect();
    Setup::plain(movement, rows(start), rows(goal))
}

fn board(movement: Movement, start: &str, goal: &str) -> Board {
    Board::of(&Puzzle::new(setup(movement, start, goal)).unwrap()).unwrap()
}

fn classic(movement: Movement, start: &str, goal: &str) -> Option<Classic> {
    Classic::of(&Balanced::of(&board(movement, start, goal)).unwrap())
}

fn blocks(movement: Movement, start: &str, goal: &str) -> Puzzle {
    Puzzle::new(Setup { pieces: Pieces::Blocks, ..setup(movement, start, goal) }).unwrap()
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
        assert_eq!(Puzzle::new(setup(Movement::Step, start, goal)).unwrap_err().message.code, code);
    }
    let exceptions = ["A", "B", "A"].map(|label| (label.into(), Movement::King)).into();
    let twice = Setup { exceptions, ..setup(Movement::Step, "A.", ".A") };
    assert_eq!(Puzzle::new(twice).unwrap_err().message.code, "repeated-movement");
}

#[test]
fn a_puzzle_gives_back_its_setup() {
    let written = setup(Movement::Rook, "B.#/.A.", "..#/ABC");
    let puzzle = Puzzle::new(written.clone()).unwrap();
    let board = Board::of(&puzzle).unwrap();
    assert_eq!((puzzle.setup(), board.setup()), (written.clone(), written.clone()));
    assert_eq!(board.starting_at(board.shown()).setup().start, written.goal);
    assert!(board.is_goal(&board.shown()) && !board.is_goal(&board.start()));
}

#[test]
fn an_imbalance_says_where_it_is() {
    let scope = |movement, start, goal| Balanced::of(&board(movement, start, goal)).unwrap_err().scope;
    assert_eq!(scope(Movement::Step, "AA.", "A.."), Scope::Board(0));
    assert_eq!(scope(Movement::Step, "A#.", ".#A"), Scope::Region(0));
    assert_eq!(scope(Movement::Bishop, "A./..", ".A/.."), Scope::Region(0));
    assert_eq!(scope(Movement::Step, "A.B", "AA?"), Scope::Board(0));
    assert_eq!(scope(Movement::Step, "AB.", "?.."), Scope::Empty);
    assert_eq!(scope(Movement::Step, "A#..", ".#??"), Scope::Region(0));
}

#[test]
fn only_single_cells_that_go_straight_to_one_goal_are_classic() {
    assert!(classic(Movement::Step, "AB.", "?AB").is_some());
    assert!(classic(Movement::Step, "AB.", "??B").is_none());
    assert!(classic(Movement::Glide, "AB.", ".AB").is_none());
    assert!(Classic::at_goal(&Board::of(&blocks(Movement::Step, "AB.", ".AB")).unwrap()).is_some());
    assert!(Classic::at_goal(&Board::of(&blocks(Movement::Step, "AA.", ".AA")).unwrap()).is_none());
}

#[test]
fn cars_that_share_a_label_in_the_search_keep_their_names() {
    let puzzle = blocks(Movement::Car, "D.BB/DC../.CEE/AA..", "????/????/????/??AA");
    let [merged, named] = [Game::of, Game::named].map(|game| game(&puzzle).board().unwrap().clone());
    assert_eq!((merged.rules().movements().len(), named.rules().movements().len()), (3, 5));
    assert_eq!(merged.setup(), puzzle.setup());
    let moves = [BoardMove { from: 5, to: 1 }, BoardMove { from: 0, to: 4 }];
    let [one, other] =
        [merged, named].map(|board| board.symbols(&board.position_after(board.start(), &moves)));
    assert_eq!(one, other);
}

#[test]
fn a_glide_goes_round_what_is_in_its_way() {
    let board = Board::of(&blocks(Movement::Glide, "AB./...", "??A/???")).unwrap();
    assert_eq!(board.rules().waypoints(&board.start(), BoardMove { from: 0, to: 2 }), [0, 3, 4, 5, 2]);
}

#[test]
fn tiles_of_the_wrong_parity_are_not_given_to_a_search_that_would_never_end() {
    assert!(Tiles::of(&classic(Movement::Step, "BA/C.", "AB/C.").unwrap()).is_none());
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
        let puzzle = &classic(movement, grid, grid).unwrap();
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
