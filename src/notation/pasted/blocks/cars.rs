//! Cars, as Rush Hour's solvers write them: 6×6 letters, with `.` or `o` for empty and `x` for a wall.
//! The car `A` must reach the right edge.

use super::{Form, Noted};
use crate::message::{Code, Message};
use crate::notation::line::Glyph;
use crate::puzzle::{EMPTY, Movement, WALL};

const SIDE: usize = 6;
const EXIT_CAR: &str = "A";

pub const FORM: Form = Form { rows: SIDE, columns: SIDE, has_digits: false, read };

fn square(glyph: Glyph) -> String {
    match glyph.symbol {
        'x' | '#' => WALL.into(),
        'o' => EMPTY.into(),
        _ if glyph.is_empty_mark() => EMPTY.into(),
        symbol => symbol.into(),
    }
}

fn read(cells: &[Glyph]) -> Option<Result<Noted, Message>> {
    cells.iter().find(|glyph| glyph.symbol.is_ascii_uppercase())?;
    cells.iter().find(|&&glyph| square(glyph) == EMPTY)?;
    let car: Vec<usize> = (0..cells.len()).filter(|&cell| square(cells[cell]) == EXIT_CAR).collect();
    let Some(&last) = car.last() else { return Some(Err(cells[0].place(Code::NoExitCar))) };
    // Whatever its shape, it goes right to the edge, so that a bent car is refused as that.
    let to_edge = SIDE - 1 - car.iter().map(|cell| cell % SIDE).max()?;
    let home: Vec<usize> = car.iter().map(|cell| cell + to_edge).collect();
    let puzzle = FORM.puzzle(cells, &square, Movement::Car, (EXIT_CAR, &home));
    Some(puzzle.and_then(|puzzle| {
        if car[0] / SIDE == last / SIDE {
            Ok((puzzle, Code::ReadAsCars))
        } else {
            Err(cells[car[0]].place(Code::NoExitCar))
        }
    }))
}
