//! The native measurements behind `npm run bench`, one a run. The arguments name it, its boards come
//! as a JSON list of puzzle texts on standard input, and its result is JSON on standard output.
//!
//! The baselines are compiled with the same release profile as Fewest, and share no code with it.

mod knights;
mod library;
mod observer;
mod plain_bfs;
mod textbook;

// The puzzle and its heuristics again, for the baseline in `observer`.
#[allow(dead_code, unused_imports, reason = "the baseline uses a part")]
#[path = "../../src/catalogue/mod.rs"]
mod catalogue;
#[allow(dead_code, unused_imports, reason = "the baseline uses a part")]
#[path = "../../src/heuristic/mod.rs"]
mod heuristic;
#[allow(dead_code, unused_imports, reason = "the baseline uses a part")]
#[path = "../../src/message.rs"]
mod message;
#[allow(dead_code, unused_imports, reason = "the baseline uses a part")]
#[path = "../../src/puzzle/mod.rs"]
mod puzzle;

use fewest::{Options, Solver, search};
use knights::Knights;
use serde_json::{Value, json};
use std::process::{Command, Stdio};
use std::time::Instant;
use wait4::Wait4;

/// What some work gives, and its milliseconds.
fn timed<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let began = Instant::now();
    (work(), began.elapsed().as_secs_f64() * 1000.0)
}

fn texts() -> Vec<String> {
    serde_json::from_reader(std::io::stdin().lock()).expect("a list of puzzle texts")
}

fn boards() -> Vec<Knights> {
    texts().iter().map(|text| Knights::read(text)).collect()
}

fn solve(solver: &mut Solver, text: &str, options: &Options) -> Value {
    let (answer, milliseconds) = timed(|| solver.solve(text, options).expect("a valid puzzle"));
    json!({ "answer": answer, "milliseconds": milliseconds })
}

/// The time and peak resident memory of another program.
fn process(program: &str, arguments: &[&str]) -> Value {
    let (usage, milliseconds) =
        timed(|| Command::new(program).args(arguments).stdout(Stdio::null()).spawn()?.wait4());
    let usage = usage.expect("the program runs");
    assert!(usage.status.success(), "{program} failed");
    json!({ "milliseconds": milliseconds, "bytes": usage.rusage.maxrss })
}

fn main() {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let result = match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["plain-bfs"] => plain_bfs::measure(),
        ["observer", algorithm] => observer::measure(algorithm),
        ["textbook"] => textbook::measure(&boards()),
        ["pathfinding"] => library::measure(&boards()),
        ["fresh-solvers", ref seconds @ ..] => {
            let mut options = Options::default();
            options.time_limit = seconds.first().map(|seconds| seconds.parse().expect("a time limit"));
            texts().iter().map(|text| solve(&mut Solver::new(), text, &options)).collect()
        }
        ["named", algorithm, heuristic] => {
            let mut options = Options::default();
            options.algorithm = Some(algorithm.into());
            options.heuristic = Some(heuristic.into());
            texts().iter().map(|text| solve(&mut Solver::new(), text, &options)).collect()
        }
        ["one-solver"] => {
            let mut solver = Solver::new();
            texts().iter().map(|text| solve(&mut solver, text, &Options::default())).collect()
        }
        ["process", program, ref arguments @ ..] => process(program, arguments),
        _ => return eprintln!("Run this through `npm run bench`."),
    };
    println!("{result}");
}
