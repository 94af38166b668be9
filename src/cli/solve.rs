//! `fewest solve`: an answer for each puzzle, to read or as JSON.

use super::phrase::Phrase;
use super::{Failure, Status, arguments, input, print_notes, progress, report};
use crate::api::{Answer, Options, Outcome, Stats};
use crate::message::Message;
use crate::puzzle::Game;
use crate::wording::Language;
use clap::{ArgMatches, Command, value_parser};
use serde::Serialize;
use std::io::{self, Write};

pub fn command(language: Language) -> Command {
    let option = |name, value| arguments::option(name, value, language);
    arguments::command("solve", language)
        .args([
            arguments::file(language),
            arguments::goal(language),
            arguments::flag("json", language),
            option("algorithm", "NAME"),
        ])
        .args(arguments::settings(language))
        .arg(option("max-moves", "N").value_parser(value_parser!(u32)))
        .args(arguments::limits(language))
}

pub fn run(matches: &ArgMatches, language: Language, out: &mut dyn Write) -> Result<Status, Failure> {
    let Options { time_limit, memory_limit, .. } = arguments::limited(matches);
    let options = Options {
        max_moves: matches.get_one("max-moves").copied(),
        time_limit,
        memory_limit,
        ..arguments::method(matches)
    };
    let reading = input::read(matches, |puzzle| options.check(puzzle))?;
    print_notes(&reading.notes, language);
    let mut status = Status::Answered;
    for (index, answer) in
        progress::answers(reading.puzzles.iter().map(Game::of), &options, language).enumerate()
    {
        let answer = answer?;
        print_notes(&answer.notes, language);
        if matches!(answer.outcome, Outcome::Limit { .. }) {
            status = Status::Limit;
        }
        let other_goals = reading.other_goals(&reading.puzzles[index]);
        let cells = answer.cells_counted(&reading.notes);
        if matches.get_flag("json") {
            let notes = [&reading.notes, other_goals.as_slice(), cells.as_slice()].concat();
            write_json(out, &answer, &notes, language)?;
        } else {
            report::heading(out, &reading.puzzles, index, language)?;
            report::answer(out, &Game::named(&reading.puzzles[index]), &answer, language)?;
            if let Some(note) = cells {
                writeln!(out, "{}", language.tell(&note))?;
            }
            if let Some(note) = other_goals {
                writeln!(out, "{}", language.say(Phrase::ResultOtherGoal { note: language.tell(&note) }))?;
            }
        }
        out.flush()?;
    }
    Ok(status)
}

/// An [`Answer`] with its notes in words.
#[derive(Serialize)]
struct Worded<'a> {
    #[serde(flatten)]
    outcome: &'a Outcome,
    algorithm: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    heuristic: Option<&'a str>,
    stats: Stats,
    notes: Vec<Note>,
}

#[derive(Serialize)]
struct Note {
    code: &'static str,
    message: String,
}

fn write_json(
    out: &mut dyn Write,
    answer: &Answer,
    input_notes: &[Message],
    language: Language,
) -> io::Result<()> {
    let Answer { ref outcome, algorithm, heuristic, stats, ref notes } = *answer;
    let notes =
        input_notes.iter().chain(notes).map(|note| Note { code: note.code, message: language.tell(note) });
    serde_json::to_writer(
        &mut *out,
        &Worded { outcome, algorithm, heuristic, stats, notes: notes.collect() },
    )?;
    writeln!(out)
}
