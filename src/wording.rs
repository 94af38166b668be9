//! Puts messages into words, from the tables in `locales/` that the page uses too.

use crate::message::{Message, sentences};
use std::collections::HashMap;
use std::fmt::{self, Display};
use std::sync::LazyLock;

type Table = HashMap<String, String>;

macro_rules! table {
    ($language:literal) => {
        LazyLock::new(|| {
            merge([
                include_str!(concat!("../locales/", $language, ".json")),
                include_str!(concat!("../locales/solver.", $language, ".json")),
                include_str!(concat!("../locales/cli.", $language, ".json")),
            ])
        })
    };
}

/// Each language by its tag. The first is the default.
static TABLES: [(&str, LazyLock<Table>); 2] = [("en", table!("en")), ("zh", table!("zh"))];

fn merge(files: [&str; 3]) -> Table {
    let parse = |file| serde_json::from_str::<Table>(file).expect("a locale file is a flat table of strings");
    files.into_iter().flat_map(parse).collect()
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Language(usize);

#[cfg(feature = "cli")]
impl Language {
    pub fn tags() -> impl Iterator<Item = &'static str> {
        TABLES.iter().map(|&(tag, _)| tag)
    }

    /// The language of a tag or a locale name, such as `zh` or `zh_CN.UTF-8`.
    pub fn of(locale: &str) -> Self {
        let tag = locale.split(['_', '-', '.']).next();
        Self(Self::tags().position(|known| Some(known) == tag).unwrap_or(0))
    }
}

sentences! {
    /// A sentence after the place in the input that it is about.
    enum Placed {
        "at-place" => AtPlace { line: u32, column: u32, sentence: String },
        "at-line" => AtLine { line: u32, sentence: String },
    }
}

impl Language {
    /// The sentence for a variant of an enum declared by [`sentences!`]. Its values may be whole
    /// sentences, so they keep their line breaks.
    pub fn say(self, sentence: impl Into<Message>) -> String {
        let Message { code, values, .. } = sentence.into();
        fill(&self.look_up(code), &values)
    }

    /// A message, with each of its details indented on a line of its own.
    pub fn tell(self, message: &Message) -> String {
        let details = message.details.iter().map(|detail| format!("\n{}", self.tell(detail)));
        self.placed_sentence(message) + &details.collect::<String>().replace('\n', "\n  ")
    }

    /// A message's sentence, after its place if it has one. No value can begin a line of its own.
    fn placed_sentence(self, message: &Message) -> String {
        let values: Vec<String> = message.values.iter().map(|value| value.replace('\n', "\\n")).collect();
        let sentence = fill(&self.look_up(message.code), &values);
        match (message.line, message.column) {
            (Some(line), Some(column)) => self.say(Placed::AtPlace { line, column, sentence }),
            (Some(line), None) => self.say(Placed::AtLine { line, sentence }),
            (None, _) => sentence,
        }
    }

    /// The words for a code, as they are in `locales/`, or the code itself if there are none.
    pub fn look_up(self, code: &str) -> String {
        let (_, table) = &TABLES[self.0];
        table.get(code).map_or(code, String::as_str).to_owned()
    }
}

/// Puts `values` for `{0}`, `{1}`, … Braces in a value stay as they are.
fn fill(template: &str, values: &[String]) -> String {
    let mut parts = template.split('{');
    let mut sentence = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let filled =
            part.split_once('}').and_then(|(placeholder, rest)| Some(text_for(placeholder, values)? + rest));
        sentence += &filled.unwrap_or_else(|| format!("{{{part}"));
    }
    sentence
}

/// `0` stands for the first value, and `0|move|moves` for the words that agree with it.
fn text_for(placeholder: &str, values: &[String]) -> Option<String> {
    let mut fields = placeholder.split('|');
    let value = values.get(fields.next()?.parse::<usize>().ok()?)?;
    Some(match (fields.next(), fields.next()) {
        (Some(singular), Some(_)) if value == "1" => singular.into(),
        (Some(_), Some(plural)) => plural.into(),
        _ => printable(value),
    })
}

