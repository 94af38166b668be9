//! The shape of each label of a puzzle, and the ways in which it can be wrong.

use super::{Cell, Cells, Grid, Invalid, Label, Movement, Pieces, Place, Puzzle, Shape, Square};
use crate::message::Code;
use crate::search::Side;

impl Puzzle {
    /// The cells of one grid that hold this. It is not for a puzzle that is too large for a board.
    pub(super) fn cells_with(&self, side: Side, wanted: Square) -> Cells {
        (0..).zip(self.squares(side)).filter(|&(_, &square)| square == wanted).map(|(cell, _)| cell).collect()
    }

    /// The first grid that shows a label, and its cells there.
    fn first_showing(&self, label: Label) -> (Side, Cells) {
        let in_start = self.cells_with(Side::Start, Square::Piece(label));
        if in_start.is_empty() {
            (Side::Goal, self.cells_with(Side::Goal, Square::Piece(label)))
        } else {
            (Side::Start, in_start)
        }
    }

    pub fn shape(&self, label: Label) -> Shape {
        let grid = self.grid.filter(|_| self.pieces == Pieces::Blocks);
        grid.and_then(|grid| Shape::of(self.first_showing(label).1, grid)).unwrap_or(Shape::CELL)
    }

    pub(super) fn check_shapes(&self) -> Result<(), Invalid> {
        for (label, movement) in (0..).zip(self.movements()) {
            if let Some(grid) = self.grid.filter(|_| self.pieces == Pieces::Blocks) {
                self.check_block(label, grid)?;
            }
            if movement == Movement::Car {
                self.check_car(label)?;
            }
        }
        Ok(())
    }

    fn check_block(&self, label: Label, grid: Grid) -> Result<(), Invalid> {
        let name = || self.labels[usize::from(label)].clone();
        let (side, cells) = self.first_showing(label);
        if let Some(stray) = first_apart(cells, grid) {
            let code = |row, column| Code::BlockInParts { label: name(), row, column };
            return Err(Invalid::at(side, stray.into(), self.size, code));
        }
        let in_goal = self.cells_with(Side::Goal, Square::Piece(label));
        match in_goal.first() {
            Some(first) if Shape::of(in_goal, grid) != Shape::of(cells, grid) => {
                let code = |row, column| Code::GoalShape { label: name(), row, column };
                Err(Invalid::at(Side::Goal, first.into(), self.size, code))
            }
            _ => Ok(()),
        }
    }

    fn check_car(&self, label: Label) -> Result<(), Invalid> {
        let shape = self.shape(label);
        if shape.is_straight() && shape != Shape::CELL {
            return Ok(());
        }
        let first_in = |side| {
            let place = self.squares(side).iter().position(|&square| square == Square::Piece(label));
            place.map(|place| (side, place as Place))
        };
        let (side, place) = first_in(Side::Start).or(first_in(Side::Goal)).unwrap_or((Side::Start, 0));
        let label = self.labels[usize::from(label)].clone();
        let code = |row, column| match self.pieces {
            Pieces::Cells => Code::CarsNeedBlocks,
            Pieces::Blocks if shape == Shape::CELL => Code::ShortCar { label, row, column },
            Pieces::Blocks => Code::BentCar { label, row, column },
        };
        Err(Invalid::at(side, place, self.size, code))
    }
}

/// The first of these cells that is not joined to the very first, edge to edge.
fn first_apart(cells: Cells, grid: Grid) -> Option<Cell> {
    let mut apart = cells;
    let mut edge = Cells::only(cells.first()?);
    while let Some(cell) = edge.next() {
        apart = apart - Cells::only(cell);
        edge |= Movement::Step.neighbours(Shape::CELL, grid, cell) & apart;
    }
    apart.first()
}
