//! `fewest check`: marks somebody's moves. Scripts read the first word, so it is never translated.

use super::phrase::Phrase;
use super::{Failure, Status, arguments, input, print_notes, progress, report};
use crate::api::{Outcome, Replay, positions_along};
use crate::message::Message;
use crate::puzzle::Board;
use crate::wording::Language;
use clap::{ArgMatches, Command};
use std::io::Write;

pub fn command(language: Language) -> Command {
    let option = |name, value| arguments::option(name, value, language);
    arguments::command("check", language)
        .args([
            arguments::file(language),
            arguments::goal(language),
            option("solution", "MOVES").required(true),
        ])
        .args(arguments::limits(language))
}

pub fn run(matches: &ArgMatches, language: Language, out: &mut dyn Write) -> Result<Status, Failure> {
    let options = arguments::limited(matches);
    let reading = input::read(matches, |puzzle| options.check(puzzle))?;
    let written = input::only_puzzle(&reading)?;
    let puzzle = Board::of(written);
    let typed = matches.get_one::<String>("solution").map_or("", String::as_str);
    let replay = Replay::of(written, typed)
        .map_err(|error| Message::from(Phrase::InSolution { error: language.tell(&error) }))?;
    print_notes(&reading.notes, language);
    print_notes(&replay.notes, language);
    let made = replay.moves.len() as u32;
    if let Some(reason) = &replay.illegal {
        let detail =
            language.say(Phrase::CheckIllegal { number: made + 1, cells: reason.values.join("–") });
        writeln!(out, "illegal {detail}\n{}", language.tell(reason))?;
        return Ok(Status::Answered);
    }
    let end = positions_along(&puzzle, &replay.moves).last().filter(|_| !replay.finished);
    let asked = end.map_or_else(|| puzzle.clone(), |(_, end)| puzzle.starting_at(end));
    let mut status = Status::Answered;
    for answer in progress::answers(std::iter::once(asked), &options, language) {
        let outcome = answer?.outcome;
        let (word, detail) = mark(&puzzle, replay.finished, made, &outcome, language);
        writeln!(out, "{word} {detail}")?;
        if word != "optimal" && matches!(outcome, Outcome::Limit { .. }) {
            status = Status::Limit;
        }
    }
    Ok(status)
}

/// `outcome` is for the start if the moves are finished, and otherwise for where they end.
fn mark(
    puzzle: &Board,
    finished: bool,
    made: u32,
    outcome: &Outcome,
    language: Language,
) -> (&'static str, String) {
    let result = report::result(puzzle, outcome, language);
    match (finished, outcome) {
        (true, &(Outcome::Solved { length: least, .. } | Outcome::Limit { lower_bound: least, .. }))
            if least == made =>
        {
            ("optimal", language.say(Phrase::CheckOptimal { made }))
        }
        (true, Outcome::Solved { length, .. }) => {
            ("longer", language.say(Phrase::CheckLonger { excess: made - length, made, shortest: *length }))
        }
        (true, Outcome::Limit { best: Some(best), .. }) if best.length < made => (
            "longer",
            language.say(Phrase::CheckBeaten { excess: made - best.length, made, best: best.length }),
        ),
        (true, _) => ("limit", language.say(Phrase::CheckUndecided { made, result })),
        (false, Outcome::Solved { length, .. }) => {
            ("unfinished", language.say(Phrase::CheckRemaining { made, remaining: *length }))
        }
        (false, _) => ("unfinished", language.say(Phrase::CheckStranded { made, result })),
    }
}
