//! All that the engine does on levels, against plain breadth-first search.

use super::coach::{Change, CoachTask};
use super::map::{GraphCache, GraphTask, LogTask, ShapeTask, SpaceMap};
use super::solving::SolveTask;
use super::space_size::SpaceSizeTask;
use super::testing::level::{self, Cell, State, TextLevel};
use super::testing::{finish, game_of};
use super::trace::{Destination, SearchCache, SeekTask};
use super::{AuditTask, DealTask, Move, Options, Outcome, TableTask, Task, TraceRow, starting_at_key};
use crate::catalogue::HeuristicName;
use crate::deal::Target;
use crate::heuristic::LevelEstimate;
use crate::puzzle::{Game, OwnHeuristic, Situation};
use crate::search::{Problem, Space};
use crate::solver::TableCache;
use std::cmp::Ordering;
use std::collections::{BTreeMap, BTreeSet};

fn run<T: Task>(make: impl FnOnce(&mut TableCache) -> T) -> T::Output {
    let tables = &mut TableCache::default();
    finish(&mut make(tables), tables).unwrap()
}

fn named(algorithm: &str, heuristic: Option<&str>) -> Options {
    Options { algorithm: Some(algorithm.into()), heuristic: heuristic.map(Into::into), ..Options::default() }
}

fn heuristics(level: &TextLevel) -> &'static [&'static str] {
    if level.is_sokoban {
        &["misplaced", "manhattan", "distance", "matching"]
    } else {
        &["dots-left", "farthest-dot", "spanning-tree"]
    }
}

/// A level, its game, and the distance of each state that is not dead.
type Case = (TextLevel, Game, BTreeMap<State, u32>);

fn case(level: TextLevel) -> Case {
    let (game, distances) = (game_of(&level.text()), level.distances());
    (level, game, distances)
}

fn small(count: u64) -> impl Iterator<Item = Case> {
    (0..count).map(level::random).map(case)
}

/// Small levels, and then the two whose positions take the most words. Only the end of the corridor is left to walk.
fn cases(count: u64) -> impl Iterator<Item = Case> {
    let corridor = level::longest_dots();
    let whole = game_of(&corridor.text());
    let (mut state, mut position) = (corridor.start.clone(), whole.start());
    while state.items.len() > 6 {
        let is_onward =
            |(by, next): &(Move, State)| next.items.len() < state.items.len() || (by.to[0] > by.from[0]);
        let (by, next) = corridor.steps(&state).into_iter().find(is_onward).unwrap();
        position = whole.apply(&position, by.in_game(whole.size()).unwrap());
        state = next;
    }
    let late = corridor.starting_at(&state);
    let distances = late.distances();
    small(count).chain([case(level::widest_sokoban()), (late, whole.starting_at(position), distances)])
}

fn solvable(count: u64) -> impl Iterator<Item = Case> {
    cases(count).filter(|(_, _, distances)| !distances.is_empty())
}

fn state_of(text: &str) -> State {
    TextLevel::read(text).start
}

fn rows(game: &Game, options: &Options) -> Vec<TraceRow> {
    run(|tables| TableTask::new(game.clone(), options, 20_000, tables).unwrap()).rows
}

fn state_in(row: &TraceRow, level: &TextLevel) -> State {
    state_of(&format!(
        "rules: {}\nlevel: {}",
        if level.is_sokoban { "sokoban" } else { "dots" },
        row.position
    ))
}

#[test]
fn the_seeds_give_levels_of_every_sort() {
    let mut sorts = BTreeSet::new();
    for (level, _, distances) in small(60) {
        sorts.insert((level.is_sokoban, distances.get(&level.start).map(|&steps| steps > 5)));
    }
    assert_eq!(sorts.len(), 6, "{sorts:?}");
}

