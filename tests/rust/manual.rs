//! The examples in the manual of the command line, run in a shell.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

const MANUAL: &str = include_str!("../../docs/command-line.md");

fn blocks() -> impl Iterator<Item = &'static str> {
    MANUAL.split("```\n").skip(1).step_by(2)
}

/// A folder that has the presets where the examples expect them, and takes what they write.
fn folder(name: &str) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    fs::create_dir_all(folder.join("www/presets")).unwrap();
    for entry in fs::read_dir("www/presets").unwrap() {
        let path = entry.unwrap().path();
        fs::copy(&path, folder.join(&path)).unwrap();
    }
    folder
}

fn shell(line: &str, folder: &Path) -> String {
    let programs = Path::new(env!("CARGO_BIN_EXE_fewest")).parent().unwrap();
    let path = format!("{}:{}", programs.display(), env::var("PATH").unwrap());
    let mut command = Command::new("sh");
    command.args(["-c", line]).current_dir(folder).env("PATH", path).env("LC_ALL", "C");
    let output = command.output().unwrap();
    assert!(output.status.success(), "{line}: {}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

#[test]
fn examples_print_what_is_shown() {
    let folder = folder("shown");
    let examples: Vec<_> = blocks().filter_map(|block| block.strip_prefix("$ ")?.split_once('\n')).collect();
    assert!(examples.len() >= 3);
    for (line, shown) in examples {
        let printed = shell(line, &folder);
        match shown.split_once("…\n") {
            Some((head, tail)) => assert!(printed.starts_with(head) && printed.ends_with(tail), "{printed}"),
            None => assert_eq!(printed, shown),
        }
    }
}

#[test]
fn the_worksheet_has_thirty_boards_of_twelve_moves() {
    let folder = folder("worksheet");
    let lines: Vec<_> = blocks().skip(1).filter(|block| block.starts_with("fewest ")).collect();
    assert!(!lines.is_empty());
    for line in lines {
        shell(line, &folder);
    }
    assert_eq!(shell("fewest judge knights worksheet.txt", &folder), "12\n".repeat(30));
}

#[test]
fn the_synopsis_lists_each_commands_options() {
    let options = |text: &str| {
        let words = text.split([' ', '[', ']', '\n']).filter(|word| word.starts_with("--"));
        let own = words.filter(|word| !["--lang", "--help"].contains(word));
        own.map(String::from).collect::<std::collections::BTreeSet<_>>()
    };
    let commands: Vec<_> = blocks().next().unwrap().split("fewest ").skip(1).collect();
    assert_eq!(commands.len(), 6);
    for usage in commands {
        let name = usage.split(' ').next().unwrap();
        assert_eq!(options(usage), options(&shell(&format!("fewest {name} --help"), Path::new("."))));
    }
}
