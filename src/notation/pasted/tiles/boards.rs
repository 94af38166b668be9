//! Groups rows of tiles into boards, apart from the sizes, counts, indexes and answers that stand round them.

use crate::message::{Code, Message};
use crate::notation::grid::{self, PlacedCell, Row};
use crate::notation::limits::{MAX_PUZZLES, too_many_puzzles};
use crate::notation::line::{self, Glyph};
use crate::notation::pasted::numbers::{self, NumberRow, Word};
use crate::notation::tile_goal;
use crate::puzzle::Symbol;

/// The number that stands for the blank.
const BLANK: usize = 0;
/// The least board that is written on one line beside other numbers.
const LEAST_ON_A_LINE: usize = 9;

/// A number that is no tile.
#[derive(Clone, Copy)]
pub struct LoneNumber {
    pub value: usize,
    pub first: Glyph,
}

pub struct Board {
    pub cells: Vec<Vec<Symbol>>,
    pub first: Glyph,
    /// The numbers between it and the board before it.
    pub after: Vec<LoneNumber>,
}

#[derive(Default)]
pub struct Boards {
    pub boards: Vec<Board>,
    /// Any number that is no tile.
    pub skipped: Option<Glyph>,
    /// The numbers since the last board.
    lone_numbers: Vec<LoneNumber>,
    /// The rows since the last of those, and where the first gap among them is.
    rows: Vec<Row>,
    gap: Option<usize>,
}

impl Boards {
    pub fn of(mut rows: &[NumberRow]) -> Result<Self, Message> {
        let mut found = Self::default();
        if let [size, rest @ ..] = rows
            && gives_size_of(size, rest)
        {
            found.skipped = Some(size.words[0].first);
            rows = rest;
        }
        let is_spaced = rows.iter().any(|row| !is_joined(row));
        let widest = rows.iter().map(|row| row.words[0].glyphs.len()).max().unwrap_or(0);
        for row in rows {
            match row.words.as_slice() {
                [word]
                    if (is_spaced && word.glyphs.len() < LEAST_ON_A_LINE)
                        || word.glyphs.len() < widest.min(3) =>
                {
                    found.take_lone(word)?;
                }
                words if is_joined(row) => {
                    for (index, word) in words.iter().enumerate() {
                        found.take_row(word.cells(), row.after_gap && index == 0)?;
                    }
                }
                words => found.take_row(words.iter().map(cell).collect(), row.after_gap)?,
            }
        }
        found.end_rows()?;
        Ok(found)
    }

    /// A word that is no number, such as the `3x3` of a title, is passed over.
    fn take_lone(&mut self, word: &Word) -> Result<(), Message> {
        self.end_rows()?;
        self.skipped.get_or_insert(word.first);
        self.lone_numbers
            .extend(numbers::value(&word.glyphs).map(|value| LoneNumber { value, first: word.first }));
        Ok(())
    }

    fn take_row(&mut self, row: Row, after_gap: bool) -> Result<(), Message> {
        let other_width = self.rows.last().is_some_and(|last| last.len() != row.len());
        if other_width && (after_gap || is_board(&row)) && is_board(&self.rows.concat()) {
            self.end_rows()?;
        }
        if after_gap && !self.rows.is_empty() {
            self.gap.get_or_insert(self.rows.len());
        }
        self.rows.push(row);
        Ok(())
    }

    fn end_rows(&mut self) -> Result<(), Message> {
        let rows = std::mem::take(&mut self.rows);
        let gap = self.gap.take();
        if rows.is_empty() {
            return Ok(());
        }
        if let Some(places) = rows.iter().map(board_in_line).collect::<Option<Vec<_>>>() {
            for (row, (from, area)) in rows.iter().zip(places) {
                let index = tile(&row[0]).filter(|_| from > 0);
                self.lone_numbers.extend(index.map(|value| LoneNumber { value, first: row[0].first }));
                self.skipped.get_or_insert(row[if from > 0 { 0 } else { area }].first);
                self.take_board(&[row[from..from + area].to_vec()])?;
            }
            return Ok(());
        }
        rows.chunks(height_of_each(&rows, gap)).try_for_each(|board| self.take_board(board))
    }

