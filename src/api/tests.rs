//! Coaching, measuring and dealing, against the oracle.

use super::coach::{Advice, Change, CoachTask};
use super::dealing::{Deal, DealTask, Source};
use super::space_size::{SpaceSize, SpaceSizeTask};
use super::testing::oracle::{Rows, TextBoard};
use super::testing::{board_of, classic, finish, game_of, random};
use super::{Options, Outcome, Solver};
use crate::deal::Target;
use crate::message::{Code, Message};
use crate::puzzle::Tiles;
use crate::solver::TableCache;
use std::collections::{HashMap, HashSet};

const FIFTEEN: &str = "moves: step\nstart: ABCD/EFGH/IJKL/MNO.\ngoal: ABCD/EFGH/IJKL/MNO.";
const SWEPT: &str = "moves: step\nstart: AAAA/AAAA/BBBB/BBB.\ngoal: AAAA/AAAA/BBBB/BBB.";

fn dealing(text: &str, target: Target, count: u32, tables: &mut TableCache) -> DealTask {
    DealTask::new(game_of(text), target, count, 7, &Options::default(), tables).unwrap()
}

fn deal(text: &str, target: Target, count: u32, tables: &mut TableCache) -> Result<Deal, Message> {
    finish(&mut DealTask::new(game_of(text), target, count, 7, &Options::default(), tables)?, tables)
}

fn space(text: &str, insist: bool, tables: &mut TableCache) -> SpaceSize {
    finish(&mut SpaceSizeTask::new(&game_of(text), insist, &Options::default(), tables).unwrap(), tables)
        .unwrap()
}

fn coach(text: &str, distance: u32, options: &Options, tables: &mut TableCache) -> Result<Advice, Message> {
    finish(&mut CoachTask::new(&game_of(text), distance.into(), options, tables)?, tables)
}

/// The distance of each board, which must all differ.
fn dealt_distances(deal: &Deal, known: &HashMap<Rows, u32>) -> Vec<u32> {
    assert_eq!(deal.puzzles.iter().collect::<HashSet<_>>().len(), deal.puzzles.len());
    deal.puzzles
        .iter()
        .map(|text| TextBoard::read(text))
        .map(|board| known[&board.canonical(&board.start)])
        .collect()
}

#[test]
fn dealt_boards_have_their_distance_with_an_atlas_and_without() {
    for board in random::mixed(0..120) {
        let text = board.text();
        let known = board.distances();
        let tables = &mut TableCache::default();
        let Some(&farthest) = known.values().max() else {
            // A goal that shows every piece is one position, which has an atlas of its own.
            let is_open = board_of(&text).has_open_goal();
            let is_stuck = board.legal_moves(&TextBoard::read(&text.replace('?', ".")).goal).is_empty();
            let refusal = if is_open { Some("goal-out-of-reach") } else { is_stuck.then_some("all-solved") };
            assert_eq!(deal(&text, Target::Any, 1, tables).err().map(|error| error.code), refusal, "{text}");
            continue;
        };
        let goals = known.values().filter(|&&at| at == 0).count();
        let layer = |moves| vec![moves; known.values().filter(|&&at| at == moves).count().min(12)];
        let dealt = |deal: Result<Deal, Message>| dealt_distances(&deal.expect(&text), &known);
        let walked = |moves| {
            let mut dealing = dealing(&text, Target::Moves(moves), 3, &mut TableCache::default());
            let Source::Board(dealer) = &mut dealing.source else { panic!("{text}") };
            dealer.forgo_atlas();
            finish(&mut dealing, &mut TableCache::default())
        };
        for moves in [0, farthest / 2, farthest * 2 / 3] {
            assert_eq!(dealt(deal(&text, Target::Moves(moves), 12, tables)), layer(moves), "{text}");
            let walked = dealt(walked(moves));
            // A walk from the start comes back to the goals that are nearest, which may be fewer than all.
            let count = if goals > 1 { walked.len().max(1) } else { layer(moves).len().min(3) };
            assert_eq!(walked, layer(moves)[..count], "{text}");
        }
        assert_eq!(dealt(deal(&text, Target::Hardest, 12, tables)), layer(farthest), "{text}");
        let any = deal(&text, Target::Any, 12, tables);
        if farthest == 0 {
            assert_eq!(any, Err(Code::AllSolved.into()), "{text}");
        } else {
            assert_eq!(dealt(any).len(), (known.len() - goals).min(12), "{text}");
        }
        let none = Code::NoSuchDistance { distance: farthest + 1, farthest }.into();
        assert_eq!(deal(&text, Target::Moves(farthest + 1), 1, tables), Err(none), "{text}");
        let gave_up = walked(farthest + 1).unwrap_err();
        assert_eq!(gave_up.code, "deal-gave-up");
        assert!(gave_up.values[1].parse::<u32>().unwrap() <= farthest, "{text}");
    }
}

#[test]
fn a_walk_that_ends_at_a_goal_deals_nothing() {
    let walked = |text: &str| {
        let mut dealing = dealing(text, Target::Any, 12, &mut TableCache::default());
        let Source::Board(dealer) = &mut dealing.source else { panic!("{text}") };
        dealer.forgo_atlas();
        finish(&mut dealing, &mut TableCache::default())
    };
    let mostly_goals = "moves: king\nstart: A../...\ngoal: ???/??.";
    let known = TextBoard::read(mostly_goals).distances();
    assert_eq!(dealt_distances(&walked(mostly_goals).unwrap(), &known), [1]);
    assert_eq!(walked("moves: step\nstart: A#B..\ngoal: A#???"), Err(Code::FoundOnlySolved.into()));
}

