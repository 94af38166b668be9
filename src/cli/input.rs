//! From the FILE argument to puzzles that the command can take.

use super::Failure;
use super::phrase::Phrase;
use crate::message::{Code, Message};
use crate::notation::{self, MAX_BYTES, Reading};
use crate::puzzle::AnyPuzzle;
use clap::ArgMatches;
use std::fs::File;
use std::io::{self, Read};
use std::path::PathBuf;

/// Reads every puzzle, and puts each to `check`, so that a refusal comes before any result.
pub fn read(
    matches: &ArgMatches,
    check: impl Fn(&AnyPuzzle) -> Result<(), Message>,
) -> Result<Reading<AnyPuzzle>, Failure> {
    read_expecting(matches, None, check)
}

/// Reads the input of a command that says which form of pasted text is meant.
pub fn read_expecting(
    matches: &ArgMatches,
    form: Option<&str>,
    check: impl Fn(&AnyPuzzle) -> Result<(), Message>,
) -> Result<Reading<AnyPuzzle>, Failure> {
    let path = matches.get_one::<PathBuf>("file").filter(|path| path.as_os_str() != "-");
    let bytes = match path {
        Some(path) => File::open(path).and_then(bounded),
        None => bounded(io::stdin()),
    };
    let file = path.map_or("-".into(), |path| path.display().to_string());
    let bytes = bytes.map_err(|error| Message::from(Phrase::CannotRead { file, error }))?;
    if bytes.len() > MAX_BYTES {
        return Err(notation::input_too_large().into());
    }
    let reading = notation::read_expecting(&encoding_rs::UTF_8.decode(&bytes).0, form)?;
    // The judges' problems have no tiles, and so no such option.
    let goal = matches.try_get_one::<String>("goal").ok().flatten();
    let reading = reading.with_goal(goal.map(String::as_str))?;
    for (puzzle, number) in reading.puzzles.iter().zip(1..) {
        check(puzzle).map_err(|error| match reading.puzzles.len() {
            1 => Failure::Input(error),
            _ => Failure::Puzzle(number, error),
        })?;
    }
    Ok(reading)
}

/// For the commands that take one puzzle.
pub fn only_puzzle(reading: &Reading<AnyPuzzle>) -> Result<&AnyPuzzle, Message> {
    match reading.puzzles.as_slice() {
        [puzzle] => Ok(puzzle),
        puzzles => Err(Code::SeveralPuzzles { count: puzzles.len() }.into()),
    }
}

/// One byte past the limit is enough to refuse an endless file.
fn bounded(source: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}
