//! `fewest trace`: a row for each position that a search takes, printed as it goes.

use super::phrase::Phrase;
use super::{Failure, Status, arguments, input, memory, print_notes, report, to_stderr};
use crate::api::{Options, Outcome, TraceRow, TracedSearch, Waiting};
use crate::puzzle::{AnyPuzzle, Game};
use crate::solver::TableCache;
use crate::wording::{Language, is_control};
use clap::{ArgMatches, Command, value_parser};
use serde::{Serialize, Serializer};
use std::io::{self, Write};

const HEADINGS: [Phrase; 3] = [Phrase::TraceStep, Phrase::TracePosition, Phrase::TraceFrontier];

pub fn command(language: Language) -> Command {
    let option = |name, value| arguments::option(name, value, language);
    arguments::command("trace", language)
        .args([
            arguments::file(language),
            arguments::goal(language),
            option("algorithm", "NAME").required(true).help(language.say(Phrase::HelpTraceAlgorithm)),
        ])
        .args(arguments::settings(language))
        .args([
            option("steps", "N").value_parser(value_parser!(u64)),
            arguments::flag("list-frontier", language),
            option("memory-limit", "MB").value_parser(value_parser!(f64)),
            arguments::flag("json", language).help(language.say(Phrase::HelpTraceJson)),
        ])
}

pub fn run(matches: &ArgMatches, language: Language, out: &mut dyn Write) -> Result<Status, Failure> {
    let options =
        Options { memory_limit: matches.get_one("memory-limit").copied(), ..arguments::method(matches) };
    let steps: Option<u64> = matches.get_one("steps").copied();
    let json = matches.get_flag("json");
    let listed = if matches.get_flag("list-frontier") { usize::MAX } else { 0 };
    let plan_for = |puzzle: &AnyPuzzle| TracedSearch::plan(Game::of(puzzle), &options);
    let reading = input::read(matches, |puzzle| plan_for(puzzle).map(drop))?;
    let puzzle = input::only_puzzle(&reading)?;
    let bytes = memory::within_system(&options, language).limits()?.bytes;
    let mut search = TracedSearch::new(plan_for(puzzle)?, bytes, &mut TableCache::default())?;
    print_notes(&reading.notes, language);
    print_notes(search.notes(), language);

    if !json {
        let [step, position, frontier] = HEADINGS.map(|heading| language.say(heading));
        let waiting =
            if listed > 0 { format!("\t{}", language.say(Phrase::TraceWaiting)) } else { String::new() };
        writeln!(out, "{step}\t{position}\tg\th\tf\t{frontier}{waiting}")?;
    }
    while !search.has_ended() && steps.is_none_or(|steps| search.step() < steps) {
        if let Some(row) = search.next_row(listed) {
            write_row(out, &row, json)?;
        }
    }
    out.flush()?;
    let Some(answer) = search.answer() else { return Ok(Status::Answered) };
    to_stderr(&report::result(&Game::of(puzzle), &answer.outcome, language));
    Ok(if matches!(answer.outcome, Outcome::Limit { .. }) { Status::Limit } else { Status::Answered })
}

/// A row as `--json` prints it.
#[derive(Serialize)]
struct JsonRow<'a> {
    step: u64,
    position: &'a str,
    #[serde(serialize_with = "without_needless_point")]
    g: f64,
    #[serde(serialize_with = "without_needless_point")]
    h: f64,
    f: f64,
    frontier: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    waiting: Option<Vec<JsonWaiting<'a>>>,
}

#[derive(Serialize)]
struct JsonWaiting<'a> {
    position: &'a str,
    #[serde(serialize_with = "without_needless_point")]
    g: f64,
    f: f64,
}

/// Programs read g and h as integers.
fn without_needless_point<S: Serializer>(&value: &f64, serializer: S) -> Result<S::Ok, S::Error> {
    let whole = value as u32;
    if f64::from(whole) == value { serializer.serialize_u32(whole) } else { serializer.serialize_f64(value) }
}

fn write_row(out: &mut dyn Write, row: &TraceRow, json: bool) -> io::Result<()> {
    let &TraceRow { step, ref position, g, h, f, frontier, ref waiting, .. } = row;
    if json {
        let waiting = waiting.as_ref().map(|nodes| {
            nodes.iter().map(|&Waiting { ref position, g, f }| JsonWaiting { position, g, f }).collect()
        });
        serde_json::to_writer(&mut *out, &JsonRow { step, position, g, h, f, frontier, waiting })?;
        return writeln!(out);
    }
    // The name of a graph's node may hold a tab.
    let printable = |position: &str| position.replace(is_control, " ");
    write!(out, "{step}\t{}\t{g}\t{h}\t{f}\t{frontier}", printable(position))?;
    if let Some(nodes) = waiting {
        let nodes: Vec<String> =
            nodes.iter().map(|node| format!("{}({})", printable(&node.position), node.f)).collect();
        write!(out, "\t{}", nodes.join(", "))?;
    }
    writeln!(out)
}
