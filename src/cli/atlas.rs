//! `fewest atlas`: how many positions lie at each distance from the goal. With costs, a distance is a cost.

use super::phrase::Phrase;
use super::{Failure, Status, arguments, input, memory, print_notes, to_stderr};
use crate::api::{Stopwatch, system_clock};
use crate::atlas::{self, Atlas};
use crate::message::Code;
use crate::puzzle::{Board, Game};
use crate::solver::CostTableBuild;
use crate::wording::Language;
use clap::{ArgMatches, Command};
use indicatif::{HumanCount, ProgressBar};
use std::io::Write;

/// Counts are worked out in floating point, and are exact well past this.
const LARGEST_IN_FULL: f64 = 1e13;

pub fn command(language: Language) -> Command {
    arguments::command("atlas", language)
        .args([arguments::file(language), arguments::goal(language)])
        .args(arguments::limits(language))
}

pub fn run(matches: &ArgMatches, language: Language, out: &mut dyn Write) -> Result<Status, Failure> {
    let options = arguments::limited(matches);
    let reading = input::read(matches, |puzzle| options.check(puzzle))?;
    let puzzle = Game::of(input::only_puzzle(&reading)?);
    puzzle.check_has_grid()?;
    print_notes(&reading.notes, language);
    let options = memory::within_system(&options, language);
    let bar = ProgressBar::new_spinner();
    let report = |positions, distance| {
        bar.set_message(language.say(Phrase::AtlasProgress { positions: HumanCount(positions), distance }));
        bar.tick();
    };
    let bytes = options.limits()?.bytes;
    let stopwatch = options.stopwatch()?;
    let built = match puzzle.board() {
        Some(board) => layers_of_atlas(board, bytes, stopwatch, report),
        None => layers_by_cost(&puzzle, bytes, stopwatch, report),
    };
    bar.finish_and_clear();
    match built {
        Ok(layers) if layers.is_empty() => {
            to_stderr(&language.say(Code::GoalOutOfReach));
            Ok(Status::Answered)
        }
        Ok(layers) => {
            for (distance, count) in layers.iter().enumerate() {
                writeln!(out, "{distance} {count}")?;
            }
            Ok(Status::Answered)
        }
        Err(limit) => {
            let arrangements = puzzle.relaxed().and_then(atlas::space_size).map(|size| match size {
                ..=LARGEST_IN_FULL => HumanCount(size.round() as u64).to_string(),
                _ => format!("{size:.2e}"),
            });
            to_stderr(&language.say(match (limit, arrangements) {
                (Exceeded::Memory, Some(arrangements)) => Phrase::AtlasMemory { arrangements },
                (Exceeded::Time, Some(arrangements)) => Phrase::AtlasTime { arrangements },
                (Exceeded::Memory, None) => Phrase::AtlasMemoryUncounted,
                (Exceeded::Time, None) => Phrase::AtlasTimeUncounted,
            }));
            Ok(Status::Limit)
        }
    }
}

enum Exceeded {
    Memory,
    Time,
}

/// `report` hears how many positions have been found, and the distance that has been reached.
fn layers_of_atlas(
    puzzle: &Board,
    bytes: u64,
    mut stopwatch: Stopwatch,
    report: impl Fn(u64, usize),
) -> Result<Vec<u64>, Exceeded> {
    if atlas::least_bytes(puzzle) > bytes as f64 {
        return Err(Exceeded::Memory);
    }
    let mut atlas = Atlas::new(puzzle);
    let clock = system_clock();
    loop {
        stopwatch.time(&clock, || atlas.advance());
        if atlas.complete().is_some() {
            return Ok(atlas.layers().to_vec());
        } else if atlas.memory() > bytes {
            return Err(Exceeded::Memory);
        } else if stopwatch.has_run_out() {
            return Err(Exceeded::Time);
        }
        report(atlas.positions(), atlas.layers().len());
    }
}

fn layers_by_cost(
    puzzle: &Game,
    bytes: u64,
    mut stopwatch: Stopwatch,
    report: impl Fn(u64, usize),
) -> Result<Vec<u64>, Exceeded> {
    let mut build = CostTableBuild::new(puzzle, bytes, true);
    let clock = system_clock();
    while stopwatch.time(&clock, || build.advance()) {
        if stopwatch.has_run_out() {
            return Err(Exceeded::Time);
        }
        report(build.table().count() as u64, build.table().farthest() as usize);
    }
    build.table().is_whole().then(|| build.table().layers()).ok_or(Exceeded::Memory)
}