    fn take_board(&mut self, rows: &[Row]) -> Result<(), Message> {
        let first = rows[0][0].first;
        if self.boards.len() == MAX_PUZZLES {
            return Err(first.place(too_many_puzzles()));
        }
        let rows = folded(rows);
        let width = grid::width_within_limits(&rows, rows.len())?;
        let labels: Vec<Symbol> = tiles(&rows.concat())?.into_iter().map(tile_goal::label).collect();
        let cells = labels.chunks(width).map(<[_]>::to_vec).collect();
        self.boards.push(Board { cells, first, after: std::mem::take(&mut self.lone_numbers) });
        Ok(())
    }
}

/// Whether a row is the `3 4` that gives the rows and columns of what follows.
fn gives_size_of(row: &NumberRow, rest: &[NumberRow]) -> bool {
    let [rows, columns] = row.words.as_slice() else { return false };
    let size = [rows, columns].map(|word| numbers::value(&word.glyphs));
    rest.first().is_some_and(|next| next.words.len() > 2 && size.contains(&Some(next.words.len())))
}

/// Whether a digit is a cell, as in `283104765` or `283 104 765`. No tile has three digits, but for leading zeros.
fn is_joined(row: &NumberRow) -> bool {
    let is_padded = |word: &Word| word.glyphs.first().is_some_and(|glyph| glyph.symbol == '0');
    row.words.len() == 1
        || (row.words.iter().all(|word| word.glyphs.len() > 2) && !row.words.iter().all(is_padded))
}

fn cell(word: &Word) -> PlacedCell {
    if word.glyphs.iter().all(Glyph::is_empty_mark) {
        PlacedCell::empty(word.first)
    } else {
        PlacedCell { text: line::word(&word.glyphs).into(), first: word.first }
    }
}

fn tile(cell: &PlacedCell) -> Option<usize> {
    if cell.is_empty() { Some(BLANK) } else { cell.text.parse().ok() }
}

fn is_board(cells: &[PlacedCell]) -> bool {
    tiles(cells).is_ok()
}

/// Where a square board begins in a line that also has its index, its answer or both, and its area.
fn board_in_line(row: &Row) -> Option<(usize, usize)> {
    let area = row.len().isqrt().pow(2);
    if area < LEAST_ON_A_LINE || !(1..=2).contains(&(row.len() - area)) || is_board(row) {
        return None;
    }
    [1, 0].into_iter().find(|&from| is_board(&row[from..from + area])).map(|from| (from, area))
}

/// The highest tile gives a board's area. Where that tile is mistyped, the layout still points to the fault.
fn height_of_each(rows: &[Row], gap: Option<usize>) -> usize {
    let width = rows[0].len();
    let area = rows.iter().flatten().filter_map(tile).max().unwrap_or(0).saturating_add(1);
    let is_line_of_square = width >= LEAST_ON_A_LINE && width.isqrt().pow(2) == width;
    let guesses = [
        (area % width == 0).then_some(area / width),
        is_line_of_square.then_some(1),
        gap.filter(|&gap| gap > 1),
        Some(width),
    ];
    let fits =
        |&height: &usize| rows.len().is_multiple_of(height) && rows.iter().all(|row| row.len() == width);
    guesses.into_iter().flatten().find(fits).unwrap_or(rows.len())
}

/// A single row of 4, 9, 16, … cells is a square board written on one line.
fn folded(rows: &[Row]) -> Vec<Row> {
    match rows {
        [row] if row.len().isqrt().pow(2) == row.len() => {
            row.chunks(row.len().isqrt()).map(<[_]>::to_vec).collect()
        }
        _ => rows.to_vec(),
    }
}

/// The tiles in reading order: each number below the area, once.
fn tiles(cells: &[PlacedCell]) -> Result<Vec<usize>, Message> {
    let area = cells.len();
    let mut seen = vec![false; area];
    let mut tiles = Vec::new();
    for cell in cells {
        let has_blank = || cells.iter().any(|cell| tile(cell) == Some(BLANK));
        let fault = match tile(cell) {
            Some(tile) if tile < area && !std::mem::replace(&mut seen[tile], true) => {
                tiles.push(tile);
                continue;
            }
            Some(BLANK) => Code::SecondBlank,
            Some(tile) if tile < area => Code::RepeatedTile { tile: cell.text.to_string() },
            Some(tile) if tile == area && !has_blank() => Code::NoBlank { tile },
            _ => Code::TileOutOfRange { tile: cell.text.to_string(), area, highest: area - 1 },
        };
        return Err(cell.first.place(fault));
    }
    Ok(tiles)
}
