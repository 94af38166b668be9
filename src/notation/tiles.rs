//! One grid of numbers: sliding tiles, to be put in order with the blank last.

use super::grid::{self, EMPTY, Row};
use super::pasted::{self, Run, Word};
use super::{Board, Reading, line};
use crate::message::{Code, Message};
use crate::puzzle::Movement;

pub fn read(mut runs: &[Run], reading: &mut Reading) -> Result<(), Message> {
    let spaced = runs.iter().any(|run| run.words.len() > 1);
    let widest = runs.iter().map(|run| run.words[0].glyphs.len()).max().unwrap_or(0);
    let lone = |run: &Run| match &run.words[..] {
        [word] if spaced || word.glyphs.len() < widest => word.number(),
        _ => None,
    };
    if let [rest @ .., last] = runs
        && lone(last).is_some()
    {
        reading.note(pasted::skipped_number(last.words[0].place));
        runs = rest;
    }
    // Course files often give the side of the board first.
    if let [first, rest @ ..] = runs
        && lone(first) == Some(rest.len())
    {
        reading.note(pasted::skipped_number(first.words[0].place));
        runs = rest;
    }
    let cells = |run: &Run| if spaced { run.words.iter().map(cell).collect() } else { run.words[0].cells() };
    let mut rows: Vec<Row> = runs.iter().map(cells).collect();
    if let [row] = &rows[..]
        && row.len().isqrt().pow(2) == row.len()
    {
        rows = row.chunks(row.len().isqrt()).map(<[_]>::to_vec).collect();
    }
    let width = pasted::width_of(&rows, rows.len())?;
    let area = rows.len() * width;
    if area < 2 {
        return Err(Code::NoBoard.into());
    }
    let mut seen = vec![false; area];
    for (text, place) in rows.iter_mut().flatten() {
        let tile = if text == EMPTY { Some(0) } else { text.parse::<usize>().ok() };
        let Some(tile) = tile.filter(|&tile| tile < area) else {
            return Err(place.place(Code::TileOutOfRange { tile: text.clone(), highest: area - 1 }));
        };
        if std::mem::replace(&mut seen[tile], true) {
            return Err(place.place(Code::RepeatedTile { tile: text.clone() }));
        }
        *text = name(tile);
    }
    let goal =
        (0..rows.len()).map(|row| (1..=width).map(|column| name((row * width + column) % area)).collect());
    reading.setups.push(Board::plain(Movement::Step, grid::texts(&rows), goal.collect()).setup());
    reading.note(Code::ReadAsTiles { rows: rows.len(), columns: width });
    Ok(())
}

fn cell(word: &Word) -> (String, line::Glyph) {
    let is_blank = word.glyphs.iter().all(line::Glyph::is_empty_mark);
    (if is_blank { EMPTY.into() } else { line::word(&word.glyphs) }, word.place)
}

fn name(tile: usize) -> String {
    if tile == 0 { EMPTY.into() } else { tile.to_string() }
}
