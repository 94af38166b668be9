//! `fewest random`: new starts for a puzzle's rules and goal.

use super::phrase::Phrase;
use super::{Failure, Status, arguments, input, memory, print_notes, to_stderr};
use crate::api::{Deal, DealTask, Task, system_clock};
use crate::deal::Target;
use crate::message::{Code, Message};
use crate::puzzle::Game;
use crate::solver::TableCache;
use crate::wording::Language;
use clap::{ArgMatches, Command, value_parser};
use indicatif::{HumanCount, ProgressBar};
use std::hash::{BuildHasher, RandomState};
use std::io::{self, Write};
use std::num::ParseIntError;

const MILLISECONDS_BETWEEN_REPORTS: f64 = 10.0;

pub fn command(language: Language) -> Command {
    let number = |name| arguments::option(name, "N", language).value_parser(value_parser!(u32));
    arguments::command("random", language)
        .args([
            arguments::file(language),
            arguments::goal(language),
            arguments::option("moves", "N|any|hardest", language).value_parser(target).required(true),
            number("count"),
            number("seed"),
        ])
        .args(arguments::limits(language))
}

fn target(word: &str) -> Result<Target, ParseIntError> {
    match word {
        "any" => Ok(Target::Any),
        "hardest" => Ok(Target::Hardest),
        _ => word.parse().map(Target::Moves),
    }
}

pub fn run(matches: &ArgMatches, language: Language, out: &mut dyn Write) -> Result<Status, Failure> {
    let options = arguments::limited(matches);
    let reading = input::read(matches, |puzzle| options.check(puzzle))?;
    let puzzle = input::only_puzzle(&reading)?;
    let target = matches.get_one("moves").copied().unwrap_or(Target::Any);
    let count = matches.get_one("count").copied().unwrap_or(1);
    let seed = matches.get_one("seed").copied().unwrap_or_else(|| RandomState::new().hash_one(()) as u32);
    let options = memory::within_system(&options, language);
    let mut tables = TableCache::default();
    let game = Game::of(puzzle);
    let has_costs = game.costs().is_some();
    let mut dealing = DealTask::new(game, target, count, seed, &options, &mut tables)?;
    print_notes(&reading.notes, language);

    let bar = ProgressBar::new_spinner();
    let clock = system_clock();
    let mut stopwatch = options.stopwatch()?;
    let result = loop {
        let result =
            stopwatch.time(&clock, || dealing.turn(&mut tables, &clock, MILLISECONDS_BETWEEN_REPORTS));
        if result != Ok(None) || stopwatch.has_run_out() {
            break result;
        }
        let positions = HumanCount(dealing.progress().expanded);
        bar.set_message(language.say(Phrase::RandomProgress { dealt: dealing.dealt(), count, positions }));
        bar.tick();
    };
    bar.finish_and_clear();

    let stop = match result {
        Ok(Some(deal)) => return finish(out, &deal, target, count, has_costs, language),
        Ok(None) => Phrase::RandomTime { dealt: dealing.dealt(), count }.into(),
        Err(error) if is_out_of_memory(&error, target) => error,
        Err(error) => return Err(error.into()),
    };
    write_all(out, dealing.deal().puzzles.iter())?;
    to_stderr(&language.tell(&stop));
    Ok(Status::Limit)
}

fn is_out_of_memory(error: &Message, target: Target) -> bool {
    matches!(target, Target::Moves(distance) if *error == Code::DealMemory { distance }.into())
}

fn finish(
    out: &mut dyn Write,
    deal: &Deal,
    target: Target,
    count: u32,
    has_costs: bool,
    language: Language,
) -> Result<Status, Failure> {
    if let (Target::Hardest, Some(distance)) = (target, deal.distance) {
        let note = if has_costs {
            Phrase::RandomDearest { cost: distance }
        } else {
            Phrase::RandomHardest { distance }
        };
        print_notes(&[note.into()], language);
    }
    if deal.puzzles.len() < count as usize {
        print_notes(&[Phrase::RandomRepeats { different: deal.puzzles.len() }.into()], language);
    }
    write_all(out, deal.puzzles.iter().cycle().take(count as usize))?;
    Ok(Status::Answered)
}

fn write_all<'a>(out: &mut dyn Write, puzzles: impl Iterator<Item = &'a String>) -> io::Result<()> {
    for (index, puzzle) in puzzles.enumerate() {
        writeln!(out, "{}{}", if index == 0 { "" } else { "---\n" }, puzzle.trim_end())?;
    }
    Ok(())
}
