//! What checking a heuristic, one position at a time, has shown so far.

use crate::puzzle::{Board, Position, Step};
use crate::search::{Heuristic, Space};

/// A position at which a property fails.
#[derive(Clone, Copy)]
pub struct Flaw {
    pub position: Position,
    pub distance: u32,
    pub h: u32,
    /// A move that lowers h by more than one, and h after it.
    pub fall: Option<(Step, u32)>,
}

#[derive(Default)]
pub struct Findings {
    pub checked: u32,
    /// Positions by distance, then by h.
    pub counts: Vec<Vec<u32>>,
    /// Each is the nearest to the goal of those found.
    pub overestimate: Option<Flaw>,
    pub inconsistency: Option<Flaw>,
    steps: Vec<Step>,
}

impl Findings {
    /// Checks a position and every move from it. `distance_of` is asked only about its neighbours.
    pub fn check(
        &mut self,
        puzzle: &Board,
        heuristic: &mut dyn Heuristic<Board>,
        (position, distance): (Position, u32),
        distance_of: &dyn Fn(&Position) -> u32,
    ) {
        let h = heuristic.estimate(&position);
        self.count(distance as usize, h as usize);
        let here = Flaw { position, distance, h, fall: None };
        if h > distance {
            keep_nearer(&mut self.overestimate, here);
        }
        // A neighbour is at most one move nearer, so nothing here can better a flaw that near.
        if self.inconsistency.is_some_and(|known| known.distance < distance) {
            return;
        }
        puzzle.moves(&position, &mut self.steps);
        for step in self.steps.drain(..) {
            let next = puzzle.apply(&position, step);
            let after = heuristic.estimate_child(0, step, &next);
            if h > after + 1 {
                keep_nearer(&mut self.inconsistency, Flaw { fall: Some((step, after)), ..here });
            } else if after > h + 1 {
                // Moves are reversible, so a rise is a fall seen from its other end.
                let fall = Some((step.reversed(), h));
                let flaw = Flaw { position: next, distance: distance_of(&next), h: after, fall };
                keep_nearer(&mut self.inconsistency, flaw);
            }
        }
    }

    fn count(&mut self, distance: usize, h: usize) {
        while self.counts.len() <= distance {
            self.counts.push(Vec::new());
        }
        let layer = &mut self.counts[distance];
        while layer.len() <= h {
            layer.push(0);
        }
        layer[h] += 1;
        self.checked += 1;
    }
}

fn keep_nearer(known: &mut Option<Flaw>, flaw: Flaw) {
    if known.is_none_or(|known| flaw.distance < known.distance) {
        *known = Some(flaw);
    }
}
