//! A best-first search that plays the two boards of a pair towards each other. It takes the pair whose
//! mismatch and staleness add up to the least, where staleness is how often its last move had led to that
//! mismatch before. So it heads for the goal while it can, and tries whatever is new when it cannot.
//!
//! The solution is long, but it comes in crowds where progress means moving away first, and beams stall.
//!
//! If the goal is open, its board stays still and only the start's is played.

use super::Attempt;
use super::mismatch::{Mismatch, Places};
use super::novelty::Novelty;
use super::pair::{self, Pair, PairMove};
use crate::puzzle::Balanced;
use crate::search::{Counts, Fate, NodeId, NodeTable, ROOT};
use crate::solver::run::SLICE;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// A pair that has been reached. The lowest priority is taken first, and the oldest on a tie.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Reached {
    priority: u32,
    id: NodeId,
    mismatch: u32,
}

/// A search from one pair, which ends when it has generated as many pairs as it may.
struct Leg {
    visited: NodeTable,
    /// Each node after the root has its parent here, and the move from it.
    arrivals: Vec<(NodeId, PairMove)>,
    open: BinaryHeap<Reverse<Reached>>,
    novelty: Novelty,
    /// This is the first pair to have the least mismatch.
    nearest: Reached,
    generated: u32,
}

impl Leg {
    fn new(key: &[u64], mismatch: u32) -> Self {
        let root = Reached { priority: mismatch, id: ROOT, mismatch };
        Self {
            visited: NodeTable::with_root(key),
            arrivals: Vec::new(),
            open: BinaryHeap::from([Reverse(root)]),
            novelty: Novelty::new(),
            nearest: root,
            generated: 0,
        }
    }

    fn moves_to_nearest(&self) -> Vec<PairMove> {
        let mut moves = Vec::new();
        let mut id = self.nearest.id;
        while id != ROOT {
            let (parent, by) = self.arrivals[id as usize - 1];
            moves.push(by);
            id = parent;
        }
        moves.reverse();
        moves
    }

    fn memory(&self) -> u64 {
        let arrivals = self.arrivals.capacity() * size_of::<(NodeId, PairMove)>();
        let open = self.open.capacity() * size_of::<Reached>();
        self.visited.memory() + self.novelty.memory() + (arrivals + open) as u64
    }
}

pub struct Converging {
    puzzle: Balanced,
    mismatch: Mismatch,
    /// A leg may generate this many pairs. The next leg begins at the nearest of them.
    most_pairs: u32,
    /// These moves lead to the root of the leg.
    made: Vec<PairMove>,
    leg: Leg,
}

impl Converging {
    /// Each seed gives a different search.
    pub fn new(puzzle: &Balanced, seed: u64, most_pairs: u32) -> Self {
        let mismatch = Mismatch::new(puzzle, seed);
        let pair = Pair::of(puzzle);
        let mut key = Vec::new();
        pair.write_key(puzzle.rules(), &mut key);
        let leg = Leg::new(&key, mismatch.of(&Places::of(puzzle.rules(), &pair)));
        Self { puzzle: puzzle.clone(), mismatch, most_pairs, made: Vec::new(), leg }
    }

    /// It fails when a whole leg has come no nearer.
    pub fn advance(&mut self, counts: &mut Counts) -> Attempt {
        let pause_at = counts.generated + SLICE;
        while counts.generated < pause_at {
            let goes_on = self.leg.nearest.mismatch > 0 && self.leg.generated < self.most_pairs;
            match self.leg.open.pop() {
                Some(Reverse(parent)) if goes_on => self.expand(parent, counts),
                _ => return self.finish_leg(),
            }
        }
        Attempt::Working
    }

    fn expand(&mut self, parent: Reached, counts: &mut Counts) {
        let Leg { visited, arrivals, open, novelty, nearest, generated } = &mut self.leg;
        let rules = self.puzzle.rules();
        let pair = Pair::unpack(rules, visited.key(parent.id));
        let places = Places::of(rules, &pair);
        let mut key = Vec::new();
        counts.expanded += 1;
        for by in pair.moves(&self.puzzle) {
            counts.generated += 1;
            *generated += 1;
            pair.after(rules, by).write_key(rules, &mut key);
            let Fate::New(id) = visited.insert(&key, parent.id, 0) else { continue };
            arrivals.push((parent.id, by));
            let mismatch = self.mismatch.after(parent.mismatch, &places, by);
            let staleness = novelty.record(by, mismatch);
            let child = Reached { priority: mismatch + staleness, id, mismatch };
            open.push(Reverse(child));
            if mismatch < nearest.mismatch {
                *nearest = child;
            }
        }
    }

    fn finish_leg(&mut self) -> Attempt {
        let nearest = self.leg.nearest;
        self.made.extend(self.leg.moves_to_nearest());
        if nearest.mismatch == 0 {
            return Attempt::Found(pair::solution(&self.made));
        }
        if nearest.id == ROOT {
            return Attempt::Failed;
        }
        self.leg = Leg::new(self.leg.visited.key(nearest.id), nearest.mismatch);
        Attempt::Working
    }

    pub fn stored(&self) -> u64 {
        self.leg.visited.count().into()
    }

    pub fn memory(&self) -> u64 {
        self.leg.memory() + self.mismatch.memory()
    }
}
