//! Local search: shortens a path by 2-opt and or-opt until neither helps.
//!
//! A gap is the leg that leads to the stop at some index, and has that index as its number. Only changes that join a
//! stop to one of its nearest are tried, and a stop is looked at again only when one of its legs has changed.

use super::path::Path;
use super::stops::{Stop, Stops};
use std::ops::Range;

/// How many of a stop's nearest it may be joined to.
const NEAREST: usize = 10;
/// The most stops that or-opt moves at once.
const LONGEST_SHIFT: usize = 3;

pub struct Descent {
    /// By stop, nearest first.
    nearest: Vec<Vec<Stop>>,
    /// The stops that have yet to be looked at.
    waiting: Vec<Stop>,
    looks: u64,
}

impl Descent {
    pub fn new(stops: &Stops) -> Self {
        let nearest_to = |stop| {
            let mut others: Vec<Stop> = (0..stops.count()).filter(|&other| other != stop).collect();
            let key = |&other: &Stop| (stops.distance(stop, other), other);
            if others.len() > NEAREST {
                others.select_nth_unstable_by_key(NEAREST, key);
                others = others[..NEAREST].to_vec();
            }
            others.sort_unstable_by_key(key);
            others
        };
        Self { nearest: (0..stops.count()).map(nearest_to).collect(), waiting: Vec::new(), looks: 0 }
    }

    /// How many times it has looked for a change at a stop: a measure of its work.
    pub fn looks(&self) -> u64 {
        self.looks
    }

    /// Has the stops on both sides of each gap looked at again.
    pub fn wake(&mut self, path: &Path, gaps: impl IntoIterator<Item = usize>) {
        for &stop in gaps.into_iter().flat_map(|gap| &path.order()[gap - 1..=gap]) {
            if !self.waiting.contains(&stop) {
                self.waiting.push(stop);
            }
        }
    }

    pub fn descend(&mut self, stops: &Stops, path: &mut Path) {
        while let Some(stop) = self.waiting.pop() {
            self.looks += 1;
            if let Some(stretch) = self.two_opt(stops, path, stop) {
                self.wake(path, [stretch.start, stretch.end]);
                path.reverse(stretch);
            } else if let Some(Shift { stretch, gap, is_reversed }) = self.or_opt(stops, path, stop) {
                self.wake(path, [stretch.start, stretch.end, gap]);
                if is_reversed {
                    path.reverse(stretch.clone());
                }
                path.shift(stretch, gap);
            }
        }
    }

    /// A stretch that is better walked backwards, which puts `stop` beside one of its nearest.
    fn two_opt(&self, stops: &Stops, path: &Path, stop: Stop) -> Option<Range<usize>> {
        let order = path.order();
        let distance = |from: usize, to: usize| stops.distance(order[from], order[to]);
        let here = path.index(stop);
        let stretches = self.nearest[stop].iter().flat_map(|&near| {
            let (low, high) = (here.min(path.index(near)), here.max(path.index(near)));
            [low..high, low + 1..high + 1]
        });
        stretches.filter(|stretch| is_movable(stretch, path)).find(|&Range { start, end }| {
            distance(start - 1, end - 1) + distance(start, end)
                < distance(start - 1, start) + distance(end - 1, end)
        })
    }

    /// A short stretch that begins or ends at `stop`, and is better placed beside one of that stop's nearest.
    fn or_opt(&self, stops: &Stops, path: &Path, stop: Stop) -> Option<Shift> {
        let order = path.order();
        let distance = |from: usize, to: usize| stops.distance(order[from], order[to]);
        let here = path.index(stop);
        let onwards = (1..=LONGEST_SHIFT).map(|count| here..here + count);
        let backwards = (1..LONGEST_SHIFT).map(|count| here.saturating_sub(count)..here + 1);
        for stretch in onwards.chain(backwards).filter(|stretch| is_movable(stretch, path)) {
            let (first, last) = (stretch.start, stretch.end - 1);
            let old_legs = distance(first - 1, first) + distance(last, last + 1);
            let shortcut = distance(first - 1, last + 1);
            let gaps = self.nearest[stop].iter().flat_map(|&near| [path.index(near), path.index(near) + 1]);
            for gap in gaps.filter(|gap| (1..first).contains(gap) || (last + 2..order.len()).contains(gap)) {
                let straight = distance(gap - 1, first) + distance(last, gap);
                let reversed = distance(gap - 1, last) + distance(first, gap);
                if shortcut + straight.min(reversed) < old_legs + distance(gap - 1, gap) {
                    return Some(Shift { stretch, gap, is_reversed: reversed < straight });
                }
            }
        }
        None
    }
}

struct Shift {
    stretch: Range<usize>,
    gap: usize,
    is_reversed: bool,
}

/// Whether a stretch holds neither the start nor the end.
fn is_movable(stretch: &Range<usize>, path: &Path) -> bool {
    stretch.start > 0 && stretch.end < path.order().len()
}