#[test]
fn every_heuristic_is_admissible_and_consistent() {
    for (level, game, distances) in solvable(80) {
        let states = level.reached();
        for &name in heuristics(&level) {
            let known = HeuristicName::ALL.into_iter().find(|known| known.name() == name).unwrap();
            let estimate = LevelEstimate::new(known, game.level().unwrap()).unwrap();
            let mut values = BTreeMap::new();
            let mut waiting = vec![(level.start.clone(), game.start())];
            while let Some((state, position)) = waiting.pop() {
                if values.contains_key(&state) {
                    continue;
                }
                for (by, next) in level.steps(&state) {
                    waiting.push((next, game.apply(&position, by.in_game(game.size()).unwrap())));
                }
                values
                    .insert(state, estimate.shares(&position).iter().map(|share| share.length).sum::<u32>());
            }
            for state in states.keys() {
                let h = values[state];
                assert!(distances.get(state).is_none_or(|&steps| h <= steps), "{name} {state:?} {level:?}");
                assert!(level.steps(state).iter().all(|(_, next)| h <= 1 + values[next]), "{name} {level:?}");
            }
            // A search remembers parts of its estimates, and must come to the same sums.
            for row in rows(&game, &named("astar", Some(name))) {
                assert_eq!(row.h, f64::from(values[&state_in(&row, &level)]), "{name} {level:?}");
            }
        }
    }
}

#[test]
fn every_optimal_method_finds_the_fewest_steps_and_counts_its_pushes() {
    for (level, game, distances) in cases(200) {
        let fewest = distances.get(&level.start).copied();
        let guided = heuristics(&level).iter().map(|&name| named("astar", Some(name)));
        for options in guided.chain(["auto", "bfs", "ucs"].map(|name| named(name, None))) {
            match run(|tables| SolveTask::new(game.clone(), Vec::new(), &options, tables).unwrap()).outcome {
                Outcome::Solved { length, moves, pushes, optimal, .. } => {
                    assert_eq!((Some(length), optimal), (fewest, true), "{options:?}\n{}", level.text());
                    assert!(level.replays(&moves));
                    let states = level.states_along(&moves).unwrap();
                    let changes = states.windows(2).filter(|pair| pair[0].items != pair[1].items).count();
                    assert_eq!(pushes, level.is_sokoban.then_some(changes as u32));
                }
                other => {
                    assert!(matches!(other, Outcome::Impossible { .. }) && fewest.is_none(), "{level:?}")
                }
            }
        }
    }
}

#[test]
fn all_of_256_dots_are_eaten() {
    let level = level::longest_dots();
    assert_eq!(level.start.items.len(), 256);
    for options in [named("auto", None), named("astar", None)] {
        let answer =
            run(|tables| SolveTask::new(game_of(&level.text()), Vec::new(), &options, tables).unwrap());
        assert!(
            matches!(answer.outcome, Outcome::Solved { length: 259, ref moves, .. } if level.replays(moves))
        );
    }
}

#[test]
fn the_coach_knows_what_each_step_throws_away() {
    let mut changes = BTreeSet::new();
    for (level, game, distances) in solvable(120) {
        let here = distances[&level.start];
        let advice = run(|tables| CoachTask::new(&game, here.into(), &Options::default(), tables).unwrap());
        let expected = level.steps(&level.start).into_iter().map(|(by, next)| {
            let after = distances.get(&next);
            let change = after.map_or(Change::Lost, |after| match after.cmp(&here) {
                Ordering::Less => Change::Closer,
                Ordering::Equal => Change::Level,
                Ordering::Greater => Change::Further,
            });
            (by.to, change, after.map(|after| (after + 1 - here).into()))
        });
        let found: Vec<_> = advice.moves.iter().map(|one| (one.to, one.change, one.extra)).collect();
        assert_eq!(found, expected.collect::<Vec<_>>(), "{}", level.text());
        changes.extend(found.iter().map(|&(_, change, _)| change as u8));
    }
    assert!(
        [Change::Closer, Change::Further, Change::Lost].iter().all(|&one| changes.contains(&(one as u8)))
    );
}

