//! One grid of puzzle text: rows into cells, and the checks on labels and size.

use super::line::{self, EMPTY_MARKS, Glyph};
use crate::message::{Code, Message};
use crate::puzzle::{Grid, Invalid, MAX_CELLS, MAX_MAZE_SIDE, Mark, Size, Symbol};
use crate::search::Side;

const MAX_LABEL: usize = 3;

pub type Row = Vec<PlacedCell>;

#[derive(Clone)]
pub struct PlacedCell {
    pub text: Symbol,
    /// Where it begins, or the nearest glyph if it is written as nothing.
    pub first: Glyph,
}

impl PlacedCell {
    pub fn empty(first: Glyph) -> Self {
        Self { text: Symbol::Mark(Mark::Empty), first }
    }

    pub fn is_empty(&self) -> bool {
        self.text == Symbol::Mark(Mark::Empty)
    }
}

pub fn bad_symbol(glyph: Glyph) -> Message {
    glyph.place(Code::BadSymbol { symbol: glyph.symbol })
}

/// The commonest width; of equally common ones, the first.
pub fn usual_width(widths: &[usize]) -> usize {
    let mut counts = [0; MAX_CELLS + 1];
    for &width in widths {
        counts[width.min(MAX_CELLS)] += 1;
    }
    widths.iter().copied().rev().max_by_key(|&width| counts[width.min(MAX_CELLS)]).unwrap_or(0)
}

/// The width of rows that make a rectangle, if a board that wide and of this height is not too large.
/// No row may be without cells.
pub fn width_within_limits(rows: &[impl AsRef<[PlacedCell]>], height: usize) -> Result<usize, Message> {
    let rows: Vec<&[PlacedCell]> = rows.iter().map(AsRef::as_ref).collect();
    let width = width(&rows)?;
    Grid::new(height, width).map_err(|error| rows[0][0].first.place(error))?;
    Ok(width)
}

/// Refuses rows that are not a rectangle, or are more than a maze may have.
pub fn check_rectangle(rows: &[Row]) -> Result<(), Message> {
    let width = width(&rows.iter().map(Vec::as_slice).collect::<Vec<_>>())?;
    Size::new(rows.len(), width)
        .map(drop)
        .map_err(|error| rows[MAX_MAZE_SIDE.min(rows.len() - 1)][0].first.place(error))
}

fn width(rows: &[&[PlacedCell]]) -> Result<usize, Message> {
    let widths: Vec<usize> = rows.iter().map(|row| row.len()).collect();
    let usual = usual_width(&widths);
    if let Some(row) = rows.iter().find(|row| row.len() != usual) {
        return Err(row[0].first.place(Code::RaggedRow { width: row.len(), usual }));
    }
    Ok(usual)
}

pub fn label(glyphs: &[Glyph]) -> Result<String, Message> {
    if let Some(&glyph) = glyphs.iter().find(|glyph| !glyph.is_letter_or_number()) {
        return Err(bad_symbol(glyph));
    }
    match glyphs.get(MAX_LABEL) {
        Some(_) => Err(glyphs[0].place(Code::LabelTooLong { label: line::word(glyphs), most: MAX_LABEL })),
        None => Ok(line::word(glyphs)),
    }
}

/// The mark that each ASCII character stands for. A processor cannot guess where a maze's walls are, so looking
/// them up is several times quicker than testing for each.
const MARKS: [Option<Mark>; 128] = {
    let mut marks = [None; 128];
    marks[b'#' as usize] = Some(Mark::Wall);
    marks[b'?' as usize] = Some(Mark::Any);
    let mut index = 0;
    while index < EMPTY_MARKS.len() {
        marks[EMPTY_MARKS[index] as usize] = Some(Mark::Empty);
        index += 1;
    }
    marks
};

/// What a cell of this one glyph holds, unless that is a label.
#[inline]
fn mark(glyph: &Glyph) -> Option<Symbol> {
    MARKS.get(glyph.symbol as usize).copied().flatten().map(Symbol::Mark)
}

