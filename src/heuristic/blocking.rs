//! The classic bound for cars: 0 if the car that the goal shows is home, and otherwise 1, plus the pieces in
//! its way.
//!
//! The car has to move. It cannot leave its lane, so each piece on the lane between it and its home has to
//! move too. Those are different pieces, and a move is one piece's: admissible.

use crate::puzzle::{BoardMove, Cells, OneCarHome, Position};

/// The first cell of each piece that has to move.
pub fn blocking(puzzle: &OneCarHome, position: &Position) -> Cells {
    let rules = puzzle.rules();
    let shape = rules.shape(puzzle.car());
    let home = puzzle.home();
    let Some(car) = rules.cells_of(position, puzzle.car()).find(|&car| car != home) else {
        return Cells::NONE;
    };
    let way = shape.at(home) | rules.way(puzzle.car(), BoardMove { from: car, to: home });
    let on_the_way =
        rules.pieces(position).filter(|&(first, label)| !(rules.shape(label).at(first) & way).is_empty());
    on_the_way.map(|(first, _)| first).collect()
}
