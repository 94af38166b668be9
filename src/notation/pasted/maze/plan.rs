//! A maze as a rectangle of symbols, without the spaces and rules that only lay it out.

use super::cases;
use super::symbols::{Solidity, solidity};
use crate::message::{Code, Message};
use crate::notation::line::{self, Glyph};
use crate::notation::pasted::grids::{self, Symbols};
use crate::puzzle::{MAX_MAZE_SIDE, Size};

pub struct Plan {
    /// The cells, in reading order.
    pub cells: Vec<Glyph>,
    pub columns: usize,
    /// Whether only every second cell is a room, with a wall or a door between each two.
    pub has_rooms: bool,
}

impl Plan {
    pub fn of(symbols: &Symbols) -> Result<Self, Message> {
        if let Some(first) = symbols.row_with_words {
            return Err(first.place(Code::WordsInRow));
        }
        let rows = without_rulers(&symbols.rows);
        let rows = if has_written_floor(rows) && !has_floor_of_spaces(rows) {
            without_spaces(rows)?
        } else {
            in_columns(rows)
        };
        Self::from_rows(narrowed(rows), false)
    }

    pub fn from_rows(rows: Vec<Vec<Glyph>>, has_rooms: bool) -> Result<Self, Message> {
        let too_wide = rows.iter().find_map(|row| row.get(MAX_MAZE_SIDE));
        if let Some(beyond) = too_wide.or(rows.get(MAX_MAZE_SIDE).map(|row| &row[0])) {
            return Err(beyond.place(Size::too_large()));
        }
        Ok(Self { columns: grids::shared_width(&rows)?, cells: rows.concat(), has_rooms })
    }

    pub fn rows(&self) -> usize {
        self.cells.len() / self.columns
    }

    /// `[row, column]`, from 0.
    pub fn coordinates(&self, cell: usize) -> [usize; 2] {
        [cell / self.columns, cell % self.columns]
    }

    pub fn is_on_border(&self, cell: usize) -> bool {
        let [row, column] = self.coordinates(cell);
        row == 0 || column == 0 || row == self.rows() - 1 || column == self.columns - 1
    }

    pub fn is_of_digits(&self) -> bool {
        self.cells.iter().all(Glyph::is_digit)
    }

    pub fn has_costs(&self) -> bool {
        self.cells.iter().all(|glyph| matches!(glyph.symbol, '1'..='9'))
    }

    pub fn sure_walls(&self) -> Vec<Vec<bool>> {
        let walls =
            |row: &[Glyph]| row.iter().map(|glyph| solidity(glyph.symbol) == Solidity::Wall).collect();
        self.cells.chunks(self.columns).map(walls).collect()
    }
}

/// Drops a first or last row that is a rule such as `-----`, or that numbers the columns of 0 and 1 below it.
fn without_rulers(rows: &[Vec<Glyph>]) -> &[Vec<Glyph>] {
    let [first, inner @ .., last] = rows else { return rows };
    let has = |test: &dyn Fn(char) -> bool| inner.iter().flatten().any(|glyph| test(glyph.symbol));
    let symbols = |row: &[Glyph]| line::words(row).flatten().map(|glyph| glyph.symbol).collect::<String>();
    let is_rule = |row: &[Glyph]| {
        let is_all =
            |rule: char| symbols(row).chars().all(|symbol| symbol == rule) && !has(&|symbol| symbol == rule);
        "-=~_".chars().any(is_all) && has(&|symbol| solidity(symbol) == Solidity::Floor)
    };
    let is_numbering = ["0123", "1234"].iter().any(|start| symbols(first).starts_with(start))
        && has(&|symbol| symbol == '0')
        && inner.iter().flatten().filter(|glyph| matches!(glyph.symbol, '2'..='9')).count() <= 2;
    &rows[usize::from(is_rule(first) || is_numbering)..rows.len() - usize::from(is_rule(last))]
}

