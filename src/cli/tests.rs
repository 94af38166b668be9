use super::phrase::Phrase;
use super::{COMMANDS, arguments};
use crate::wording::Language;
use crate::wording::tests::assert_files_hold;
use std::collections::BTreeSet;
use std::iter;

/// The codes of the help that is looked up by the name of a command or an argument.
fn help_codes() -> BTreeSet<String> {
    let language = Language::default();
    let program = arguments::program(language, &COMMANDS.map(|(describe, _)| describe(language)));
    let mut codes = BTreeSet::new();
    for command in iter::once(&program).chain(program.get_subcommands()) {
        codes.insert(format!("about-{}", command.get_name()));
        codes.extend(command.get_arguments().map(|argument| format!("help-{}", argument.get_id())));
    }
    codes
}

#[test]
fn there_is_a_sentence_for_each_phrase_command_and_argument_and_no_other() {
    let variants: Vec<_> = Phrase::VARIANTS.iter().collect();
    assert_files_hold(&["cli."], &variants, &help_codes());
}
