//! The sweep against the plain table, and both against the rules.

use super::{Atlas, AtlasSize, numbering::Numbering, plain::PlainTable, samples::KEPT, size, sweep::Sweep};
use crate::notation;
use crate::puzzle::{Board, Classic, Position};
use crate::search::Problem;
use fastrand::Rng;
use std::collections::HashSet;

const MOVEMENTS: [&str; 7] = ["step", "king", "knight", "rook", "bishop", "queen", "step, A=rook"];

fn read(text: &str) -> Board {
    Board::of(&notation::read_grid(text).unwrap().0).unwrap()
}

fn finished(mut atlas: Atlas) -> Atlas {
    while atlas.complete().is_none() {
        atlas.advance();
    }
    atlas
}

/// One blank, and on large boards few enough of one label for the plain table to be quick.
fn board(rng: &mut Rng) -> String {
    let (rows, columns) =
        [(2, 3), (3, 3), (3, 4), (4, 4), (2, 9), (3, 6), (4, 5), (3, 7), (2, 11)][rng.usize(..9)];
    let walls = rng.usize(..rows * columns / 4);
    let pieces = rows * columns - walls - 1;
    let few = rng.usize(1..=if pieces < 15 { pieces / 2 } else { 3 });
    let (rare, common) = if rng.bool() { ("A", "B") } else { ("B", "A") };
    let mut cells =
        [rare.repeat(few), common.repeat(pieces - few), ".".into(), "#".repeat(walls)].concat().into_bytes();
    rng.shuffle(&mut cells);
    let grid = String::from_utf8(cells.chunks(columns).collect::<Vec<_>>().join(&b'/')).unwrap();
    format!("moves: {}\nstart: {grid}\ngoal: {grid}", MOVEMENTS[rng.usize(..7)])
}

/// Any arrangement of the goal's pieces, or now and then of other pieces.
fn scattered(puzzle: &Board, rng: &mut Rng) -> Position {
    let rules = puzzle.rules();
    let goal = &puzzle.shown();
    let mut squares: Vec<_> = rules.grid().floor().map(|cell| rules.label_at(goal, cell)).collect();
    if rng.u8(..4) == 0 {
        let changed = rng.usize(..squares.len());
        squares[changed] = [None, Some(0), Some(1)][rng.usize(..3)];
    }
    rng.shuffle(&mut squares);
    rules.position(rules.grid().floor().zip(squares).filter_map(|(cell, label)| Some((cell, label?))))
}

/// The length of the atlas's path, once it is seen to be legal and to end at the goal.
fn walked(atlas: &Atlas, from: &Position) -> Option<usize> {
    let path = atlas.complete().unwrap().path(from)?;
    let end = path.iter().fold(*from, |position, &by| {
        let mut legal = Vec::new();
        atlas.puzzle.rules().legal_moves(&position, &mut legal);
        assert!(legal.contains(&by));
        atlas.puzzle.rules().after(&position, by)
    });
    assert_eq!(end, atlas.puzzle.shown());
    Some(path.len())
}

#[test]
fn the_sweep_agrees_with_the_plain_table() {
    let mut bipartite = 0;
    let mut odd_cycles = 0;
    let mut frozen = 0;
    let mut many_blocks = 0;
    for seed in 0..600 {
        let rng = &mut Rng::with_seed(seed);
        let text = board(rng);
        let puzzle = read(&text);
        let Some(numbering) = Numbering::new(&Classic::at_goal(&puzzle).unwrap()) else { continue };
        bipartite += u32::from(numbering.odd_side.is_some());
        odd_cycles += u32::from(numbering.odd_side.is_none());
        frozen += u32::from(numbering.live != puzzle.rules().grid().floor());
        many_blocks += u32::from(numbering.index_bits() > 16);
        let sweep = finished(Atlas::with(&puzzle, Box::new(Sweep::new(numbering))));
        let plain = finished(Atlas::with(&puzzle, Box::new(PlainTable::new(&puzzle))));
        assert_eq!(sweep.layers(), plain.layers(), "{text}");
        assert_eq!(sweep.positions(), plain.positions(), "{text}");
        assert!(plain.positions() as f64 <= size::most_positions(&puzzle), "{text}");
        assert!(plain.positions() as f64 >= size::fewest_positions(&puzzle), "{text}");
        assert!(plain.memory() as f64 <= PlainTable::bytes(&puzzle, plain.positions() as f64), "{text}");
        for _ in 0..100 {
            let position = scattered(&puzzle, rng);
            let phase = |atlas: &Atlas| atlas.complete().unwrap().phase(&position);
            assert_eq!(phase(&sweep), phase(&plain), "{text}");
            assert_eq!(walked(&sweep, &position), walked(&plain, &position), "{text}");
        }
        let depth = plain.layers().len();
        for (dealer, checker) in [(&sweep, &plain), (&plain, &sweep)] {
            for distance in 0..depth {
                let position = dealer.sample(distance as u32, rng).unwrap();
                assert_eq!(walked(checker, &position), Some(distance), "{text}");
            }
            assert_eq!(dealer.sample(depth as u32, rng), None);
        }
    }
    assert!([bipartite, odd_cycles, frozen, many_blocks].iter().all(|&boards| boards >= 10));
}

#[test]
fn knight_samples_are_exact_varied_and_cover_a_small_layer() {
    let puzzle = read(include_str!("../../www/presets/knight-spirit.txt"));
    let atlas = finished(Atlas::new(&puzzle));
    let rng = &mut Rng::with_seed(1);
    assert_eq!(atlas.positions() as f64, size::space_size(&puzzle).unwrap());
    assert!(AtlasSize::of(&puzzle).is_swept);
    assert!((atlas.memory() as f64..=55e6).contains(&AtlasSize::of(&puzzle).bytes));
    assert_eq!(walked(&atlas, &puzzle.start()), Some(7));
    for (distance, &count) in (0..).zip(atlas.layers()) {
        let whole = count <= KEPT.into();
        let draws = if whole { count * 20 } else { 2000 };
        let dealt: Vec<_> = (0..draws).map(|_| atlas.sample(distance, rng).unwrap()).collect();
        let distinct =
            dealt.iter().map(|position| puzzle.rules().key(position)).collect::<HashSet<_>>().len();
        assert!(if whole { distinct as u64 == count } else { distinct >= 100 }, "{distinct} at {distance}");
        assert!(dealt[..20].iter().all(|position| walked(&atlas, position) == Some(distance as usize)));
    }
}

#[test]
fn the_sweep_is_chosen_only_where_it_pays() {
    let suits = |moves: &str, grid: &str| {
        AtlasSize::of(&read(&format!("moves: {moves}\nstart: {grid}\ngoal: {grid}"))).is_swept
    };
    assert!(suits("king", "AAAA/AAAA/BBBB/BBB."));
    assert!(suits("step, A=rook", "AAAA/AAAA/BBBB/BBB."));
    assert!(!suits("step, A=king", "AAAA/AAAA/BBBB/BBB."));
    assert!(!suits("king", "AAAA/AAAA/BBBB/BB.."));
    assert!(!suits("bishop", "AAAA/AAAA/BBBB/BBB."));
    assert!(!suits("king", "AAAAA/AAAAA/AAAAA/AAAAA/AABB."));
    assert!(!suits("king", "AAAAAAA/AAAAAAA/BBBBBBB/BBBBBB."));
}
