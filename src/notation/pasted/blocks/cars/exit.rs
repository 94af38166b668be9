//! A lot whose car `P` must reach the exit `K`, which stands outside the grid on any side. Its size and the
//! number of other cars usually come first.

use super::red_car::{self, Edge};
use super::{SIDES, is_mostly_cars, spelt};
use crate::message::{Code, Message};
use crate::notation::line::{self, Glyph};
use crate::notation::pasted::blocks::lot::Lot;
use crate::notation::pasted::candidate::{Candidate, Fault, Fit, Verdict};
use crate::notation::pasted::paste::Paste;
use crate::notation::pasted::{grids, numbers};
use crate::notation::reading::Reading;

const CAR: char = 'P';
const EXIT: char = 'K';

/// The lines of a text that holds one lot and nothing else but numbers and prose.
#[derive(Default)]
struct Sheet {
    numbers: Vec<usize>,
    rows: Vec<Vec<Glyph>>,
    first_prose: Option<Glyph>,
}

pub fn read(paste: &Paste) -> Verdict {
    let Some(Sheet { numbers, mut rows, first_prose }) = Sheet::of(paste) else { return Ok(Vec::new()) };
    let exit = take_exit(&mut rows);
    let Some(lot) = rows.first().map(|_| spelt(&rows)) else { return Ok(Vec::new()) };
    let blocks = lot.blocks();
    let Some(car) = blocks.iter().find(|block| *block.label == CAR.to_string() && is_mostly_cars(&blocks))
    else {
        return Ok(Vec::new());
    };
    let first = lot.glyph_at(car.spots[0]);
    let Some(exit) = exit else {
        // The cards have a lorry P too, but no count of the other cars above them.
        let is_counted = matches!(*numbers, [_, _, others] if others + 1 == blocks.len() || blocks.iter().all(|car| car.label != "X"));
        return if is_counted { Err(Fault::plain(first.place(Code::NoExit))) } else { Ok(Vec::new()) };
    };

    let check = || -> Result<Edge, Message> {
        let columns = grids::shared_width(&rows)?;
        red_car::refuse_too_large(rows.len(), columns).map_err(|error| lot.first().place(error))?;
        let (edge, lane) = exit.edge_of(&lot);
        let [row, column] = car.spots[0];
        let is_in_line = match edge {
            Edge::Left | Edge::Right => car.is_flat() && lane == Some(row),
            Edge::Top | Edge::Bottom => car.is_upright() && lane == Some(column),
        };
        if is_in_line { Ok(edge) } else { Err(exit.glyph.place(Code::ExitOutOfLine)) }
    };
    let puzzle = check().and_then(|edge| red_car::to_edge(&lot, car, edge)).map_err(Fault::plain)?;
    let (rows, columns) = (lot.rows(), lot.columns());
    let fit = match *numbers {
        [height, width, ..] if [height, width] != [rows, columns] => {
            Fit::doubtful(Code::DoubtSize { height, width, rows, columns })
        }
        _ => Fit::Good,
    };
    let mut reading = Reading::of(puzzle, [Code::ReadAsCars, Code::CarToExit]);
    first_prose.into_iter().for_each(|first| reading.note(first.place(Code::SkippedText)));
    Ok(vec![Candidate::new("cars", fit, reading)])
}

impl Sheet {
    fn of(paste: &Paste) -> Option<Self> {
        let mut sheet = Self::default();
        for line in paste.lines() {
            let cells: Vec<Glyph> =
                line::words(&line.glyphs).flatten().take(2 * SIDES.end()).copied().collect();
            let is_cell =
                |glyph: &Glyph| matches!(glyph.symbol, 'A'..='Z' | 'o' | 'x') || glyph.is_empty_mark();
            if cells.iter().all(Glyph::is_digit) {
                sheet.numbers.extend(line::words(&line.glyphs).take(3).filter_map(numbers::value));
            } else if cells.iter().all(is_cell) {
                sheet.rows.push(cells);
            } else if 2 * cells.iter().filter(|glyph| is_cell(glyph)).count() < cells.len() {
                sheet.first_prose.get_or_insert(cells[0]);
            } else {
                // It is a mistyped row, which the lot will refuse with its place.
                sheet.rows.push(cells);
            }
            if sheet.rows.len() > SIDES.end() + 1 || sheet.numbers.len() > 4 {
                return None;
            }
        }
        Some(sheet)
    }
}

/// Where the `K` stood.
struct Exit {
    glyph: Glyph,
    /// The row that it was before or after, unless it had a line to itself.
    beside: Option<(usize, Edge)>,
}

/// Takes the only `K` out of the rows, if it stands outside them.
fn take_exit(rows: &mut Vec<Vec<Glyph>>) -> Option<Exit> {
    let mut exits = rows.iter().flatten().filter(|glyph| glyph.symbol == EXIT);
    let glyph = *exits.next()?;
    if exits.next().is_some() {
        return None;
    }
    let row = rows.iter().position(|row| line::has(row, EXIT))?;
    let cells = &mut rows[row];
    if cells.len() == 1 {
        rows.remove(row);
        Some(Exit { glyph, beside: None })
    } else if cells[0].symbol == EXIT {
        cells.remove(0);
        Some(Exit { glyph, beside: Some((row, Edge::Left)) })
    } else {
        cells.pop_if(|last| last.symbol == EXIT).map(|_| Exit { glyph, beside: Some((row, Edge::Right)) })
    }
}

impl Exit {
    /// Its edge, and the row or the column that it is in line with.
    fn edge_of(&self, lot: &Lot) -> (Edge, Option<usize>) {
        if let Some((row, edge)) = self.beside {
            return (edge, Some(row));
        }
        let edge = if self.glyph.line < lot.first().line { Edge::Top } else { Edge::Bottom };
        (edge, lot.cells[0].iter().position(|cell| cell.first.column == self.glyph.column))
    }
}
