//! Each part of `auto` on its own against plain breadth-first search, since on a small board the whole
//! would be done before most of them began.

use super::few_pieces::FewPieces;
use super::prove::{FastIdaStar, Folded, Meeting, TileSearch};
use super::{regions, start_on_board};
use crate::api::testing::oracle::TextBoard;
use crate::api::testing::{board_of, classic, random, replays};
use crate::heuristic::{FlowBound, Matching};
use crate::notation::read_grid;
use crate::puzzle::{Balanced, Bipartite, Board, Classic, Symmetric, Tiles};
use crate::search::Problem;
use crate::solver::run::{Finding, Run};
use crate::solver::{Obstacle, Others, TableCache};
use fastrand::Rng;
use std::iter::repeat_with;

const BYTES: u64 = 64 << 20;

/// Those that pass the test of balance, each with its shortest length.
fn boards() -> impl Iterator<Item = (TextBoard, Balanced, Option<u32>)> {
    let whole = (0..300).map(random::puzzle).chain((0..500).map(random::cramped));
    let general = (0..300).map(random::blocks).chain((0..150).map(random::open));
    whole.chain((0..50).map(random::divided)).chain(general).filter_map(|board| {
        let puzzle = Balanced::of(&board_of(&board.text())).ok()?;
        let length = board.bfs().0;
        Some((board, puzzle, length))
    })
}

/// Runs to the end, holding every bound and every solution on the way to the truth.
fn assert_exact(run: &mut dyn Run, board: &TextBoard, puzzle: &Balanced, length: Option<u32>) {
    let text = board.text();
    let finding = loop {
        if let Some(finding) = run.advance() {
            break finding;
        }
        assert!(length.is_none_or(|length| run.lower_bound() <= length), "{text}");
        assert!(run.best().is_none_or(|best| replays(board, puzzle, best)), "{text}");
    };
    match finding {
        Finding::Solution(moves) => {
            assert_eq!(Some(moves.len() as u32), length, "{text}");
            assert!(replays(board, puzzle, &moves), "{text}");
        }
        Finding::Impossible(_) => assert_eq!(length, None, "{text}"),
        Finding::GaveUp => panic!("it gave up on\n{text}"),
    }
}

#[test]
fn fast_idastar_and_the_meeting_find_the_shortest() {
    for (board, puzzle, length) in boards() {
        let classic = Classic::of(&puzzle);
        let bipartite = classic.as_ref().and_then(Bipartite::of);
        let least = Matching::at_start(&puzzle);
        let stride = if bipartite.is_some() { 2 } else { 1 };
        let Some(mut meeting) = Meeting::new(&puzzle, least, stride) else { continue };
        assert_exact(&mut meeting, &board, &puzzle, length);
        let Some(shortest) = length else { continue };

        let mut meeting = Meeting::new(&puzzle, least, stride).unwrap();
        meeting.set_upper_bound(shortest + stride);
        assert_exact(&mut meeting, &board, &puzzle, length);
        let Some(puzzle) = classic else { continue };
        assert_exact(
            &mut FastIdaStar::new(&puzzle, Matching::new(&puzzle), least, stride),
            &board,
            &puzzle,
            length,
        );
        if let Some(bipartite) = bipartite {
            assert_eq!(shortest % 2, bipartite.parity());
            assert_exact(
                &mut FastIdaStar::new(&puzzle, FlowBound::new(&bipartite), least, 2),
                &board,
                &puzzle,
                length,
            );
        }
    }
}

