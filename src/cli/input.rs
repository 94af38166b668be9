//! From the FILE argument to puzzles that the command can take.

use super::Failure;
use super::phrase::Phrase;
use crate::message::{Code, Message};
use crate::notation::{self, MAX_BYTES, Reading};
use crate::puzzle::Setup;
use clap::ArgMatches;
use std::fs::File;
use std::io::{self, Read};
use std::path::PathBuf;

/// Reads every puzzle, and puts each to `check`, so that a refusal comes before any result.
pub fn read(matches: &ArgMatches, check: impl Fn(&Setup) -> Result<(), Message>) -> Result<Reading, Failure> {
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
    let reading = notation::read(&encoding_rs::UTF_8.decode(&bytes).0)?;
    for (setup, number) in reading.setups.iter().zip(1..) {
        check(setup).map_err(|error| match reading.setups.len() {
            1 => Failure::Input(error),
            _ => Failure::Puzzle(number, error),
        })?;
    }
    Ok(reading)
}

/// For the commands that take one puzzle.
pub fn only_setup(reading: &Reading) -> Result<&Setup, Message> {
    match reading.setups.as_slice() {
        [setup] => Ok(setup),
        setups => Err(Code::SeveralPuzzles { count: setups.len() }.into()),
    }
}

/// One byte past the limit is enough to refuse an endless file.
fn bounded(source: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}
