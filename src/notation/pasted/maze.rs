//! A maze as courses write it: walls of `%` or `#`, and a letter for each of its ends.

use super::paste::Paste;
use super::pieces;
use crate::message::{Code, Message};
use crate::notation::grid::{self, PlacedCell, Row};
use crate::notation::limits::{MAX_PUZZLES, too_many_puzzles};
use crate::notation::line::{self, Glyph};
use crate::notation::reading::Reading;
use crate::puzzle::{EMPTY, MAX_MAZE_SIDE, Movement, Puzzle, Setup, Size, Symbol, WALL};

/// The symbols of the start and of the goal. Where a `.` is not the goal, it is floor.
const ENDS: [(char, char); 4] = [('P', '.'), ('A', 'B'), ('S', 'G'), ('S', 'E')];

fn is_wall(glyph: &Glyph) -> bool {
    matches!(glyph.symbol, '#' | '%')
}

fn is_end(glyph: &Glyph) -> bool {
    "PABSGE".contains(glyph.symbol)
}

/// Each run of rows is a maze. Any other line parts them.
pub fn read(paste: &Paste) -> Result<Option<Reading>, Message> {
    let is_cell =
        |glyph: &Glyph| is_wall(glyph) || is_end(glyph) || glyph.is_separator() || glyph.symbol == '.';
    let mut reading = Reading::default();
    let mut rows: Vec<Vec<Glyph>> = Vec::new();
    // One empty line more ends the last run.
    for glyphs in paste.lines().map(|line| line.glyphs).chain([Vec::new()]) {
        let is_blank = line::trim(&glyphs).is_empty();
        let is_open_row = rows.last().is_some_and(|above| above.len() == glyphs.len());
        if glyphs.iter().all(is_cell) && (!is_blank || is_open_row) {
            rows.push(glyphs);
            continue;
        }
        if rows.iter().flatten().any(is_wall) {
            if reading.puzzles.len() == MAX_PUZZLES {
                return Err(rows[0][0].place(too_many_puzzles()));
            }
            // Two grids of other pieces have the same symbols.
            let Some((puzzle, note)) = maze(&rows).or_else(|error| pieces::read(paste).and(Err(error)))?
            else {
                return Ok(None);
            };
            reading.puzzles.push(puzzle);
            reading.note(note);
        } else if rows.iter().flatten().any(is_end) {
            return Ok(None);
        }
        rows.clear();
        if let Some(first) = line::trim(&glyphs).first() {
            reading.note(first.place(Code::SkippedText));
        }
    }
    if reading.puzzles.len() == 2 {
        pieces::read(paste)?;
    }
    Ok((!reading.puzzles.is_empty()).then_some(reading))
}

/// `None` if the rows are not meant as a maze.
fn maze(lines: &[Vec<Glyph>]) -> Result<Option<(Puzzle, Code)>, Message> {
    let glyphs = || lines.iter().flatten();
    let count = |symbol: char| glyphs().filter(|glyph| glyph.symbol == symbol).count();
    let has_only = |&(start, goal): &(char, char)| {
        let is_own = |glyph: &Glyph| glyph.symbol == start || glyph.symbol == goal;
        count(start) == 1 && count(goal) == 1 && glyphs().filter(|glyph| is_end(glyph)).all(is_own)
    };
    let Some((start, goal)) = ENDS.into_iter().find(has_only) else {
        // A and B are also the labels of cars and of other pieces, and a row of # may be a rule or a comment.
        let is_meant = lines.len() > 1 && count('A') + count('B') <= 1 && glyphs().any(is_end);
        let last_end = glyphs().rfind(|glyph| is_end(glyph)).filter(|_| is_meant);
        return last_end.map_or(Ok(None), |end| Err(end.place(Code::MazeEnds)));
    };
    let rows = cells(lines)?;
    let showing = |end: char| -> Vec<Vec<Symbol>> {
        let symbol = |cell: &PlacedCell| match cell.first.symbol {
            symbol if symbol == end => start.to_string().into(),
            _ => cell.text.clone(),
        };
        rows.iter().map(|row| row.iter().map(symbol).collect()).collect()
    };
    let puzzle = Puzzle::new(Setup::plain(Movement::Step, showing(start), showing(goal)))?;
    Ok(Some((puzzle, Code::ReadAsMaze { start, goal })))
}

/// The walls and the floor, as a rectangle.
fn cells(lines: &[Vec<Glyph>]) -> Result<Vec<Row>, Message> {
    // As floor, a spreadsheet's empty row above or below the maze would be a way round its walls.
    let is_bare = |row: &Vec<Glyph>| line::trim(row).is_empty();
    let mut rows: Vec<Vec<Glyph>> = lines.iter().map(|glyphs| fields(glyphs)).skip_while(is_bare).collect();
    while rows.pop_if(|row| is_bare(row)).is_some() {}
    // Spaces are floor, but not those that only indent the maze, pad it, or stand between all its cells.
    let is_used =
        |column: &usize| rows.iter().any(|row| row.get(*column).is_some_and(|glyph| !glyph.is_space()));
    let used: Vec<usize> = (0..rows.iter().map(Vec::len).max().unwrap_or(0)).filter(is_used).collect();
    let left = used[0];
    let right = used[used.len() - 1];
    let is_spaced = used.len() > 2 && used.iter().all(|column| (column - left).is_multiple_of(2));
    let columns = (left..=right).step_by(if is_spaced { 2 } else { 1 });

    let has_bare_floor =
        rows.iter().any(|row| columns.clone().any(|at| row.get(at).is_some_and(Glyph::is_space)));
    let mut grid = Vec::new();
    for row in &rows {
        // Editors drop the spaces at the end of a line.
        let dropped = has_bare_floor.then_some(Glyph { symbol: ' ', ..row[0] });
        let cell =
            |first: Glyph| PlacedCell { text: if is_wall(&first) { WALL } else { EMPTY }.into(), first };
        let cells: Row =
            columns.clone().filter_map(|at| row.get(at).copied().or(dropped)).map(cell).collect();
        if let Some(beyond) = cells.get(MAX_MAZE_SIDE) {
            return Err(beyond.first.place(Size::too_large()));
        }
        grid.push(cells);
    }
    grid::check_rectangle(&grid)?;
    Ok(grid)
}

/// A spreadsheet's row with one glyph for each field, a space for an empty one. Any other line as it is.
fn fields(glyphs: &[Glyph]) -> Vec<Glyph> {
    let parts = |glyph: &Glyph| matches!(glyph.symbol, ',' | ';' | '\t');
    if !line::has_separating_tab(glyphs) && !line::has(glyphs, ',') && !line::has(glyphs, ';') {
        return glyphs.to_vec();
    }
    let mut cells = Vec::new();
    for field in glyphs.split(parts).map(line::trim) {
        if field.is_empty() {
            cells.push(Glyph { symbol: ' ', ..glyphs[0] });
        }
        cells.extend(field);
    }
    cells
}
