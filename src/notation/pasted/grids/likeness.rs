//! Whether a line belongs to the rows next to it.

use super::row::{Row, Style};
use crate::notation::line::{self, Glyph};
use std::collections::BTreeSet;

/// Where spaces are floor, a row of these may be of any length and share nothing with the others.
const COURSE_SYMBOLS: &str = "#%. PABSGE";

/// Symbols that go together, though a row may have only some of them. Any of the first implies all of the second.
const FAMILIES: [(&str, &str); 3] = [("01", "01"), ("#.", "#."), ("+|", "+|-")];
/// Prose shares this few symbols with a row by chance.
const FEWEST_SHARED: usize = 3;

/// What the rows so far are like.
pub struct Likeness {
    width: usize,
    length: usize,
    /// How many symbols the last row has, spaces apart.
    marks: usize,
    /// All but the space.
    symbols: BTreeSet<char>,
    style: Style,
}

impl Likeness {
    pub fn of(row: &Row, style: Style) -> Self {
        let mut likeness = Self { width: 0, length: 0, marks: 0, symbols: BTreeSet::new(), style };
        likeness.add(row);
        likeness
    }

    pub fn add(&mut self, row: &Row) {
        if row.is_prose || row.is_blank() {
            return;
        }
        self.width = row.width();
        self.length = row.length();
        self.marks = marks(&row.glyphs).count();
        self.symbols.extend(marks(&row.glyphs).map(|glyph| glyph.symbol));
        for (signs, family) in FAMILIES {
            if signs.chars().any(|symbol| self.symbols.contains(&symbol)) {
                self.symbols.extend(family.chars());
            }
        }
    }

    /// Whether a row is so like the others that it belongs to them even after a blank line.
    pub fn is_matched_by(&self, row: &Row) -> bool {
        !row.is_prose && self.width > 2 && self.width == row.width() && self.shared(&row.glyphs) > 0
    }

    pub fn admits(&self, row: &Row) -> bool {
        if row.is_prose {
            row.figures.is_none() && self.admits_prose(line::trim(&row.glyphs))
        } else if self.style != Style::Drawn {
            self.admits_lettered(row)
        } else if row.figures.is_some() {
            self.admits_digits(row)
        } else {
            self.admits_drawn(row)
        }
    }

    /// A row with a remark after it, or with a word typed into it.
    fn admits_prose(&self, glyphs: &[Glyph]) -> bool {
        let cells = line::words(glyphs).flatten().copied();
        let has_shared_ends = self.shared(&[glyphs[0], glyphs[glyphs.len() - 1]]) == 2;
        let is_all_row = has_shared_ends || !line::has(glyphs, ' ');
        let compared: Vec<Glyph> = cells.take(if is_all_row { usize::MAX } else { self.marks }).collect();
        let shared = self.shared(&compared);
        let is_mistyped = glyphs.len() == self.length && shared >= 2 && 3 * shared >= compared.len();
        self.style == Style::Drawn
            && (is_mistyped || (shared >= FEWEST_SHARED && 3 * shared >= 2 * self.marks))
    }

    /// A few digits are a size or coordinates, unless they are like the rows of digits next to them.
    fn admits_digits(&self, row: &Row) -> bool {
        let width = row.width();
        let has_digits = self.symbols.iter().any(char::is_ascii_digit);
        let is_ragged =
            width.abs_diff(self.width) == 1 && self.shared(&row.glyphs) == marks(&row.glyphs).count();
        width > 2 && ((has_digits && width == self.width) || is_ragged)
    }

    fn admits_lettered(&self, row: &Row) -> bool {
        let width = row.width();
        let is_ragged = width.abs_diff(self.width) == 1 && 2 * self.shared(&row.glyphs) >= width;
        width > 2 && (width == self.width || is_ragged)
    }

    /// Where spaces are floor, rows differ in length. Elsewhere such a row is a slip, or a heading such as `#1`.
    fn admits_drawn(&self, row: &Row) -> bool {
        let symbols = || marks(&row.glyphs).map(|glyph| glyph.symbol);
        let all_symbols = || symbols().chain(self.symbols.iter().copied());
        let (count, shared) = (symbols().count(), self.shared(&row.glyphs));
        let (shorter, longer) = (self.length.min(row.length()), self.length.max(row.length()));

        let has_same_size = shorter == longer || self.width == row.width();
        let is_of_course = all_symbols().all(|symbol| COURSE_SYMBOLS.contains(symbol));
        let has_same_symbols = shared == count && !all_symbols().any(|symbol| symbol.is_ascii_digit());
        let is_slip =
            2 * shared >= count && (shared + 2 >= count || 4 * shared >= 3 * count) && 2 * shorter > longer;
        is_of_course || has_same_symbols || (shorter > 2 && (has_same_size || is_slip))
    }

    fn shared(&self, glyphs: &[Glyph]) -> usize {
        marks(glyphs).filter(|glyph| self.symbols.contains(&glyph.symbol)).count()
    }
}

fn marks(glyphs: &[Glyph]) -> impl Iterator<Item = &Glyph> {
    glyphs.iter().filter(|glyph| !glyph.is_space())
}
