//! The real moves by which a crowd makes way. Its pieces are pushed along like a train, whatever they are.

use crate::puzzle::{BoardMove, Cells, Classic, Position, Rules};
use crate::search::Space;
use crate::solver::auto::crowd::Crowded;
use crate::solver::pairing;
use std::cmp::Ordering;

/// A position, and the moves that led to it.
pub struct MoveSequence {
    puzzle: Classic,
    pub position: Position,
    pub moves: Vec<BoardMove>,
}

impl MoveSequence {
    pub fn starting_at(puzzle: &Classic, position: Position) -> Self {
        Self { puzzle: puzzle.clone(), position, moves: Vec::new() }
    }

    fn make(&mut self, by: BoardMove) {
        self.position = self.puzzle.apply(&self.position, by);
        self.moves.push(by);
    }

    /// Empties one of `sources` and fills one of `targets`, the nearest two, by way of the cells of
    /// `within`, which join them. `hopping` has one label, with a movement that every piece has.
    /// Returns false if there are no such two.
    pub fn shift(&mut self, hopping: &Rules, sources: Cells, targets: Cells, within: Cells) -> bool {
        let occupied = self.position.occupied();
        let hops = hopping.hops(0, targets - occupied, within);
        let nearest = (sources & occupied).min_by_key(|&cell| hops[usize::from(cell)]);
        let Some(from) = nearest.filter(|_| !(targets - occupied).is_empty()) else { return false };
        for by in pairing::train(&hopping.route(0, from, &hops), occupied) {
            self.make(by);
        }
        true
    }

    /// Makes one move of a marked piece, having first shared out the crowd as it is `after` that.
    pub fn follow(&mut self, hopping: &Rules, before: Crowded, after: Crowded) {
        let mut moved =
            before.marked().zip(after.marked()).map(|(from, to)| BoardMove { from: from.cell, to: to.cell });
        let Some(by) = moved.find(|by| by.from != by.to) else { return };
        let within = hopping.part(by.to, before.unmarked(hopping));
        loop {
            let crowd = self.position.occupied() & before.unmarked(hopping);
            let mut sources = Cells::only(by.to);
            let mut targets = Cells::NONE;
            for part in hopping.parts(after.unmarked(hopping)) {
                match (part & crowd).size().cmp(&(part & after.crowd()).size()) {
                    Ordering::Greater => sources |= part & within,
                    Ordering::Less => targets |= part & within,
                    Ordering::Equal => {}
                }
            }
            if !self.shift(hopping, sources, targets, within) {
                return self.make(by);
            }
        }
    }
}
