//! Puts messages into words, from the tables in `locales/` that the page uses too.

use crate::message::Message;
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
        TABLES.iter().map(|table| table.0)
    }

    /// The language of a tag or a locale name, such as `zh` or `zh_CN.UTF-8`.
    pub fn of(locale: &str) -> Self {
        let tag = locale.split(['_', '-', '.']).next();
        Self(Self::tags().position(|known| Some(known) == tag).unwrap_or(0))
    }
}

impl Language {
    /// The sentence for a code, with `values` for `{0}`, `{1}`, … Braces in a value stay as they are.
    pub fn say(self, code: &str, values: &[&dyn Display]) -> String {
        let mut parts = TABLES[self.0].1.get(code).map_or(code, String::as_str).split('{');
        let mut sentence = parts.next().unwrap_or_default().to_owned();
        for part in parts {
            let filled = part.split_once('}').and_then(|(index, rest)| {
                Some(format!("{}{rest}", values.get(index.parse::<usize>().ok()?)?))
            });
            sentence += &filled.unwrap_or_else(|| format!("{{{part}"));
        }
        sentence
    }

    /// A message's sentence, after its place if it has one.
    pub fn tell(self, message: &Message) -> String {
        let values: Vec<&dyn Display> = message.values.iter().map(|value| value as &dyn Display).collect();
        let sentence = self.say(message.code, &values);
        match (message.line, message.column) {
            (Some(line), Some(column)) => self.say("at-place", &[&line, &column, &sentence]),
            (Some(line), None) => self.say("at-line", &[&line, &sentence]),
            (None, _) => sentence,
        }
    }
}

impl Display for Message {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&Language::default().tell(self))
    }
}

impl std::error::Error for Message {}
