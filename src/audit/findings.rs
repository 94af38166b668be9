//! What checking a heuristic, one position at a time, has shown so far.

use super::{Case, Estimator, exceeds};
use crate::puzzle::{GameMove, Position};
use crate::search::Space;

/// A function may give any number. In the counts, one far above the distance stands at this.
const HIGHEST_COUNTED: u32 = 255;

/// A position at which a property fails.
#[derive(Clone, Copy)]
pub struct Flaw {
    pub position: Position,
    pub distance: u32,
    pub h: f64,
    /// A move that lowers h by more than it costs, and h after it.
    pub fall: Option<(GameMove, f64)>,
}

#[derive(Default)]
pub struct Findings {
    pub farthest: u32,
    /// Positions by distance, then by h, each divided by the subjects' scale.
    pub counts: Vec<Vec<u32>>,
    /// Each is the nearest to the goal of those found.
    pub overestimate: Option<Flaw>,
    pub inconsistency: Option<Flaw>,
    moves: Vec<GameMove>,
}

impl Findings {
    /// Checks a position and every move from it.
    pub fn check(&mut self, case: &Case, heuristic: &mut Estimator) {
        let &Case { game, reversible, subjects, position, distance } = case;
        let h = heuristic.at(&position);
        self.count(distance, h, subjects.scale());
        self.farthest = self.farthest.max(distance);
        let here = Flaw { position, distance, h, fall: None };
        if exceeds(h, distance.into()) {
            keep_nearer(&mut self.overestimate, here);
        }
        // A flaw at a nearer neighbour was seen when that was checked, or in a sample is one move nearer at most.
        if self.inconsistency.is_some_and(|known| known.distance < distance) {
            return;
        }
        game.moves(&position, &mut self.moves);
        for by in self.moves.drain(..) {
            let next = game.apply(&position, by);
            let after = heuristic.after(by, &next);
            if exceeds(h - after, game.cost_of(by) as f64) {
                keep_nearer(&mut self.inconsistency, Flaw { fall: Some((by, after)), ..here });
            } else if let Some(back) = reversible.map(|game| game.reverse(by))
                && exceeds(after - h, game.cost_of(back) as f64)
                && let Some(distance) = subjects.beside(&next, distance)
            {
                // A rise is a fall seen from its other end, which a sample may not have.
                let fall = Some((back, h));
                let flaw = Flaw { position: next, distance, h: after, fall };
                keep_nearer(&mut self.inconsistency, flaw);
            }
        }
    }

    /// A fraction is rounded up, so that it counts as above a distance exactly if it is.
    fn count(&mut self, distance: u32, h: f64, scale: u32) {
        let whole = h as u32;
        let rounded_up = whole.saturating_add(exceeds(h, whole.into()).into());
        let layer = distance / scale;
        let height = rounded_up / scale;
        let height = height.min(HIGHEST_COUNTED.max(layer + 1)) as usize;
        while self.counts.len() <= layer as usize {
            self.counts.push(Vec::new());
        }
        let counts = &mut self.counts[layer as usize];
        while counts.len() <= height {
            counts.push(0);
        }
        counts[height] += 1;
    }
}

fn keep_nearer(known: &mut Option<Flaw>, flaw: Flaw) {
    if known.is_none_or(|known| flaw.distance < known.distance) {
        *known = Some(flaw);
    }
}
