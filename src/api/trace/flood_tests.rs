//! The picture of a search in a maze, against the steps that the search reports and against the oracle.

use super::frame::Frame;
use super::{Destination, SearchCache, SeekTask};
use crate::api::testing::oracle::TextBoard;
use crate::api::testing::{finish, game_of, terrain};
use crate::api::{Limit, Move, Options, Outcome};
use crate::puzzle::Place;
use crate::solver::TableCache;
use std::collections::BTreeSet;

const FIELD: &str = "moves: step\nstart: A../.../...\ngoal: .../.../..A";

fn named(algorithm: &str) -> Options {
    Options { algorithm: Some(algorithm.into()), ..Options::default() }
}

/// The last `count` frames up to `step`.
fn frames(text: &str, options: &Options, step: u32, count: u32) -> Vec<Frame> {
    let searches = &mut SearchCache::default();
    let tables = &mut TableCache::default();
    let destination = Destination { step, count, finish: false };
    let mut seek = SeekTask::new(game_of(text), options, destination, searches, tables).unwrap();
    finish(&mut seek, tables).unwrap().frames
}

fn marks(text: &str, options: &Options, step: u32) -> String {
    frames(text, options, step, 1).remove(0).flood.unwrap().marks
}

fn marked(marks: &str, letters: &str) -> BTreeSet<Place> {
    (0..).zip(marks.chars()).filter(|(_, mark)| letters.contains(*mark)).map(|(place, _)| place).collect()
}

/// The moves along a picture's path, from its root.
fn moves_along(board: &TextBoard, path: &[Place]) -> Vec<Move> {
    let columns = board.start[0].len() as Place;
    let cell = |place: Place| [(place / columns) as u8, (place % columns) as u8];
    path.windows(2).rev().map(|pair| Move { from: cell(pair[1]), to: cell(pair[0]) }).collect()
}

#[test]
fn the_picture_shows_what_was_taken_what_waits_and_a_path_that_costs_g() {
    for board in (0..42).map(terrain::maze) {
        let text = board.text();
        let columns = board.start[0].len() as Place;
        for algorithm in ["bfs", "dfs", "ucs", "astar", "best-first"] {
            let mut options = named(algorithm);
            options.heuristic = Some("no-walls".into());
            let mut taken = BTreeSet::new();
            for frame in &frames(&text, &options, 200, 201)[1..] {
                let flood = frame.flood.as_ref().unwrap();
                let visit = &frame.current.as_ref().unwrap().visit;
                let [row, column] = visit.cell.unwrap().map(Place::from);
                let place = row * columns + column;
                taken.insert(place);
                assert_eq!(marked(&flood.marks, "t"), taken, "{algorithm} on\n{text}");
                if algorithm != "dfs" {
                    let waiting = marked(&flood.marks, "w").len();
                    assert_eq!(waiting, frame.frontier_size as usize, "{algorithm} on\n{text}");
                }
                let moves = moves_along(&board, &flood.path);
                let g = if algorithm == "bfs" { moves.len() as u32 } else { board.cost_along(&moves) };
                assert_eq!((flood.path[0], f64::from(g)), (place, visit.g), "{algorithm} on\n{text}");
                assert!(
                    flood.values.contains(&(place, g.into(), visit.h, visit.f)),
                    "{algorithm} on\n{text}"
                );
                assert!(frame.action != Some("goal") || board.replays(&moves), "{algorithm} on\n{text}");
            }
        }
    }
}

#[test]
fn ucs_takes_each_cell_at_its_true_cost_and_in_order() {
    for board in (0..42).map(terrain::maze) {
        let text = board.text();
        let known = board.costs_from_start();
        let mut highest = 0.0;
        for visit in frames(&text, &named("ucs"), 200, 201).into_iter().filter_map(|frame| frame.current) {
            let [row, column] = visit.visit.cell.unwrap().map(usize::from);
            let cost = known.iter().find(|(rows, _)| rows[row][column] == b'A').map(|(_, &cost)| cost);
            assert!(cost.map(f64::from) == Some(visit.visit.g) && highest <= visit.visit.g, "{text}");
            highest = visit.visit.g;
        }
    }
}

#[test]
fn a_deepening_search_shows_the_path_of_its_last_pass() {
    for board in (0..84).map(terrain::maze).filter(|board| matches!(board.dijkstra(), Some(1..=4))) {
        for algorithm in ["iddfs", "idastar"] {
            let last = frames(&board.text(), &named(algorithm), u32::MAX, 1).remove(0);
            let Outcome::Solved { moves, .. } = last.answer.unwrap().outcome else { panic!("unsolved") };
            assert_eq!(moves_along(&board, &last.flood.unwrap().path), moves, "{}", board.text());
        }
    }
}

#[test]
fn sides_passes_and_repeats_can_be_told_apart() {
    assert_eq!(marks(FIELD, &named("bidirectional"), 2), "tw.w.W.WT");
    // The passes with limits 0 and 1 are over, and the next has taken the start.
    assert_eq!(marks(FIELD, &named("iddfs"), 5), "te.e.....");
    assert_eq!(marks(FIELD, &named("iddfs"), 7), "ttce.....");
    assert_eq!(marks(FIELD, &Options { tree_search: Some(true), ..named("bfs") }, 4), "rtwtw.w..");
}

#[test]
fn the_picture_of_a_tree_search_counts_towards_the_memory_limit() {
    let text = format!("moves: step\nstart: A{0}\ngoal: {0}A", ".".repeat(40));
    let options = Options { tree_search: Some(true), memory_limit: Some(1.0), ..named("bfs") };
    let last = frames(&text, &options, u32::MAX, 1).remove(0);
    assert!(matches!(last.answer.unwrap().outcome, Outcome::Limit { reason: Limit::Memory, .. }));
    // A node takes 16 bytes in the search, and at least 12 in the picture.
    assert!(last.stored * 28 < 1 << 20, "{}", last.stored);
}
