//! A level's rows as people type them: indented, joined by `/`, or in the fields of a spreadsheet.

use crate::message::{Code, Message};
use crate::notation::line::{self, Glyph};
use crate::puzzle::MAX_LEVEL_SIDE;

pub type Row = Vec<Glyph>;

pub fn too_large(at: Glyph) -> Message {
    at.place(Code::LevelTooLarge { side: MAX_LEVEL_SIDE })
}

/// Adds the rows of a line. A blank one is no row.
pub fn push_line(glyphs: &[Glyph], rows: &mut Vec<Row>) -> Result<(), Message> {
    for row in glyphs.split(|glyph| glyph.symbol == '/') {
        let Some(last) = row.iter().rposition(|glyph| !glyph.is_separator()) else { continue };
        if rows.len() == MAX_LEVEL_SIDE {
            return Err(too_large(line::trim(row)[0]));
        }
        rows.push(row[..=last].to_vec());
    }
    Ok(())
}

/// The rows with one glyph for each cell.
pub fn cells(mut rows: Vec<Row>) -> Result<Vec<Row>, Message> {
    let separates = |separator: &char| {
        rows.iter().any(|row| line::has(line::trim(row), *separator))
            && rows.iter().all(|row| fields(row, *separator).all(|field| field.len() <= 1))
    };
    if let Some(separator) = ['\t', ',', ';'].into_iter().find(separates) {
        let cells_of = |row: &Row| {
            let floor = row[0].respelt(' ');
            fields(row, separator).map(|field| field.first().copied().unwrap_or(floor)).collect()
        };
        rows = rows.iter().map(cells_of).collect();
    }
    unindent(&mut rows);
    if let Some(tab) = rows.iter().flatten().find(|glyph| glyph.symbol == '\t') {
        return Err(tab.place(Code::LevelTab));
    }
    match rows.iter().find_map(|row| row.get(MAX_LEVEL_SIDE)) {
        Some(&beyond) => Err(too_large(beyond)),
        None => Ok(rows),
    }
}

fn fields(row: &[Glyph], separator: char) -> impl Iterator<Item = &[Glyph]> {
    row.split(move |glyph| glyph.symbol == separator).map(line::trim)
}

/// Drops the spaces and tabs that all the rows begin with. Any further spaces are floor.
pub fn unindent(rows: &mut [Row]) {
    let Some(first) = rows.first() else { return };
    let shared_with = |row: &Row| {
        first.iter().zip(row).take_while(|(one, other)| one.is_space() && one.symbol == other.symbol).count()
    };
    let indentation = rows.iter().map(shared_with).min().unwrap_or(0);
    for row in rows {
        row.drain(..indentation);
    }
}

/// The rows that follow `level:` on its own line, and then those below it.
pub fn joined(mut beside: Vec<Row>, mut below: Vec<Row>) -> Vec<Row> {
    let Some((first, others)) = beside.split_first_mut() else { return below };
    let columns_between = |pair: &[Row]| pair[1][0].column - pair[0][pair[0].len() - 1].column;
    let has_spaced_slashes =
        others.iter().all(|row| row[0].is_space()) && others.windows(2).all(|pair| columns_between(pair) > 2);
    if has_spaced_slashes {
        unindent(others);
    }
    unindent(&mut below);
    // One space belongs to the colon. More are floor, unless they would push the row out past all the others.
    let widest = others.iter().chain(&below).map(Vec::len).max().unwrap_or(0);
    let spaces = first.len() - line::trim(first).len();
    first.drain(..if first.len() > widest + 1 { spaces } else { spaces.min(1) });
    beside.extend(below);
    beside
}
