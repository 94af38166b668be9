//! One grid of blocks, whose goal and movement go without saying: cars, and Klotski.

mod cars;
mod klotski;

use super::paste::Paste;
use super::pieces;
use crate::message::{Code, Message};
use crate::notation::grid::{self, PlacedCell, Row};
use crate::notation::limits::{MAX_PUZZLES, too_many_puzzles};
use crate::notation::line::{self, Glyph};
use crate::notation::reading::Reading;
use crate::puzzle::{ANY, Movement, Pieces, Puzzle, Setup};

/// A puzzle, and the note that says how it was read.
type Noted = (Puzzle, Code);

/// A kind of grid.
struct Form {
    rows: usize,
    columns: usize,
    /// Whether digits are cells. If not, numbers round the cells are skipped.
    has_digits: bool,
    /// The puzzle of a grid's symbols, or `None` if they are not of this form after all.
    read: fn(&[Glyph]) -> Option<Result<Noted, Message>>,
}

pub fn read(paste: &Paste) -> Result<Option<Reading>, Message> {
    for form in [cars::FORM, klotski::FORM] {
        match form.read_all(paste) {
            Ok(None) => {}
            // Two grids of other pieces may have as many cells.
            Err(error) => return pieces::read(paste).and(Err(error)),
            reading => return reading,
        }
    }
    Ok(None)
}

impl Form {
    /// Each grid is on one line, or has a line for each row.
    fn read_all(&self, paste: &Paste) -> Result<Option<Reading>, Message> {
        let area = self.rows * self.columns;
        let mut reading = Reading::default();
        let mut cells = Vec::new();
        for line in paste.lines() {
            let found = self.cells_in(&line.glyphs);
            let is_row = found.len() == self.columns || (found.len() == area && cells.is_empty());
            if is_row {
                cells.extend(found);
            } else if !cells.is_empty() && !found.is_empty() {
                return Ok(None);
            } else if let Some(text) = line.glyphs.iter().find(|glyph| glyph.is_letter()) {
                reading.note(text.place(Code::SkippedText));
            } else if line.glyphs.iter().filter(|glyph| self.is_cell(glyph)).count() >= self.columns {
                return Ok(None);
            }
            if cells.len() == area {
                if reading.puzzles.len() == MAX_PUZZLES {
                    return Err(cells[0].place(too_many_puzzles()));
                }
                let Some((puzzle, note)) = (self.read)(&cells).transpose()? else { return Ok(None) };
                reading.puzzles.push(puzzle);
                reading.note(note);
                cells.clear();
            }
        }
        Ok((cells.is_empty() && !reading.puzzles.is_empty()).then_some(reading))
    }

    fn is_cell(&self, glyph: &Glyph) -> bool {
        let is_label = glyph.is_letter() || (self.has_digits && glyph.is_digit());
        is_label || glyph.is_empty_mark() || glyph.symbol == '#'
    }

    /// The cells of a line, or none if it holds anything else. They may be spaced, or in brackets.
    fn cells_in(&self, glyphs: &[Glyph]) -> Vec<Glyph> {
        let separates = |glyph: &Glyph| glyph.is_separator() || "/|[]'".contains(glyph.symbol);
        let is_number = |word: &[Glyph]| !self.has_digits && word.iter().all(Glyph::is_digit);
        let mut cells = Vec::new();
        for word in line::trim(glyphs).split(separates).filter(|word| !word.is_empty() && !is_number(word)) {
            let is_whole = word.len() == 1 || word.len().is_multiple_of(self.columns);
            if !is_whole || is_heading(word) || !word.iter().all(|glyph| self.is_cell(glyph)) {
                return Vec::new();
            }
            cells.extend(word);
        }
        cells
    }

    /// Blocks that move this way, with a goal that shows one of them on these cells. `square` spells a symbol.
    fn puzzle(
        &self,
        cells: &[Glyph],
        square: &dyn Fn(Glyph) -> String,
        movement: Movement,
        (label, home): (&str, &[usize]),
    ) -> Result<Puzzle, Message> {
        let row = |row: &[Glyph]| {
            row.iter().map(|&first| PlacedCell { text: square(first).into(), first }).collect()
        };
        let start: Vec<Row> = cells.chunks(self.columns).map(row).collect();
        let mut goal = vec![vec![ANY.into(); self.columns]; self.rows];
        for cell in home {
            goal[cell / self.columns][cell % self.columns] = label.to_owned().into();
        }
        let setup = Setup { pieces: Pieces::Blocks, ..Setup::plain(movement, grid::texts(&start), goal) };
        Puzzle::new(setup).map_err(|invalid| grid::placed(invalid, &start, &start))
    }
}

/// A word such as "Puzzle" or "Easy" is as long as a row.
fn is_heading(word: &[Glyph]) -> bool {
    let rest = || word[1..].iter().map(|glyph| glyph.symbol);
    word[0].symbol.is_ascii_uppercase()
        && rest().all(|symbol| symbol.is_ascii_lowercase())
        && rest().any(|symbol| !matches!(symbol, 'o' | 'x'))
}
