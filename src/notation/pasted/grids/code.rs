//! The rows in a line of code: `"#S..#",`, `['#', 'S', ' ']` or `grid = [[0, 1], [1, 0]]`.

use super::passages::MOST_ROWS;
use crate::notation::line::{self, Glyph};

/// The line's rows, each with commas between its cells or as a string had it. `None` if the line is not code.
pub fn rows(glyphs: &[Glyph]) -> Option<Vec<Vec<Glyph>>> {
    if let Some(row) = beside_triple_quote(glyphs) {
        return Some(lines_of(row).collect());
    }
    let strings = strings(glyphs);
    if strings.iter().any(|string| string.len() > 1) {
        return Some(strings.into_iter().flat_map(lines_of).take(MOST_ROWS).collect());
    }
    if glyphs.iter().any(|glyph| opens(glyph) || closes(glyph)) {
        return Some(lists(glyphs).map(unquoted).take(MOST_ROWS).collect());
    }
    (!strings.is_empty()).then(|| vec![unquoted(glyphs)])
}

fn is_quote(glyph: &Glyph) -> bool {
    matches!(glyph.symbol, '"' | '\'' | '“' | '”' | '‘' | '’')
}

fn opens(glyph: &Glyph) -> bool {
    matches!(glyph.symbol, '[' | '{' | '(' | '【')
}

fn closes(glyph: &Glyph) -> bool {
    matches!(glyph.symbol, ']' | '}' | ')' | '】')
}

/// The first or the last row of a string of several lines may share its line with the quotes.
fn beside_triple_quote(glyphs: &[Glyph]) -> Option<&[Glyph]> {
    let at = glyphs.windows(3).position(|three| three.iter().all(is_quote))?;
    let (before, after) = (&glyphs[..at], &glyphs[at + 3..]);
    let is_opening = line::trim(before).last().is_none_or(|last| last.symbol == '=' || opens(last));
    Some(match after {
        [only] if is_opening && only.symbol == '\\' => &[],
        _ if is_opening => after,
        _ => before,
    })
}

/// What stands between each pair of quotes. A quote straight after a letter is an apostrophe.
fn strings(glyphs: &[Glyph]) -> Vec<&[Glyph]> {
    let mut strings = Vec::new();
    let mut opened = None;
    for (index, _) in glyphs.iter().enumerate().filter(|(_, glyph)| is_quote(glyph)) {
        match opened.take() {
            Some(from) => strings.push(&glyphs[from..index]),
            None if index > 0 && glyphs[index - 1].is_letter() => {}
            None => opened = Some(index + 1),
        }
    }
    strings
}

/// The parts of a string between its `\n`s.
fn lines_of(string: &[Glyph]) -> impl Iterator<Item = Vec<Glyph>> {
    let parts = string.split(|glyph| glyph.symbol == '\\').enumerate();
    let lines = parts.map(|(index, part)| match part {
        [escaped, rest @ ..] if index > 0 && matches!(escaped.symbol, 'n' | 'r') => rest,
        _ => part,
    });
    lines.filter(|line| !line.is_empty()).map(<[_]>::to_vec)
}

/// What stands in the innermost brackets, where that is more than an index such as `[3]`.
fn lists(glyphs: &[Glyph]) -> impl Iterator<Item = &[Glyph]> {
    let opened = glyphs.split(opens).skip(1);
    let insides = opened.filter_map(|rest| rest.split(closes).next());
    insides.filter(|inside| line::words(inside).nth(1).is_some()).map(line::unpadded)
}

fn unquoted(glyphs: &[Glyph]) -> Vec<Glyph> {
    glyphs.iter().filter(|glyph| !is_quote(glyph)).copied().collect()
}
