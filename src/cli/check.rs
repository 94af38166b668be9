//! `fewest check`: marks somebody's moves. Scripts read the first word, so it is never translated.

use super::phrase::Phrase;
use super::{Failure, Status, arguments, input, print_notes, progress, report};
use crate::api::{Best, Outcome, Replay, positions_along};
use crate::message::Message;
use crate::puzzle::{Decimal, Game};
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
    let puzzle = Game::of(written);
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
        let (word, detail) = mark(&puzzle, &replay, &outcome, language);
        writeln!(out, "{word} {detail}")?;
        if word != "optimal" && matches!(outcome, Outcome::Limit { .. }) {
            status = Status::Limit;
        }
    }
    Ok(status)
}

/// `outcome` is for the start if the moves are finished, and otherwise for where they end.
fn mark(puzzle: &Game, replay: &Replay, outcome: &Outcome, language: Language) -> (&'static str, String) {
    let result = report::result(puzzle, outcome, language);
    let made = replay.moves.len() as u32;
    let spent = replay.cost;
    let either = |in_moves, in_cost| if puzzle.has_costs() { in_cost } else { in_moves };
    let is_least = match *outcome {
        Outcome::Solved { exact_cost, .. } => exact_cost == spent,
        Outcome::Limit { lower_bound, .. } => Decimal::from(lower_bound) == spent,
        Outcome::Impossible { .. } => false,
    };
    let (word, phrase) = match (replay.finished, outcome) {
        (true, _) if is_least => {
            ("optimal", either(Phrase::CheckOptimal { made }, Phrase::CheckCheapest { spent, made }))
        }
        (true, &Outcome::Solved { exact_cost: least, .. }) => {
            let excess = spent - least;
            (
                "longer",
                either(
                    Phrase::CheckLonger { excess, made, shortest: least },
                    Phrase::CheckDearer { excess, spent, least },
                ),
            )
        }
        (true, &Outcome::Limit { best: Some(Best { cost, .. }), .. }) if Decimal::from(cost) < spent => {
            let best = Decimal::from(cost);
            let excess = spent - best;
            (
                "longer",
                either(
                    Phrase::CheckBeaten { excess, made, best },
                    Phrase::CheckUndercut { excess, spent, best },
                ),
            )
        }
        (true, _) if puzzle.has_costs() => ("limit", Phrase::CheckCostUndecided { spent, result }),
        (true, _) => ("limit", Phrase::CheckUndecided { made, result }),
        (false, &Outcome::Solved { exact_cost: remaining, .. }) => (
            "unfinished",
            either(
                Phrase::CheckRemaining { made, remaining },
                Phrase::CheckCostRemaining { made, spent, remaining },
            ),
        ),
        (false, _) => ("unfinished", Phrase::CheckStranded { made, result }),
    };
    (word, language.say(phrase))
}
