//! The examples in the manual of the command line, run in a shell.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

const GUIDE: &str = include_str!("../../docs/guides/command-line.md");
const REFERENCE: &str = include_str!("../../docs/commands.md");

fn blocks(page: &'static str, language: &str) -> Vec<&'static str> {
    let fenced = page.split("```").skip(1).step_by(2);
    fenced.filter_map(|block| block.strip_prefix(language)?.strip_prefix('\n')).collect()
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
    let sessions = [blocks(GUIDE, "console"), blocks(REFERENCE, "console")].concat();
    let examples: Vec<_> = sessions.iter().flat_map(|session| session.split("$ ").skip(1)).collect();
    assert!(examples.len() >= 7);
    for (line, shown) in examples.iter().map(|example| example.split_once('\n').unwrap()) {
        let printed = shell(line, &folder);
        match shown.split_once("…\n") {
            Some((head, tail)) => assert!(printed.starts_with(head) && printed.ends_with(tail), "{printed}"),
            None => assert_eq!(printed, shown),
        }
    }
}

#[test]
fn the_synopsis_lists_each_commands_options() {
    let options = |text: &str| {
        let words = text.split([' ', '[', ']', '\n']).filter(|word| word.starts_with("--"));
        let own = words.filter(|word| !["--lang", "--help"].contains(word));
        own.map(String::from).collect::<std::collections::BTreeSet<_>>()
    };
    let commands: Vec<_> = blocks(REFERENCE, "text")[0].split("fewest ").skip(1).collect();
    assert_eq!(commands.len(), 6);
    for usage in commands {
        let name = usage.split(' ').next().unwrap();
        assert_eq!(options(usage), options(&shell(&format!("fewest {name} --help"), Path::new("."))));
    }
}
