//! The lines that all puzzle text has: a key and its value, and the rules that stand round sections.

use super::line::{self, Glyph};
use super::written;
use crate::message::{Code, Message};

/// A line, cut at its first colon.
pub struct Entry<'a> {
    pub name: String,
    colon: Glyph,
    pub rest: &'a [Glyph],
}

impl<'a> Entry<'a> {
    pub fn of(glyphs: &'a [Glyph]) -> Option<Self> {
        let index = glyphs.iter().position(|glyph| glyph.symbol == ':')?;
        let name = line::word(line::trim(&glyphs[..index]));
        Some(Self { name, colon: glyphs[index], rest: &glyphs[index + 1..] })
    }

    pub fn value(&self) -> &'a [Glyph] {
        line::unpadded(self.rest)
    }

    /// What follows the colon as a title, with its characters as they were typed in `original`.
    pub fn title(&self, original: &str) -> Result<String, Message> {
        let mut symbols: Vec<char> = original.chars().collect();
        // A spreadsheet that quotes the key also puts a quote and padding after the value.
        if original.starts_with('"') {
            let last = self.value().last().unwrap_or(&self.colon);
            symbols.truncate(last.column as usize);
        }
        let typed: String = symbols.into_iter().skip(self.colon.column as usize).collect();
        written::title(&typed).map(String::from)
    }
}

pub fn check_format(value: &[Glyph]) -> Result<(), Code> {
    let format = line::word(value);
    if ["1", "2", "3"].contains(&format.as_str()) { Ok(()) } else { Err(Code::UnknownFormat { format }) }
}

fn opens_with_three(glyphs: &[Glyph], symbol: char) -> bool {
    matches!(glyphs, [a, b, c, ..] if [a.symbol, b.symbol, c.symbol] == [symbol; 3])
}

/// Whether a line is the `---` between two puzzles.
pub fn is_divider(glyphs: &[Glyph]) -> bool {
    let content = line::unpadded(glyphs);
    opens_with_three(content, '-') && content.len() == 3
}

/// Whether a line opens or closes a block of code in Markdown.
pub fn is_fence(glyphs: &[Glyph]) -> bool {
    ['`', '~'].into_iter().any(|symbol| opens_with_three(line::trim(glyphs), symbol))
}
