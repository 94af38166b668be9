//! The lines of a graph's text that have one of our keys. They may stand beside any form of graph.

use super::Sketch;
use super::token::{self, Kind, Token, joined};
use crate::message::{Code, Message};
use crate::notation::entry::{self, Entry};
use crate::notation::line::{self, Glyph, Line};

/// A line's number and text.
pub type Source<'a> = (u32, &'a str);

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
    name: &'static str,
    first: Glyph,
    pub value: Vec<Glyph>,
    title: Result<String, Message>,
}

impl KeyLine {
    pub fn of((number, original): Source) -> Option<Self> {
        if !original.contains([':', '：']) {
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
}

pub fn is_edges_line(source: Source) -> bool {
    KeyLine::of(source).is_some_and(|line| line.key == Key::Edges)
}

/// A text, taken apart into its keys and the lines that describe the edges.
#[derive(Default)]
pub struct Parts {
    keys: Vec<KeyLine>,
    pub body: Vec<Vec<Glyph>>,
}

impl Parts {
    pub fn of<'a>(lines: impl Iterator<Item = Source<'a>>) -> Result<Self, Message> {
        let mut parts = Self::default();
        // Whether the last key had nothing after its colon, and so has its value on the next lines.
        let mut awaits_value = false;
        for source @ (number, original) in lines {
            if let Some(mut keyed) = KeyLine::of(source) {
                if parts.keys.iter().any(|known| known.key == keyed.key) {
                    return Err(keyed.first.place(Code::RepeatedKey { key: keyed.name }));
                }
                awaits_value = keyed.value.is_empty() && !matches!(keyed.key, Key::Edges | Key::Title);
                if keyed.key == Key::Edges {
                    parts.body.push(std::mem::take(&mut keyed.value));
                }
                parts.keys.push(keyed);
                continue;
            }
            let glyphs = line::glyphs_of(original, number);
            if entry::is_fence(&glyphs) {
                continue;
            }
            let is_table = |key| matches!(key, Key::Estimates | Key::Places);
            let has_values = line::has(&glyphs, '=') && !line::has(&glyphs, '{') && !line::has(&glyphs, '[');
            match parts.keys.last_mut() {
                Some(last) if awaits_value || is_table(last.key) && has_values => {
                    last.value.extend(glyphs.first().map(|first| first.respelt(',')));
                    last.value.extend(glyphs);
                }
                _ => parts.body.push(glyphs),
            }
        }
        Ok(parts)
    }

    /// What a key gives takes the place of what the form itself said.
    pub fn add_to(self, sketch: &mut Sketch) -> Result<(), Message> {
        for KeyLine { key, first, value, title, .. } in self.keys {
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

/// Entries such as `A=1 2`: a name, a sign, and `N` numbers.
fn table<const N: usize>(value: &[Glyph], fault: Code) -> Result<Vec<(Token, [Token; N])>, Message> {
    let tokens = token::tokens(value);
    let is_filler = |token: &Token| is_separator(token) || token.is('(') || token.is(')');
    let mut rest = &tokens[..];
    let mut entries = Vec::new();
    while let Some(start) = rest.iter().position(|token| !is_separator(token)) {
        rest = &rest[start..];
        let item = rest.split(is_separator).next().unwrap_or_default();
        // With no sign, the name is one word.
        let sign = item.iter().position(|token| token.is('=') || token.is(':'));
        let (name, after) = sign.map_or((&rest[..1], 1), |sign| (&rest[..sign], sign + 1));
        let values: Vec<usize> =
            (after..rest.len()).filter(|&index| !is_filler(&rest[index])).take(N).collect();
        let numbers: Vec<Token> = values.iter().map(|&index| rest[index].clone()).collect();
        let numbers = <[Token; N]>::try_from(numbers).ok().filter(|all| all.iter().all(Token::is_name));
        let Some(numbers) = numbers.filter(|_| !name.is_empty()) else { return Err(rest[0].place(fault)) };
        entries.push((joined(name), numbers));
        rest = &rest[values[N - 1] + 1..];
        rest = if rest.first().is_some_and(|token| token.is(')')) { &rest[1..] } else { rest };
    }
    Ok(entries)
}

fn coordinate(number: &Token) -> Result<f64, Message> {
    number.text.parse().ok().filter(|_| number.is_numeral()).ok_or_else(|| number.place(Code::BadPlaces))
}
