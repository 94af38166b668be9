//! Moving Toys: a start and then a goal, with 1 for a toy.

use super::bits::{self, BitRow, Bits};
use super::paste::Paste;
use crate::message::{Code, Message};
use crate::notation::grid;
use crate::notation::reading::Reading;
use crate::puzzle::{EMPTY, Movement, Puzzle, Setup, Symbol};

/// Takes any rows of 0 and 1, so it comes after the readers of other such forms.
pub fn read(paste: &Paste) -> Result<Option<Reading>, Message> {
    let numbers = paste.numbers()?;
    let mut reading = numbers.begin_reading();
    let Some(bits) = Bits::of(numbers, &mut reading) else { return Ok(None) };

    let rows = &bits.rows;
    let height = rows.len() / 2;
    let width = grid::width_within_limits(rows, height)?;
    bits::allow_only(&["0", "1"], rows)?;
    bits.refuse_side_by_side(|shared| shared < height || (shared == 2 && rows.len() > 2))?;
    if !is_two_grids(rows, width) {
        return Err(rows[0].first().place(Code::NotTwoGrids { rows: rows.len() }));
    }

    let (start, goal) = rows.split_at(height);
    reading.puzzles.push(Puzzle::new(Setup::plain(Movement::Step, toys(start), toys(goal)))?);
    reading.note(Code::ReadAsToys { rows: height, columns: width });
    Ok(Some(reading))
}

fn is_two_grids(rows: &[BitRow], width: usize) -> bool {
    let total = rows.len();
    if total % 2 == 1 {
        return false;
    }
    let gaps: Vec<usize> = (1..total).filter(|&index| rows[index].after_gap).collect();
    let is_evenly_spaced = gaps.is_empty() || gaps.len() == total - 1;
    if is_evenly_spaced {
        // With no gap to go by, a square is more likely one grid than two flat ones.
        total != width || total == 2
    } else {
        gaps == [total / 2]
    }
}

fn toys(rows: &[BitRow]) -> Vec<Vec<Symbol>> {
    let mut texts = grid::texts(rows);
    for text in texts.iter_mut().flatten().filter(|text| *text == "0") {
        *text = EMPTY.into();
    }
    texts
}
