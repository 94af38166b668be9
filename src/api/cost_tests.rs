//! Coaching, measuring, dealing, auditing and checking moves, on mazes and with costs, against the oracle.

use super::audit::{Audit, AuditTask};
use super::coach::{Change, CoachTask};
use super::dealing::{Deal, DealTask};
use super::space_size::SpaceSizeTask;
use super::testing::oracle::{Rows, TextBoard};
use super::testing::{finish, game_of, random, terrain};
use super::{Move, Options, Replay, legal_moves, play};
use crate::catalogue::{Admissible, HeuristicName};
use crate::deal::Target;
use crate::message::Message;
use crate::notation::{cell_name, read_grid};
use crate::solver::TableCache;
use fastrand::Rng;
use std::collections::{HashMap, HashSet};

const SEEDS: std::ops::Range<u64> = 0..84;

/// Each with the costs to its goal. A goal that shows every piece is one position, which has a table of its own
/// even where the start does not lead to it. Under a `?` the oracle has none, so those few are left out.
fn tabled() -> impl Iterator<Item = (TextBoard, HashMap<Rows, u32>)> {
    let all = terrain::mixed(SEEDS).map(|board| (board.clone(), board.costs_to_goal()));
    all.filter(|(board, known)| !known.is_empty() || game_of(&board.text()).closed_goal().is_none())
}

fn deal(text: &str, target: Target) -> Result<Deal, Message> {
    let tables = &mut TableCache::default();
    finish(&mut DealTask::new(game_of(text), target, 5, 7, &Options::default(), tables)?, tables)
}

fn audit(text: &str, heuristic: HeuristicName) -> Result<Audit, Message> {
    let tables = &mut TableCache::default();
    finish(&mut AuditTask::new(&game_of(text), heuristic.name(), 1, &Options::default(), tables)?, tables)
}

#[test]
fn the_coach_says_what_each_move_costs_extra() {
    let mut extras = HashSet::new();
    for board in terrain::mixed(SEEDS) {
        let text = board.text();
        let known = board.costs_to_goal();
        let tables = &mut TableCache::default();
        let Some(&least) = known.get(&board.canonical(&board.start)) else { continue };
        let through = |step| board.cost_of(step) + known[&board.canonical(&board.after(&board.start, step))];
        let expected: Vec<_> =
            board.legal_moves(&board.start).into_iter().map(|step| (step, through(step) - least)).collect();
        let mut coach = CoachTask::new(&game_of(&text), least.into(), &Options::default(), tables).unwrap();
        let advice = finish(&mut coach, tables).unwrap().moves;
        let found: Vec<_> = advice
            .iter()
            .map(|one| (Move { from: one.from, to: one.to }, one.extra.unwrap().floor()))
            .collect();
        assert_eq!(found, expected, "{text}");
        assert!(
            advice.iter().all(|one| (one.change == Change::Closer) == (one.extra == Some(0.into()))),
            "{text}"
        );
        extras.extend(advice.iter().map(|one| one.extra.unwrap().floor()));
    }
    assert!(extras.len() > 10, "{extras:?}");
}

#[test]
fn the_layers_count_the_positions_at_each_cost() {
    for (board, known) in tabled() {
        let text = board.text();
        let tables = &mut TableCache::default();
        let mut expected = vec![0; known.values().max().map_or(0, |&most| most as usize + 1)];
        known.values().for_each(|&cost| expected[cost as usize] += 1);
        let space = finish(
            &mut SpaceSizeTask::new(&game_of(&text), false, &Options::default(), tables).unwrap(),
            tables,
        )
        .unwrap();
        assert_eq!((space.layers, space.fits), (Some(expected), true), "{text}");
    }
}

#[test]
fn dealt_boards_have_their_cost_and_keep_the_terrain() {
    let mut skipped = 0;
    for (board, known) in tabled() {
        let text = board.text();
        let Some(&dearest) = known.values().max() else {
            assert_eq!(deal(&text, Target::Hardest).unwrap_err().code, "goal-out-of-reach", "{text}");
            continue;
        };
        let dealt = |target| -> Vec<u32> {
            let Deal { puzzles, distance } = deal(&text, target).expect(&text);
            assert_eq!(puzzles.iter().collect::<HashSet<_>>().len(), puzzles.len(), "{text}");
            let cost = |dealt: &String| {
                assert_eq!(game_of(dealt).costs(), game_of(&text).costs(), "{text}");
                known[&board.canonical(&TextBoard::read(dealt).start)]
            };
            let costs: Vec<u32> = puzzles.iter().map(cost).collect();
            assert_eq!(distance, (target != Target::Any).then_some(costs[0]), "{text}");
            costs
        };
        let layer = |cost| vec![cost; known.values().filter(|&&at| at == cost).count().min(5)];
        for cost in [0, dearest / 3, dearest / 2, dearest] {
            if layer(cost).is_empty() {
                assert_eq!(deal(&text, Target::Moves(cost)).unwrap_err().code, "cost-skipped", "{text}");
                skipped += 1;
            } else {
                assert_eq!(dealt(Target::Moves(cost)), layer(cost), "{text}");
            }
        }
        assert_eq!(dealt(Target::Hardest), layer(dearest), "{text}");
        if dearest == 0 {
            assert_eq!(deal(&text, Target::Any).unwrap_err().code, "all-solved", "{text}");
        } else {
            assert!(dealt(Target::Any).iter().all(|&cost| cost > 0), "{text}");
        }
        let beyond = deal(&text, Target::Moves(dearest + 1)).unwrap_err();
        let code = if board.costs.is_some() { "no-such-cost" } else { "no-such-distance" };
        assert_eq!((beyond.code, &beyond.values[1]), (code, &dearest.to_string()), "{text}");
    }
    assert!(skipped > 10, "{skipped}");
}

