//! Run lengths, as Sokoban files have them in levels and in solutions: `3#` is `###`, `2(rU)` is `rUrU`, and
//! `|` ends a row.

use super::line::Glyph;
use crate::message::{Code, Message};

pub fn is_mark(glyph: &Glyph) -> bool {
    glyph.is_digit() || matches!(glyph.symbol, '|' | '(' | ')')
}

/// A bracket that has not been closed yet.
struct Group {
    bracket: Glyph,
    count: usize,
    /// How many glyphs come before it.
    start: usize,
}

/// The line with every run spelt out, and `/` between its rows. If that would be more than `most` glyphs,
/// `too_long` makes the error.
pub fn spelt_out(
    glyphs: &[Glyph],
    most: usize,
    too_long: fn(Glyph) -> Message,
) -> Result<Vec<Glyph>, Message> {
    if !glyphs.iter().any(is_mark) {
        return Ok(glyphs.to_vec());
    }
    let mut spelt = Vec::new();
    let mut groups = Vec::new();
    let mut number: Option<usize> = None;
    for &glyph in glyphs {
        if let Some(digit) = glyph.symbol.to_digit(10) {
            number = Some((10 * number.unwrap_or(0) + digit as usize).min(most + 1));
            continue;
        }
        let start = spelt.len();
        let (start, count) = match (glyph.symbol, number.take()) {
            (_, Some(0)) | (')' | '|', Some(_)) => return Err(glyph.place(Code::BadRunLength)),
            ('(', count) => {
                groups.push(Group { bracket: glyph, count: count.unwrap_or(1), start });
                continue;
            }
            (')', None) => {
                let group = groups.pop().ok_or_else(|| glyph.place(Code::BadRunLength))?;
                (group.start, group.count)
            }
            (symbol, count) => {
                spelt.push(if symbol == '|' { glyph.respelt('/') } else { glyph });
                (start, count.unwrap_or(1))
            }
        };
        let run = start..spelt.len();
        if count.saturating_mul(run.len()).saturating_add(start) > most {
            return Err(too_long(glyph));
        }
        for _ in (1..count).take_while(|_| !run.is_empty()) {
            spelt.extend_from_within(run.clone());
        }
    }
    let unfinished = groups.first().map(|group| &group.bracket).or(number.and(glyphs.last()));
    unfinished.map_or(Ok(spelt), |glyph| Err(glyph.place(Code::BadRunLength)))
}