#[test]
fn a_map_has_every_state_and_step_and_no_distance_for_the_dead() {
    for (level, game, distances) in cases(30) {
        let graphs = &mut GraphCache::default();
        let map = run(|_| GraphTask::new(&game, graphs, SpaceMap::of)).unwrap();
        let keys = map.forest.keys.0.chunks(map.forest.keys.0.len() / map.forest.parents.0.len());
        let read = |key: &[u32]| {
            let bytes: Vec<u8> = key.iter().flat_map(|word| word.to_le_bytes()).collect();
            state_of(&starting_at_key(&game, &bytes).unwrap())
        };
        let states: Vec<State> = keys.map(read).collect();
        let dots: BTreeMap<&State, u32> = states.iter().zip(0..).collect();
        assert!(dots.keys().copied().eq(level.reached().keys()) && dots.len() == states.len(), "{level:?}");
        let mut edges = BTreeSet::new();
        for (&state, &dot) in &dots {
            assert_eq!(map.distances.0[dot as usize], distances.get(state).copied().unwrap_or(u32::MAX));
            edges.extend(
                level.steps(state).iter().map(|(_, next)| [dot.min(dots[next]), dot.max(dots[next])]),
            );
        }
        assert_eq!(map.edges.0.as_chunks::<2>().0.iter().copied().collect::<BTreeSet<_>>(), edges);
        assert_eq!(map.edge_count as usize, edges.len());
        if states.len() < 30 {
            run(|_| ShapeTask::new(&game, graphs));
        }
        if !distances.is_empty() {
            let log =
                run(|tables| LogTask::new(game.clone(), &named("bfs", None), Some(graphs), tables).unwrap());
            assert!(log.forest.is_none() && log.dots.0.iter().all(|&dot| (dot as usize) < states.len()));
        }
    }
}

#[test]
fn the_layers_count_the_states_at_each_distance() {
    for (level, game, distances) in cases(60) {
        let mut layers = vec![0; distances.values().max().map_or(0, |&most| most as usize + 1)];
        distances.values().for_each(|&steps| layers[steps as usize] += 1);
        let space = run(|tables| SpaceSizeTask::new(&game, true, &Options::default(), tables).unwrap());
        assert_eq!(space.layers, Some(layers), "{}", level.text());
    }
}

#[test]
fn the_audit_checks_every_living_state_and_passes_each_heuristic() {
    for (level, game, distances) in solvable(40) {
        for name in heuristics(&level) {
            let audit = run(|tables| AuditTask::new(&game, name, 1, &Options::default(), tables).unwrap());
            assert_eq!((audit.whole, audit.checked as usize), (true, distances.len()), "{}", level.text());
            assert_eq!(Some(&audit.farthest), distances.values().max());
            assert_eq!((audit.overestimate, audit.inconsistency), (None, None), "{name}\n{}", level.text());
        }
    }
}

#[test]
fn a_deal_is_at_the_distance_asked_for() {
    for (level, game, distances) in solvable(40) {
        let most = *distances.values().max().unwrap();
        for (target, steps) in
            [(Target::Hardest, Some(most)), (Target::Moves(1), Some(1)), (Target::Any, None)]
        {
            let tables = &mut TableCache::default();
            let mut task = DealTask::new(game.clone(), target, 3, 1, &Options::default(), tables).unwrap();
            let Ok(deal) = finish(&mut task, tables) else {
                assert_eq!(most, 0, "{}", level.text());
                continue;
            };
            assert!(!deal.puzzles.is_empty());
            for text in deal.puzzles {
                let dealt = distances[&state_of(&text)];
                assert!(steps.map_or(dealt > 0, |steps| dealt == steps), "{text}");
                assert_eq!(TextLevel::read(&text).targets, level.targets);
            }
        }
    }
}

