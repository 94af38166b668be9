//! A section of puzzle text with the keys `rules:` and `level:`.

use super::cells::add_level;
use crate::message::{Code, Message};
use crate::notation::Reading;
use crate::notation::entry::{self, Entry};
use crate::notation::line::{self, Glyph, Line};
use crate::puzzle::{AnyPuzzle, LevelRules};

const KEYS: [&str; 4] = ["level", "rules", "title", "format"];

pub fn is_section(lines: &[(u32, &str)]) -> bool {
    lines.iter().any(|&(number, original)| {
        Entry::of(&Line::new(original, number).glyphs)
            .is_some_and(|entry| entry.name.eq_ignore_ascii_case("rules"))
    })
}

fn rules_named(value: &[Glyph]) -> Result<LevelRules, Code> {
    let name = line::word(value);
    let found = LevelRules::ALL.into_iter().find(|rules| rules.name().eq_ignore_ascii_case(&name));
    found.ok_or_else(|| Code::UnknownRules { name, known: LevelRules::ALL.map(LevelRules::name).join(", ") })
}

pub fn read_section(lines: &[(u32, &str)], reading: &mut Reading<AnyPuzzle>) -> Result<(), Message> {
    let mut title = String::new();
    let mut rules = None;
    let mut level = None;
    let mut rows: Vec<Vec<Glyph>> = Vec::new();
    for line in lines.iter().map(|&(number, original)| Line::new(original, number)) {
        let Some(&first) = line::trim(&line.glyphs).first() else { continue };
        let Some(entry) = Entry::of(&line.glyphs) else {
            level.ok_or(first.place(Code::ExpectedKey))?;
            rows.push(line.glyphs);
            continue;
        };
        match entry.name.to_ascii_lowercase().as_str() {
            "title" => title = entry.title(line.original).map_err(|error| first.place(error))?,
            "format" => entry::check_format(entry.value()).map_err(|error| first.place(error))?,
            "rules" => rules = Some((rules_named(entry.value()).map_err(|error| first.place(error))?, first)),
            "level" => {
                level = Some(first);
                let inline = entry.value().split(|glyph| glyph.symbol == '/').filter(|row| !row.is_empty());
                rows.extend(inline.map(<[_]>::to_vec));
            }
            _ => return Err(first.place(Code::UnknownKey { name: entry.name, known: KEYS.join(", ") })),
        }
    }
    let Some((rules, opening)) = rules else { return Ok(()) };
    let level = level.ok_or(opening.place(Code::MissingKey { key: "level" }))?;
    if rows.is_empty() {
        return Err(level.place(Code::MissingRows { key: "level" }));
    }
    add_level(rules, title, &rows, level, reading)
}
