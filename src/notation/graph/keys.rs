//! The lines of a graph's text that have one of our keys. They may stand beside any form of graph.

use super::Sketch;
use super::token::{self, Cursor, Kind, Token, joined};
use crate::message::{Code, Message};
use crate::notation::entry::{self, Entry};
use crate::notation::line::{self, Glyph, Line, Source};

#[derive(Clone, Copy, PartialEq)]
pub enum Key {
    Edges,
    Start,
    Goal,
    Estimates,
    Places,
    Title,
    Format,
}

const KEYS: [(&str, Key); 7] = [
    ("edges", Key::Edges),
    ("start", Key::Start),
    ("goal", Key::Goal),
    ("h", Key::Estimates),
    ("at", Key::Places),
    ("title", Key::Title),
    ("format", Key::Format),
];

pub fn unknown_key(name: &Token) -> Message {
    let known = KEYS.map(|(name, _)| name).join(", ");
    name.place(Code::UnknownKey { name: name.text.clone(), known })
}

/// A line that begins with a key.
pub struct KeyLine {
    pub key: Key,
    pub name: &'static str,
    pub first: Glyph,
    pub value: Vec<Glyph>,
    title: Result<String, Message>,
}

impl KeyLine {
    pub fn of((number, original): Source) -> Option<Self> {
        if !line::has_colon(original) {
            return None;
        }
        // A spreadsheet puts a line that has commas in quotes. Any other quotes belong to names.
        let unquoted = Line::new(original, number);
        let quoted = line::glyphs_of(original, number);
        let is_one_field = || {
            let fields = token::tokens(line::unpadded(&quoted));
            fields.len() == 1 || fields.first().is_some_and(|first| first.text.ends_with(':'))
        };
        let is_saved = original.starts_with('"') && is_one_field();
        let entry = Entry::of(if is_saved { &unquoted.glyphs } else { &quoted })?;
        let (name, key) = KEYS.into_iter().find(|(name, _)| name.eq_ignore_ascii_case(&entry.name))?;
        let title = if key == Key::Title { entry.title(original) } else { Ok(String::new()) };
        Some(Self { key, name, first: line::trim(&quoted)[0], value: entry.value().to_vec(), title })
    }

    /// The key that lines such as `h(A) = 3` belong to, though it is not written.
    pub fn of_estimates(first: Glyph) -> Self {
        Self { key: Key::Estimates, name: "h", first, value: Vec::new(), title: Ok(String::new()) }
    }

    pub fn is_table(&self) -> bool {
        matches!(self.key, Key::Estimates | Key::Places)
    }
}

pub fn is_edges_line(source: Source) -> bool {
    KeyLine::of(source).is_some_and(|line| line.key == Key::Edges)
}

/// What a key gives takes the place of what the form itself said.
pub fn apply(keys: Vec<KeyLine>, sketch: &mut Sketch) -> Result<(), Message> {
    for KeyLine { key, first, value, title, .. } in keys {
        match key {
            Key::Edges => {}
            Key::Title => sketch.title = title.map_err(|error| first.place(error))?,
            Key::Format => entry::check_format(line::trim(&value)).map_err(|error| first.place(error))?,
            Key::Start => sketch.start = Some(names(&value, sketch)),
            Key::Goal => sketch.goals = Some(names(&value, sketch)),
            Key::Estimates => {
                let estimate = |(name, [h]): (Token, [Token; 1])| Ok((name, h.estimate()?));
                let table = table(&value, Code::BadEstimates)?;
                sketch.estimates = table.into_iter().map(estimate).collect::<Result<_, Message>>()?;
            }
            Key::Places => {
                let place =
                    |(name, [x, y]): (Token, [Token; 2])| Ok((name, [coordinate(&x)?, coordinate(&y)?]));
                let table = table(&value, Code::BadPlaces)?;
                sketch.places = table.into_iter().map(place).collect::<Result<_, Message>>()?;
            }
        }
    }
    Ok(())
}

fn is_separator(token: &Token) -> bool {
    matches!(token.kind, Kind::Sign(',' | ';' | '、' | '\t' | '[' | ']' | '{' | '}'))
}

/// Names with commas between them. Spaces separate them too, unless the words together are a node's name.
fn names(value: &[Glyph], sketch: &Sketch) -> Vec<Token> {
    let tokens = token::tokens(value);
    let items = tokens.split(is_separator).filter(|item| !item.is_empty());
    let names_in = |item: &[Token]| {
        let are_several = !sketch.has(&joined(item).text) && item.iter().all(|name| sketch.has(&name.text));
        if are_several { item.to_vec() } else { vec![joined(item)] }
    };
    items.flat_map(names_in).collect()
}

/// Entries such as `A=1 2`, `A 1 2` or `h(A) = 1`: a name and `N` numbers.
fn table<const N: usize>(value: &[Glyph], fault: Code) -> Result<Vec<(Token, [Token; N])>, Message> {
    let tokens = token::tokens(value);
    let mut cursor = Cursor { tokens: &tokens, index: 0 };
    let mut entries = Vec::new();
    loop {
        cursor.skip(|token| is_separator(token) || token.is('(') || token.is(')'));
        let Some(first) = cursor.peek() else { return Ok(entries) };
        match entry_name(&mut cursor).zip(entry_numbers(&mut cursor)) {
            Some(entry) => entries.push(entry),
            None => return Err(first.place(fault)),
        }
    }
}

/// A name ends at `=` or `:`. Where there is no such sign, it ends before a number.
fn entry_name(cursor: &mut Cursor) -> Option<Token> {
    let item = cursor.tokens[cursor.index..].split(is_separator).next()?;
    let sign = item.iter().position(|token| token.is('=') || token.is(':'));
    let before_number =
        || 1 + item.iter().skip(1).take_while(|token| !token.is_numeral() && !token.is('(')).count();
    let length = sign.unwrap_or_else(before_number);
    cursor.index += length + usize::from(sign.is_some());
    let name = match &item[..length] {
        [h, opening, name @ .., closing] if h.is_word("h") && opening.is('(') && closing.is(')') => name,
        name => name,
    };
    (!name.is_empty()).then(|| joined(name))
}

fn entry_numbers<const N: usize>(cursor: &mut Cursor) -> Option<[Token; N]> {
    let next = |_| {
        cursor.skip(|token| is_separator(token) || token.is('('));
        cursor.take_if(Token::is_name).cloned()
    };
    (0..N).map(next).collect::<Option<Vec<_>>>()?.try_into().ok()
}

fn coordinate(number: &Token) -> Result<f64, Message> {
    number.text.parse().ok().filter(|_| number.is_numeral()).ok_or_else(|| number.place(Code::BadPlaces))
}
