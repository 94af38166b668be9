//! A user's function under the searches, the audit and the test of dominance, against the oracle.

use super::dominance::DominanceTask;
use super::solving::SolveTask;
use super::testing::oracle::{Rows, TextBoard};
use super::testing::{finish, game_of, random, terrain};
use super::{Answer, Audit, AuditTask, Options, Outcome, TableTask, TraceRow};
use crate::puzzle::{Game, OwnHeuristic, Situation};
use crate::solver::TableCache;

const AIMA: &str = "moves: step\nstart: 724/5.6/831\ngoal: .12/345/678";
const SIX: &str = "moves: step\nstart: 412/53.\ngoal: 123/45.";

fn guided(text: &str, function: impl Fn(Situation) -> f64 + 'static) -> Game {
    game_of(text).with_own_heuristic(Some(OwnHeuristic::new(function)))
}

fn times(factor: f64, name: &'static str) -> impl Fn(Situation) -> f64 {
    move |situation| factor * (situation.estimate)(name).unwrap() as f64
}

/// Worked out from what the function is told alone.
fn manhattan(counts_blank: bool) -> impl Fn(Situation) -> f64 {
    move |Situation { cells, goal, .. }| {
        let places = |grid: &str| -> Vec<(String, usize, usize)> {
            let rows = grid.split('/').enumerate();
            rows.flat_map(|(row, text)| {
                text.split(' ').enumerate().map(move |(column, label)| (label.into(), row, column))
            })
            .collect()
        };
        let homes = places(goal);
        let tiles = places(cells).into_iter().filter(|(label, ..)| counts_blank || label != ".");
        let trip = |(label, row, column): (String, usize, usize)| {
            let (_, home_row, home_column) = homes.iter().find(|home| home.0 == label).unwrap();
            row.abs_diff(*home_row) + column.abs_diff(*home_column)
        };
        tiles.map(trip).sum::<usize>() as f64
    }
}

fn named(algorithm: &str, heuristic: &str) -> Options {
    Options { algorithm: Some(algorithm.into()), heuristic: Some(heuristic.into()), ..Options::default() }
}

fn solve(game: Game, options: &Options) -> Answer {
    let tables = &mut TableCache::default();
    finish(&mut SolveTask::new(game, Vec::new(), options, tables).unwrap(), tables).unwrap()
}

fn rows(game: Game, options: &Options) -> Vec<TraceRow> {
    let tables = &mut TableCache::default();
    finish(&mut TableTask::new(game, options, 20_000, tables).unwrap(), tables).unwrap().rows
}

fn audit(game: &Game) -> Audit {
    let tables = &mut TableCache::default();
    finish(&mut AuditTask::new(game, "own", 1, &Options::default(), tables).unwrap(), tables).unwrap()
}

#[test]
fn a_function_for_manhattan_distance_takes_the_steps_of_the_built_in_and_proves_nothing() {
    for algorithm in ["astar", "idastar", "best-first"] {
        let own = named(algorithm, "own");
        let built_in = named(algorithm, "manhattan");
        assert_eq!(rows(guided(AIMA, manhattan(false)), &own), rows(game_of(AIMA), &built_in), "{algorithm}");
        let answer = solve(guided(AIMA, manhattan(false)), &own);
        assert_eq!(answer.stats.expanded, solve(game_of(AIMA), &built_in).stats.expanded);
        assert!(matches!(answer.outcome, Outcome::Solved { optimal: false, .. }), "{algorithm}");
    }
}

#[test]
fn fractions_count_in_full() {
    let weighted = Options { weight: Some(0.75), ..named("astar", "manhattan") };
    let order =
        |rows: Vec<TraceRow>| -> Vec<_> { rows.into_iter().map(|row| (row.position, row.f)).collect() };
    let scaled = rows(guided(AIMA, times(0.75, "manhattan")), &named("astar", "own"));
    assert_eq!(scaled[0].h, 13.5);
    assert_eq!(order(scaled), order(rows(game_of(AIMA), &weighted)));
}

