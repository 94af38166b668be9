//! Maps against the oracle, and logs against the rows of a trace.

use super::space::DotForest;
use super::{GraphCache, GraphTask, Log, LogTask, ShapeTask, SpaceMap, starting_at_key, trail};
use crate::api::testing::oracle::{Rows, TextBoard};
use crate::api::testing::{finish, game_of, random, terrain};
use crate::api::{Options, Outcome, TableTask, Task};
use crate::solver::TableCache;
use std::collections::{BTreeSet, HashMap};

const GUARINI: &str = "moves: knight\nstart: B.B/.../W.W\ngoal: W.W/.../B.B";
const FIFTEEN: &str = "moves: step\nstart: .ONM/LKJI/HGFE/DCBA\ngoal: ABCD/EFGH/IJKL/MNO.";

fn run<T: Task>(mut task: T) -> T::Output {
    finish(&mut task, &mut TableCache::default()).unwrap()
}

fn map(text: &str) -> Option<SpaceMap> {
    run(GraphTask::new(&game_of(text), &mut GraphCache::default(), SpaceMap::of))
}

fn named(algorithm: &str) -> Options {
    Options { algorithm: Some(algorithm.into()), ..Options::default() }
}

fn log(text: &str, options: &Options, graphs: Option<&mut GraphCache>) -> Log {
    run(LogTask::new(game_of(text), options, graphs, &mut TableCache::default()).unwrap())
}

/// By dot, read back as the page reads them.
fn positions(text: &str, forest: &DotForest) -> Vec<Rows> {
    let game = game_of(text);
    let board = TextBoard::read(text);
    let keys = forest.keys.0.chunks(forest.keys.0.len() / forest.parents.0.len());
    let read = |key: &[u32]| {
        let bytes: Vec<u8> = key.iter().flat_map(|word| word.to_le_bytes()).collect();
        board.canonical(&TextBoard::read(&starting_at_key(&game, &bytes).unwrap()).start)
    };
    keys.map(read).collect()
}

fn boards(count: u64) -> impl Iterator<Item = TextBoard> {
    let kinds = [random::puzzle, random::open, random::blocks, terrain::costed, terrain::maze];
    (0..count).flat_map(move |seed| kinds.map(|kind| kind(seed)))
}

#[test]
fn a_map_has_the_positions_the_moves_and_the_distances_of_the_oracle() {
    let mut islands = BTreeSet::new();
    for board in boards(16) {
        let text = board.text();
        let map = map(&text).unwrap();
        let positions = positions(&text, &map.forest);
        let dots: HashMap<&Rows, u32> = positions.iter().zip(0..).collect();
        let near = board.costs_from_start();
        let far = board.costs_to_goal();
        let expected: BTreeSet<&Rows> = near.keys().chain(far.keys()).collect();
        assert_eq!(
            (dots.keys().copied().collect(), positions.len()),
            (expected.clone(), expected.len()),
            "{text}"
        );
        assert_eq!(
            (&positions[0], map.islands[0].positions as usize),
            (&board.canonical(&board.start), near.len())
        );

        let mut edges = BTreeSet::new();
        for (rows, &dot) in &dots {
            assert_eq!(map.distances.0[dot as usize], far.get(*rows).copied().unwrap_or(u32::MAX), "{text}");
            for step in board.legal_moves(rows) {
                let next = dots[&board.canonical(&board.after(rows, step))];
                edges.insert([dot.min(next), dot.max(next)]);
            }
        }
        assert_eq!(map.edges.0.as_chunks().0.iter().copied().collect::<BTreeSet<_>>(), edges, "{text}");
        assert_eq!(map.edge_count as usize, edges.len(), "{text}");
        let roots =
            map.forest.parents.0.iter().zip(0..).filter(|&(&parent, dot)| !edges.contains(&[parent, dot]));
        assert_eq!(roots.count(), map.islands.len(), "{text}");
        islands.insert(map.islands.len());
    }
    assert_eq!(islands, [1, 2].into());
}

