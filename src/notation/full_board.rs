//! A board with no empty cell is never what was meant. These are the ways in which people write one unawares.

use super::line::Glyph;
use crate::message::Code;
use crate::puzzle::{EMPTY, MAX_MAZE_SIDE, Setup};

const CHESSMEN: &str = "KQRBNPkqrbnp";

/// The label that plainly stands for the blank, with the note that says so, if no cell is marked as empty.
pub fn blank_label(setup: &Setup) -> Option<(&'static str, Code)> {
    if setup.cells().any(|cell| cell == EMPTY) {
        return None;
    }
    if setup.cells().any(|cell| cell == "0") {
        return Some(("0", Code::ZeroIsEmpty));
    }
    // Among letters of its own case, an x is one more of them.
    let stands_out = |x: &str, is_alike: fn(&char) -> bool| {
        let mut others = setup.labels().filter(|label| *label != x).peekable();
        let has_others = others.peek().is_some();
        has_others
            && setup.labels().any(|label| label == x)
            && others.all(|label| !label.chars().any(|symbol| is_alike(&symbol)))
    };
    let label = [("x", char::is_ascii_lowercase as fn(&char) -> bool), ("X", char::is_ascii_uppercase)]
        .into_iter()
        .find_map(|(x, is_alike)| stands_out(x, is_alike).then_some(x))?;
    Some((label, Code::XIsEmpty { label }))
}

/// Rows in the notation of chess, where a digit counts empty cells, spelt out. `None` unless they all are.
pub fn spelt_from_fen(rows: &[Vec<Glyph>]) -> Option<Vec<Vec<Glyph>>> {
    let mut spelt: Vec<Vec<Glyph>> = Vec::new();
    for row in rows {
        let mut cells = Vec::new();
        let mut after_digit = false;
        for &glyph in row.iter().filter(|glyph| !glyph.is_separator()) {
            match glyph.symbol.to_digit(10) {
                Some(count @ 1..) if !after_digit => {
                    cells.extend(vec![Glyph { symbol: '.', ..glyph }; count as usize])
                }
                None if CHESSMEN.contains(glyph.symbol) || glyph.symbol == '#' => cells.push(glyph),
                _ => return None,
            }
            after_digit = glyph.is_digit();
            if cells.len() > MAX_MAZE_SIDE {
                return None;
            }
        }
        spelt.push(cells);
    }
    let has = |test: fn(&Glyph) -> bool| spelt.iter().flatten().any(test);
    let is_rectangle = spelt.iter().all(|row| row.len() == spelt[0].len());
    (is_rectangle && has(Glyph::is_empty_mark) && has(|glyph| glyph.is_letter())).then_some(spelt)
}
