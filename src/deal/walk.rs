//! A random walk from the goal, or from the start if the goal is open, steered outwards by the matching bound.

use super::draw::pick;
use crate::heuristic::Matching;
use crate::puzzle::{Balanced, Board, Position, Step};
use crate::search::{Heuristic, Space};
use fastrand::Rng;

const DRAWS_A_SLICE: u32 = 512;

pub struct Walk {
    position: Position,
    left: u32,
    last: Option<Step>,
    steering: Option<Steering>,
}

struct Steering {
    matching: Matching,
    /// The moves made, and the bound after them.
    depth: usize,
    bound: u32,
    /// The walk ends early once the bound proves it this far out.
    aim: u32,
    /// How many moves are drawn, in search of one that raises the bound, before any will do.
    draws: u32,
}

impl Walk {
    pub fn aimless(puzzle: &Board, length: u32) -> Self {
        Self { position: puzzle.origin(), left: length, last: None, steering: None }
    }

    pub fn steered(puzzle: &Balanced, length: u32, aim: u32, draws: u32) -> Self {
        let mut matching = Matching::new(puzzle);
        let bound = matching.estimate(&puzzle.origin());
        let steering = Steering { matching, depth: 0, bound, aim, draws };
        Self { steering: Some(steering), ..Self::aimless(puzzle, length) }
    }

    /// Walks a little further, and gives the position that it ends at once it is over.
    pub fn advance(&mut self, puzzle: &Board, rng: &mut Rng) -> Option<Position> {
        let mut steps = Vec::new();
        let mut drawn = 0;
        while self.left > 0 && drawn < DRAWS_A_SLICE {
            steps.clear();
            puzzle.moves(&self.position, &mut steps);
            if steps.len() > 1 {
                steps.retain(|step| Some(step.reversed()) != self.last);
            }
            let Some(mut step) = pick(&steps, rng) else { return Some(self.position) };
            self.left -= 1;
            drawn += 1;
            if let Some(Steering { matching, depth, bound, aim, draws }) = &mut self.steering {
                for draw in 1.. {
                    let next = matching.estimate_child(*depth, step, &puzzle.apply(&self.position, step));
                    if next > *bound || draw >= *draws {
                        *bound = next;
                        drawn += draw;
                        break;
                    }
                    step = pick(&steps, rng).unwrap_or(step);
                }
                *depth += 1;
                if bound >= aim {
                    self.left = 0;
                }
            }
            self.position = puzzle.apply(&self.position, step);
            self.last = Some(step);
        }
        (self.left == 0).then_some(self.position)
    }
}
