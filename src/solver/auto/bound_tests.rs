//! The fast bounds against the plain ones, and pattern tables against true distances.

use crate::api::testing::oracle::TextBoard;
use crate::api::testing::{board_of, classic, game_of, random};
use crate::catalogue::HeuristicName;
use crate::heuristic::{FlowBound, Matching, PatternBuilder, QuickBound, Recipe};
use crate::puzzle::{Balanced, Bipartite, Tiles};
use crate::search::{Heuristic, Problem, Space};
use fastrand::Rng;
use std::rc::Rc;

/// Wanders up and down a search tree, holding a bound to the matching bound found afresh.
fn assert_is_matching(puzzle: &Balanced, bound: &mut dyn QuickBound, rng: &mut Rng) {
    let mut plain = Matching::new(puzzle);
    let mut path = vec![puzzle.start()];
    assert_eq!(bound.estimate(&path[0]), plain.estimate(&path[0]));
    for _ in 0..400 {
        path.truncate(path.len() - if rng.u8(..6) == 0 { rng.usize(..path.len().min(8)) } else { 0 });
        let depth = path.len() - 1;
        let parent = path[path.len() - 1];
        let mut moves = Vec::new();
        puzzle.moves(&parent, &mut moves);
        let Some(by) = rng.choice(moves) else { return };
        let child = puzzle.apply(&parent, by);
        let least = bound.least_for_child(depth, puzzle.rules().mover(&child, by), by);
        assert_eq!(bound.estimate_child(depth, by, &child), plain.estimate(&child));
        assert!(least <= plain.estimate(&child));
        path.push(child);
    }
}

#[test]
fn repairs_and_flows_give_the_cheapest_pairing() {
    let mut flows = 0;
    for seed in 0..200 {
        let rng = &mut Rng::with_seed(seed);
        let moves = ["step", "knight", "step, A=knight", "king", "rook"][rng.usize(..5)];
        let walls = rng.usize(..8);
        let blanks = rng.usize(1..20);
        let labels = rng.u8(1..5);
        let pieces = (0..labels).cycle().map(|label| b'A' + label);
        let cells =
            [vec![b'#'; walls], vec![b'.'; blanks]].concat().into_iter().chain(pieces).take(42).collect();
        let puzzle = classic(&random::scrambled(moves, 7, cells, 20_000, rng).text());
        assert_is_matching(&puzzle, &mut Matching::new(&puzzle), rng);
        if let Some(bipartite) = Bipartite::of(&puzzle) {
            assert_is_matching(&puzzle, &mut FlowBound::new(&bipartite), rng);
            assert_eq!(Matching::at_start(&puzzle) % 2, bipartite.parity());
            flows += 1;
        }
    }
    assert!(flows > 80);
}

#[test]
fn repairs_give_the_cheapest_pairing_when_the_goal_leaves_pieces_over() {
    for seed in 0..200 {
        let rng = &mut Rng::with_seed(seed);
        let cells = [&b"###......"[..], &b"AB".repeat(8)].concat();
        let mut board = random::scrambled(["step", "knight", "glide"][rng.usize(..3)], 5, cells, 20_000, rng);
        board.goal.iter_mut().flatten().filter(|_| rng.bool()).for_each(|cell| *cell = b'?');
        let puzzle = Balanced::of(&board_of(&board.text())).unwrap();
        assert_is_matching(&puzzle, &mut Matching::new(&puzzle), rng);
    }
}

#[test]
fn pattern_tables_lie_between_matching_and_the_truth_on_whole_spaces() {
    let rng = &mut Rng::with_seed(1);
    let mut stronger = 0;
    // Columns, cells and tiles. The last two need wider indexes than the fifteen-puzzle's.
    for (columns, area, tiles) in
        [(3, 6, 5), (2, 8, 7), (3, 6, 4), (4, 8, 6), (3, 9, 5), (5, 10, 4), (9, 18, 3), (6, 36, 2)]
    {
        let cells = random::distinct_labels().take(tiles).chain([b'.'; 36]).take(area).collect();
        let board = random::scrambled("step", columns, cells, 0, rng);
        let puzzle = Tiles::of(&classic(&board.text())).unwrap();
        let mut builder = PatternBuilder::new(&puzzle);
        let tables = std::iter::repeat_with(|| builder.advance()).flatten().next().unwrap();
        let mut recipe =
            Recipe::new(HeuristicName::Patterns, &game_of(&board.text()), Some(&puzzle)).unwrap();
        let mut patterns = recipe.build(|_| Some(Rc::new(tables))).unwrap();
        let mut matching = Matching::new(&puzzle);
        for (start, distance) in board.distances() {
            let text = TextBoard::plain(&board.moves, start, board.goal.clone()).text();
            let position = board_of(&text).start();
            let h = patterns.estimate(&position) as u32;
            let weaker = matching.estimate(&position);
            assert!(
                weaker <= h && h <= distance && h % 2 == distance % 2,
                "{weaker} {h} {distance} on\n{text}"
            );
            stronger += u32::from(h > weaker);
        }
    }
    assert!(stronger > 10_000);
}
