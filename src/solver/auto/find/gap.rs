//! What is left to do when beams have got part of the way from each end. The next beam need only cross
//! that gap, so it can be wide where the trouble is.

use super::Direction;
use crate::puzzle::{Balanced, BoardMove};
use crate::solver::auto::layers::backwards;

#[derive(Clone)]
pub struct Gap {
    /// From where `from_start` leads to where `from_goal` does.
    rest: Balanced,
    from_start: Vec<BoardMove>,
    from_goal: Vec<BoardMove>,
}

impl Gap {
    pub fn whole(puzzle: &Balanced) -> Self {
        Self { rest: puzzle.clone(), from_start: Vec::new(), from_goal: Vec::new() }
    }

    /// The puzzle of crossing it this way.
    pub fn puzzle(&self, direction: Direction) -> Balanced {
        match direction {
            Direction::Forwards => self.rest.clone(),
            Direction::Backwards => reversed(&self.rest),
        }
    }

    /// Makes some moves of that puzzle.
    pub fn narrow(&mut self, direction: Direction, moves: &[BoardMove]) {
        let rest = self.puzzle(direction).after(moves);
        let (rest, made) = match direction {
            Direction::Forwards => (rest, &mut self.from_start),
            Direction::Backwards => (reversed(&rest), &mut self.from_goal),
        };
        made.extend(moves);
        self.rest = rest;
    }

    /// The whole solution, given moves that cross it.
    pub fn close(mut self, direction: Direction, moves: &[BoardMove]) -> Vec<BoardMove> {
        self.narrow(direction, moves);
        [self.from_start, backwards(&self.from_goal)].concat()
    }
}

fn reversed(puzzle: &Balanced) -> Balanced {
    puzzle.reversed().expect("no beam is sent backwards from an open goal")
}
