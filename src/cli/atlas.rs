//! `fewest atlas`: how many positions lie at each distance from the goal.

use super::phrase::Phrase;
use super::{Failure, Status, arguments, input, memory, print_notes, to_stderr};
use crate::api::{Stopwatch, system_clock};
use crate::atlas::{self, Atlas};
use crate::message::Code;
use crate::puzzle::Board;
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
    let puzzle = Board::of(input::only_puzzle(&reading)?);
    print_notes(&reading.notes, language);
    let options = memory::within_system(&options, language);
    let bar = ProgressBar::new_spinner();
    let built = build(&puzzle, options.limits()?.bytes, options.stopwatch()?, |atlas| {
        let (positions, distance) = (HumanCount(atlas.positions()), atlas.layers().len());
        bar.set_message(language.say(Phrase::AtlasProgress { positions, distance }));
        bar.tick();
    });
    bar.finish_and_clear();
    match built {
        Ok(atlas) if atlas.layers().is_empty() => {
            to_stderr(&language.say(Code::GoalOutOfReach));
            Ok(Status::Answered)
        }
        Ok(atlas) => {
            for (distance, count) in atlas.layers().iter().enumerate() {
                writeln!(out, "{distance} {count}")?;
            }
            Ok(Status::Answered)
        }
        Err(limit) => {
            let arrangements = atlas::space_size(&puzzle).map(|size| match size {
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

/// The finished atlas, or the limit that stopped it.
fn build(
    puzzle: &Board,
    bytes: u64,
    mut stopwatch: Stopwatch,
    report: impl Fn(&Atlas),
) -> Result<Atlas, Exceeded> {
    if atlas::least_bytes(puzzle) > bytes as f64 {
        return Err(Exceeded::Memory);
    }
    let mut atlas = Atlas::new(puzzle);
    let clock = system_clock();
    loop {
        stopwatch.time(&clock, || atlas.advance());
        if atlas.complete().is_some() {
            return Ok(atlas);
        } else if atlas.memory() > bytes {
            return Err(Exceeded::Memory);
        } else if stopwatch.has_run_out() {
            return Err(Exceeded::Time);
        }
        report(&atlas);
    }
}
