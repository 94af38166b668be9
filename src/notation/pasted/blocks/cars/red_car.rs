//! Which car is to be freed, where no exit is marked. The exit is on the right of the middle row, or of the
//! upper of the two middle rows.

use crate::message::{Code, Message};
use crate::notation::pasted::blocks::lot::{Block, Lot, Spot};
use crate::notation::pasted::candidate::{Candidate, Fit};
use crate::notation::reading::Reading;
use crate::puzzle::{Grid, MAX_CELLS, Movement, Puzzle};

/// The letters that cards and solvers give to the red car, the surest first.
const RED_LETTERS: [&str; 6] = ["X", "x", "r", "A", "a", "R"];

#[derive(Clone, Copy, PartialEq)]
pub enum Edge {
    Top,
    Left,
    Right,
    Bottom,
}

fn is_in_exit_row(car: &Block, lot: &Lot) -> bool {
    car.is_flat() && car.spots[0][0] == (lot.rows() - 1) / 2
}

pub fn has_car_in_exit_row(lot: &Lot) -> bool {
    lot.blocks().iter().any(|car| is_in_exit_row(car, lot))
}

pub fn refuse_too_large(rows: usize, columns: usize) -> Result<(), Code> {
    Grid::new(rows, columns).map(drop).map_err(|_| Code::LotTooLarge { rows, columns, cells: MAX_CELLS })
}

/// The puzzle of driving one car along its lane to an edge.
pub fn to_edge(lot: &Lot, car: &Block, edge: Edge) -> Result<Puzzle, Message> {
    let length = car.spots.len();
    let [row, column] = car.spots[0];
    let spot = |index: usize| -> Spot {
        match edge {
            Edge::Top => [index, column],
            Edge::Left => [row, index],
            Edge::Right => [row, lot.columns() - length + index],
            Edge::Bottom => [lot.rows() - length + index, column],
        }
    };
    lot.puzzle(Movement::Car, &car.label, &(0..length).map(spot).collect::<Vec<_>>())
}

/// There is at least one.
pub fn ways(lot: &Lot) -> Result<Vec<Candidate>, Message> {
    refuse_too_large(lot.rows(), lot.columns()).map_err(|error| lot.first().place(error))?;
    let blocks = lot.blocks();
    let lettered = |cars: &[&Block]| {
        RED_LETTERS.iter().find_map(|&letter| cars.iter().position(|car| car.label == letter))
    };
    let (in_row, elsewhere): (Vec<&Block>, Vec<&Block>) =
        blocks.iter().filter(|car| car.is_flat()).partition(|car| is_in_exit_row(car, lot));

    // Of several cars in one row, only the last can get out. A letter may still say that another is meant.
    let mut likely: Vec<&Block> =
        in_row.last().copied().into_iter().chain(lettered(&in_row).map(|at| in_row[at])).collect();
    likely.dedup_by_key(|car| &car.label);
    let named_elsewhere = lettered(&elsewhere).map(|at| elsewhere[at]);
    let mut choices: Vec<(&Block, Fit)> = likely.iter().map(|&car| (car, Fit::Good)).collect();
    if let Some(car) = named_elsewhere {
        choices.push((car, fit_elsewhere(car, &likely)));
    }
    if choices.is_empty() {
        choices.extend(elsewhere.iter().map(|&car| (car, Fit::doubtful(Code::DoubtExitRow))));
    }
    let Some(&(first, _)) = choices.first() else {
        // A misshapen car is the better thing to report, if there is one.
        lot.puzzle(Movement::Car, &"".into(), &[])?;
        return Err(lot.first().place(Code::NoExitCar));
    };

    let mut ways = Vec::new();
    for (car, fit) in choices {
        ways.push(way(lot, car, Edge::Right, fit)?);
    }
    if ways[0].reading.puzzles[0].is_solved() {
        ways.push(way(lot, first, Edge::Left, Fit::Possible)?);
    }
    Ok(ways)
}

/// Solvers call the red car `A` and cards call it `X`, wherever it is. But every card has an `A` too.
fn fit_elsewhere(car: &Block, in_exit_row: &[&Block]) -> Fit {
    let is_red = |car: &&Block| RED_LETTERS.contains(&&*car.label);
    match (&*car.label, in_exit_row) {
        ("A" | "X", []) => Fit::Good,
        (_, []) => Fit::doubtful(Code::DoubtExitRow),
        ("X", cars) if !cars.iter().any(is_red) => Fit::Good,
        _ => Fit::Possible,
    }
}

fn way(lot: &Lot, car: &Block, edge: Edge, fit: Fit) -> Result<Candidate, Message> {
    let puzzle = to_edge(lot, car, edge)?;
    let label = car.label.to_string();
    let (name, note) = match edge {
        Edge::Left => (format!("cars red={label} exit=left"), Code::RedCarLeft { label }),
        _ => (format!("cars red={label}"), Code::RedCar { label }),
    };
    let shape = if lot.rows() == lot.columns() { Fit::Good } else { Fit::doubtful(Code::DoubtLotShape) };
    let fit = fit.and(Fit::of_guess(&puzzle)).and(shape);
    let is_incomplete = matches!(fit, Fit::Doubtful(_));
    Ok(Candidate {
        is_incomplete,
        ..Candidate::new(name, fit, Reading::of(puzzle, [Code::ReadAsCars, note]))
    })
}
