//! What it costs a search to be watchable. The baseline is the same source, compiled again with an
//! observer that does nothing, so that the compiler removes every call to it.

use crate::catalogue::HeuristicName;
use crate::heuristic::Recipe;
use crate::puzzle::{Balanced, Game, Movement, Puzzle, Setup};
use crate::search::{Bfs, Counter, IdaStar, Observer, Search, Weight};
use crate::timed;
use fewest::{Options, Solver};
use serde_json::{Value, json};

/// One of the two hardest eight-puzzles.
const START: &str = "867/254/3.1";
const GOAL: &str = "123/456/78.";

fn search<O: Observer<Game>>(algorithm: &str) -> Box<dyn Search<Game, O>> {
    let row = |row: &str| row.chars().map(|cell| cell.to_string().into()).collect();
    let rows = |grid: &str| grid.split('/').map(row).collect();
    let setup = Setup::plain(Movement::Step, rows(START), rows(GOAL));
    let puzzle = Game::of(&Puzzle::new(setup).expect("a valid puzzle"));
    let balanced = puzzle.board().and_then(|board| Balanced::of(board).ok());
    let heuristic = Recipe::new(HeuristicName::Misplaced, &puzzle, balanced.as_ref())
        .and_then(|mut recipe| recipe.build(|_| None));
    match algorithm {
        "bfs" => Box::new(Bfs::new(puzzle)),
        _ => Box::new(IdaStar::reversible(
            puzzle.reversible().expect("it is a board"),
            heuristic.expect("it needs no table"),
            Weight::ONE,
        )),
    }
}

/// The positions that the baseline expands, which it does not count itself.
fn expanded(algorithm: &str) -> u64 {
    let mut search = search(algorithm);
    let mut counter: Counter = Counter::default();
    while search.step(&mut counter).is_none() {}
    counter.counts().expanded
}

pub fn measure(algorithm: &str) -> Value {
    let mut options = Options::default();
    (options.algorithm, options.heuristic) = (Some(algorithm.into()), Some("misplaced".into()));
    let text = format!("moves: step\nstart: {START}\ngoal: {GOAL}");
    let (answer, milliseconds) = timed(|| Solver::new().solve(&text, &options).expect("a valid puzzle"));
    let (_, baseline) = timed(|| search(algorithm).run(&mut ()));
    assert_eq!(answer.stats.expanded, expanded(algorithm));
    json!({ "milliseconds": milliseconds, "baseline": baseline })
}
