//! Converging and each of its parts, alone.

use super::Attempt;
use super::converging::Converging;
use super::mismatch::{Mismatch, Places};
use super::novelty::Novelty;
use super::pair::{self, Boards, Pair, PairMove};
use crate::api::testing::oracle::TextBoard;
use crate::api::testing::{board_of, random, replays};
use crate::puzzle::{Balanced, BoardMove};
use crate::search::{Counts, Problem};
use fastrand::Rng;

fn balanced(text: &str) -> Balanced {
    Balanced::of(&board_of(text)).unwrap()
}

fn small_boards() -> impl Iterator<Item = (TextBoard, Balanced)> {
    random::mixed(0..150).chain((0..100).map(random::cramped)).filter_map(|board| {
        let puzzle = Balanced::of(&board_of(&board.text())).ok()?;
        Some((board, puzzle))
    })
}

/// Gives the solution that one seed leads to, if there is one.
fn converge(puzzle: &Balanced, seed: u64, most_pairs: u32) -> Option<Vec<BoardMove>> {
    let mut converging = Converging::new(puzzle, seed, most_pairs);
    loop {
        match converging.advance(&mut Counts::default()) {
            Attempt::Working => {}
            Attempt::Found(moves) => return Some(moves),
            Attempt::Failed => return None,
        }
    }
}

#[test]
fn a_move_that_is_legal_on_both_boards_is_made_on_both() {
    let puzzle = balanced("moves: rook\nstart: .A.B#\ngoal: .AB.#");
    let moves = Pair::of(&puzzle).moves(&puzzle);
    let listed: Vec<_> = moves.iter().map(|by| (by.boards, by.by.from, by.by.to)).collect();
    let expected = [(Boards::Both, 1, 0), (Boards::Start, 1, 2), (Boards::Start, 3, 2), (Boards::Goal, 2, 3)];
    assert_eq!(listed, expected);
}

#[test]
fn the_mismatch_follows_every_move_and_is_zero_just_at_a_solution() {
    let mut solutions = 0;
    for (seed, (board, puzzle)) in (0..).zip(small_boards()) {
        let mut rng = Rng::with_seed(seed);
        let rules = puzzle.rules();
        let mismatch = Mismatch::new(&puzzle, seed);
        let mut pair = Pair::of(&puzzle);
        let mut made = Vec::new();
        while made.len() < 50
            && let Some(by) = rng.choice(pair.moves(&puzzle))
        {
            let places = Places::of(rules, &pair);
            let followed = mismatch.after(mismatch.of(&places), &places, by);
            pair = pair.after(rules, by);
            made.push(by);
            assert_eq!(followed, mismatch.of(&Places::of(rules, &pair)), "{}", board.text());

            let is_met =
                if puzzle.has_open_goal() { puzzle.is_goal(&pair.start) } else { pair.start == pair.goal };
            assert_eq!(followed == 0, is_met, "{}", board.text());
            if is_met {
                assert!(replays(&board, &puzzle, &pair::solution(&made)), "{}", board.text());
                solutions += 1;
            }
        }
    }
    assert!(solutions > 500, "{solutions}");
}

#[test]
fn novelty_counts_each_arrival_at_each_mismatch_apart() {
    let by = PairMove { boards: Boards::Start, label: 0, by: BoardMove { from: 0, to: 1 } };
    let mut novelty = Novelty::new();
    assert_eq!([7, 7, 8, 7].map(|mismatch| novelty.record(by, mismatch)), [0, 1, 0, 2]);
    assert_eq!(novelty.record(PairMove { by: BoardMove { from: 2, to: 1 }, ..by }, 7), 3);
    assert_eq!(novelty.record(PairMove { by: BoardMove { from: 0, to: 2 }, ..by }, 7), 0);
    assert_eq!(novelty.record(PairMove { label: 1, ..by }, 7), 0);
    assert_eq!(novelty.record(PairMove { boards: Boards::Both, ..by }, 7), 0);
}

#[test]
fn converging_solves_the_small_boards_that_have_a_solution_and_no_others() {
    let mut solvable = 0;
    let mut solved = 0;
    for (board, puzzle) in small_boards() {
        solvable += u32::from(board.bfs().0.is_some());
        if let Some(moves) = converge(&puzzle, 0, 2000) {
            assert!(replays(&board, &puzzle, &moves), "{}", board.text());
            solved += 1;
        }
    }
    assert!(solvable > 150 && solved * 100 >= solvable * 98, "{solved} of {solvable}");
}

/// Packs blocks on 7x7 for a goal, and makes random moves from there for a start.
fn crowd_of_blocks(seed: u64) -> TextBoard {
    const SHAPES: [&[(usize, usize)]; 5] = [
        &[(0, 0), (0, 1), (1, 0), (1, 1)],
        &[(0, 0), (1, 0), (1, 1)],
        &[(0, 0), (0, 1)],
        &[(0, 0), (1, 0)],
        &[(0, 0)],
    ];
    let rng = &mut Rng::with_seed(seed);
    let shapes: Vec<_> =
        SHAPES.iter().zip([2, 2, 5, 5, 6]).flat_map(|(&shape, count)| [shape].repeat(count)).collect();
    let goal = random::packed(&vec![vec![b'.'; 7]; 7], &shapes, rng);
    let mut board = TextBoard { blocks: true, ..TextBoard::plain("step", goal.clone(), goal) };
    let puzzle = balanced(&board.text());
    let mut position = puzzle.start();
    for _ in 0..20_000 {
        let mut moves: Vec<BoardMove> = Vec::new();
        puzzle.rules().legal_moves(&position, &mut moves);
        position = puzzle.rules().after(&position, rng.choice(moves).unwrap());
    }
    let symbols: Vec<u8> = puzzle.symbols(&position).iter().map(|symbol| symbol.as_bytes()[0]).collect();
    board.start = symbols.chunks(7).map(<[u8]>::to_vec).collect();
    board
}

#[test]
fn converging_solves_crowds_of_blocks_with_one_of_its_first_seeds() {
    for board in (0..8).map(crowd_of_blocks) {
        let puzzle = balanced(&board.text());
        let moves = (0..4).find_map(|seed| converge(&puzzle, seed, 1 << 16));
        assert!(moves.is_some_and(|moves| replays(&board, &puzzle, &moves)), "{}", board.text());
    }
}
