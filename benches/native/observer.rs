//! What it costs a search to be watchable. The baseline is the same source, compiled again with an
//! observer that does nothing, so that the compiler removes every call to it.

use crate::puzzle::{Cells, Grid, Movement, Position, Rules, Setup, Step};
use crate::search::{Action, Bfs, Fate, IdaStar, Observer, Search, Visit, Weight};
use crate::{heuristic::Estimate, timed};
use fewest::{Options, Solver};
use serde_json::{Value, json};

/// One of the two hardest eight-puzzles.
const START: &str = "867/254/3.1";
const GOAL: &str = "123/456/78.";

struct Nobody;

impl Observer<Rules> for Nobody {
    fn iteration(&mut self, _: f64) {}
    fn taken(&mut self, _: impl FnOnce() -> Visit<Rules>, _: Action) {}
    fn generated(&mut self, _: &Position, _: Step, _: u32, _: u32, _: Fate) {}
    fn meeting(&mut self) {}
}

fn plain(algorithm: &str) -> u64 {
    let squares = |rows: &str| rows.replace('/', "").bytes().map(|tile| tile.checked_sub(b'1')).collect();
    let setup = Setup {
        title: String::new(),
        grid: Grid { rows: 3, columns: 3, walls: Cells::NONE },
        movement: Movement::Step,
        exceptions: Vec::new(),
        labels: (1..=8).map(|tile| tile.to_string()).collect(),
        start: squares(START),
        goal: squares(GOAL),
    };
    let puzzle = &setup.puzzle();
    let heuristic = Estimate::Misplaced.build(puzzle, &mut || None).expect("it needs no table");
    let mut search: Box<dyn Search<Rules, Nobody>> = match algorithm {
        "bfs" => Box::new(Bfs::new(puzzle.into())),
        _ => Box::new(IdaStar::new(puzzle.into(), heuristic, Weight::ONE)),
    };
    while search.advance(2048, &mut Nobody).is_none() {}
    search.counters().expanded
}

pub fn measure(algorithm: &str) -> Value {
    let mut options = Options::default();
    (options.algorithm, options.heuristic) = (Some(algorithm.into()), Some("misplaced".into()));
    let text = format!("moves: step\nstart: {START}\ngoal: {GOAL}");
    let (answer, milliseconds) = timed(|| Solver::new().solve(&text, &options).expect("a valid puzzle"));
    let (expanded, baseline) = timed(|| plain(algorithm));
    assert_eq!(answer.stats.expanded, expanded);
    json!({ "milliseconds": milliseconds, "baseline": baseline })
}