#[test]
fn an_admissible_function_finds_the_least_cost_and_a_wild_one_a_solution() {
    for board in (0..120).map(random::puzzle).chain((0..60).map(terrain::costed)) {
        let text = board.text();
        let least = board.dijkstra();
        for (factor, is_admissible) in [(0.37, true), (1e300, false)] {
            match solve(guided(&text, times(factor, "matching")), &named("astar", "own")).outcome {
                Outcome::Solved { cost, moves, optimal, .. } => {
                    assert!(board.replays(&moves) && !optimal, "{text}");
                    assert!(!is_admissible || Some(cost) == least, "{text}");
                }
                outcome => {
                    assert!(matches!(outcome, Outcome::Impossible { .. }) && least.is_none(), "{text}")
                }
            }
        }
    }
}

#[test]
fn counting_the_blank_is_caught_with_a_true_counterexample() {
    let sound = audit(&guided(SIX, manhattan(false)));
    assert_eq!(
        (sound.whole, sound.checked, sound.overestimate, sound.inconsistency),
        (true, 360, None, None)
    );
    let example = audit(&guided(SIX, manhattan(true))).overestimate.unwrap();
    assert_eq!(
        (TextBoard::read(&example.puzzle).bfs().0, example.distance, example.h),
        (Some(1), 1.into(), 2.0)
    );
}

#[test]
fn an_audit_sees_the_least_excess_but_no_rounding_error() {
    assert_eq!(audit(&guided(SIX, times(1.000_001, "manhattan"))).overestimate.unwrap().h, 1.000_001);
    let tenths = |situation: Situation| (situation.estimate)("manhattan").unwrap() as f64 * 0.1 * 10.0;
    let found = audit(&guided(SIX, tenths));
    assert_eq!((found.overestimate, found.inconsistency), (None, None));
    assert!(audit(&guided(SIX, |_| 1e300)).counts.iter().all(|layer| layer.len() == 256));
}

#[test]
fn a_function_gets_any_built_in_that_fits_and_the_reason_for_any_other() {
    let asks = |Situation { estimate, .. }: Situation| {
        let codes = ["own", "guess", "blocking"].map(|name| estimate(name).unwrap_err().code);
        assert_eq!(codes, ["unknown-heuristic", "unknown-heuristic", "heuristic-needs-car"]);
        estimate("patterns").unwrap() as f64
    };
    assert_eq!(
        rows(guided(SIX, asks), &named("astar", "own")),
        rows(game_of(SIX), &named("astar", "patterns"))
    );
    assert_eq!(named("astar", "own").plan(game_of(SIX)).unwrap_err().code, "unknown-heuristic");
}

#[test]
fn dominance_counts_where_each_is_the_higher() {
    let game = guided(SIX, times(2.0, "misplaced"));
    let board = TextBoard::read(SIX);
    let values = |rows: &Rows| {
        let text = rows
            .iter()
            .map(|row| row.iter().map(|&cell| char::from(cell).to_string()).collect::<Vec<_>>().join(" "))
            .collect::<Vec<_>>()
            .join("/");
        let estimate = &mut |_: &str| unreachable!();
        let strays = rows
            .concat()
            .iter()
            .zip(board.goal.concat())
            .filter(|&(&one, home)| one != b'.' && one != home)
            .count();
        [
            2.0 * strays as f64,
            manhattan(false)(Situation {
                cells: &text,
                goal: "1 2 3/4 5 .",
                estimate,
                distance: &mut |_, _| None,
            }),
        ]
    };
    let tables = &mut TableCache::default();
    let found = finish(
        &mut DominanceTask::new(&game, ["own", "manhattan"], 1, &Options::default(), tables).unwrap(),
        tables,
    )
    .unwrap();
    assert_eq!((found.whole, found.checked), (true, 360));
    for (index, lead) in [found.leads.0.unwrap(), found.leads.1.unwrap()].into_iter().enumerate() {
        let leads = |rows: &&Rows| values(rows)[index] > values(rows)[1 - index];
        assert_eq!(lead.positions as usize, board.distances().keys().filter(leads).count());
        assert_eq!(lead.values, values(&TextBoard::read(&lead.puzzle).start));
    }
    let found = finish(
        &mut DominanceTask::new(&game, ["misplaced", "manhattan"], 1, &Options::default(), tables).unwrap(),
        tables,
    );
    assert!(matches!(found.unwrap().leads, (None, Some(_))));
}
