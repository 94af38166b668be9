//! Running the command line.

use serde_json::Value;
use std::io::Write;
use std::process::{Child, Command, Stdio};

pub struct Ran {
    pub status: i32,
    pub out: String,
    pub err: String,
}

impl Ran {
    pub fn answers(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}

pub fn piped(command: &mut Command) -> Child {
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

pub fn spawn(arguments: &[&str], locale: &str) -> Child {
    piped(Command::new(env!("CARGO_BIN_EXE_fewest")).args(arguments).env("LC_ALL", locale))
}

pub fn finish(mut child: Child, input: &str) -> Ran {
    // A refusal may come before the input is read, which closes the pipe.
    let _ = child.stdin.take().unwrap().write_all(input.as_bytes());
    let output = child.wait_with_output().unwrap();
    let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Ran { status: output.status.code().unwrap(), out, err }
}

/// The status, standard output and standard error.
pub fn fewest(arguments: &[&str], input: &str) -> (i32, String, String) {
    let Ran { status, out, err } = finish(spawn(arguments, "C"), input);
    (status, out, err)
}