/// Whether floor has a symbol of its own, so that a space need not be floor.
fn has_written_floor(rows: &[Vec<Glyph>]) -> bool {
    let is_floor = |glyph: &&Glyph| {
        !glyph.is_space()
            && (solidity(glyph.symbol) <= Solidity::LikelyFloor || matches!(glyph.symbol, '2'..='9'))
    };
    rows.iter().flatten().filter(is_floor).nth(1).is_some()
}

/// Whether spaces stand among the cells, or outside a walled maze whose outline is no rectangle.
fn has_floor_of_spaces(rows: &[Vec<Glyph>]) -> bool {
    let is_spaced = |row: &Vec<Glyph>| line::words(row).all(|word| word.len() == 1);
    let has_inner_space = |row: &Vec<Glyph>| line::has(line::trim(row), ' ');
    let is_walled = |row: &Vec<Glyph>| {
        let row = line::trim(row);
        row.first().into_iter().chain(row.last()).all(|end| solidity(end.symbol) == Solidity::Wall)
    };
    let is_indented = |row: &Vec<Glyph>| {
        line::trim(row).first().is_some_and(|first| {
            first.column != line::trim(&rows[0])[0].column
                && line::trim(row).len() != line::trim(&rows[0]).len()
        })
    };
    (rows.iter().any(has_inner_space) && !rows.iter().all(is_spaced))
        || (rows.iter().all(is_walled) && rows.iter().any(is_indented))
}

fn without_spaces(rows: &[Vec<Glyph>]) -> Result<Vec<Vec<Glyph>>, Message> {
    let cells = |row: &Vec<Glyph>| {
        let cells: Vec<Glyph> = row.iter().filter(|glyph| !glyph.is_space()).copied().collect();
        if cells.is_empty() { Err(cases::cut_at(row[0].line)) } else { Ok(cells) }
    };
    rows.iter().map(cells).collect()
}

/// Spaces are floor, but not those that only indent the maze, pad it, or stand between all its cells.
fn in_columns(rows: &[Vec<Glyph>]) -> Vec<Vec<Glyph>> {
    let is_used =
        |column: &usize| rows.iter().any(|row| row.get(*column).is_some_and(|glyph| !glyph.is_space()));
    let used: Vec<usize> = (0..rows.iter().map(Vec::len).max().unwrap_or(0)).filter(is_used).collect();
    let (left, right) = (used[0], used[used.len() - 1]);
    let is_spaced = used.len() > 2 && used.iter().all(|column| (column - left).is_multiple_of(2));
    let columns = (left..=right).step_by(if is_spaced { 2 } else { 1 });

    let has_bare_floor =
        rows.iter().any(|row| columns.clone().any(|at| row.get(at).is_some_and(Glyph::is_space)));
    let cells = |row: &Vec<Glyph>| {
        // Editors drop the spaces at the end of a line.
        let dropped = has_bare_floor.then_some(row[0].respelt(' '));
        let cells: Vec<Glyph> = columns.clone().filter_map(|at| row.get(at).copied().or(dropped)).collect();
        if cells.is_empty() { vec![row[0].respelt(' ')] } else { cells }
    };
    rows.iter().map(cells).collect()
}

/// A maze of solid blocks is often printed two characters to a cell, so that its cells look square.
fn narrowed(rows: Vec<Vec<Glyph>>) -> Vec<Vec<Glyph>> {
    let is_block = |glyph: &Glyph| matches!(glyph.symbol, '█' | '▓');
    let is_one_cell = |pair: &[Glyph]| match pair {
        [one, other] => {
            one.symbol == other.symbol || (!is_block(one) && !is_block(other) && line::has(pair, ' '))
        }
        _ => false,
    };
    let is_doubled = rows.iter().all(|row| row.len() > 4 && row.chunks(2).all(is_one_cell));
    if !is_doubled || !rows.iter().flatten().any(is_block) {
        return rows;
    }
    let cell = |pair: &[Glyph]| if pair[0].is_space() { pair[1] } else { pair[0] };
    rows.iter().map(|row| row.chunks(2).map(cell).collect()).collect()
}
