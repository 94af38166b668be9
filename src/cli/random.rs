//! `fewest random`: new starts for a puzzle's rules and goal.

use super::phrase::Phrase;
use super::{Failure, Status, arguments, input, print_notes};
use crate::api::{DealTask, Task, system_clock};
use crate::deal::Target;
use crate::puzzle::Classic;
use crate::solver::TableCache;
use crate::wording::Language;
use clap::{ArgMatches, Command, value_parser};
use indicatif::{HumanCount, ProgressBar};
use std::hash::{BuildHasher, RandomState};
use std::io::Write;
use std::num::ParseIntError;

const MILLISECONDS_BETWEEN_REPORTS: f64 = 100.0;

pub fn command(language: Language) -> Command {
    let number = |name| arguments::option(name, "N", language).value_parser(value_parser!(u32));
    arguments::command("random", language).args([
        arguments::file(language),
        arguments::option("moves", "N|any|hardest", language).value_parser(target).required(true),
        number("count"),
        number("seed"),
    ])
}

fn target(word: &str) -> Result<Target, ParseIntError> {
    match word {
        "any" => Ok(Target::Any),
        "hardest" => Ok(Target::Hardest),
        _ => word.parse().map(Target::Moves),
    }
}

pub fn run(matches: &ArgMatches, language: Language, out: &mut dyn Write) -> Result<Status, Failure> {
    let reading = input::read(matches, |_| Ok(()))?;
    let puzzle = input::only_puzzle(&reading)?;
    let target = matches.get_one("moves").copied().unwrap_or(Target::Any);
    let count = matches.get_one("count").copied().unwrap_or(1);
    let seed = matches.get_one("seed").copied().unwrap_or_else(|| RandomState::new().hash_one(()) as u32);
    let mut tables = TableCache::default();
    let mut dealing = DealTask::new(Classic::of(puzzle), target, count, seed, &mut tables)?;
    print_notes(&reading.notes, language);

    let bar = ProgressBar::new_spinner();
    let clock = system_clock();
    let deal = loop {
        if let Some(deal) = dealing.turn(&mut tables, &clock, MILLISECONDS_BETWEEN_REPORTS).transpose() {
            break deal;
        }
        let positions = HumanCount(dealing.progress().expanded);
        bar.set_message(language.say(Phrase::RandomProgress { dealt: dealing.dealt(), count, positions }));
        bar.tick();
    };
    bar.finish_and_clear();

    let deal = deal?;
    if let (Target::Hardest, Some(distance)) = (target, deal.distance) {
        print_notes(&[Phrase::RandomHardest { distance }.into()], language);
    }
    if deal.puzzles.len() < count as usize {
        print_notes(&[Phrase::RandomRepeats { different: deal.puzzles.len() }.into()], language);
    }
    for (index, puzzle) in (0..count).zip(deal.puzzles.iter().cycle()) {
        writeln!(out, "{}{}", if index == 0 { "" } else { "---\n" }, puzzle.trim_end())?;
    }
    Ok(Status::Answered)
}
