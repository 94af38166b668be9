//! What checking a heuristic, one position at a time, has shown so far.

use crate::puzzle::{Game, Ply, Position};
use crate::search::{Heuristic, Space};

/// A position at which a property fails.
#[derive(Clone, Copy)]
pub struct Flaw {
    pub position: Position,
    pub distance: u32,
    pub h: u32,
    /// A move that lowers h by more than it costs, and h after it.
    pub fall: Option<(Ply, u32)>,
}

pub struct Findings {
    pub checked: u32,
    pub farthest: u32,
    /// Positions by distance, then by h, each divided by `scale`.
    pub counts: Vec<Vec<u32>>,
    pub scale: u32,
    /// Each is the nearest to the goal of those found.
    pub overestimate: Option<Flaw>,
    pub inconsistency: Option<Flaw>,
    steps: Vec<Ply>,
}

impl Findings {
    pub fn new(scale: u32) -> Self {
        Self {
            checked: 0,
            farthest: 0,
            counts: Vec::new(),
            scale,
            overestimate: None,
            inconsistency: None,
            steps: Vec::new(),
        }
    }

    /// Checks a position and every move from it. `distance_of` is asked only about its neighbours.
    pub fn check(
        &mut self,
        puzzle: &Game,
        heuristic: &mut dyn Heuristic<Game>,
        (position, distance): (Position, u32),
        distance_of: &dyn Fn(&Position) -> Option<u32>,
    ) {
        let h = heuristic.estimate(&position);
        self.count((distance / self.scale) as usize, (h / self.scale) as usize);
        self.farthest = self.farthest.max(distance);
        let here = Flaw { position, distance, h, fall: None };
        if h > distance {
            keep_nearer(&mut self.overestimate, here);
        }
        // A flaw at a nearer neighbour was seen when that was checked, or in a sample is one move nearer at most.
        if self.inconsistency.is_some_and(|known| known.distance < distance) {
            return;
        }
        puzzle.moves(&position, &mut self.steps);
        for step in self.steps.drain(..) {
            let next = puzzle.apply(&position, step);
            let after = heuristic.estimate_child(0, step, &next);
            if h > after + puzzle.cost_of(step) {
                keep_nearer(&mut self.inconsistency, Flaw { fall: Some((step, after)), ..here });
            } else if after > h + puzzle.cost_of(puzzle.reverse(step))
                && let Some(distance) = distance_of(&next)
            {
                // Moves are reversible, so a rise is a fall seen from its other end.
                let fall = Some((puzzle.reverse(step), h));
                let flaw = Flaw { position: next, distance, h: after, fall };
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
