//! Frames and tables against solving, against each other, and against known figures.

use super::frame::Frame;
use super::{Destination, SearchCache, SeekTask, TableTask, TraceTable};
use crate::api::testing::{finish, game_of};
use crate::api::{Limit, Methods, Options, Outcome, Pairings, Solver, Task};
use crate::solver::TableCache;
use std::cell::Cell;

const TRAP: &str = "moves: step\nstart: ..../...1/.1../...1\ngoal: 1.../..../..11/....";
const EIGHT: &str = "moves: step\nstart: 283/164/7.5\ngoal: 123/8.4/765";
const SIX: &str = "moves: step\nstart: 413/.25\ngoal: 123/45.";
const RING: &str = "moves: step\nstart: 123/4#5/67.\ngoal: 231/4#5/67.";
const FAR: &str = "moves: step\nstart: .ONM/LKJI/HGFE/DCBA\ngoal: ABCD/EFGH/IJKL/MNO.";
const SEARCHES: [&str; 8] = ["bfs", "dfs", "bidirectional", "iddfs", "ucs", "astar", "idastar", "best-first"];

fn named(algorithm: &str, heuristic: &str) -> Options {
    Options { algorithm: Some(algorithm.into()), heuristic: Some(heuristic.into()), ..Options::default() }
}

/// A page's engine, on a clock that ticks a millisecond each time it is read.
#[derive(Default)]
struct Bench {
    searches: SearchCache,
    tables: TableCache,
    ticks: Cell<f64>,
}

impl Bench {
    fn seek(&mut self, text: &str, options: &Options, step: u32, count: u32, finish: bool) -> Vec<Frame> {
        let Self { searches, tables, ticks } = self;
        let destination = Destination { step, count, finish };
        let mut seeking = SeekTask::new(game_of(text), options, destination, searches, tables).unwrap();
        loop {
            if let Some(trace) = seeking.slice(tables, &|| ticks.replace(ticks.get() + 1.0)).unwrap() {
                assert!(seeking.progress().expanded >= trace.frames[0].expanded);
                searches.keep(seeking.into_search());
                return trace.frames;
            }
        }
    }

    fn at(&mut self, text: &str, options: &Options, step: u32) -> Frame {
        self.seek(text, options, step, 1, false).remove(0)
    }
}

fn table(text: &str, options: &Options, steps: u32) -> TraceTable {
    let tables = &mut TableCache::default();
    let mut tabling = TableTask::new(game_of(text), options, steps, tables).unwrap();
    let table = finish(&mut tabling, tables).unwrap();
    assert!(tabling.progress().expanded <= table.rows.len() as u64);
    table
}

#[test]
fn the_frontier_begins_with_the_node_that_is_taken_next() {
    for algorithm in ["bfs", "dfs", "iddfs", "ucs", "astar", "idastar", "best-first"] {
        // Matching works out a child's h from its parent's, which listing the frontier must not disturb.
        let options = named(algorithm, "matching");
        let frames = Bench::default().seek(TRAP, &options, 300, 301, false);
        for (row, pair) in table(TRAP, &options, 300).rows.iter().zip(frames.windows(2)) {
            let taken = &pair[1].current.as_ref().unwrap().visit;
            assert_eq!((taken.position.replace(' ', ""), taken.h), (row.position.clone(), row.h));
            match pair[0].frontier.first() {
                Some(first) => assert_eq!(&first.visit, taken, "{algorithm}"),
                None => assert_eq!(taken.g, 0.0, "only a new pass begins with nothing waiting"),
            }
        }
    }
}

