//! The command line. A command is a file with `command` and `run`, and a row of [`COMMANDS`].

mod arguments;
mod atlas;
mod check;
mod input;
mod interrupt;
mod judge;
mod level_report;
mod memory;
mod phrase;
mod picture;
mod progress;
mod random;
mod report;
mod solve;
#[cfg(test)]
mod tests;
mod trace;

use crate::message::{Code, Message};
use crate::wording::Language;
use clap::{ArgMatches, Command};
use phrase::Phrase;
use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

type Describe = fn(Language) -> Command;
type Execute = fn(&ArgMatches, Language, &mut dyn Write) -> Result<Status, Failure>;

const COMMANDS: [(Describe, Execute); 6] = [
    (solve::command, solve::run),
    (judge::command, judge::run),
    (atlas::command, atlas::run),
    (random::command, random::run),
    (trace::command, trace::run),
    (check::command, check::run),
];

/// The exit statuses.
#[derive(Clone, Copy)]
enum Status {
    Answered = 0,
    OutputFailed = 1,
    BadInput = 2,
    Limit = 3,
    /// What a shell reports for a program that Ctrl-C has killed.
    Interrupted = 130,
}

enum Failure {
    /// Found before anything was printed.
    Input(Message),
    /// A fault in the input of one puzzle among several, counted from 1.
    Puzzle(usize, Message),
    Output(io::Error),
}

impl From<Message> for Failure {
    fn from(message: Message) -> Self {
        Self::Input(message)
    }
}

impl From<Code> for Failure {
    fn from(code: Code) -> Self {
        Self::Input(code.into())
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}

pub fn main() -> ExitCode {
    let language = arguments::language();
    let mut out = BufWriter::new(io::stdout().lock());
    let result = run(language, &mut out).and_then(|status| Ok(out.flush().map(|()| status)?));
    let (status, error) = match result {
        Ok(_) if interrupt::was_pressed() => (Status::Interrupted, None),
        Ok(status) => (status, None),
        Err(Failure::Input(message)) => (Status::BadInput, Some(language.tell(&message))),
        Err(Failure::Puzzle(number, message)) => {
            (Status::BadInput, Some(language.say(Phrase::InPuzzle { number, text: language.tell(&message) })))
        }
        // The reader has all that it wanted.
        Err(Failure::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => (Status::Answered, None),
        Err(Failure::Output(error)) => {
            (Status::OutputFailed, Some(language.say(Phrase::CannotWrite { error })))
        }
    };
    if let Some(error) = error {
        to_stderr(&language.say(Phrase::ErrorLine { error }));
    }
    ExitCode::from(status as u8)
}

fn run(language: Language, out: &mut dyn Write) -> Result<Status, Failure> {
    let commands = COMMANDS.map(|(command, _)| command(language));
    // Help would otherwise show the name of the program's file, whatever characters that has.
    let program = || arguments::program(language, &commands).bin_name("fewest");
    let matches = match program().try_get_matches() {
        Ok(matches) => matches,
        Err(error) if error.use_stderr() => return Err(Failure::Input(arguments::misuse(&error).into())),
        Err(help) => return Ok(write!(out, "{help}").map(|()| Status::Answered)?),
    };
    for (command, (_, run)) in commands.iter().zip(COMMANDS) {
        if let Some(matches) = matches.subcommand_matches(command.get_name()) {
            return run(matches, language, out);
        }
    }
    to_stderr(program().render_help().to_string().trim_end());
    Ok(Status::BadInput)
}

fn print_notes(notes: &[Message], language: Language) {
    for note in notes {
        to_stderr(&language.say(Phrase::NoteLine { note: language.tell(note) }));
    }
}

/// If standard error is closed there is nobody left to tell, and the results still matter.
fn to_stderr(line: &str) {
    let _ = writeln!(io::stderr(), "{line}");
}
