//! What each reader is offered: the text as lines, and as rows of numbers.

use super::numbers::Numbers;
use crate::message::Message;
use crate::notation::line::{self, Line};
use std::cell::OnceCell;

pub struct Paste<'a> {
    text: &'a str,
    numbers: OnceCell<Result<Numbers, Message>>,
}

impl<'a> Paste<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, numbers: OnceCell::new() }
    }

    /// Every line, with nothing skipped. They are not stored, since they are many times the text's size.
    pub fn lines(&self) -> impl Iterator<Item = Line<'a>> {
        line::lines(self.text)
    }

    /// The rows of numbers, split when first asked for. A form with letters never asks, so it is not
    /// refused for having them.
    pub fn numbers(&self) -> Result<&Numbers, Message> {
        let numbers = self.numbers.get_or_init(|| Numbers::split(self.lines().map(|line| line.glyphs)));
        numbers.as_ref().map_err(Message::clone)
    }
}
