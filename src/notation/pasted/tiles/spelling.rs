//! Respells the ways of writing a tile, a blank and a border as plain numbers, `_` and commas.

use crate::notation::line::{self, Glyph};
use crate::notation::pasted::numbers::whole_part;
use crate::notation::pasted::prose::{self, is_bar};

const BLANKS: [&str; 10] = ["x", "-1", "−1", "-", "b", "?", "□", "none", "null", "nan"];
/// A fifteen-puzzle in hex has a digit for each cell.
const HEX_CELLS: usize = 16;
/// Hex takes four times the room once it is respelt, so a line that is far too long for a few boards is left as it is.
const LONGEST_HEX_LINE: usize = 10_000;

fn ends_word(glyph: &Glyph) -> bool {
    glyph.is_separator() || prose::is_row_end(glyph) || glyph.symbol == '='
}

/// Bars become commas, so that a gap between two is an empty field.
fn without_bars(glyphs: &[Glyph]) -> Vec<Glyph> {
    let cells = match line::trim(glyphs) {
        [first, inner @ .., last] if is_bar(first) && is_bar(last) => inner,
        _ => glyphs,
    };
    cells.iter().map(|&glyph| if is_bar(&glyph) { glyph.respelt(',') } else { glyph }).collect()
}

fn is_x(glyph: &Glyph) -> bool {
    glyph.symbol.eq_ignore_ascii_case(&'x')
}

/// Whether a symbol among digits is their blank, as in `4x2` or `b12`.
fn is_blank_letter(glyph: &Glyph) -> bool {
    is_x(glyph) || glyph.symbol == 'b'
}

/// Each hex digit as a number of its own.
fn push_hex(glyphs: &[Glyph], plain: &mut Vec<Glyph>) {
    for &glyph in glyphs {
        match glyph.symbol.to_digit(16) {
            Some(value) => plain.extend(format!(" {value} ").chars().map(|symbol| glyph.respelt(symbol))),
            None if is_x(&glyph) => plain.extend(" _ ".chars().map(|symbol| glyph.respelt(symbol))),
            None => plain.push(glyph),
        }
    }
}

/// The digits of a word that is a whole board in hex, with or without `0x`.
fn hex_board(word: &[Glyph]) -> Option<&[Glyph]> {
    let digits = match word {
        [zero, x, digits @ ..] if zero.symbol == '0' && is_x(x) && digits.len() == HEX_CELLS => digits,
        _ => word,
    };
    let is_hex = digits.len() == HEX_CELLS && digits.iter().all(|glyph| glyph.symbol.is_ascii_hexdigit());
    (is_hex && !digits.iter().all(Glyph::is_digit)).then_some(digits)
}

/// Whether a line could be a row of tiles in hex, such as `9 A B C` or `def0`.
pub fn could_be_hex(glyphs: &[Glyph]) -> bool {
    glyphs.len() <= LONGEST_HEX_LINE
        && glyphs.iter().all(|glyph| {
            glyph.symbol.is_ascii_hexdigit() || is_x(glyph) || is_bar(glyph) || prose::is_data(glyph)
        })
}

/// `in_hex` is whether the input's rows use the letters A to F for 10 to 15.
pub fn plain(glyphs: &[Glyph], in_hex: bool) -> Vec<Glyph> {
    let mut glyphs = without_bars(glyphs);
    glyphs.retain(|glyph| !matches!(glyph.symbol, '\'' | '"' | '‘' | '’' | '“' | '”'));
    let words = || glyphs.split(ends_word).filter(|word| !word.is_empty());
    // Alone, `12.` is a row with its blank last, and `-1` is a judge's answer.
    let has_decimals = words().filter_map(whole_part).nth(1).is_some();
    let has_several = words().nth(1).is_some();
    let is_hex_row = in_hex && could_be_hex(&glyphs);

    let mut plain = Vec::with_capacity(glyphs.len());
    for part in glyphs.split_inclusive(ends_word) {
        let (word, end) = part.split_at(part.len() - usize::from(part.last().is_some_and(ends_word)));
        let blank = |&glyph: &Glyph| if is_blank_letter(&glyph) { glyph.respelt('_') } else { glyph };
        if let Some(digits) = hex_board(word) {
            plain.push(word[0].respelt('['));
            push_hex(digits, &mut plain);
            plain.push(word[0].respelt(']'));
        } else if is_hex_row {
            push_hex(word, &mut plain);
        } else if has_several && BLANKS.contains(&line::word(word).to_ascii_lowercase().as_str()) {
            plain.push(word[0].respelt('_'));
        } else if word.len() > 2
            && word.iter().filter(|glyph| !glyph.is_digit()).count() == 1
            && word.iter().any(is_blank_letter)
        {
            plain.extend(word.iter().map(blank));
        } else {
            plain.extend(whole_part(word).filter(|_| has_decimals).unwrap_or(word));
        }
        plain.extend(end);
    }
    plain
}