/// Whether a terminal would act on a character: a control code, a line break, or a change of direction.
pub fn is_control(symbol: char) -> bool {
    symbol.is_control() || matches!(symbol, '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
}

/// A value may be anybody's text, such as a file's name, so its control characters are spelt out, line feeds apart.
fn printable(value: &str) -> String {
    let spell = |symbol: char| {
        if is_control(symbol) && symbol != '\n' { symbol.escape_default().to_string() } else { symbol.into() }
    };
    value.chars().map(spell).collect()
}

impl Display for Message {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&Language::default().tell(self))
    }
}

impl std::error::Error for Message {}

#[cfg(test)]
pub mod tests {
    use super::{Placed, TABLES, Table, fill};
    use crate::message::{Code, Message, Variant};
    use std::collections::BTreeSet;
    use std::fs;

    /// Checks that in every language the files with these prefixes hold exactly the sentences of
    /// `variants`, with a placeholder for each field, and the `plain` ones, which have none.
    pub fn assert_files_hold(prefixes: &[&str], variants: &[&Variant], plain: &BTreeSet<String>) {
        let mut codes = plain.clone();
        for variant in variants {
            assert!(codes.insert(variant.code.into()), "{} is declared twice", variant.code);
            assert_eq!(variant.name, camel_case(variant.code));
        }
        for (tag, _) in &TABLES {
            let table: Table = prefixes.iter().flat_map(|prefix| file(prefix, tag)).collect();
            let written: BTreeSet<String> = table.keys().cloned().collect();
            let missing: Vec<_> = codes.difference(&written).collect();
            assert!(missing.is_empty(), "{tag} has no sentence for {missing:?}");
            let unused: Vec<_> = written.difference(&codes).collect();
            assert!(unused.is_empty(), "nothing says {unused:?} in {tag}");
            for variant in variants {
                assert_eq!(placeholders(&table[variant.code]), shown(variant), "{} in {tag}", variant.code);
            }
            for code in plain {
                assert!(placeholders(&table[code]).is_empty(), "{code} in {tag} is given no values");
            }
        }
    }

    fn file(prefix: &str, tag: &str) -> Table {
        serde_json::from_str(&fs::read_to_string(format!("locales/{prefix}{tag}.json")).unwrap()).unwrap()
    }

    fn camel_case(code: &str) -> String {
        code.split('-').map(|word| word[..1].to_uppercase() + &word[1..]).collect()
    }

    fn placeholders(sentence: &str) -> BTreeSet<usize> {
        let index = |part: &str| part.split_once(['}', '|'])?.0.parse().ok();
        sentence.split('{').skip(1).map(|part| index(part).expect(sentence)).collect()
    }

    /// The indices of the fields that a variant's sentence shows.
    fn shown(variant: &Variant) -> BTreeSet<usize> {
        let is_shown = |field: &str| match variant.code {
            "illegal-source" | "illegal-no-piece" | "illegal-movement" => field == "from",
            "illegal-target" | "illegal-wall" | "illegal-occupied" => field == "to",
            _ => true,
        };
        (0..variant.fields.len()).filter(|&index| is_shown(variant.fields[index])).collect()
    }

    #[test]
    fn the_files_shared_with_the_page_hold_a_sentence_for_each_code_and_no_other() {
        let variants: Vec<_> = Code::VARIANTS.iter().chain(Placed::VARIANTS).collect();
        assert_files_hold(&["", "solver."], &variants, &BTreeSet::new());
    }

    #[test]
    fn words_agree_with_their_count() {
        let moves = |count: &str| fill("{0} {0|move|moves}", &[count.into()]);
        assert_eq!(["0", "1", "2", "1,001"].map(moves), ["0 moves", "1 move", "2 moves", "1,001 moves"]);
    }

    #[test]
    fn the_files_shared_with_the_page_choose_no_plurals() {
        for (tag, _) in &TABLES {
            let mut sentences =
                ["", "solver."].into_iter().flat_map(|prefix| file(prefix, tag).into_values());
            assert_eq!(sentences.find(|sentence| sentence.contains('|')), None);
        }
    }

    #[test]
    fn fields_fill_the_placeholders_in_order_and_keep_their_braces() {
        let message = Message::from(Code::LabelTooLong { label: "{1}".into(), most: 3 }).at(2, 8);
        assert_eq!(message.to_string(), "Line 2, column 8: The label “{1}” is longer than 3 characters.");
    }
}
