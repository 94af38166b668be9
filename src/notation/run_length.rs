//! Run lengths, as Sokoban files have them: `3#` is `###`, `2(#-)` is `#-#-`, and `|` ends a row.

use super::rows::too_large;
use crate::message::{Code, Message};
use crate::notation::line::Glyph;
use crate::puzzle::MAX_LEVEL_SIDE;

/// The largest level, with the end of each row.
const MOST_GLYPHS: usize = (MAX_LEVEL_SIDE + 1) * MAX_LEVEL_SIDE;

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

/// The line with every run spelt out, and `/` between its rows.
pub fn spelt_out(glyphs: &[Glyph]) -> Result<Vec<Glyph>, Message> {
    if !glyphs.iter().any(is_mark) {
        return Ok(glyphs.to_vec());
    }
    let mut spelt = Vec::new();
    let mut groups = Vec::new();
    let mut number: Option<usize> = None;
    for &glyph in glyphs {
        if let Some(digit) = glyph.symbol.to_digit(10) {
            number = Some((10 * number.unwrap_or(0) + digit as usize).min(MOST_GLYPHS + 1));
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
        if start + count * run.len() > MOST_GLYPHS {
            return Err(too_large(glyph));
        }
        for _ in (1..count).take_while(|_| !run.is_empty()) {
            spelt.extend_from_within(run.clone());
        }
    }
    let unfinished = groups.first().map(|group| &group.bracket).or(number.and(glyphs.last()));
    unfinished.map_or(Ok(spelt), |glyph| Err(glyph.place(Code::BadRunLength)))
}
