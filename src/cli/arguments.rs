//! What the commands' arguments share, in the user's language.

use super::phrase::Phrase;
use crate::api::Options;
use crate::wording::Language;
use clap::error::{ContextKind, ErrorKind};
use clap::{Arg, ArgAction, ArgMatches, Command, value_parser};
use std::env;
use std::path::PathBuf;

/// Help is worded before clap parses anything, so `--lang` is looked for first.
pub fn language() -> Language {
    let words: Vec<String> = env::args_os().map(|word| word.to_string_lossy().into_owned()).collect();
    let chosen = words.iter().enumerate().find_map(|(index, word)| match word.as_str() {
        "--lang" => words.get(index + 1).cloned(),
        _ => word.strip_prefix("--lang=").map(String::from),
    });
    let locales = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().flat_map(env::var);
    Language::of(&chosen.into_iter().chain(locales).find(|locale| !locale.is_empty()).unwrap_or_default())
}

pub fn program(language: Language, commands: &[Command]) -> Command {
    command("fewest", language)
        .version(env!("CARGO_PKG_VERSION"))
        .disable_help_flag(true)
        .disable_version_flag(true)
        .disable_help_subcommand(true)
        .subcommand_help_heading(language.say(Phrase::HeadingCommands))
        .subcommands(commands)
        // The global options come after each command's own.
        .next_display_order(100)
        .arg(
            option("lang", "en|zh", language).value_parser(Language::tags().collect::<Vec<_>>()).global(true),
        )
        .arg(flag("help", language).short('h').action(ArgAction::Help).global(true))
        .arg(flag("version", language).short('V').action(ArgAction::Version))
}

pub fn command(name: &'static str, language: Language) -> Command {
    let usage = language.say(Phrase::HeadingUsage);
    Command::new(name)
        .about(language.look_up(&format!("about-{name}")))
        .help_template(format!("{{about}}\n\n{usage}: {{usage}}\n\n{{all-args}}"))
}

fn described(name: &'static str, heading: Phrase, language: Language) -> Arg {
    Arg::new(name).help(language.look_up(&format!("help-{name}"))).help_heading(language.say(heading))
}

pub fn positional(name: &'static str, value: &'static str, language: Language) -> Arg {
    described(name, Phrase::HeadingArguments, language).value_name(value).hide_possible_values(true)
}

pub fn file(language: Language) -> Arg {
    positional("file", "FILE", language).value_parser(value_parser!(PathBuf))
}

pub fn goal(language: Language) -> Arg {
    option("goal", "NAME", language)
}

pub fn flag(name: &'static str, language: Language) -> Arg {
    described(name, Phrase::HeadingOptions, language).long(name).action(ArgAction::SetTrue)
}

pub fn option(name: &'static str, value: &'static str, language: Language) -> Arg {
    described(name, Phrase::HeadingOptions, language)
        .long(name)
        .value_name(value)
        .hide_possible_values(true)
        .allow_negative_numbers(true)
}

/// What a search is to be: all but the algorithm, which one command requires and another does not.
pub fn settings(language: Language) -> [Arg; 6] {
    [
        option("heuristic", "NAME", language),
        option("weight", "W", language).value_parser(value_parser!(f64)),
        flag("tree-search", language),
        flag("no-reopen", language),
        option("ties", "RULE", language),
        flag("early-goal", language),
    ]
}

/// The default options, with the algorithm and the [`settings`] that were given.
pub fn method(matches: &ArgMatches) -> Options {
    Options {
        algorithm: matches.get_one("algorithm").cloned(),
        heuristic: matches.get_one("heuristic").cloned(),
        weight: matches.get_one("weight").copied(),
        tree_search: matches.get_one("tree-search").copied(),
        no_reopen: matches.get_one("no-reopen").copied(),
        ties: matches.get_one("ties").cloned(),
        early_goal: matches.get_one("early-goal").copied(),
        ..Options::default()
    }
}

pub fn limits(language: Language) -> [Arg; 2] {
    [("time-limit", "SECONDS"), ("memory-limit", "MB")]
        .map(|(name, value)| option(name, value, language).value_parser(value_parser!(f64)))
}

/// The default options, within the [`limits`] that were given.
pub fn limited(matches: &ArgMatches) -> Options {
    Options {
        time_limit: matches.get_one("time-limit").copied(),
        memory_limit: matches.get_one("memory-limit").copied(),
        ..Options::default()
    }
}

/// Clap's complaint as a phrase, since its own words are in English only.
pub fn misuse(error: &clap::Error) -> Phrase {
    let context = |kind| error.get(kind).map(ToString::to_string).unwrap_or_default();
    let argument = context(ContextKind::InvalidArg);
    let value = context(ContextKind::InvalidValue);
    match error.kind() {
        ErrorKind::InvalidSubcommand => {
            Phrase::UnknownArgument { argument: context(ContextKind::InvalidSubcommand) }
        }
        ErrorKind::UnknownArgument => Phrase::UnknownArgument { argument },
        ErrorKind::MissingRequiredArgument => Phrase::MissingArgument { argument },
        ErrorKind::ArgumentConflict => Phrase::RepeatedArgument { argument },
        ErrorKind::InvalidValue if value.is_empty() => Phrase::MissingArgument { argument },
        ErrorKind::InvalidValue => {
            Phrase::BadChoice { value, argument, choices: context(ContextKind::ValidValue) }
        }
        ErrorKind::ValueValidation | ErrorKind::TooManyValues => Phrase::BadValue { value, argument },
        _ => Phrase::BadUsage,
    }
}
