//! An order of the stops, and the changes that local search makes to it. The start and the end never move.

use super::stops::{START, Stop, Stops};
use std::ops::Range;

#[derive(Clone)]
pub struct Path {
    order: Vec<Stop>,
    /// By stop: its index in `order`.
    indices: Vec<usize>,
}

impl Path {
    /// Always goes to the nearest dot that is left.
    pub fn nearest_first(stops: &Stops) -> Self {
        let mut path = Self { order: (0..stops.count()).collect(), indices: (0..stops.count()).collect() };
        let mut here = START;
        for next in stops.dots() {
            let nearest = (next..stops.end()).min_by_key(|&index| stops.distance(here, path.order[index]));
            path.reverse(next..nearest.unwrap_or(next) + 1);
            here = path.order[next];
        }
        path
    }

    #[inline]
    pub fn order(&self) -> &[Stop] {
        &self.order
    }

    #[inline]
    pub fn index(&self, stop: Stop) -> usize {
        self.indices[stop]
    }

    pub fn reverse(&mut self, stretch: Range<usize>) {
        self.order[stretch.clone()].reverse();
        self.renumber(stretch);
    }

    /// Moves a stretch to just before the stop that is now at index `gap`, which is outside it.
    pub fn shift(&mut self, stretch: Range<usize>, gap: usize) {
        if gap < stretch.start {
            self.order[gap..stretch.end].rotate_right(stretch.len());
            self.renumber(gap..stretch.end);
        } else {
            self.order[stretch.start..gap].rotate_left(stretch.len());
            self.renumber(stretch.start..gap);
        }
    }

    fn renumber(&mut self, stretch: Range<usize>) {
        for index in stretch {
            self.indices[self.order[index]] = index;
        }
    }
}
