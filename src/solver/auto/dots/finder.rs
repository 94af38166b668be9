//! Iterated local search: kicks the path out of its local optimum, descends again, and keeps the result unless it is
//! longer. A maze has many orders of one length, and accepting ties lets the search drift among them.
//!
//! The first path goes to the nearest dot each time. The kicks are random but seeded, so every run is the
//! same.

use super::descent::Descent;
use super::path::Path;
use super::stops::{Stop, Stops};
use fastrand::Rng;
use std::ops::Range;

const SEED: u64 = 1;
/// Looks at a stop in one slice.
const SLICE: u64 = 1500;
/// After this many kicks for each stop with no gain, a kick is kept whatever it costs.
const PATIENCE: usize = 2;

pub struct Finder {
    descent: Descent,
    random: Rng,
    path: Path,
    length: u32,
    /// Kicks since `path` last changed its length.
    idle_kicks: usize,
    best: Vec<Stop>,
}

impl Finder {
    /// Begins with nearest-first, and one descent.
    pub fn new(stops: &Stops) -> Self {
        let mut path = Path::nearest_first(stops);
        let mut descent = Descent::new(stops);
        descent.wake(&path, 1..stops.count());
        descent.descend(stops, &mut path);
        let (length, best) = (stops.length(path.order()), path.order().to_vec());
        Self { descent, random: Rng::with_seed(SEED), path, length, idle_kicks: 0, best }
    }

    /// The shortest order so far.
    pub fn best(&self) -> &[Stop] {
        &self.best
    }

    /// Does a slice of work, or a kick for each dot if that is less. Gives the best order if that changed.
    pub fn advance(&mut self, stops: &Stops) -> Option<Vec<Stop>> {
        let pause_at = self.descent.looks() + SLICE;
        let length_before = stops.length(&self.best);
        let mut shortest = length_before;
        for _ in 1..stops.dots().len() {
            self.kick_and_descend(stops);
            if self.length < shortest {
                shortest = self.length;
                self.best = self.path.order().to_vec();
            }
            if self.descent.looks() >= pause_at {
                break;
            }
        }
        (shortest < length_before).then(|| self.best.clone())
    }

    fn kick_and_descend(&mut self, stops: &Stops) {
        let mut path = self.kicked(stops);
        self.descent.descend(stops, &mut path);
        let length = stops.length(path.order());
        self.idle_kicks += 1;
        let is_stuck = self.idle_kicks > PATIENCE * stops.count();
        if length < self.length || (length > self.length && is_stuck) {
            self.idle_kicks = 0;
        }
        if length <= self.length || is_stuck {
            (self.path, self.length) = (path, length);
        }
    }

    /// The path with two neighbouring stretches swapped: a double bridge. There must be two dots.
    fn kicked(&mut self, stops: &Stops) -> Path {
        let first = self.draw(1..stops.end() - 1);
        let second = self.draw(first + 1..stops.end());
        let gap = self.draw(second + 1..stops.count());
        let mut path = self.path.clone();
        self.descent.wake(&path, [first, second, gap]);
        path.shift(first..second, gap);
        path
    }

    /// Draws 32 bits, since a `usize` would be drawn differently in the wasm.
    fn draw(&mut self, range: Range<usize>) -> usize {
        self.random.u32(range.start as u32..range.end as u32) as usize
    }
}
