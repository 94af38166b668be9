//! A graph's text, taken apart into its keys and the lines that describe the edges.

use super::keys::{Key, KeyLine};
use super::token::{self, Token};
use crate::message::{Code, Message};
use crate::notation::entry;
use crate::notation::line::{self, Glyph, Source};
use std::collections::BTreeSet;

/// A text is judged by this many of its first lines.
const SAMPLE: usize = 32;
/// No edge needs a longer line, in bytes.
const LONGEST_LINE: usize = 1000;

#[derive(Default)]
pub struct Parts {
    pub keys: Vec<KeyLine>,
    pub body: Vec<Vec<Glyph>>,
    /// Whether the last key had nothing after its colon, and so has its value on the next lines.
    awaits_value: bool,
    /// How many braces the body has opened and not yet closed.
    open_braces: usize,
    /// Whether the body has lines such as `A: B H`.
    lists_neighbours: bool,
    /// Which of `h` and `H` those lines name as a neighbour.
    nodes_named_h: BTreeSet<String>,
}

impl Parts {
    pub fn of(lines: &[Source]) -> Self {
        let mut parts = Self::default();
        lines.iter().for_each(|&source| parts.look_for_node_h(source));
        for &source @ (number, original) in lines {
            let glyphs = line::glyphs_of(original, number);
            match KeyLine::of(source) {
                Some(keyed) if !parts.only_looks_keyed(&keyed, &glyphs) => parts.add_key(keyed),
                _ if entry::is_fence(&glyphs) => {}
                _ => parts.add_line(glyphs),
            }
        }
        parts
    }

    /// The parts of a text's first lines, which are enough to tell its form by.
    pub fn sample(text: &str) -> Self {
        let lines = line::numbered(text).filter(|(_, original)| !original.trim().is_empty()).take(SAMPLE);
        let short: Vec<Source> = lines.filter(|(_, original)| original.len() <= LONGEST_LINE).collect();
        Self::of(&short)
    }

    pub fn refuse_repeated_keys(&self) -> Result<(), Message> {
        for (index, keyed) in self.keys.iter().enumerate() {
            if self.keys[..index].iter().any(|earlier| earlier.key == keyed.key) {
                return Err(keyed.first.place(Code::RepeatedKey { key: keyed.name }));
            }
        }
        Ok(())
    }

    fn look_for_node_h(&mut self, source @ (number, original): Source) {
        if !line::has_colon(original) || KeyLine::of(source).is_some() {
            return;
        }
        let tokens = token::tokens(&line::glyphs_of(original, number));
        let neighbours: Vec<&Token> = tokens.iter().skip_while(|token| !token.is(':')).collect();
        self.lists_neighbours |= neighbours.iter().any(|token| token.is_name() && !token.is_numeral());
        let named_h = neighbours.into_iter().filter(|token| token.is_word("h"));
        self.nodes_named_h.extend(named_h.map(|token| token.text.clone()));
    }

    /// `H:` begins the line of a node in a dict, a list of neighbours or a table. `h: dict = {` is Python.
    fn only_looks_keyed(&self, keyed: &KeyLine, glyphs: &[Glyph]) -> bool {
        if keyed.key != Key::Estimates {
            return false;
        }
        let value = token::tokens(&keyed.value);
        let is_code = self.open_braces > 0 || value.windows(2).any(|pair| pair[0].is('=') && pair[1].is('{'));
        let is_in_table = self.awaits_value && self.keys.last().is_some_and(KeyLine::is_table);
        let is_entry = is_in_table && !value.is_empty() && value.iter().all(Token::is_numeral);
        let is_neighbour = self.nodes_named_h.contains(&keyed.first.symbol.to_string());
        let has_names_alone = !value.is_empty() && !value.iter().any(Token::is_numeral);
        let is_node = self.lists_neighbours && !line::has(glyphs, '=') && (is_neighbour || has_names_alone);
        is_code || is_entry || is_node
    }

    fn add_key(&mut self, mut keyed: KeyLine) {
        self.awaits_value = keyed.value.is_empty() && !matches!(keyed.key, Key::Edges | Key::Title);
        if keyed.key == Key::Edges {
            self.body.push(std::mem::take(&mut keyed.value));
        }
        self.keys.push(keyed);
    }

    /// Adds a line that has no key to the value of the last key, or else to the body.
    fn add_line(&mut self, glyphs: Vec<Glyph>) {
        // Most lines are edges, and need not be taken apart to see that they belong to the body.
        let may_be_value = self.awaits_value || self.keys.last().is_some_and(KeyLine::is_table);
        if !may_be_value && !glyphs.iter().any(|glyph| matches!(glyph.symbol, '{' | '}' | '=')) {
            self.body.push(glyphs);
            return;
        }
        let tokens = token::tokens(&glyphs);
        let is_in_table = self.keys.last().is_some_and(|last| last.key == Key::Estimates);
        if self.open_braces == 0 && is_call_of_h(&tokens) && !is_in_table {
            self.keys.push(KeyLine::of_estimates(tokens[0].first));
        }
        match self.keys.last_mut() {
            Some(last) if continues(last, &tokens, self.awaits_value) => {
                last.value.extend(glyphs.first().map(|first| first.respelt(',')));
                last.value.extend(glyphs);
            }
            _ => {
                let count = |brace| tokens.iter().filter(|token| token.is(brace)).count();
                self.open_braces = (self.open_braces + count('{')).saturating_sub(count('}'));
                self.awaits_value &= tokens.is_empty();
                self.body.push(glyphs);
            }
        }
    }
}

/// Whether a line begins as `h(A) = 3` does.
fn is_call_of_h(tokens: &[Token]) -> bool {
    let has_value = tokens.windows(2).any(|pair| pair[0].is(')') && pair[1].is('='));
    matches!(tokens, [h, bracket, ..] if h.is_word("h") && bracket.is('(')) && has_value
}

/// Whether a line holds more of the value of the key above it.
fn continues(key: &KeyLine, tokens: &[Token], awaits_value: bool) -> bool {
    let has = |sign| tokens.iter().any(|token| token.is(sign));
    let names: Vec<&Token> = tokens.iter().filter(|token| token.is_name()).collect();
    if tokens.iter().any(Token::is_arrow) {
        return false;
    }
    if key.is_table() {
        return awaits_value || has('=') && !has('{') && !has('[');
    }
    let is_edge = matches!(names[..], [_, _, cost] if cost.is_numeral());
    let is_first = key.value.iter().all(Glyph::is_separator);
    awaits_value && !is_edge && !has(':') && !has('{') && (is_first || names.len() <= 1)
}
