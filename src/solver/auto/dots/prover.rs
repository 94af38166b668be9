//! Best-first branch and bound.
//!
//! Every path that is shorter than the best one known belongs to an open subproblem, so the least of their bounds is
//! a bound on them all. The subproblem with that bound is raised by an ascent. If that does not close it, it is split
//! in two: first into the paths of even and of odd length, and then into those that take some leg and those
//! that do not.
//!
//! Paths of even and of odd length are bounded apart because they end on different colours of a chessboard.

use super::ascent::{Ascent, Effort};
use super::stops::{Stop, Stops};
use super::subproblem::{Leg, Rule, Subproblem};
use crate::search::Counts;
use std::cmp::Reverse;
use std::collections::BTreeMap;

/// Legs weighed in one slice.
const SLICE: usize = 300_000;
/// The rest of a tree's work at each stop takes about as long as weighing this many legs.
const STOP_COST: usize = 16;

/// The least bound comes first, and among equals the newest, which is the nearest to being one path.
type Priority = (u32, Reverse<u64>);

struct Open {
    subproblem: Subproblem,
    /// The best penalties of its parent, from which its own ascent begins.
    penalties: Vec<i32>,
}

impl Open {
    /// A B-tree's nodes may be only half full.
    fn memory(&self) -> u64 {
        let decisions = self.subproblem.depth() * size_of::<(Leg, Rule)>();
        (2 * size_of::<(Priority, Self)>() + size_of_val(&self.penalties[..]) + decisions) as u64
    }
}

/// The subproblem that is being worked on.
struct Current {
    subproblem: Subproblem,
    bound: u32,
    ascent: Ascent,
}

#[derive(Default)]
pub struct Prover {
    open: BTreeMap<Priority, Open>,
    current: Option<Current>,
    counts: Counts,
    memory: u64,
}

impl Prover {
    /// There must be a dot. No subproblem is waiting yet, so it begins within any limit on memory.
    pub fn new(stops: &Stops) -> Self {
        let mut prover = Self::default();
        prover.add(0, Open { subproblem: Subproblem::default(), penalties: vec![0; stops.count()] });
        prover.current = prover.take_next(stops);
        prover
    }

    /// No path is shorter than this, given that one of `upper_bound` steps is known.
    pub fn lower_bound(&self, upper_bound: u32) -> u32 {
        let waiting = self.open.first_key_value().map(|(&(bound, _), _)| bound);
        let current = self.current.as_ref().map(|current| current.bound);
        waiting.into_iter().chain(current).fold(upper_bound, u32::min)
    }

    /// A subproblem is taken when its ascent begins, and expanded when it is split.
    pub fn counts(&self) -> Counts {
        self.counts
    }

    pub fn stored(&self) -> usize {
        self.open.len() + usize::from(self.current.is_some())
    }

    /// The bytes of the subproblems that are waiting.
    pub fn memory(&self) -> u64 {
        self.memory
    }

    /// Does a slice of work, unless the proof ends or its subproblems would take more than `bytes`.
    pub fn advance(&mut self, stops: &Stops, upper_bound: u32, bytes: u64) -> Progress {
        let tree_cost = stops.count() * (stops.count() / 2 + STOP_COST);
        for _ in 0..SLICE.div_ceil(tree_cost) {
            if self.lower_bound(upper_bound) == upper_bound {
                break;
            }
            let Some(mut current) = self.current.take().or_else(|| self.take_next(stops)) else { continue };
            let tree = current.ascent.best();
            current.bound = current.bound.max(current.subproblem.round_up(tree.steps()));
            if current.bound >= upper_bound {
                continue;
            }
            if let Some(order) = tree.as_path() {
                // It stays, so that the lower bound does, until the next slice closes it.
                self.current = Some(current);
                return Progress::Shorter(order);
            }
            if !current.ascent.is_over() {
                current.ascent.step(stops, upper_bound);
                self.current = Some(current);
            } else if !self.split(stops, &current, bytes) {
                self.current = Some(current);
                return Progress::OutOfMemory;
            }
        }
        Progress::Paused
    }

    fn take_next(&mut self, stops: &Stops) -> Option<Current> {
        let ((bound, _), open) = self.open.pop_first()?;
        self.memory -= open.memory();
        self.counts.taken += 1;
        let effort = if open.subproblem.depth() == 0 { Effort::THOROUGH } else { Effort::BRIEF };
        let ascent = Ascent::new(stops, &open.subproblem, open.penalties, effort)?;
        Some(Current { subproblem: open.subproblem, bound, ascent })
    }

    /// Says whether there was room for the two halves.
    fn split(&mut self, stops: &Stops, current: &Current, bytes: u64) -> bool {
        let halves = if current.subproblem.has_parity() {
            let leg = current.ascent.doubtful_leg(stops).expect("a tree that is no path has one");
            [Rule::Forbidden, Rule::Required].map(|rule| current.subproblem.with(leg, rule))
        } else {
            [0, 1].map(Subproblem::with_parity)
        };
        let halves =
            halves.map(|subproblem| Open { subproblem, penalties: current.ascent.best_penalties().to_vec() });
        let has_room = self.memory + halves.iter().map(Open::memory).sum::<u64>() <= bytes;
        if has_room {
            self.counts.expanded += 1;
            halves.into_iter().for_each(|half| self.add(current.bound, half));
        }
        has_room
    }

    fn add(&mut self, bound: u32, open: Open) {
        self.counts.generated += 1;
        self.memory += open.memory();
        self.open.insert((open.subproblem.round_up(bound), Reverse(self.counts.generated)), open);
    }
}

pub enum Progress {
    Paused,
    /// An order that is shorter than the upper bound. It must be the upper bound from now on.
    Shorter(Vec<Stop>),
    OutOfMemory,
}
