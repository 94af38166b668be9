//! Splits lines into rows of numbers, and skips the prose round them. It knows no form of puzzle.

use super::prose;
use crate::message::{Code, Message};
use crate::notation::grid::{PlacedCell, Row};
use crate::notation::limits::MAX_PUZZLES;
use crate::notation::line::{self, Glyph};
use crate::notation::reading::Reading;
use smallvec::SmallVec;

/// Room for the most boards an input may have, each with its answer.
const MAX_SYMBOLS: usize = 27 * MAX_PUZZLES;
/// A row takes as much memory as several symbols, so it counts as at least this many.
const LEAST_IN_A_ROW: usize = 2;

pub struct Numbers {
    pub rows: Vec<NumberRow>,
    /// Where the first line of prose begins.
    skipped: Option<Glyph>,
}

/// Numbers that stand together: a line, or its part between slashes or brackets.
pub struct NumberRow {
    /// Never empty.
    pub words: Vec<Word>,
    /// Whether a blank line or prose comes before it.
    pub after_gap: bool,
}

pub struct Word {
    /// Digits and marks for an empty cell. An empty field has none.
    pub glyphs: SmallVec<[Glyph; 1]>,
    /// Where it begins.
    pub first: Glyph,
}

impl Numbers {
    pub fn split(lines: impl Iterator<Item = Vec<Glyph>>) -> Result<Self, Message> {
        let mut splitter = Splitter::default();
        for line in lines {
            splitter.take_line(&line)?;
        }
        splitter.refuse_mistyped()?;
        let Splitter { mut rows, skipped, .. } = splitter;
        drop_padding(&mut rows);
        Ok(Self { rows, skipped })
    }

    /// Whether any row came from this line.
    pub fn has_row_on(&self, line: u32) -> bool {
        self.rows.binary_search_by_key(&line, |row| row.words[0].first.line).is_ok()
    }

    pub fn has_skipped_text(&self) -> bool {
        self.skipped.is_some()
    }

    /// A reading with no puzzles yet, which notes any prose that was skipped.
    pub fn begin_reading(&self) -> Reading {
        let mut reading = Reading::default();
        if let Some(first) = self.skipped {
            reading.note(first.place(Code::SkippedText));
        }
        reading
    }
}

impl Word {
    /// The word as a row of one character a cell.
    pub fn cells(&self) -> Row {
        if self.glyphs.is_empty() {
            return vec![PlacedCell::empty(self.first)];
        }
        let cell = |&glyph: &Glyph| {
            if glyph.is_empty_mark() {
                PlacedCell::empty(glyph)
            } else {
                PlacedCell { text: glyph.symbol.to_string().into(), first: glyph }
            }
        };
        self.glyphs.iter().map(cell).collect()
    }
}

/// The value of these glyphs, if they are all digits. One too large to hold reads as the largest.
pub fn value(glyphs: &[Glyph]) -> Option<usize> {
    if glyphs.is_empty() {
        return None;
    }
    glyphs.iter().try_fold(0_usize, |value, glyph| {
        let digit = glyph.symbol.to_digit(10)? as usize;
        Some(value.saturating_mul(10).saturating_add(digit))
    })
}

/// The digits of a whole number that is written as a decimal: `4.0`, or `4.`.
pub fn whole_part(word: &[Glyph]) -> Option<&[Glyph]> {
    let point = word.iter().position(|glyph| !glyph.is_digit()).filter(|&point| point > 0)?;
    let is_whole = word[point].symbol == '.' && word[point + 1..].iter().all(|glyph| glyph.symbol == '0');
    is_whole.then(|| &word[..point])
}

pub fn is_too_many(error: &Message) -> bool {
    error.is(Code::TooManyCells { boards: MAX_PUZZLES })
}

pub fn unexpected_symbol(glyph: Glyph) -> Message {
    glyph.place(Code::UnexpectedSymbol { symbol: glyph.symbol })
}