#[test]
fn folding_finds_the_shortest_on_every_board_that_is_taken_for_symmetric() {
    let mut folded = 0;
    for mut board in (0..3000).map(random::blocks).chain((0..500).map(random::open)) {
        // Few goals are symmetric by chance, so half of them lose whatever is not.
        if board.start[0][0] == b'.' {
            for row in &mut board.goal {
                let image: Vec<u8> = row.iter().rev().copied().collect();
                row.iter_mut()
                    .zip(image)
                    .filter(|(own, other)| **own != *other)
                    .for_each(|(own, _)| *own = b'?');
            }
        }
        let Ok((puzzle, _)) = read_grid(&board.text()) else { continue };
        let Ok(puzzle) = Balanced::of(&Board::of(&puzzle).unwrap()) else { continue };
        let Some(symmetric) = Symmetric::of(&puzzle) else { continue };
        let mut run = Folded::new(&symmetric);
        match board.bfs().0 {
            None => assert!(matches!(repeat_with(|| run.advance()).flatten().next(), Some(Finding::GaveUp))),
            length => assert_exact(&mut run, &board, &puzzle, length),
        }
        folded += u32::from(!board.is_goal(&board.start));
    }
    assert!(folded > 60, "{folded}");
}

#[test]
fn the_tile_search_finds_the_shortest_with_one_blank_or_several() {
    let rng = &mut Rng::with_seed(1);
    for (columns, area, tiles) in
        [(2, 4, 2), (3, 6, 5), (4, 8, 7), (3, 6, 4), (2, 8, 6), (3, 9, 5), (5, 10, 4)].repeat(4)
    {
        let cells = random::distinct_labels().take(tiles).chain([b'.'; 6]).take(area).collect();
        let board = random::scrambled("step", columns, cells, 20_000, rng);
        let puzzle = Tiles::of(&classic(&board.text())).unwrap();
        let mut search = TileSearch::new(&puzzle, &TableCache::default().tables_for(&puzzle));
        assert_exact(&mut search, &board, &puzzle, board.bfs().0);
    }
}

#[test]
fn the_whole_is_exact_in_regions_and_in_little_memory() {
    let mut split = 0;
    for (board, puzzle, length) in boards() {
        split += u32::from(Classic::of(&puzzle).is_some_and(|classic| regions::occupied(&classic).len() > 1));
        for bytes in [BYTES, 4 << 20] {
            match start_on_board(&puzzle, bytes, &mut TableCache::default()) {
                Ok(mut run) => assert_exact(run.as_mut(), &board, &puzzle, length),
                Err(_) => assert_eq!(length, None, "{}", board.text()),
            }
        }
    }
    assert!(split > 50, "{split}");
}

#[test]
fn a_few_pieces_are_blamed_only_on_impossible_boards() {
    let mut blamed = [0; 2];
    for (board, puzzle, length) in boards() {
        let Some(puzzle) = Classic::of(&puzzle) else { continue };
        let mut few_pieces = FewPieces::new(&puzzle, BYTES);
        while !few_pieces.is_over() {
            let Some(Obstacle::Pieces { cells, others, .. }) = few_pieces.advance(BYTES) else { continue };
            assert_eq!(length, None, "{}", board.text());
            assert!(!cells.is_empty() && (cells - puzzle.start().occupied()).is_empty());
            blamed[usize::from(others == Others::Alike)] += 1;
        }
    }
    assert!(blamed[0] >= 20 && blamed[1] >= 50, "{blamed:?}");
}

#[test]
fn the_largest_crowds_get_a_solution() {
    let rng = &mut Rng::with_seed(1);
    for moves in ["step", "king", "knight", "rook", "bishop", "queen", "step, A=queen"] {
        for (labels, blanks, walls) in [(2, 1, 0), (4, 3, 0), (3, 12, 8), (60, 4, 5), (60, 16, 10)] {
            let pieces = random::distinct_labels().take(labels).collect::<Vec<_>>().repeat(64);
            let cells = [vec![b'#'; walls], vec![b'.'; blanks], pieces].concat()[..64].to_vec();
            let board = random::scrambled(moves, 8, cells, 400_000, rng);
            let puzzle = Balanced::of(&board_of(&board.text())).unwrap();
            let mut run = start_on_board(&puzzle, BYTES, &mut TableCache::default()).unwrap();
            let found = (0..10_000).find_map(|_| match run.advance() {
                Some(Finding::Solution(moves)) => Some(moves),
                _ => run.best().map(<[_]>::to_vec),
            });
            assert!(found.is_some_and(|moves| replays(&board, &puzzle, &moves)), "{}", board.text());
        }
    }
}
