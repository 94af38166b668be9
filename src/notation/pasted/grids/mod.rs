//! Finds the grids of symbols in a text, and the numbers and prose round them. It knows no form of puzzle.
//!
//! A line that resembles the rows next to it is always made a row, whatever is wrong with it. So a
//! mistyped row is refused with its place, and is never skipped as prose.

mod code;
mod likeness;
mod passages;
mod row;

use super::candidate::Fit;
use super::numbers::Numbers;
use super::paste::Paste;
use super::prose;
use crate::message::{Code, Message};
use crate::notation::grid;
use crate::notation::line::{self, Glyph};
pub use passages::passages;
pub use row::Style;

/// Fewer rows than this may be a rule, or the head of a table.
const FEWEST_ROWS_OF_A_DRAWING: usize = 3;

pub enum Passage {
    Grid(Symbols),
    Figures(Figures),
    /// Where a line of prose begins.
    Prose(Glyph),
}

/// Rows that stand together. They need not be of one length.
pub struct Symbols {
    /// At least one. A field of a list or a spreadsheet is one glyph, and an empty field is a space.
    pub rows: Vec<Vec<Glyph>>,
    /// Whether the cells had separators between them.
    pub is_listed: bool,
    /// Where the first row begins that has a word in it, or a remark after it.
    pub row_with_words: Option<Glyph>,
}

/// A line of a few numbers: a count, a size, coordinates or an answer.
pub struct Figures {
    pub values: Vec<usize>,
    pub first: Glyph,
    /// Whether the line calls them the goal.
    pub is_goal: bool,
}

impl Symbols {
    pub fn first(&self) -> Glyph {
        self.glyphs().find(|glyph| !glyph.is_space()).unwrap_or(&self.rows[0][0]).to_owned()
    }

    pub fn last_line(&self) -> u32 {
        self.rows[self.rows.len() - 1][0].line
    }

    /// Whether it is tall enough for a board, and has walls or floor in it.
    pub fn is_drawing(&self) -> bool {
        self.rows.len() >= FEWEST_ROWS_OF_A_DRAWING
            && self.glyphs().any(|glyph| matches!(glyph.symbol, '#' | '%' | '.' | '█'))
    }

    pub fn glyphs(&self) -> impl Iterator<Item = &Glyph> + Clone {
        self.rows.iter().flatten()
    }
}

/// The width of rows that must all have one.
pub fn shared_width(rows: &[Vec<Glyph>]) -> Result<usize, Message> {
    let widths: Vec<usize> = rows.iter().map(Vec::len).collect();
    let usual = grid::usual_width(&widths);
    match rows.iter().find(|row| row.len() != usual) {
        Some(row) => Err(row[0].place(Code::RaggedRow { width: row.len(), usual })),
        None => Ok(usual),
    }
}

fn grids<'a>(paste: &Paste<'a>, style: Style) -> impl Iterator<Item = Symbols> + use<'a> {
    passages(paste, style).filter_map(|passage| match passage {
        Passage::Grid(symbols) => Some(symbols),
        _ => None,
    })
}

/// Where the first grid begins that could be a board of some kind, or a part of one.
pub fn first_drawing(paste: &Paste) -> Option<Glyph> {
    let is_board = |symbols: &Symbols| {
        let lines = (symbols.last_line() - symbols.first().line + 1) as usize;
        let is_words = symbols.glyphs().all(|glyph| glyph.is_letter() && !glyph.symbol.is_ascii_uppercase());
        lines >= FEWEST_ROWS_OF_A_DRAWING || (lines > 1 && !is_words)
    };
    let styles = [Style::Drawn, Style::Lettered { rows: 5, columns: 4 }];
    styles.into_iter().find_map(|style| grids(paste, style).find(is_board)).map(|symbols| symbols.first())
}

/// How well a reading of these numbers accounts for the text. It is in doubt if it skips a row of a grid
/// that it reads, or the whole of a grid with walls or floor in it.
pub fn accounted_for(paste: &Paste, numbers: &Numbers) -> Fit {
    if !numbers.has_skipped_text() {
        return Fit::Good;
    }
    let is_read = |row: &Vec<Glyph>| numbers.has_row_on(row[0].line);
    let skipped = grids(paste, Style::Drawn).find_map(|symbols| {
        let is_board = symbols.is_drawing() || symbols.rows.iter().any(is_read);
        let is_rule =
            |row: &[Glyph]| prose::is_border(row) || line::trim(row).iter().all(|glyph| glyph.symbol == '*');
        let skipped = symbols.rows.iter().find(|row| is_board && !is_read(row) && !is_rule(row))?;
        Some(line::trim(skipped)[0])
    });
    skipped.map_or(Fit::Good, |first| Fit::Doubtful(first.place(Code::DoubtSkipped)))
}