#[test]
fn each_heuristic_is_as_admissible_and_as_consistent_as_the_catalogue_says() {
    let mut audited = HashSet::new();
    let tiles = (0..6).map(|seed| {
        let rng = &mut Rng::with_seed(seed);
        let cells = if seed < 3 { b"ABCDE." } else { b"ABCD.." };
        terrain::with_costs(random::scrambled("step", 3, cells.to_vec(), 99, rng), rng)
    });
    for board in terrain::mixed(SEEDS).chain(tiles).chain(SEEDS.map(random::blocks)) {
        let text = board.text();
        let known = board.costs_to_goal();
        for heuristic in HeuristicName::ALL.into_iter().filter(|_| !known.is_empty()) {
            let found = match audit(&text, heuristic) {
                Ok(found) => found,
                Err(refusal) => {
                    assert!(refusal.code.contains("needs"), "{refusal} on\n{text}");
                    continue;
                }
            };
            let mut layers: Vec<u32> = found.counts.iter().map(|layer| layer.iter().sum()).collect();
            known.values().for_each(|&cost| layers[(cost / found.scale) as usize] -= 1);
            assert!(found.whole && layers.iter().all(|&left| left == 0), "{text}");
            let is_admissible = match heuristic.admissible() {
                Admissible::Always => true,
                Admissible::ForSteps => game_of(&text).on_grid().all_step(),
                Admissible::Never | Admissible::IfChecked => false,
            };
            if let Some(flaw) = found.overestimate {
                assert!(!is_admissible && flaw.h > flaw.distance.into(), "{heuristic:?} on\n{text}");
                let start = board.canonical(&TextBoard::read(&flaw.puzzle).start);
                assert_eq!(known[&start], flaw.distance.floor(), "{heuristic:?} on\n{text}");
            }
            if let Some(flaw) = found.inconsistency {
                let (step, after) = flaw.fall.unwrap();
                assert!(!(is_admissible && heuristic.is_consistent()), "{heuristic:?} on\n{text}");
                assert!(flaw.h > after + f64::from(board.cost_of(step)), "{heuristic:?} on\n{text}");
            }
            audited.insert(heuristic.name());
        }
    }
    assert_eq!(
        audited.len(),
        HeuristicName::ALL.len() - 4,
        "one is for graphs, and three for dots: {audited:?}"
    );
}

#[test]
fn typed_moves_are_played_by_the_rules_and_their_cost_is_summed() {
    for (seed, board) in (0..).zip(terrain::mixed(SEEDS)) {
        let text = board.text();
        let rng = &mut Rng::with_seed(seed);
        let puzzle = read_grid(&text).unwrap().0;
        let name = |Move { from, to }| [from, to].map(|cell| cell_name(puzzle.size(), cell)).join("-") + " ";
        let mut rows = board.start.clone();
        let mut moves = Vec::new();
        while let Some(step) = rng.choice(board.legal_moves(&rows)).filter(|_| moves.len() < 6) {
            rows = board.after(&rows, step);
            moves.push(step);
        }
        let typed: String = moves.iter().copied().map(name).collect();
        let replay = Replay::of(&puzzle, &typed).unwrap();
        let expected = (&moves, board.cost_along(&moves), board.is_goal(&rows), None);
        assert_eq!((&replay.moves, replay.cost.floor(), replay.finished, replay.illegal), expected, "{text}");
        let reached = play(&puzzle, &moves).unwrap();
        assert_eq!(TextBoard::read(&reached.text).start, rows, "{text}");
        assert_eq!(legal_moves(&game_of(&reached.text)), board.legal_moves(&rows), "{text}");

        let Some(last) = moves.last() else { continue };
        for _ in 0..20 {
            let step =
                Move { from: last.to, to: [rng.u8(..rows.len() as u8), rng.u8(..rows[0].len() as u8)] };
            let replay = Replay::of(&puzzle, &(typed.clone() + &name(step))).unwrap();
            assert_eq!(replay.illegal.is_none(), board.is_legal(&rows, step), "{step:?} in\n{text}");
        }
    }
}

#[test]
fn a_glide_in_a_large_maze_goes_round_the_walls() {
    let rest = ".".repeat(14);
    let text = format!("moves: glide\nstart: A#.{rest}/...{rest}\ngoal: .#A{rest}/...{rest}");
    let reached = play(&read_grid(&text).unwrap().0, &[Move { from: [0, 0], to: [0, 2] }]).unwrap();
    assert_eq!(reached.route, [[0, 0], [1, 0], [1, 1], [1, 2], [0, 2]]);
}