#[test]
fn a_log_takes_the_positions_of_the_trace_in_their_order() {
    for board in boards(5) {
        let text = board.text();
        let graphs = &mut GraphCache::default();
        let on_map = positions(&text, &map(&text).unwrap().forest);
        let is_short = board.bfs().0.is_some_and(|length| length <= 4);
        for algorithm in ["bfs", "dfs", "bidirectional", "ucs", "astar", "best-first", "iddfs", "idastar"] {
            let options = named(algorithm);
            if options.plan(game_of(&text)).is_err() || (algorithm.starts_with("id") && !is_short) {
                continue;
            }
            let table =
                run(TableTask::new(game_of(&text), &options, 500_000, &mut TableCache::default()).unwrap());
            for log in [log(&text, &options, Some(graphs)), log(&text, &options, None)] {
                let positions =
                    log.forest.as_ref().map_or_else(|| on_map.clone(), |own| positions(&text, own));
                let of_node = |node: u32| &positions[log.dots.0[node as usize] as usize];
                assert_eq!(
                    (log.taken.0.len(), &log.answer),
                    (table.rows.len(), &table.answer),
                    "{algorithm} {text}"
                );
                for (row, &node) in table.rows.iter().zip(&log.taken.0) {
                    assert!(u64::from(log.born.0[node as usize]) <= row.step);
                    if row.position.contains('/') {
                        let rows = row.position.split('/').map(|row| row.as_bytes().to_vec()).collect();
                        assert_eq!(of_node(node), &board.canonical(&rows), "{algorithm} {text}");
                    }
                    let parent = of_node(log.parents.0[node as usize]);
                    let is_child = |&step: &_| board.canonical(&board.after(parent, step)) == *of_node(node);
                    assert!(
                        row.g == 0.0 || board.legal_moves(parent).iter().any(is_child),
                        "{algorithm} {text}"
                    );
                }
                if let Some(Outcome::Solved { length, .. }) = log.answer.map(|answer| answer.outcome) {
                    assert_eq!(log.route.0.len() as u32, length + 1);
                    assert!(board.is_goal(&positions[log.route.0[length as usize] as usize]));
                }
            }
        }
    }
}

#[test]
fn a_trail_follows_a_solution_down_to_distance_zero() {
    let graphs = &mut GraphCache::default();
    let log = log(GUARINI, &named("bfs"), Some(graphs));
    let Outcome::Solved { moves, .. } = log.answer.unwrap().outcome else { panic!("it has a solution") };
    let dots = run(trail(game_of(GUARINI), moves, graphs)).unwrap();
    assert_eq!(dots, log.route);
    let distances = map(GUARINI).unwrap().distances.0;
    assert!(dots.0.iter().map(|&dot| distances[dot as usize]).eq((0..=16).rev()));
}

#[test]
fn the_shape_of_guarinis_puzzle_is_a_ring_and_that_of_a_corridor_a_line() {
    let places = |text: &str| -> Vec<f32> {
        run(ShapeTask::new(&game_of(text), &mut GraphCache::default()))
            .0
            .into_iter()
            .map(f32::from_bits)
            .collect()
    };
    let radii: Vec<f32> = places(GUARINI).chunks(2).map(|place| place[0].hypot(place[1])).collect();
    let largest = radii.iter().copied().fold(0.0, f32::max);
    assert!(radii.len() == 280 && radii.iter().all(|&radius| radius > 0.7 * largest));

    let corridor = places("moves: step\nstart: A.......\ngoal: .......A");
    let step = corridor[2] - corridor[0];
    for (index, place) in (0u8..).zip(corridor.chunks(2)) {
        assert!((place[0] - corridor[0] - step * f32::from(index)).abs() < 0.01 && place[1].abs() < 0.01);
    }
    assert_eq!(places("moves: step\nstart: A#.\ngoal: .#A"), [0.0; 4]);
}

#[test]
fn a_space_that_is_too_large_gets_the_dots_of_its_search_unless_it_is_plainly_impossible() {
    assert_eq!(map(FIFTEEN), None);
    let endless = log(FIFTEEN, &named("bfs"), Some(&mut GraphCache::default()));
    assert!(
        endless.answer.is_none() && (200_000..200_004).contains(&endless.forest.unwrap().parents.0.len())
    );

    let sizes = |text: &str| -> Vec<_> {
        map(text).unwrap().islands.iter().map(|island| (island.positions, island.whole)).collect()
    };
    assert_eq!(sizes("moves: step\nstart: 213/456/78.\ngoal: 123/456/78."), [(181_440, true); 2]);
    assert_eq!(sizes(&FIFTEEN.replace("ON", "NO")), [(200_000, false); 2]);
}
