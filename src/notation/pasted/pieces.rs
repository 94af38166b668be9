//! Two grids of pieces. They cannot be solved as they are, since nothing says how the pieces move.

use super::candidate::{Fault, Verdict};
use super::paste::Paste;
use crate::message::Code;
use crate::notation::line::{self, Glyph};
use crate::puzzle::{MAX_CELLS, Movement};

pub fn read(paste: &Paste) -> Verdict {
    let is_cell = |glyph: &Glyph| glyph.is_letter_or_number() || glyph.is_empty_mark() || glyph.symbol == '#';
    let mut cells = Vec::new();
    for line in paste.lines() {
        let row =
            line::trim(&line.glyphs).iter().filter(|glyph| !glyph.is_separator() && glyph.symbol != '/');
        if row.clone().all(is_cell) {
            cells.extend(row.take(2 * MAX_CELLS + 1).copied());
        }
        if cells.len() > 2 * MAX_CELLS {
            return Ok(Vec::new());
        }
    }
    // A start and a goal have the same pieces, which two halves of any prose do not.
    let (start, goal) = cells.split_at(cells.len() / 2);
    let count = |half: &[Glyph], symbol: char| half.iter().filter(|glyph| glyph.symbol == symbol).count();
    let is_balanced = cells.iter().all(|glyph| count(start, glyph.symbol) == count(goal, glyph.symbol));
    let has_piece = cells.iter().any(|glyph| glyph.is_letter());
    // Numbered tiles in hex have letters too, and how they move is known.
    let has_tiles = cells.iter().any(|glyph| matches!(glyph.symbol, '2'..='9'));
    if !is_balanced || !has_piece || has_tiles || !cells.iter().any(Glyph::is_empty_mark) {
        return Ok(Vec::new());
    }
    let message = cells[0].place(Code::NeedsMovement { known: Movement::ALL.map(Movement::name).join(", ") });
    // With no gap between the halves, they may be one grid that happens to balance.
    Err(Fault { message, is_plain: goal[0].line > start[start.len() - 1].line + 1 })
}
