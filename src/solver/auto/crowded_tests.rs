//! The whole of `auto` on crowded boards, with much memory and with little.

use super::anytime::Anytime;
use super::find::Finder;
use crate::api::testing::oracle::TextBoard;
use crate::api::testing::{board_of, replays};
use crate::puzzle::{Balanced, BoardMove};
use crate::solver::TableCache;
use crate::solver::run::{Finding, Run};

const MEGABYTE: u64 = 1 << 20;

/// Gives the crowded boards of the families whose names begin like this.
fn crowded(family: &str) -> Vec<(TextBoard, Balanced)> {
    let lines = include_str!("../../../tests/cases/crowded.jsonl").lines();
    lines
        .map(|line| serde_json::from_str::<serde_json::Value>(line).unwrap())
        .filter(|case| case["family"].as_str().unwrap().starts_with(family))
        .map(|case| {
            let text = case["puzzle"].as_str().unwrap();
            (TextBoard::read(text), Balanced::of(&board_of(text)).unwrap())
        })
        .collect()
}

fn start(puzzle: &Balanced, bytes: u64) -> Anytime {
    Anytime::new(puzzle, bytes, &TableCache::default().tables_for(puzzle))
}

fn note_best(found: &mut Vec<Vec<BoardMove>>, best: Option<&[BoardMove]>) {
    if let Some(best) = best.filter(|&best| found.last().is_none_or(|last| last != best)) {
        found.push(best.to_vec());
    }
}

#[test]
fn each_crowded_board_without_costs_gets_a_solution() {
    for family in ["blocks", "cars", "open-crowd", "tiles", "rooks-bishops"] {
        for (board, puzzle) in crowded(family) {
            let mut run = start(&puzzle, 512 * MEGABYTE);
            let found = (0..4000).find_map(|_| match run.advance() {
                Some(Finding::Solution(moves)) => Some(moves),
                _ => run.best().map(<[_]>::to_vec),
            });
            assert!(found.is_some_and(|moves| replays(&board, &puzzle, &moves)), "{}", board.text());
        }
    }
}

#[test]
fn more_memory_finds_every_solution_that_less_does_and_in_the_same_order() {
    let mut compared = 0;
    for (board, puzzle) in
        [crowded("open-crowd").split_off(6), crowded("blocks-closed").split_off(7)].concat()
    {
        let mut with_less = Vec::new();
        let mut run = start(&puzzle, 2 * MEGABYTE);
        let mut slices = 0;
        while run.advance().is_none() {
            slices += 1;
            assert!(run.memory() <= 2 * MEGABYTE);
            note_best(&mut with_less, run.best());
        }
        assert!(with_less.iter().all(|moves| replays(&board, &puzzle, moves)), "{}", board.text());
        compared += with_less.len();

        // The provers last longer in more memory, and may take two slices in three.
        for bytes in [16 * MEGABYTE, 512 * MEGABYTE] {
            let mut with_more = Vec::new();
            let mut run = start(&puzzle, bytes);
            for _ in 0..3 * slices {
                if with_more.len() >= with_less.len() || run.advance().is_some() {
                    break;
                }
                note_best(&mut with_more, run.best());
            }
            assert_eq!(with_more, with_less, "{}", board.text());
        }
    }
    assert!(compared > 20, "{compared}");
}

#[test]
fn a_finder_that_has_to_wait_for_memory_finds_the_same_solutions() {
    let mut waits = 0;
    for (board, puzzle) in ["open-crowd", "tiles", "rooks-bishops"].into_iter().flat_map(crowded).step_by(4) {
        let mut with_room = Vec::new();
        let mut finder = Finder::new(&puzzle);
        let mut slices_left = 200;
        while slices_left > 0 {
            finder.advance(u64::MAX);
            note_best(&mut with_room, finder.best());
            slices_left -= u32::from(finder.best().is_some());
        }

        let mut after_waiting = Vec::new();
        let mut finder = Finder::new(&puzzle);
        let mut bytes = 1024;
        while after_waiting.len() < with_room.len() && finder.can_work_in(u64::MAX) {
            while !finder.can_work_in(bytes) {
                bytes *= 2;
                waits += 1;
            }
            finder.advance(bytes);
            assert!(finder.memory() <= bytes);
            note_best(&mut after_waiting, finder.best());
        }
        assert_eq!(after_waiting, with_room, "{}", board.text());
    }
    assert!(waits > 20, "{waits}");
}
