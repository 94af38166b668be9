//! Groups a text's lines into passages. Only one grid is held at a time.

use super::likeness::Likeness;
use super::row::{self, Row, Style};
use super::{Figures, Passage, Symbols};
use crate::notation::limits::MAX_PUZZLES;
use crate::notation::line;
use crate::notation::pasted::paste::Paste;
use std::iter::Peekable;

/// A grid ends here. That is a whole number of boards of cars or of Klotski, and more than an input may hold.
pub const MOST_ROWS: usize = 6 * (MAX_PUZZLES + 5);
/// Likewise, the glyphs that a grid may hold.
const MOST_GLYPHS: usize = 6 * MOST_ROWS;

pub fn passages<'a>(paste: &Paste<'a>, style: Style) -> impl Iterator<Item = Passage> + use<'a> {
    let mut rows = paste.quoted_lines().flat_map(move |glyphs| row::rows_of(&glyphs, style)).peekable();
    let next_group =
        move || Some(Gathering::from(rows.find(|row| !row.is_blank())?, style).gather(&mut rows));
    let mut groups = std::iter::from_fn(next_group).peekable();
    std::iter::from_fn(move || {
        let mut group = groups.next()?;
        // A line on its own may be the mistyped first row of the grid below, which only that whole grid can tell.
        if let [only] = group.rows.as_slice()
            && let Some(mut below) = groups.next_if(|below| below.could_begin_with(only))
        {
            group.rows.append(&mut below.rows);
        }
        Some(group.into_passage())
    })
}

struct Gathering {
    /// At least one.
    rows: Vec<Row>,
    glyphs: usize,
    likeness: Likeness,
    style: Style,
}

impl Gathering {
    fn from(first: Row, style: Style) -> Self {
        Self { likeness: Likeness::of(&first, style), glyphs: first.glyphs.len(), rows: vec![first], style }
    }

    fn gather(mut self, rows: &mut Peekable<impl Iterator<Item = Row>>) -> Self {
        while self.rows.len() < MOST_ROWS
            && self.glyphs < MOST_GLYPHS
            && let Some(row) = rows.next_if(|row| self.takes(row))
        {
            self.likeness.add(&row);
            self.glyphs += row.glyphs.len();
            self.rows.push(row);
        }
        while self.rows.pop_if(|row| row.is_blank()).is_some() {}
        self
    }

    fn is_grid(&self) -> bool {
        self.rows.len() > 1 || (self.rows[0].figures.is_none() && !self.rows[0].is_prose)
    }

    fn could_begin_with(&self, row: &Row) -> bool {
        self.is_grid() && is_next_to(row, &self.rows[0]) && self.likeness.admits(row)
    }

    fn takes(&self, row: &Row) -> bool {
        let (first, last) = (&self.rows[0], &self.rows[self.rows.len() - 1]);
        if first.is_prose {
            return false;
        }
        if row.is_blank() {
            // It is a row of floor if it is as long as the one above.
            return !last.is_prose && row.glyphs.len() == last.glyphs.len() && is_next_to(last, row);
        }
        if self.style == Style::Drawn && !is_next_to(last, row) {
            return self.is_double_spaced_with(row);
        }
        if self.rows.len() > 1 || row.is_prose {
            return self.is_grid() && self.likeness.admits(row);
        }
        // One line alone may be a heading, so it is judged by the second.
        Likeness::of(row, self.style).admits(first) && (row.figures.is_none() || self.likeness.admits(row))
    }

    /// Text that is copied from a web page or a PDF may have a blank line after every row.
    fn is_double_spaced_with(&self, row: &Row) -> bool {
        let line = |row: &Row| row.glyphs[0].line;
        let is_regular = line(row) == line(&self.rows[0]) + 2 * self.rows.len() as u32;
        is_regular && self.likeness.is_matched_by(row)
    }

    fn into_passage(mut self) -> Passage {
        if let [only] = self.rows.as_mut_slice() {
            let first = line::trim(&only.glyphs)[0];
            if let Some(values) = only.figures.take() {
                return Passage::Figures(Figures { values, first, is_goal: only.names_goal });
            }
            if only.is_prose {
                return Passage::Prose(first);
            }
        }
        let is_listed = self.rows.iter().any(|row| row.is_listed);
        let row_with_words = self.rows.iter().find(|row| row.is_prose).map(|row| line::trim(&row.glyphs)[0]);
        let rows = self.rows.into_iter().map(|row| row.glyphs).collect();
        Passage::Grid(Symbols { rows, is_listed, row_with_words })
    }
}

/// Whether a row is on the same line as another, or on the next.
fn is_next_to(above: &Row, row: &Row) -> bool {
    row.glyphs[0].line <= above.glyphs[0].line + 1
}
