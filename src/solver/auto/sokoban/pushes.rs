//! Sokoban with a walk and the push at its end as one move.
//!
//! A shortest solution ends with a push, and takes a shortest walk from each push to the next. So a search over these
//! moves loses none, if each costs its steps and a position keeps the very spot on which the player stands.

use super::drift::{Drift, Point};
use super::matching::Matching;
use super::patterns::{Patterns, choose};
use super::walks::Walks;
use crate::puzzle::{GameMove, Level, Position, Spot, Spots, Way};
use crate::solver::deadlock::BoxMap;

/// About what the small tables take for each spot: those of the floor, the walks, the drift and the boxes.
const BYTES_A_SPOT: u64 = 32;

#[derive(Clone, Copy)]
pub struct Push {
    /// The box's index, in reading order.
    index: usize,
    /// Where the player walks to.
    behind: Spot,
    pub from: Spot,
    pub to: Spot,
    /// Those of the walk, and one.
    pub steps: u32,
}

/// Lower bounds on the steps that are left, of each sort.
#[derive(Clone, Copy)]
pub struct Bound {
    pub pushes: u32,
    pub walk: u32,
}

impl Bound {
    pub fn steps(self) -> u32 {
        self.pushes + self.walk
    }

    /// Only a box on a target needs no push.
    pub fn is_goal(self) -> bool {
        self.pushes == 0
    }
}

pub struct Pushes {
    level: Level,
    walks: Walks,
    map: BoxMap,
    matching: Matching,
    drift: Drift,
    patterns: Option<Patterns>,
    /// The boxes of the position whose pushes were last listed.
    boxes: Spots,
    /// The drift of those boxes, once they have been paired. Many positions lead to no new one, and never need either.
    paired: Option<Point>,
}

impl Pushes {
    pub fn new(level: &Level) -> Self {
        Self {
            level: level.clone(),
            walks: Walks::new(level.floor()),
            map: BoxMap::new(level),
            matching: Matching::new(level),
            drift: Drift::new(level),
            patterns: None,
            boxes: Spots::new(),
            paired: None,
        }
    }

    pub fn level(&self) -> &Level {
        &self.level
    }

    /// How many squares are not dead.
    pub fn live_squares(&self) -> usize {
        self.level.floor().spots().filter(|&spot| !self.map.is_dead_square(spot)).count()
    }

    /// The bound of a position that has no deadlock.
    pub fn bound(&mut self, position: &Position) -> Bound {
        let boxes = self.level.items(position);
        self.paired = None;
        let pushes = self.matching.pair(&boxes);
        let walk = self.drift.least_walk(self.level.player(position), self.drift.of_boxes(&boxes));
        Bound { pushes, walk: if pushes == 0 { 0 } else { walk } }
    }

    pub fn set_patterns(&mut self, patterns: Patterns) {
        self.patterns = Some(patterns);
    }

    /// The bound of the pattern table, or 0 while there is none. `None` if the table shows a deadlock.
    pub fn pattern_bound(&self, position: &Position) -> Option<u32> {
        let Some(patterns) = &self.patterns else { return Some(0) };
        patterns.least_steps(self.level.player(position), &self.level.items(position))
    }

    /// How many entries [`Self::pattern_bound`] may read.
    pub fn lookups(&self) -> usize {
        self.patterns
            .as_ref()
            .map_or(0, |patterns| choose(self.level.targets().len(), patterns.size()) as usize)
    }

    /// Lists the pushes from a position that has no deadlock, but for those onto a dead square and those that
    /// freeze a box off the targets. It gives the work that finding the walks took, in units of one spot flooded.
    pub fn list(&mut self, position: &Position, pushes: &mut Vec<Push>) -> usize {
        self.boxes = self.level.items(position);
        self.paired = None;
        self.map.set(&self.boxes);
        let work = self.walks.reach_boxes(self.level.player(position), &self.boxes);
        let floor = self.level.floor();
        pushes.clear();
        for (index, &from) in self.boxes.iter().enumerate() {
            for way in Way::ALL {
                if let Some(behind) = floor.beside(from, way.opposite())
                    && let Some(walk) = self.walks.steps_to(behind)
                    && let Some(to) = floor.beside(from, way)
                    && !self.map.has_box(to)
                    && !self.map.is_dead_square(to)
                    && !self.map.would_freeze(index, to)
                {
                    pushes.push(Push { index, behind, from, to, steps: walk + 1 });
                }
            }
        }
        work
    }

    /// The bound after one of the pushes that were last listed. `None` if it leaves a box with no target.
    pub fn bound_after(&mut self, push: Push) -> Option<Bound> {
        let drift = *self.paired.get_or_insert_with(|| {
            self.matching.pair(&self.boxes);
            self.drift.of_boxes(&self.boxes)
        });
        let pushes = self.matching.after_push(push.index, push.to)?;
        Some(Bound { pushes, walk: self.drift.least_walk(push.behind, drift) })
    }

    /// The single steps along a line of positions, of which each is one push from the one before.
    pub fn steps_along(&mut self, line: &[Position]) -> Vec<GameMove> {
        let floor = self.level.floor();
        let mut steps = Vec::new();
        for (before, after) in line.iter().zip(&line[1..]) {
            let boxes = self.level.items(before);
            let from = self.level.player(after);
            let to = self.level.items(after).into_iter().find(|spot| !boxes.contains(spot));
            let behind = to.and_then(|to| floor.beside(from, floor.way_between(to, from)?));
            self.walks.flood(self.level.player(before), &boxes);
            let mut spots = self.walks.walk_to(behind.expect("one box has been pushed"));
            spots.push(from);
            steps.extend(floor.moves_through(&spots));
        }
        steps
    }

    pub fn memory(&self) -> u64 {
        self.matching.memory()
            + self.patterns.as_ref().map_or(0, Patterns::memory)
            + self.level.floor().area() as u64 * BYTES_A_SPOT
    }
}
