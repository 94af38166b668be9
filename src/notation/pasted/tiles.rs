//! One grid of numbers: sliding tiles, to be put in order with the blank last.

use super::digits::Digits;
use super::numbers::{self, NumberRow, Word};
use super::paste::Paste;
use crate::message::{Code, Message};
use crate::notation::grid::{self, PlacedCell, Row};
use crate::notation::line::{self, Glyph};
use crate::notation::reading::Reading;
use crate::puzzle::{EMPTY, Movement, Puzzle, Setup};

/// The number that stands for the blank.
const BLANK: usize = 0;

pub fn read(paste: &Paste) -> Result<Option<Reading>, Message> {
    let numbers = paste.numbers()?;
    if Digits::of(numbers) != Digits::Varied {
        return Ok(None);
    }
    let mut reading = numbers.begin_reading();
    let rows = fold_into_square(cells(&numbers.rows, &mut reading));
    let width = grid::width_within_limits(&rows, rows.len())?;
    let area = rows.len() * width;
    if area < 2 {
        return Ok(None);
    }
    let start = tiles(&rows, area)?;
    let goal: Vec<usize> = (1..area).chain([BLANK]).collect();
    reading.puzzles.push(Puzzle::new(Setup::plain(
        Movement::Step,
        labels(&start, width),
        labels(&goal, width),
    ))?);
    reading.note(Code::ReadAsTiles { rows: rows.len(), columns: width });
    Ok(Some(reading))
}

/// The board's rows, without a lone number above or below them.
fn cells(mut rows: &[NumberRow], reading: &mut Reading) -> Vec<Row> {
    let is_spaced = rows.iter().any(|row| row.words.len() > 1);
    let widest = rows.iter().map(|row| row.words[0].glyphs.len()).max().unwrap_or(0);
    let lone_number = |row: &NumberRow| match row.words.as_slice() {
        [word] if is_spaced || word.glyphs.len() < widest => numbers::value(&word.glyphs),
        _ => None,
    };
    if let [rest @ .., last] = rows
        && lone_number(last).is_some()
    {
        reading.note(last.words[0].first.place(Code::SkippedNumber));
        rows = rest;
    }
    // Course files often give the side of the board first.
    if let [first, rest @ ..] = rows
        && lone_number(first) == Some(rest.len())
    {
        reading.note(first.words[0].first.place(Code::SkippedNumber));
        rows = rest;
    }
    if is_spaced {
        rows.iter().map(|row| row.words.iter().map(cell).collect()).collect()
    } else {
        rows.iter().map(|row| row.words[0].cells()).collect()
    }
}

fn cell(word: &Word) -> PlacedCell {
    if word.glyphs.iter().all(Glyph::is_empty_mark) {
        PlacedCell::empty(word.first)
    } else {
        PlacedCell { text: line::word(&word.glyphs), first: word.first }
    }
}

/// A single row of 4, 9, 16, … cells is a square board written on one line.
fn fold_into_square(rows: Vec<Row>) -> Vec<Row> {
    let [row] = rows.as_slice() else { return rows };
    let side = row.len().isqrt();
    if side * side == row.len() { row.chunks(side).map(<[_]>::to_vec).collect() } else { rows }
}

/// The tiles in reading order: each number below `area`, once.
fn tiles(rows: &[Row], area: usize) -> Result<Vec<usize>, Message> {
    let mut tiles = Vec::new();
    for cell in rows.iter().flatten() {
        let number = if cell.is_empty() { Some(BLANK) } else { cell.text.parse().ok() };
        let Some(tile) = number.filter(|&tile| tile < area) else {
            return Err(cell
                .first
                .place(Code::TileOutOfRange { tile: cell.text.clone(), highest: area - 1 }));
        };
        if tiles.contains(&tile) {
            return Err(cell.first.place(Code::RepeatedTile { tile: cell.text.clone() }));
        }
        tiles.push(tile);
    }
    Ok(tiles)
}

fn labels(tiles: &[usize], width: usize) -> Vec<Vec<String>> {
    let label = |&tile: &usize| if tile == BLANK { EMPTY.into() } else { tile.to_string() };
    tiles.chunks(width).map(|row| row.iter().map(label).collect()).collect()
}
