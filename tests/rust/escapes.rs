//! Nobody's text can send a control code to the terminal.

use crate::program::{Ran, finish, piped};
use std::process::Command;

const PUZZLE: &str = "moves: step\nstart: 1./..\ngoal: .1/..\n";
/// Clearing the screen, setting the title, the one-byte CSI, going back over the line, and reversing text.
const CODES: [&str; 6] = ["\x1b[2J", "\x1b]0;title\x07", "\u{9b}31m", "\r\x08", "\x7f", "\u{202e}"];

/// All that a run prints.
fn printed(mut command: Command, input: &str) -> String {
    let Ran { out, err, .. } = finish(piped(command.env("LC_ALL", "C")), input);
    out + &err
}

fn fewest(arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_fewest"));
    command.args(arguments.split(' '));
    command
}

fn assert_harmless(text: &str) {
    let is_code = |symbol: char| (symbol.is_control() && !"\n\t".contains(symbol)) || symbol == '\u{202e}';
    assert!(!text.is_empty() && !text.contains(is_code), "{text:?}");
}

#[test]
fn arguments_and_file_names_are_spelt_out() {
    for arguments in [
        "@",
        "--@",
        "solve @",
        "solve - @",
        "solve --@",
        "solve --json=@",
        "solve --lang @",
        "solve --lang zh @",
        "solve --algorithm @",
        "solve --heuristic @",
        "solve --weight @",
        "atlas --memory-limit @",
        "judge @",
        "random --moves @",
        "trace --algorithm @",
        "check --solution @",
    ] {
        for code in CODES {
            assert_harmless(&printed(fewest(&arguments.replace('@', &format!("x{code}y"))), PUZZLE));
        }
    }
    let error = printed(fewest("solve a\x1b[2J\nb"), "");
    assert!(error.contains(r"a\u{1b}[2J\nb") && error.lines().count() == 1, "{error}");
}

#[test]
fn puzzle_text_is_spelt_out() {
    for input in [
        "title: @\nmoves: step\nstart: 1.\ngoal: .1",
        "moves: @\nstart: 1.\ngoal: .1",
        "moves: step, @=king\nstart: 1.\ngoal: .1",
        "@: 1\nmoves: step\nstart: 1.\ngoal: .1",
        "format: @\nmoves: step\nstart: 1.\ngoal: .1",
        "moves: step\nstart: @ .\ngoal: . @",
        "1 2\n@ 0",
    ] {
        for arguments in ["solve", "solve --json", "random --moves any", "trace --algorithm bfs"] {
            for code in CODES {
                assert_harmless(&printed(fewest(arguments), &input.replace('@', &format!("x{code}y"))));
            }
        }
    }
}

#[test]
#[cfg(unix)]
fn help_does_not_show_the_name_that_the_program_was_run_by() {
    use std::os::unix::process::CommandExt;
    for arguments in ["--help", "solve --help"] {
        let mut command = fewest(arguments);
        command.arg0("x\u{9b}31m");
        assert_harmless(&printed(command, ""));
    }
}