#[test]
fn a_trace_takes_states_in_the_order_of_plain_bfs_and_every_search_has_frames() {
    for (level, game, _) in solvable(40) {
        let mut order = vec![level.start.clone()];
        let mut seen = BTreeSet::from([level.start.clone()]);
        let depths = level.reached();
        for (index, row) in rows(&game, &named("bfs", None)).iter().enumerate() {
            let state = order[index].clone();
            assert_eq!((&state_in(row, &level), row.g), (&state, f64::from(depths[&state])));
            order.extend(
                level
                    .steps(&state)
                    .into_iter()
                    .map(|(_, next)| next)
                    .filter(|next| seen.insert(next.clone())),
            );
        }
        for algorithm in ["bfs", "dfs", "iddfs", "ucs", "astar", "idastar", "best-first"] {
            let first = Destination { step: 20, count: 21, finish: false };
            let (options, searches) = (named(algorithm, None), &mut SearchCache::default());
            let trace = run(|tables| SeekTask::new(game.clone(), &options, first, searches, tables).unwrap());
            assert!(!trace.frames.is_empty());
        }
    }
}

/// The steps from the player to each dot, from what a user's function is told alone.
fn steps_to_dots(situation: Situation) -> Vec<f64> {
    let with = |label: &str| -> Vec<Cell> {
        let rows = (0..).zip(situation.cells.split('/'));
        let cells = rows.flat_map(|(row, text)| {
            (0..).zip(text.split(' ')).map(move |(column, cell)| ([row, column], cell))
        });
        cells.filter(|&(_, cell)| cell == label).map(|(place, _)| place).collect()
    };
    let (player, dots) = (with("@")[0], with("o"));
    dots.into_iter().map(|dot| (situation.distance)(player, dot).unwrap().into()).collect()
}

#[test]
fn a_function_of_ones_own_can_measure_steps_and_the_audit_refutes_their_sum() {
    let farthest = OwnHeuristic::new(|situation| steps_to_dots(situation).into_iter().fold(0.0, f64::max));
    for (_, game, _) in solvable(40).filter(|(level, ..)| !level.is_sokoban) {
        let own =
            rows(&game.clone().with_own_heuristic(Some(farthest.clone())), &named("astar", Some("own")));
        assert_eq!(own, rows(&game, &named("astar", Some("farthest-dot"))));
    }
    let sum = OwnHeuristic::new(|situation| steps_to_dots(situation).into_iter().sum());
    let game = game_of("rules: dots\nlevel: P...").with_own_heuristic(Some(sum));
    let flaw =
        run(|tables| AuditTask::new(&game, "own", 1, &Options::default(), tables).unwrap()).overestimate;
    let flaw = flaw.unwrap();
    assert_eq!((flaw.h, flaw.distance), (3.0, 2.into()));
    assert!(flaw.puzzle.ends_with("-P..\n"), "{}", flaw.puzzle);
}

#[test]
fn a_route_is_the_shortest_that_moves_no_other_box() {
    for (level, game, _) in small(80) {
        let (core, start) = (game.level().unwrap(), &level.start);
        let spot = |cell| core.floor().spot(game.size().place(cell)?);
        let boxes = start.items.iter().copied().filter(|_| level.is_sokoban);
        for led in boxes.clone().chain([start.player]) {
            let others: BTreeSet<Cell> = boxes.clone().filter(|&cell| cell != led).collect();
            let is_allowed = |state: &State| others.is_subset(&state.items);
            let reached = level::spread(vec![start.clone()], |state| {
                level.steps(state).into_iter().map(|(_, next)| next).filter(is_allowed).collect()
            });
            for (to, to_spot) in level.floor.iter().filter_map(|&cell| Some((cell, spot(cell)?))) {
                let has_arrived = |state: &State| {
                    if led == start.player {
                        state.player == to
                    } else {
                        state.items.contains(&to) && !others.contains(&to)
                    }
                };
                let fewest =
                    reached.iter().filter(|(state, _)| has_arrived(state)).map(|(_, &steps)| steps).min();
                let route = core.route(&game.start(), spot(led).unwrap(), to_spot);
                assert_eq!(
                    route.as_ref().map(|moves| moves.len() as u32),
                    fewest,
                    "{led:?} {to:?}\n{}",
                    level.text()
                );
                if let Some(route) = route {
                    let moves: Vec<Move> = route.iter().map(|&by| Move::of(by, game.size())).collect();
                    let states = level.states_along(&moves).unwrap();
                    assert!(states.iter().all(is_allowed) && has_arrived(&states[moves.len()]));
                }
            }
        }
    }
}