#[derive(Default)]
struct Splitter {
    rows: Vec<NumberRow>,
    skipped: Option<Glyph>,
    /// Whether a blank line or prose has come since the last row.
    after_gap: bool,
    /// The symbols in `rows`, with one for each empty field.
    symbols: usize,
    /// The lines that rows came from, in order.
    row_lines: Vec<LineLength>,
    mistyped: Vec<MistypedRow>,
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct LineLength {
    line: u32,
    length: usize,
}

/// A skipped line that would be a row but for one symbol or field.
struct MistypedRow {
    odd: Glyph,
    length: usize,
}

impl Splitter {
    fn take_line(&mut self, glyphs: &[Glyph]) -> Result<(), Message> {
        let content = line::trim(glyphs);
        let data = prose::data_of(glyphs);
        let length = prose::length(content);
        let has_prose = data.len() < glyphs.len() && !content.is_empty();
        if has_prose {
            self.skipped.get_or_insert(content[0]);
            let odd_field = prose::odd_field(content).filter(|_| data.is_empty());
            if let Some(odd) = prose::odd_symbol(content).or(odd_field) {
                self.mistyped.push(MistypedRow { odd, length });
            }
        }
        if data.iter().any(Glyph::is_digit) {
            self.row_lines.push(LineLength { line: data[0].line, length });
            self.take_rows(data)?;
        } else if !data.iter().any(prose::is_row_end) {
            self.after_gap = true;
        }
        Ok(())
    }

    fn take_rows(&mut self, data: &[Glyph]) -> Result<(), Message> {
        // In `1 2; 3 0` and `1,2;3,0` a semicolon ends a row; in `1;2` it ends a cell.
        let is_spaced = data.windows(2).any(|pair| pair[0].is_digit() && pair[1].is_space());
        let semicolon_ends_row = is_spaced || line::has(data, ',');
        let ends_row =
            |glyph: &Glyph| prose::is_row_end(glyph) || (semicolon_ends_row && glyph.symbol == ';');
        for row in data.split(ends_row).filter(|row| !line::unpadded(row).is_empty()) {
            let before = self.symbols;
            let mut words = self.words(row)?;
            words.shrink_to_fit();
            self.symbols = self.symbols.max(before + LEAST_IN_A_ROW);
            self.rows.push(NumberRow { words, after_gap: self.after_gap });
            self.after_gap = false;
        }
        Ok(())
    }

    fn words(&mut self, row: &[Glyph]) -> Result<Vec<Word>, Message> {
        let tab_ends_field = line::has_separating_tab(row);
        let ends_field =
            |glyph: &Glyph| matches!(glyph.symbol, ',' | ';') || (tab_ends_field && glyph.symbol == '\t');
        let ends_word = |glyph: &Glyph| glyph.is_space() || glyph.symbol == '|';
        let mut words = Vec::new();
        let mut field_start = 0;
        for field in row.split(ends_field) {
            if line::trim(field).is_empty() {
                // An empty field at the end of the row stands at the separator before it.
                words.push(self.word(&[], row[field_start.min(row.len() - 1)])?);
            }
            for glyphs in field.split(ends_word).filter(|glyphs| !glyphs.is_empty()) {
                words.push(self.word(glyphs, glyphs[0])?);
            }
            field_start += field.len() + 1;
        }
        if words.is_empty() { Err(unexpected_symbol(line::trim(row)[0])) } else { Ok(words) }
    }

    /// A new word, if the input has room for it.
    fn word(&mut self, glyphs: &[Glyph], first: Glyph) -> Result<Word, Message> {
        self.symbols += glyphs.len().max(1);
        if self.symbols > MAX_SYMBOLS {
            return Err(first.place(Code::TooManyCells { boards: MAX_PUZZLES }));
        }
        Ok(Word { glyphs: glyphs.into(), first })
    }

    /// One next to a row of its own length was meant as a row, and skipping it would misread the board.
    fn refuse_mistyped(&self) -> Result<(), Message> {
        for &MistypedRow { odd, length } in &self.mistyped {
            let is_row = |line| self.row_lines.binary_search(&LineLength { line, length }).is_ok();
            if is_row(odd.line - 1) || is_row(odd.line + 1) {
                return Err(unexpected_symbol(odd));
            }
        }
        Ok(())
    }
}

/// Drops the empty fields that pad a lone number, and a separator that ends every row.
fn drop_padding(rows: &mut [NumberRow]) {
    let is_empty = |word: &Word| word.glyphs.is_empty();
    for row in rows.iter_mut() {
        if row.words.len() > 2 && row.words[1..].iter().all(is_empty) {
            row.words.truncate(1);
        }
    }
    let is_padded = |row: &NumberRow| row.words.len() > 1 && row.words.last().is_some_and(is_empty);
    let padded = rows.iter().filter(|row| is_padded(row)).count();
    let separated = rows.iter().filter(|row| row.words.len() > 1).count();
    // A list's last row may lack the separator.
    if padded >= 2 && padded + 1 >= separated {
        for row in rows.iter_mut().filter(|row| is_padded(row)) {
            row.words.pop();
        }
    }
}
