//! Tells the numbers in a line from prose, and prose from a mistyped row.

use crate::notation::line::{self, Glyph};

/// After a lead-in, this many 0s and 1s are a board and not a figure in a sentence.
const FEWEST_BITS: usize = 12;

pub fn is_row_end(glyph: &Glyph) -> bool {
    matches!(glyph.symbol, '/' | '[' | ']' | '(' | ')' | '{' | '}' | '【' | '】')
}

pub fn is_bar(glyph: &Glyph) -> bool {
    matches!(glyph.symbol, '|' | '│' | '┃' | '║')
}

/// A line such as `+---+---+`, which is drawn between rows.
pub fn is_border(glyphs: &[Glyph]) -> bool {
    let is_drawn = |glyph: &Glyph| matches!(glyph.symbol, '-' | '+' | '=' | '|' | ':' | '─'..='╿');
    glyphs.iter().any(is_drawn) && glyphs.iter().all(|glyph| is_drawn(glyph) || glyph.is_space())
}

pub fn is_data(glyph: &Glyph) -> bool {
    glyph.is_digit()
        || glyph.is_separator()
        || glyph.is_empty_mark()
        || is_row_end(glyph)
        || glyph.symbol == '|'
}

/// The part of a line that holds cells: all, nothing, or what follows a lead-in such as `board =`.
pub fn data_of(glyphs: &[Glyph]) -> &[Glyph] {
    let Some(last) = glyphs.iter().rposition(|glyph| !is_data(glyph)) else {
        let only_marks = glyphs.iter().any(Glyph::is_empty_mark) && !glyphs.iter().any(Glyph::is_digit);
        return if only_marks { &[] } else { glyphs };
    };
    let has_lead_in = matches!(glyphs[last].symbol, ':' | '=');
    let tail = line::trim(&glyphs[last + 1..]);
    let bits = tail.iter().filter(|glyph| matches!(glyph.symbol, '0' | '1')).count();
    let is_board = line::has(tail, '[') || bits >= FEWEST_BITS;
    if has_lead_in && is_board { tail } else { &[] }
}

/// A spreadsheet's row is measured in fields, and any other line in symbols.
pub fn length(glyphs: &[Glyph]) -> usize {
    let count = fields(glyphs).count();
    if count > 2 { count } else { glyphs.len() }
}

/// The one symbol that keeps a line from being a row.
pub fn odd_symbol(glyphs: &[Glyph]) -> Option<Glyph> {
    let odd = only(glyphs.iter().filter(|glyph| !is_data(glyph)))?;
    let is_minus_sign = odd.symbol == '-' && odd.column == glyphs[0].column;
    let digits = glyphs.iter().filter(|glyph| glyph.is_digit()).count();
    (digits >= 2 && !is_minus_sign).then_some(*odd)
}

/// The symbol in the one field, such as `#N/A`, that keeps a line from being a spreadsheet's row.
pub fn odd_field(glyphs: &[Glyph]) -> Option<Glyph> {
    let odd = only(fields(glyphs).filter_map(|field| field.iter().find(|glyph| !is_data(glyph))))?;
    let is_number = |field: &&[Glyph]| field.iter().all(is_data) && field.iter().any(Glyph::is_digit);
    let numbers = fields(glyphs).filter(is_number).count();
    (numbers >= 2).then_some(*odd)
}

pub fn fields(glyphs: &[Glyph]) -> impl Iterator<Item = &[Glyph]> {
    glyphs.split(|glyph| matches!(glyph.symbol, ',' | ';' | '\t'))
}

/// The item, if there is exactly one.
fn only<T>(mut items: impl Iterator<Item = T>) -> Option<T> {
    let first = items.next()?;
    items.next().is_none().then_some(first)
}