#[test]
fn a_step_is_the_same_however_it_is_reached_and_agrees_with_solving() {
    for options in SEARCHES.map(|algorithm| named(algorithm, "misplaced")) {
        let mut bench = Bench::default();
        let (frames, rows) =
            (bench.seek(SIX, &options, u32::MAX, 4096, false), table(SIX, &options, 4096).rows);
        let mut solved = Solver::new().solve(SIX, &options).unwrap();
        solved.stats.milliseconds = 0.0;
        assert_eq!(frames.last().unwrap().answer.as_ref(), Some(&solved));
        assert_eq!(frames.len(), rows.len() + 1);
        for (frame, row) in frames[1..].iter().zip(&rows) {
            let node = frame.current.as_ref().unwrap();
            assert_eq!(
                (frame.step, node.visit.position.replace(' ', ""), node.visit.f, frame.frontier_size),
                (row.step, row.position.clone(), row.f, row.frontier)
            );
            assert!(frame.rivals.first().is_none_or(|winner| winner == node));
            assert!(frame.path.windows(2).all(|pair| pair[1].visit.parent == Some(pair[0].id)));
            let tree = frame.tree.as_deref().unwrap_or_default();
            assert!(
                tree.is_empty()
                    || tree.iter().any(|drawn| drawn.node == *node && drawn.order == Some(frame.step))
            );
        }
        for step in (0..frames.len()).chain((0..frames.len()).rev().step_by(3)) {
            assert_eq!(bench.at(SIX, &options, step as u32), frames[step], "{options:?}");
        }
        assert_eq!(bench.seek(SIX, &options, 3, 2, false), frames[2..4]);
        assert_eq!(bench.at(SIX, &options, u32::MAX), frames[frames.len() - 1]);
    }
}

#[test]
fn going_forward_continues_and_going_back_replays() {
    let mut bench = Bench::default();
    let options = named("bfs", "zero");
    let costs = [20_000, 20_001, 19_999].map(|step| {
        bench.ticks.set(0.0);
        bench.at(FAR, &options, step);
        bench.ticks.get()
    });
    assert!(costs[1] * 50.0 < costs[0].min(costs[2]), "{costs:?}");
}

#[test]
fn the_greedy_trap_has_its_layers_and_its_two_pairings() {
    let mut bench = Bench::default();
    let mut step = 0;
    for size in [1, 9, 36, 77, 112, 118] {
        let frame = bench.seek(TRAP, &named("bfs", "zero"), step + 1, 1, true).remove(0);
        step += size;
        let depth = frame.current.unwrap().visit.g as usize;
        assert_eq!(
            (frame.step, frame.layers.start.found[depth], frame.layers.start.taken[depth]),
            (step.into(), size, size)
        );
    }
    let puzzle = game_of(TRAP);
    let Pairings { greedy, optimal } = Pairings::of(&puzzle).unwrap();
    assert_eq!((greedy.moves.len(), optimal.moves.len()), (8, 6));
    assert_eq!((Methods::of(&puzzle).algorithms.len(), Methods::of(&puzzle).heuristics.len()), (10, 5));
    let blocked = game_of("moves: step\nstart: 11..\ngoal: .1.1");
    assert_eq!(Pairings::of(&blocked).unwrap().optimal.relays, [0, 1]);
}

#[test]
fn the_five_move_eight_puzzle_shows_its_whole_tree() {
    for heuristic in ["distance", "matching", "manhattan", "linear-conflict", "patterns"] {
        let frames = Bench::default().seek(EIGHT, &named("astar", heuristic), 99, 99, false);
        let last = frames.last().unwrap();
        assert_eq!((last.expanded, last.tree.as_ref().unwrap().len()), (5, 12));
        let drawn: u32 = frames[1]
            .trips
            .iter()
            .map(|trip| trip.length)
            .chain(frames[1].groups.iter().map(|group| group.value))
            .sum();
        assert_eq!(drawn, 5);
    }
    assert_eq!(Bench::default().at(EIGHT, &named("astar", "misplaced"), 1).wrong.len(), 4);
}

