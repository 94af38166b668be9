//! A random walk from the goal, steered outwards by the matching bound.

use crate::heuristic::Matching;
use crate::puzzle::{Position, Puzzle, Rules, Step};
use crate::search::Heuristic;
use fastrand::Rng;

const DRAWS_A_SLICE: u32 = 512;

pub struct Walk {
    pub position: Position,
    left: u32,
    last: Option<Step>,
    steering: Option<Steering>,
}

struct Steering {
    matching: Matching,
    bound: u32,
    /// The walk ends early once the bound proves it this far out.
    aim: u32,
    /// How many moves are drawn, in search of one that raises the bound, before any will do.
    draws: u32,
}

impl Walk {
    pub fn aimless(puzzle: &Puzzle, length: u32) -> Self {
        Self { position: puzzle.goal, left: length, last: None, steering: None }
    }

    pub fn steered(puzzle: &Puzzle, length: u32, aim: u32, draws: u32) -> Self {
        let mut matching = Matching::new(puzzle);
        let bound = matching.reset(&puzzle.goal);
        Self { steering: Some(Steering { matching, bound, aim, draws }), ..Self::aimless(puzzle, length) }
    }

    /// Walks a little further, and returns whether the walk is over.
    pub fn advance(&mut self, rules: &Rules, rng: &mut Rng) -> bool {
        let (mut steps, mut drawn) = (Vec::new(), 0);
        while self.left > 0 && drawn < DRAWS_A_SLICE {
            steps.clear();
            rules.legal_steps(&self.position, &mut steps);
            if steps.len() > 1 {
                steps.retain(|step| Some(step.reversed()) != self.last);
            }
            let Some(mut step) = super::pick(&steps, rng) else { return true };
            (self.left, drawn) = (self.left - 1, drawn + 1);
            if let Some(Steering { matching, bound, aim, draws }) = &mut self.steering {
                for draw in 1.. {
                    let next = matching.push(&rules.after(&self.position, step), step);
                    if next > *bound || draw >= *draws {
                        (*bound, drawn) = (next, drawn + draw);
                        break;
                    }
                    matching.pop();
                    step = super::pick(&steps, rng).unwrap_or(step);
                }
                if bound >= aim {
                    self.left = 0;
                }
            }
            (self.position, self.last) = (rules.after(&self.position, step), Some(step));
        }
        self.left == 0
    }
}
