//! The textbook's heuristics, against plain formulas and the oracle's distances.

use super::testing::oracle::{Rows, TextBoard};
use super::testing::{board_of, game_of, random};
use super::{Move, Options, Outcome, Solver};
use crate::catalogue::HeuristicName;
use crate::heuristic::Recipe;
use crate::puzzle::{Balanced, Board, Game};
use crate::search::{Heuristic, Problem};
use crate::solver::heuristic_for;
use fastrand::Rng;

/// Each piece as its label, its row and its column, in reading order.
fn pieces(rows: &Rows) -> Vec<(u8, [usize; 2])> {
    let cells = (0..rows.len()).flat_map(|row| (0..rows[0].len()).map(move |column| [row, column]));
    cells.map(|at| (rows[at[0]][at[1]], at)).filter(|(label, _)| label.is_ascii_alphanumeric()).collect()
}

fn manhattan(goal: &Rows, rows: &Rows) -> u32 {
    let homes = pieces(goal);
    let nearest = |(label, at): (u8, [usize; 2])| {
        let own = homes.iter().filter(|home| home.0 == label);
        own.map(|(_, home)| at[0].abs_diff(home[0]) + at[1].abs_diff(home[1])).min().unwrap()
    };
    pieces(rows).into_iter().map(nearest).sum::<usize>() as u32
}

/// Tries every set of tiles that might stay.
fn fewest_to_leave(places: &[usize]) -> u32 {
    let kept =
        |set: u32| (0..places.len()).filter(move |index| set >> index & 1 == 1).map(|index| places[index]);
    let most = (0..1_u32 << places.len()).filter(|&set| kept(set).is_sorted()).map(u32::count_ones).max();
    places.len() as u32 - most.unwrap()
}

fn linear_conflict(goal: &Rows, rows: &Rows) -> u32 {
    let homes = pieces(goal);
    let home_of = |label| homes.iter().find(|home| home.0 == label).unwrap().1;
    let trips: Vec<_> = pieces(rows).into_iter().map(|(label, at)| (at, home_of(label))).collect();
    let mut leaving = 0;
    for (axis, lines) in [rows.len(), rows[0].len()].into_iter().enumerate() {
        for line in 0..lines {
            let belonging = trips.iter().filter(|(at, home)| at[axis] == line && home[axis] == line);
            leaving += fewest_to_leave(&belonging.map(|(_, home)| home[1 - axis]).collect::<Vec<_>>());
        }
    }
    manhattan(goal, rows) + 2 * leaving
}

fn built(name: &str, puzzle: &Board) -> Box<dyn Heuristic<Game>> {
    let game = puzzle.clone().into();
    Recipe::new(heuristic_for(name, &game).unwrap(), &game, Balanced::at_origin(puzzle).as_ref())
        .unwrap()
        .build(|_| None)
        .unwrap()
}

fn tiles(rows: usize, columns: usize, blanks: usize, rng: &mut Rng) -> TextBoard {
    let mut cells: Vec<u8> = random::distinct_labels().take(rows * columns - blanks).collect();
    cells.resize(rows * columns, b'.');
    random::scrambled("step", columns, cells, 3000, rng)
}

/// Walks at random, and sometimes backs up as a depth-first search does.
fn assert_follows_formula(name: &str, formula: fn(&Rows, &Rows) -> u32, board: &TextBoard, rng: &mut Rng) {
    let puzzle = board_of(&board.text());
    let mut fresh = built(name, &puzzle);
    let mut incremental = built(name, &puzzle);
    assert_eq!(incremental.estimate(&puzzle.start()), u64::from(formula(&board.goal, &board.start)));
    let mut path = vec![(puzzle.start(), board.start.clone())];
    for _ in 0..60 {
        if rng.u8(..8) == 0 {
            path.truncate(rng.usize(1..=path.len()));
        }
        let (position, rows) = path.last().unwrap();
        let mut steps = Vec::new();
        puzzle.rules().legal_moves(position, &mut steps);
        let Some(step) = rng.choice(steps) else { return };
        let child = puzzle.rules().after(position, step);
        let rows = board.after(rows, Move::of(step.into(), puzzle.rules().grid().size()));
        let values =
            [incremental.estimate_child(path.len() - 1, step.into(), &child), fresh.estimate(&child)];
        assert_eq!(
            values,
            [u64::from(formula(&board.goal, &rows)); 2],
            "{name} at {rows:?} of\n{}",
            board.text()
        );
        path.push((child, rows));
    }
}

