//! Baseline: the `soukoban` crate's A* for the fewest steps. The argument is the seconds that each level may take.
//! The levels come as a JSON list of Sokoban texts on standard input, and the results are JSON on standard output.

use serde_json::{Value, json};
use soukoban::prelude::Map;
use soukoban::solver::{Algorithm, Solver, Strategy};
use std::sync::mpsc::{RecvTimeoutError, channel};
use std::time::{Duration, Instant};

/// The length is null if the time ran out.
fn solve(text: &str, limit: Duration) -> Value {
    let began = Instant::now();
    let solver = Solver::new(text.parse::<Map>().expect("a valid level"), Strategy::MoveOptimal);
    let (searching, ended) = channel::<()>();
    std::thread::scope(|scope| {
        let solver = &solver;
        scope.spawn(move || {
            if ended.recv_timeout(limit) == Err(RecvTimeoutError::Timeout) {
                solver.request_stop();
            }
        });
        let length = solver.search(Algorithm::AStar).ok().map(|actions| actions.moves());
        let milliseconds = began.elapsed().as_secs_f64() * 1000.0;
        drop(searching);
        json!({ "length": length, "milliseconds": milliseconds })
    })
}

fn main() {
    let seconds = std::env::args().nth(1).and_then(|seconds| seconds.parse().ok()).expect("a time limit");
    let texts: Vec<String> = serde_json::from_reader(std::io::stdin().lock()).expect("a list of levels");
    let results: Value = texts.iter().map(|text| solve(text, Duration::from_secs_f64(seconds))).collect();
    println!("{results}");
}
