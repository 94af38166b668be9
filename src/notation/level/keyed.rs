//! A section of puzzle text with the keys `rules:` and `level:`.

use super::cells::{add_level, is_symbol};
use super::rows::{self, Row};
use crate::message::{Code, Message};
use crate::notation::Reading;
use crate::notation::entry::{self, Entry};
use crate::notation::line::{self, Glyph, Line, Source};
use crate::puzzle::{AnyPuzzle, LevelRules, MAX_LEVEL_SIDE};

const KEYS: [&str; 4] = ["level", "rules", "title", "format"];

fn key_of(&(number, original): &Source) -> Option<String> {
    // Most lines of a large input are rows, and need not be folded.
    if original.is_ascii() && !original.contains(':') {
        return None;
    }
    Entry::of(&Line::new(original, number).glyphs).map(|entry| entry.name.to_ascii_lowercase())
}

/// Beside `moves:`, a `level:` line is only an unknown key of a board.
pub fn is_section(lines: &[Source]) -> bool {
    let has = |name: &str| lines.iter().filter_map(key_of).any(|key| key == name);
    has("rules") || (has("level") && !has("moves"))
}

/// Whether a `---` between these lines is a row of floor, since the rows of a level go on right below it.
pub fn goes_on_after(above: &[Source], below: &[Source]) -> bool {
    let is_row = |&(number, original): &Source| {
        let glyphs = Line::new(original, number).glyphs;
        let cells = line::unpadded(&glyphs);
        !cells.is_empty() && !entry::is_divider(cells) && cells.iter().all(|glyph| is_symbol(glyph.symbol))
    };
    let last_key = || above.iter().rev().take(2 * MAX_LEVEL_SIDE).find_map(key_of);
    below.first().is_some_and(is_row) && last_key().is_some_and(|key| key == "level")
}

fn rules_named(value: &[Glyph]) -> Result<LevelRules, Code> {
    let name = line::word(value);
    let found = LevelRules::ALL.into_iter().find(|rules| rules.name().eq_ignore_ascii_case(&name));
    found.ok_or_else(|| Code::UnknownRules { name, known: LevelRules::ALL.map(LevelRules::name).join(", ") })
}

pub fn read_section(lines: &[Source], reading: &mut Reading<AnyPuzzle>) -> Result<(), Message> {
    let mut section = Section::default();
    for line in lines.iter().map(|&(number, original)| Line::new(original, number)) {
        let Some(&first) = line::unpadded(&line.glyphs).first() else { continue };
        match Entry::of(&line.glyphs) {
            _ if entry::is_fence(&line.glyphs) => reading.note(first.place(Code::SkippedText)),
            Some(entry) => section.take_entry(&entry, line.original, first)?,
            None if section.keys.last().is_some_and(|&(key, _)| key == "level") => {
                rows::push_line(&line.glyphs, &mut section.rows_below)?;
            }
            None => return Err(first.place(Code::ExpectedKey)),
        }
    }
    section.finish(reading)
}

#[derive(Default)]
struct Section {
    /// In the order of the text, each with the start of its line.
    keys: Vec<(&'static str, Glyph)>,
    title: String,
    rules: Option<LevelRules>,
    rows_beside: Vec<Row>,
    rows_below: Vec<Row>,
}

impl Section {
    fn take_entry(&mut self, entry: &Entry, original: &str, first: Glyph) -> Result<(), Message> {
        let Some(key) = KEYS.into_iter().find(|key| key.eq_ignore_ascii_case(&entry.name)) else {
            return Err(first.place(Code::UnknownKey { name: entry.name.clone(), known: KEYS.join(", ") }));
        };
        if self.find(key).is_some() {
            return Err(first.place(Code::RepeatedKey { key }));
        }
        self.keys.push((key, first));
        match key {
            "title" => self.title = entry.title(original).map_err(|error| first.place(error))?,
            "format" => entry::check_format(entry.value()).map_err(|error| first.place(error))?,
            "rules" => self.rules = Some(rules_named(entry.value()).map_err(|error| first.place(error))?),
            _ => rows::push_line(entry.rest, &mut self.rows_beside)?,
        }
        Ok(())
    }

    fn find(&self, name: &str) -> Option<Glyph> {
        self.keys.iter().find(|&&(key, _)| key == name).map(|&(_, first)| first)
    }

    fn finish(self, reading: &mut Reading<AnyPuzzle>) -> Result<(), Message> {
        let Some(&(_, opening)) = self.keys.first() else { return Ok(()) };
        let rules = self.rules.ok_or_else(|| opening.place(Code::MissingLevelKey { key: "rules" }))?;
        let level =
            self.find("level").ok_or_else(|| opening.place(Code::MissingLevelKey { key: "level" }))?;
        let rows = rows::cells(rows::joined(self.rows_beside, self.rows_below))?;
        if rows.is_empty() {
            return Err(level.place(Code::MissingRows { key: "level" }));
        }
        add_level(rules, self.title, &rows, level, reading).map(drop)
    }
}