fn solve(board: &TextBoard, algorithm: &str, heuristic: &str, max_moves: Option<u32>) -> Outcome {
    let options = Options {
        algorithm: Some(algorithm.into()),
        heuristic: Some(heuristic.into()),
        max_moves,
        ..Options::default()
    };
    let outcome = Solver::new().solve(&board.text(), &options).unwrap().outcome;
    if let Outcome::Solved { moves, .. } = &outcome {
        assert!(board.replays(moves), "{algorithm} with {heuristic} on\n{}", board.text());
    }
    outcome
}

#[test]
fn manhattan_follows_its_formula_under_every_movement() {
    for seed in 0..200 {
        assert_follows_formula("manhattan", manhattan, &random::puzzle(seed), &mut Rng::with_seed(seed));
    }
}

#[test]
fn linear_conflict_follows_its_formula_on_every_shape() {
    let shapes = [(2, 2), (2, 3), (3, 2), (3, 3), (4, 4), (2, 8), (7, 2), (5, 6), (2, 16)];
    for (seed, (rows, columns)) in (0..44).zip(shapes.into_iter().cycle()) {
        let rng = &mut Rng::with_seed(seed);
        let board = tiles(rows, columns, rng.usize(1..=2), rng);
        assert_follows_formula("linear-conflict", linear_conflict, &board, rng);
    }
}

#[test]
fn three_reversed_tiles_are_two_conflicts() {
    let puzzle = board_of("moves: step\nstart: 321/...\ngoal: 123/...");
    assert_eq!(built("linear-conflict", &puzzle).estimate(&puzzle.start()), 4 + 2 * 2);
}

#[test]
fn linear_conflict_never_overestimates_and_proves_the_shortest() {
    let shapes = [(2, 2, 1), (2, 3, 1), (3, 2, 1), (2, 3, 2), (2, 4, 4), (3, 3, 5)];
    for (seed, (rows, columns, blanks)) in (0..24).zip(shapes.into_iter().cycle()) {
        let board = tiles(rows, columns, blanks, &mut Rng::with_seed(seed));
        let known = board.distances();
        assert!(known.iter().all(|(rows, &distance)| linear_conflict(&board.goal, rows) <= distance));
        for algorithm in ["astar", "idastar"] {
            let outcome = solve(&board, algorithm, "linear-conflict", None);
            let shortest = known[&board.start];
            assert!(matches!(outcome, Outcome::Solved { length, optimal: true, .. } if length == shortest));
        }
    }
}

#[test]
fn manhattan_proves_the_shortest_for_steps_and_claims_nothing_false_otherwise() {
    let mut proved = 0;
    let mut misled = 0;
    for board in (0..400).map(random::puzzle).chain((0..100).map(random::cramped)) {
        let (text, Some(shortest @ 1..=7)) = (board.text(), board.bfs().0) else { continue };
        let all_step = board_of(&text).rules().all_step();
        for algorithm in ["astar", "idastar"] {
            let Outcome::Solved { length, optimal, .. } = solve(&board, algorithm, "manhattan", None) else {
                panic!("{text}")
            };
            assert_eq!(optimal, all_step, "{text}");
            assert!(length == shortest || !optimal, "{text}");
            proved += u32::from(optimal);
            misled += u32::from(length > shortest);

            let within = solve(&board, algorithm, "manhattan", Some(shortest));
            assert!(matches!(within, Outcome::Solved { length, .. } if length == shortest), "{text}");
            let short = solve(&board, algorithm, "manhattan", Some(shortest - 1));
            assert!(matches!(short, Outcome::Limit { lower_bound, .. } if lower_bound == shortest), "{text}");
        }
    }
    assert!(proved > 20 && misled > 20, "{proved} proved, {misled} misled");
}

#[test]
fn hamming_is_misplaced_and_linear_conflict_is_refused_off_tiles() {
    for (moves, grid) in [("knight", "123/456/78."), ("step", "123/4#5/67."), ("step", "11./...")] {
        let puzzle = game_of(&format!("moves: {moves}\nstart: {grid}\ngoal: {grid}"));
        assert_eq!(heuristic_for("hamming", &puzzle), Ok(HeuristicName::Misplaced));
        let refusal = heuristic_for("linear-conflict", &puzzle).err();
        assert_eq!(refusal, Some(crate::message::Code::HeuristicNeedsTiles { heuristic: "linear-conflict" }));
    }
}
