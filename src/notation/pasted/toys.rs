//! Moving Toys: a start and then a goal, with 1 for a toy.

use super::bits::{self, BitRow, Bits};
use super::candidate::{Candidate, Fit, Verdict};
use super::grids;
use super::paste::Paste;
use crate::message::Code;
use crate::notation::grid;
use crate::puzzle::{EMPTY, Movement, Puzzle, Setup, Symbol};

/// One grid of more cells than the contest's two, with floor in its corners, may well be a maze.
const CONTEST_CELLS: usize = 32;

pub fn read(paste: &Paste) -> Verdict {
    let numbers = paste.numbers()?;
    let mut reading = numbers.begin_reading();
    let Some(bits) = Bits::of(numbers, &mut reading) else { return Ok(Vec::new()) };

    let rows = &bits.rows;
    let height = rows.len() / 2;
    let width = grid::width_within_limits(rows, height)?;
    bits::allow_only(&["0", "1"], rows)?;
    bits.refuse_side_by_side(|shared| shared < height || (shared == 2 && rows.len() > 2))?;
    let gaps: Vec<usize> = (1..rows.len()).filter(|&index| rows[index].after_gap).collect();
    let has_gap = gaps == [height];
    let is_evenly_spaced = gaps.is_empty() || gaps.len() == rows.len() - 1;
    if rows.len() % 2 == 1 || !(has_gap || is_evenly_spaced) {
        return Err(rows[0].first().place(Code::NotTwoGrids { rows: rows.len() }).into());
    }

    let (start, goal) = rows.split_at(height);
    let puzzle = Puzzle::new(Setup::plain(Movement::Step, toys(start), toys(goal)))?;
    let fit_of_cut = if has_gap { Fit::Good } else { Fit::of_guess(&puzzle).and(fit_of_shape(rows, width)) };
    reading.puzzles.push(puzzle);
    reading.note(Code::ReadAsToys { rows: height, columns: width });
    Ok(vec![Candidate::new("toys", fit_of_cut.and(grids::accounted_for(paste, numbers)), reading)])
}

/// With no gap to go by, rows are two grids if those are square, or at least not flat and unlike a maze.
fn fit_of_shape(rows: &[BitRow], width: usize) -> Fit {
    let has_open_corners = rows[0].cells[0].text == rows[rows.len() - 1].cells[width - 1].text;
    let is_like_maze = rows.len() <= width || (rows.len() * width > CONTEST_CELLS && has_open_corners);
    let is_two_grids = rows.len() == 2 || rows.len() == 2 * width || !is_like_maze;
    if is_two_grids { Fit::Good } else { Fit::doubtful(Code::DoubtCut) }
}

fn toys(rows: &[BitRow]) -> Vec<Vec<Symbol>> {
    let mut texts = grid::texts(rows);
    for text in texts.iter_mut().flatten().filter(|text| *text == "0") {
        *text = EMPTY.into();
    }
    texts
}