fn cell(field: &[Glyph]) -> Result<Symbol, Message> {
    match field {
        [] => Ok(Symbol::Mark(Mark::Empty)),
        [glyph] => mark(glyph).map_or_else(|| piece(field), Ok),
        [minus, one] if [minus.symbol, one.symbol] == ['-', '1'] => Ok(Symbol::Mark(Mark::Empty)),
        _ => piece(field),
    }
}

fn piece(field: &[Glyph]) -> Result<Symbol, Message> {
    match field.iter().find(|glyph| glyph.is_separator() || mark(glyph).is_some()) {
        Some(glyph) => Err(glyph.place(Code::MixedSeparators)),
        None => label(field).map(Symbol::from),
    }
}

/// What stands between the cells of this grid, if anything does.
fn separator(rows: &[Vec<Glyph>]) -> Option<char> {
    let rows: Vec<_> = rows.iter().filter(|row| row.iter().any(Glyph::is_separator)).collect();
    [',', ';', '\t', ' '].into_iter().find(|&symbol| {
        rows.iter().any(|row| match symbol {
            '\t' => line::has_separating_tab(row),
            _ => line::has(line::trim(row), symbol),
        })
    })
}

fn split(glyphs: &[Glyph], separator: char) -> Result<Row, Message> {
    let glyphs = if separator == '\t' && line::has(glyphs, '\t') { glyphs } else { line::trim(glyphs) };
    let Some(&last) = glyphs.last() else { return Ok(Row::new()) };
    let mut row = Row::new();
    let mut from = 0;
    while from <= glyphs.len() {
        let rest = &glyphs[from..];
        let length = rest.iter().position(|glyph| glyph.symbol == separator).unwrap_or(rest.len());
        let field = line::trim(&rest[..length]);
        if !field.is_empty() || separator != ' ' {
            let first = *field.first().or(rest.first()).unwrap_or(&last);
            row.push(PlacedCell { text: cell(field)?, first });
            Size::new(1, row.len()).map_err(|error| first.place(error))?;
        }
        from += length + 1;
    }
    Ok(row)
}

/// A row with no separators, where each glyph is a cell.
fn spell_out(glyphs: &[Glyph]) -> Result<Row, Message> {
    let glyphs = line::trim(glyphs);
    let mut row = Row::with_capacity(glyphs.len().min(MAX_MAZE_SIDE + 1));
    for &first in glyphs.iter().take(MAX_MAZE_SIDE + 1) {
        row.push(PlacedCell { text: mark(&first).map_or_else(|| piece(&[first]), Ok)?, first });
    }
    match row.get(MAX_MAZE_SIDE) {
        Some(beyond) => Err(beyond.first.place(Size::too_large())),
        None => Ok(row),
    }
}

/// The cells of a rectangular grid within the limits. It may have no rows.
pub fn read(lines: &[Vec<Glyph>]) -> Result<Vec<Row>, Message> {
    let separator = separator(lines);
    let mut rows = Vec::new();
    for glyphs in lines {
        let row = separator.map_or_else(|| spell_out(glyphs), |separator| split(glyphs, separator))?;
        if !row.is_empty() {
            rows.push(row);
        }
    }
    check_rectangle(&rows)?;
    Ok(rows)
}

/// What is wrong with the puzzle of two grids, at the cell that is at fault, or else at the goal.
pub fn placed(invalid: Invalid, start: &[Row], goal: &[Row]) -> Message {
    let (side, [row, column]) = invalid.place.unwrap_or((Side::Goal, [0, 0]));
    let rows = if side == Side::Start { start } else { goal };
    rows[usize::from(row)][usize::from(column)].first.place(invalid)
}

pub fn texts(rows: &[impl AsRef<[PlacedCell]>]) -> Vec<Vec<Symbol>> {
    rows.iter().map(|row| row.as_ref().iter().map(|cell| cell.text.clone()).collect()).collect()
}
