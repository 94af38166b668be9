//! A random walk from the goal, or from the start if the goal is open, steered outwards by the matching bound.

use super::draw::pick;
use crate::heuristic::Matching;
use crate::puzzle::{Balanced, Board, BoardMove, Position};
use crate::search::{Heuristic, Space};
use fastrand::Rng;

const DRAWS_A_SLICE: u32 = 512;

pub struct Walk {
    position: Position,
    left: u32,
    last: Option<BoardMove>,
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
        let mut moves = Vec::new();
        let mut drawn = 0;
        while self.left > 0 && drawn < DRAWS_A_SLICE {
            moves.clear();
            puzzle.moves(&self.position, &mut moves);
            if moves.len() > 1 {
                moves.retain(|by| Some(by.reversed()) != self.last);
            }
            let Some(mut by) = pick(&moves, rng) else { return Some(self.position) };
            self.left -= 1;
            drawn += 1;
            if let Some(Steering { matching, depth, bound, aim, draws }) = &mut self.steering {
                for draw in 1.. {
                    let next = matching.estimate_child(*depth, by, &puzzle.apply(&self.position, by));
                    if next > *bound || draw >= *draws {
                        *bound = next;
                        drawn += draw;
                        break;
                    }
                    by = pick(&moves, rng).unwrap_or(by);
                }
                *depth += 1;
                if bound >= aim {
                    self.left = 0;
                }
            }
            self.position = puzzle.apply(&self.position, by);
            self.last = Some(by);
        }
        (self.left == 0).then_some(self.position)
    }
}