#[test]
fn the_groups_of_pattern_tables_hold_each_tile_once_and_add_up_to_h() {
    for frame in &Bench::default().seek(FAR, &named("astar", "patterns"), 200, 200, false) {
        let visit = &frame.current.as_ref().unwrap().visit;
        assert_eq!(f64::from(frame.groups.iter().map(|group| group.value).sum::<u32>()), visit.h);
        let mut rows: Vec<Vec<&str>> =
            visit.position.split('/').map(|row| row.split(' ').collect()).collect();
        for &[row, column] in frame.groups.iter().flat_map(|group| &group.cells) {
            assert_ne!(std::mem::replace(&mut rows[usize::from(row)][usize::from(column)], "."), ".");
        }
        assert!(rows.concat().iter().all(|&left| left == "."), "{}", visit.position);
    }
}

#[test]
fn manhattan_badges_add_up_to_h_through_walls_and_for_any_movement() {
    for text in
        ["moves: step\nstart: 1#./...\ngoal: .#1/...", "moves: knight\nstart: 1../.../..2\ngoal: .2./.../..1"]
    {
        let frame = Bench::default().at(text, &named("astar", "manhattan"), 1);
        let drawn: u32 = frame.trips.iter().map(|trip| trip.length).sum();
        assert_eq!(f64::from(drawn), frame.current.unwrap().visit.h, "{text}");
    }
}

#[test]
fn every_stray_piece_has_its_trip_however_many_there_are() {
    let rows =
        "moves: step\nstart: 11111111/11111111/......../........\ngoal: ......../......../11111111/11111111";
    let frame = Bench::default().at(rows, &named("astar", "matching"), 1);
    assert_eq!(frame.trips.len(), 16);
    assert_eq!(frame.trips.iter().map(|trip| trip.length).sum::<u32>(), 32);
}

#[test]
fn the_two_sides_meet_and_passes_add_up() {
    let frame = Bench::default().at(TRAP, &named("bidirectional", "zero"), u32::MAX);
    assert_eq!(frame.meeting.unwrap().parent, frame.current.map(|node| node.id));
    let frame = Bench::default().at(EIGHT, &named("iddfs", "zero"), u32::MAX);
    let passes: Vec<_> = frame.iterations.iter().map(|pass| (pass.bound, pass.taken, pass.cuts)).collect();
    assert_eq!((&passes[..3], frame.bound), (&[(0.0, 1, 1), (1.0, 4, 3), (2.0, 9, 5)][..], Some(5.0)));
    assert_eq!(passes.iter().map(|pass| pass.1).sum::<u64>(), frame.step);
}

#[test]
fn an_impossible_board_ends_with_its_reason() {
    let odd =
        Bench::default().seek("moves: step\nstart: 21/3.\ngoal: 12/3.", &named("astar", "zero"), 9, 9, true);
    assert!(matches!(&odd[..], [Frame { step: 0, answer: Some(_), .. }]));
    for algorithm in SEARCHES {
        let answer = Bench::default().at(RING, &named(algorithm, "zero"), u32::MAX).answer.unwrap();
        assert!(matches!(answer.outcome, Outcome::Impossible { .. }), "{algorithm}");
    }
}

#[test]
fn a_limit_is_a_final_frame() {
    let timed = Options { time_limit: Some(0.1), ..named("iddfs", "zero") };
    let cramped = Options { memory_limit: Some(1.0), ..named("bfs", "zero") };
    for (options, limit) in [(timed, Limit::Time), (cramped, Limit::Memory)] {
        let frame = Bench::default().at(FAR, &options, u32::MAX);
        assert!(frame.step > 1000 && frame.current.is_some());
        assert!(matches!(frame.answer.unwrap().outcome, Outcome::Limit { reason, .. } if reason == limit));
    }
}

#[test]
fn ten_million_steps_fit_in_a_megabyte() {
    let options = Options { memory_limit: Some(1.0), ..named("idastar", "misplaced") };
    let frame = Bench::default().at(FAR, &options, 10_000_000);
    assert_eq!((frame.step, frame.answer, frame.path.len()), (10_000_000, None, 8));
}
