//! Every named algorithm still answers, traces and exits as release 1 did.
//!
//! `fixtures/searches-1.jsonl` holds what release 1's own program printed. Later releases may add
//! fields, so only the recorded ones are compared.

use crate::program::{finish, piped};
use serde_json::{Value, json};
use std::process::Command;

const RECORD: &str = "tests/fixtures/searches-1.jsonl";
const TRACED_STEPS: &str = "3000";
const ROW_FIELDS: [&str; 6] = ["step", "position", "g", "h", "f", "frontier"];

/// The exit status, and a value for each line printed.
fn run(program: &str, command: &[&str], flags: &str, puzzle: &str) -> (i32, Vec<Value>) {
    let ran = finish(piped(Command::new(program).args(command).args(flags.split(' '))), puzzle);
    (ran.status, ran.answers())
}

/// Stands for a list that is too long to keep.
fn checksum(list: &Value) -> Value {
    json!({ "count": list.as_array().unwrap().len(), "crc32": crc32fast::hash(list.to_string().as_bytes()) })
}

fn solve(program: &str, flags: &str, puzzle: &str) -> Value {
    let (status, mut answers) = run(program, &["solve", "--json"], flags, puzzle);
    let Some(mut answer) = answers.pop() else { return json!({ "exit": status }) };
    answer["exit"] = status.into();
    answer["stats"].as_object_mut().unwrap().remove("milliseconds");
    answer["notes"] = answer["notes"].as_array().unwrap().iter().map(|note| note["code"].clone()).collect();
    if let Some(moves) = answer.get_mut("moves") {
        *moves = checksum(moves);
    }
    answer
}

fn trace(program: &str, flags: &str, puzzle: &str) -> Value {
    let (status, rows) = run(program, &["trace", "--json", "--steps", TRACED_STEPS], flags, puzzle);
    let rows = rows.iter().map(|row| json!(ROW_FIELDS.map(|field| &row[field]))).collect();
    json!({ "exit": status, "rows": checksum(&rows) })
}

/// A line of the record with its results worked out again, by `program`.
fn rerun(program: &str, line: &Value) -> Value {
    let flags = line["flags"].as_str().unwrap();
    let puzzle = line["puzzle"].as_str().unwrap();
    let solve = solve(program, flags, puzzle);
    let trace = trace(program, flags, puzzle);
    json!({ "flags": flags, "puzzle": puzzle, "solve": solve, "trace": trace })
}

fn includes(found: &Value, recorded: &Value) -> bool {
    match recorded {
        Value::Object(fields) => fields.iter().all(|(name, value)| includes(&found[name], value)),
        value => found == value,
    }
}

fn record() -> Vec<Value> {
    std::fs::read_to_string(RECORD).unwrap().lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn answers_traces_and_exit_statuses_are_those_of_release_1() {
    let record = record();
    assert!(record.len() > 400);
    for recorded in record {
        let found = rerun(env!("CARGO_BIN_EXE_fewest"), &recorded);
        assert!(includes(&found, &recorded), "release 1: {recorded}\nnow:       {found}");
    }
}

/// To record more, add lines with `flags` and `puzzle`, build 09a87df, and name its program in
/// `FEWEST_RELEASE_1_PROGRAM`.
#[test]
#[ignore = "rewrites the record"]
fn fill_in_the_record_from_release_1() {
    let program = std::env::var("FEWEST_RELEASE_1_PROGRAM").unwrap();
    let lines: String = record().iter().map(|line| format!("{}\n", rerun(&program, line))).collect();
    std::fs::write(RECORD, lines).unwrap();
}
