//! Klotski: 5 rows of 4, with exactly one 2×2 block, which must reach the bottom centre.

use super::{Form, Noted};
use crate::message::{Code, Message};
use crate::notation::line::Glyph;
use crate::puzzle::{EMPTY, Movement};

const COLUMNS: usize = 4;
const SQUARE: [usize; 4] = [0, 1, COLUMNS, COLUMNS + 1];
const EXIT: usize = 3 * COLUMNS + 1;

pub const FORM: Form = Form { rows: 5, columns: COLUMNS, has_digits: true, read };

fn read(cells: &[Glyph]) -> Option<Result<Noted, Message>> {
    // Rows of 0 and 1 are toys.
    cells.iter().find(|glyph| glyph.is_letter_or_number() && glyph.symbol > '1')?;
    let has_marks = cells.iter().any(Glyph::is_empty_mark);
    let square = |glyph: Glyph| {
        let is_empty = glyph.is_empty_mark() || (!has_marks && matches!(glyph.symbol, '0' | 'o'));
        if is_empty { EMPTY.into() } else { String::from(glyph.symbol) }
    };
    let is_big_block = |&first: &usize| {
        let same = (0..cells.len()).filter(|&cell| cells[cell].symbol == cells[first].symbol);
        let is_label = cells[first].is_letter_or_number() && square(cells[first]) != EMPTY;
        is_label && first % COLUMNS < COLUMNS - 1 && same.eq(SQUARE.map(|offset| first + offset))
    };
    let mut big_blocks = (0..cells.len()).filter(is_big_block);
    let big_block = big_blocks.next()?;
    if big_blocks.next().is_some() {
        return None;
    }
    let label = square(cells[big_block]);
    let puzzle = FORM.puzzle(cells, &square, Movement::Glide, (&label, &SQUARE.map(|offset| EXIT + offset)));
    Some(puzzle.map(|puzzle| (puzzle, Code::ReadAsKlotski { label })))
}
