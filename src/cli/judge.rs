//! `fewest judge`: exactly the output that a contest judge expects.

use super::phrase::Phrase;
use super::{Failure, Status, arguments, input, print_notes, progress, report, to_stderr};
use crate::api::{Limit, Options, Outcome};
use crate::message::Message;
use crate::notation::Judge;
use crate::puzzle::Game;
use crate::wording::Language;
use clap::{ArgMatches, Command};
use std::io::Write;

const JUDGES: [(&str, Judge); 3] =
    [("toys", Judge::Toys), ("knights", Judge::Knights), ("uva10422", Judge::Uva10422)];

pub fn command(language: Language) -> Command {
    let problem =
        arguments::positional("problem", "PROBLEM", language).value_parser(JUDGES.map(|(name, _)| name));
    arguments::command("judge", language).args([problem.required(true), arguments::file(language)])
}

pub fn run(matches: &ArgMatches, language: Language, out: &mut dyn Write) -> Result<Status, Failure> {
    let name = matches.get_one::<String>("problem").map(String::as_str);
    let (_, judge) =
        JUDGES.into_iter().find(|&(known, _)| Some(known) == name).ok_or(Message::from(Phrase::BadUsage))?;
    let options = Options { max_moves: judge.cap(), ..Options::default() };
    let reading = input::read_expecting(matches, Some(judge.form()), |puzzle| match judge {
        _ if puzzle.grid().is_some_and(|puzzle| judge.fits(puzzle)) => options.check(puzzle),
        Judge::Toys => Err(Phrase::NotToys.into()),
        Judge::Knights | Judge::Uva10422 => Err(Phrase::NotKnights.into()),
    })?;
    print_notes(&reading.notes, language);
    for answer in progress::answers(reading.puzzles.iter().map(Game::of), &options, language) {
        let length = match answer?.outcome {
            Outcome::Solved { length, .. } => Some(length),
            Outcome::Impossible { .. } | Outcome::Limit { reason: Limit::Moves, .. } => None,
            // The judge has no line for "not known", and later lines would stand in the wrong place.
            Outcome::Limit { reason, lower_bound, .. } => {
                to_stderr(&language.say(report::limit(reason, lower_bound)));
                return Ok(Status::Limit);
            }
        };
        writeln!(out, "{}", judge.verdict(length))?;
        out.flush()?;
    }
    Ok(Status::Answered)
}