#[test]
fn a_sweep_deals_more_boards_than_it_keeps_samples() {
    let known = TextBoard::read(SWEPT).distances();
    let tables = &mut TableCache::default();
    let layers = space(SWEPT, false, tables).layers.unwrap();
    assert_eq!(layers.iter().sum::<u64>(), known.len() as u64);
    let (widest, &size) = (0..).zip(&layers).max_by_key(|layer| layer.1).unwrap();
    assert!(size > 5000);
    let dealt = deal(SWEPT, Target::Moves(widest), 5000, tables).unwrap();
    assert_eq!(dealt_distances(&dealt, &known), [widest; 5000]);
}

#[test]
fn a_seed_deals_the_same_boards_whatever_tables_are_kept() {
    let large = "moves: king\nstart: AAAB/BBC./..../....\ngoal: AAAB/BBC./..../....";
    let klotski = "ABBC/ABBC/DEEF/DGHF/I..J";
    for (text, moves) in [(FIFTEEN, 40), (SWEPT, 20), (large, 12), (klotski, 60)] {
        let mut warm = Solver::new();
        assert_eq!(space(text, true, &mut warm.cache).layers.is_some(), text != FIFTEEN);
        if text == FIFTEEN {
            let tiles = Tiles::of(&classic(text)).unwrap();
            while warm.cache.tables_for(&tiles).build_patterns(&tiles).is_none() {}
        }
        for target in [Target::Moves(3), Target::Moves(moves), Target::Any] {
            let cold = deal(text, target, 3, &mut TableCache::default()).unwrap();
            assert_eq!(deal(text, target, 3, &mut warm.cache).unwrap(), cold);
            for board in cold.puzzles.iter().filter(|_| target != Target::Any) {
                let outcome = warm.solve(board, &Options::default()).unwrap().outcome;
                assert!(matches!(outcome, Outcome::Solved { length, .. } if Some(length) == cold.distance));
            }
        }
    }
}

#[test]
fn the_atlas_of_an_open_goal_serves_its_own_component_from_any_start_and_no_other() {
    let tables = &mut TableCache::default();
    let positions = |text, tables: &mut _| space(text, false, tables).layers.unwrap().iter().sum::<u64>();
    let start = "ABBC/ABBC/DEEF/DGHF/I..J";
    let moved = "ABBC/ABBC/DEEF/D.HF/IG.J";
    let cold = deal(moved, Target::Moves(30), 5, &mut TableCache::default());
    assert_eq!(positions(start, tables), 25_955);
    assert!(tables.tables_for(&board_of(moved)).has_atlas());
    assert_eq!(deal(moved, Target::Moves(30), 5, tables), cold);

    let elsewhere = "ACDF/ACDF/BBEE/BBGH/IJ..";
    assert!(!tables.tables_for(&board_of(elsewhere)).has_atlas());
    assert_eq!(positions("51 BCDDE.BCF.EGB.FAAGHHHI.G..JIKKLLJMM. 4780", tables), 4780);
}

#[test]
fn a_huge_space_is_given_up_and_its_table_dropped() {
    let tables = &mut TableCache::default();
    let SpaceSize { size, layers, fits } = space(FIFTEEN, true, tables);
    assert_eq!((size, layers, fits), (Some(20_922_789_888_000.0), None, false));
    assert!(tables.tables_for(&board_of(FIFTEEN)).atlas().is_none());
    let refusal = Code::HardestUnknown { arrangements: "2.1 × 10^13".into() }.into();
    assert_eq!(deal(FIFTEEN, Target::Hardest, 1, tables), Err(refusal));
}

#[test]
fn the_coach_agrees_with_the_oracle_with_an_atlas_and_without() {
    let mut seen = HashSet::new();
    for board in random::mixed(0..200) {
        let text = board.text();
        let known = board.distances();
        let Some(&distance) = known.get(&board.canonical(&board.start)) else { continue };
        let expected: Vec<_> = (board.legal_moves(&board.start).into_iter())
            .map(|step| (step.from, step.to, known[&board.canonical(&board.after(&board.start, step))]))
            .collect();
        let tables = &mut TableCache::default();
        for _ in ["by searching", "by the atlas"] {
            let advice = coach(&text, distance, &Options::default(), tables).unwrap();
            let after = |change| match change {
                Change::Lost => panic!("every move of a board can be taken back"),
                Change::Closer => distance - 1,
                Change::Level => distance,
                Change::Further => distance + 1,
            };
            let found: Vec<_> =
                advice.moves.iter().map(|step| (step.from, step.to, after(step.change))).collect();
            assert_eq!(found, expected, "{text}");
            seen.extend(advice.moves.iter().map(|step| step.change as u8));
            assert!(space(&text, false, tables).layers.is_some());
        }
    }
    assert_eq!(seen.len(), 3);
}

#[test]
fn the_coach_does_not_guess_at_the_memory_limit() {
    let hard = "moves: step\nstart: 867/254/3.1\ngoal: 123/456/78.";
    let options = Options { memory_limit: Some(0.0), ..Options::default() };
    assert_eq!(coach(hard, 31, &options, &mut TableCache::default()).unwrap_err().code, "coach-memory");
}
