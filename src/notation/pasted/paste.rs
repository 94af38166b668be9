//! What each reader is offered: the text as lines, and as rows of numbers.

use super::numbers::Numbers;
use super::read_line::ReadLine;
use crate::message::Message;
use crate::notation::line::{self, Glyph, Line};
use std::cell::OnceCell;

pub struct Paste<'a> {
    text: &'a str,
    read_line: Option<ReadLine>,
    numbers: OnceCell<Result<Numbers, Message>>,
}

impl<'a> Paste<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, read_line: ReadLine::in_text(text), numbers: OnceCell::new() }
    }

    pub fn read_line(&self) -> Option<&ReadLine> {
        self.read_line.as_ref()
    }

    /// Every line but the `read:` line. They are not stored, since they are many times the text's size.
    pub fn lines(&self) -> impl Iterator<Item = Line<'a>> + use<'a> {
        self.numbered_lines().map(|(number, original)| Line::new(original, number))
    }

    /// The text's lines, with the quotes that tell a row from a cell in code.
    pub fn quoted_lines(&self) -> impl Iterator<Item = Vec<Glyph>> + use<'a> {
        self.numbered_lines().map(|(number, original)| line::glyphs_of(original, number))
    }

    /// Whether it has two symbols that could label a block. Thousands of boards of 0 and 1 need no closer look.
    pub fn has_labels(&self) -> bool {
        self.text.chars().filter(|&symbol| symbol > '1').nth(1).is_some()
    }

    /// Whether it could have a player, a box or Pacman's walls. Most boards need no closer look.
    pub fn may_have_levels(&self) -> bool {
        !self.text.is_ascii() || self.text.contains(['@', '+', '$', 'P', '%'])
    }

    pub fn numbered_lines(&self) -> impl Iterator<Item = (u32, &'a str)> + use<'a> {
        let has_read_line = self.read_line.is_some();
        line::numbered(self.text)
            .filter(move |&(number, original)| !has_read_line || ReadLine::of(original, number).is_none())
    }

    /// The rows of numbers, split when first asked for.
    pub fn numbers(&self) -> Result<&Numbers, Message> {
        let numbers = self.numbers.get_or_init(|| Numbers::split(self.lines().map(|line| line.glyphs)));
        numbers.as_ref().map_err(Message::clone)
    }
}
