//! Rows of 0 and 1, which Moving Toys and Knight Spirit are both written in.

use super::digits::Digits;
use super::numbers::{self, NumberRow, Numbers, Word};
use crate::message::{Code, Message};
use crate::notation::grid::{self, PlacedCell, Row};
use crate::notation::judge::KNIGHTS_SIDE;
use crate::notation::line::Glyph;
use crate::notation::reading::Reading;
use crate::puzzle::EMPTY;

/// A judge's answer has fewer digits than this.
const SHORTEST_SURE_ROW: usize = 4;

pub struct Bits {
    /// At least two, without the answers that were pasted below them.
    pub rows: Vec<BitRow>,
    pub usual_width: usize,
}

pub struct BitRow {
    /// Never empty.
    pub cells: Row,
    pub spacing: Spacing,
    /// Whether a blank line or prose comes before it.
    pub after_gap: bool,
}

/// How a row was written, which decides where a missing cell can have been.
#[derive(Clone, Copy, PartialEq)]
pub enum Spacing {
    /// As one word that stands alone: `0110`.
    Joined,
    /// With a word for each cell: `0 1 1 0`.
    Spaced,
    /// As one word of several that stand together: `0110 1001`.
    Shared { rows: usize },
}

impl Bits {
    /// `None` unless the numbers are rows of 0 and 1.
    pub fn of(numbers: &Numbers, reading: &mut Reading) -> Option<Self> {
        if Digits::of(numbers) != Digits::MostlyBits {
            return None;
        }
        let mut rows: Vec<BitRow> = numbers.rows.iter().flat_map(bit_rows).collect();
        let widths: Vec<usize> = rows.iter().map(|row| row.cells.len()).collect();
        // The first row may be a count.
        let usual_width = grid::usual_width(if widths.len() > 2 { &widths[1..] } else { &widths });
        while let Some(answer) = rows.pop_if(|row| row.is_answer(usual_width)) {
            reading.note(answer.first().place(Code::SkippedNumber));
        }
        (rows.len() >= 2).then_some(Self { rows, usual_width })
    }

    /// Rows that share a line are read in turn, which would shuffle boards that stand side by side.
    /// `is_ambiguous` is given the number of rows that share one.
    pub fn refuse_side_by_side(&self, is_ambiguous: impl Fn(usize) -> bool) -> Result<(), Message> {
        let is_unclear =
            |row: &&BitRow| matches!(row.spacing, Spacing::Shared { rows } if is_ambiguous(rows));
        match self.rows.iter().find(is_unclear) {
            Some(row) => Err(row.first().place(Code::SideBySide)),
            None => Ok(()),
        }
    }
}

impl BitRow {
    /// Where the row begins.
    pub fn first(&self) -> Glyph {
        self.cells[0].first
    }

    pub fn has_blank(&self) -> bool {
        self.cells.iter().any(PlacedCell::is_empty)
    }

    pub fn has_digit_above_one(&self) -> bool {
        self.cells.iter().any(|cell| !matches!(&*cell.text, "0" | "1" | EMPTY))
    }

    fn is_answer(&self, usual_width: usize) -> bool {
        let width = self.cells.len();
        let is_unlike_row = width < usual_width || self.has_digit_above_one();
        let is_like_number = width == 1 || !matches!(&*self.cells[0].text, "0" | EMPTY);
        width < SHORTEST_SURE_ROW && is_unlike_row && is_like_number
    }
}

impl AsRef<[PlacedCell]> for BitRow {
    fn as_ref(&self) -> &[PlacedCell] {
        &self.cells
    }
}

/// The row, or several, that numbers standing together are.
fn bit_rows(row: &NumberRow) -> Vec<BitRow> {
    let single = |cells, spacing| vec![BitRow { cells, spacing, after_gap: row.after_gap }];
    match row.words.as_slice() {
        [word] => single(word.cells(), Spacing::Joined),
        words if words.iter().all(|word| word.glyphs.len() <= 1) => {
            single(words.iter().flat_map(Word::cells).collect(), Spacing::Spaced)
        }
        [left, right] if is_parted_by_blank(left, right) => {
            let blank = vec![PlacedCell::empty(right.first)];
            single([left.cells(), blank, right.cells()].concat(), Spacing::Joined)
        }
        words => {
            let spacing = Spacing::Shared { rows: words.len() };
            let shared = |(index, word): (usize, &Word)| BitRow {
                cells: word.cells(),
                spacing,
                after_gap: row.after_gap && index == 0,
            };
            words.iter().enumerate().map(shared).collect()
        }
    }
}

/// UVa writes the blank as a space, which parts its row into two words.
fn is_parted_by_blank(left: &Word, right: &Word) -> bool {
    let left = left.glyphs.len();
    let right = right.glyphs.len();
    left > 0 && right > 0 && left + right == KNIGHTS_SIDE - 1
}

pub fn allow_only(allowed: &[&str], rows: &[BitRow]) -> Result<(), Message> {
    let mut cells = rows.iter().flat_map(|row| &row.cells);
    match cells.find(|cell| !allowed.contains(&cell.text.as_ref())) {
        Some(cell) => Err(numbers::unexpected_symbol(cell.first)),
        None => Ok(()),
    }
}
