//! Subgradient ascent: looks for the penalties that give one subproblem its highest bound.
//!
//! A dot with too many legs in the lightest 1-tree is made dearer, and one with too few cheaper, which bends the tree
//! towards a path. Every tree on the way gives a true bound, so these choices affect only how high it gets.

use super::one_tree::{MAX_PENALTY, OneTree, SCALE, Weights};
use super::stops::{Stop, Stops};
use super::subproblem::{Leg, Rule, Subproblem};

/// What an excess of one leg counts for in the direction.
const UNIT: i64 = 256;
/// The latest tree makes up one part in this many of the direction.
const SMOOTHING: i64 = 4;

/// How long an ascent goes on.
#[derive(Clone, Copy)]
pub struct Effort {
    /// The step is halved after this many trees with no gain.
    patience: usize,
    /// The ascent ends when the step has been halved this often.
    halvings: u32,
}

impl Effort {
    /// For a subproblem whose penalties have far to go.
    pub const THOROUGH: Self = Self { patience: 12, halvings: 8 };
    /// For one that differs from its parent by one leg.
    pub const BRIEF: Self = Self { patience: 8, halvings: 4 };
}

pub struct Ascent {
    weights: Weights,
    effort: Effort,
    penalties: Vec<i32>,
    /// By stop: a running mean of its excess. One tree's excess alone would make the penalties zigzag.
    direction: Vec<i64>,
    latest: OneTree,
    best: OneTree,
    best_penalties: Vec<i32>,
    idle_trees: usize,
    halvings: u32,
}

impl Ascent {
    /// There is none if the subproblem has no 1-tree, and so no path.
    pub fn new(stops: &Stops, subproblem: &Subproblem, penalties: Vec<i32>, effort: Effort) -> Option<Self> {
        let weights = Weights::new(stops, subproblem);
        let latest = OneTree::lightest(stops, &weights, &penalties)?;
        Some(Self {
            weights,
            effort,
            direction: latest.excess.iter().map(|&excess| i64::from(excess) * UNIT).collect(),
            best: latest.clone(),
            latest,
            best_penalties: penalties.clone(),
            penalties,
            idle_trees: 0,
            halvings: 0,
        })
    }

    /// The tree with the highest bound so far.
    pub fn best(&self) -> &OneTree {
        &self.best
    }

    pub fn best_penalties(&self) -> &[i32] {
        &self.best_penalties
    }

    pub fn is_over(&self) -> bool {
        self.halvings >= self.effort.halvings
    }

    /// Changes the penalties and builds one tree. The step is Polyak's: it grows with the gap to `target` steps.
    pub fn step(&mut self, stops: &Stops, target: u32) {
        for (mean, &excess) in self.direction.iter_mut().zip(&self.latest.excess) {
            *mean += (i64::from(excess) * UNIT - *mean) / SMOOTHING;
        }
        let gap = i64::from(target) * i64::from(SCALE) - self.best.bound;
        let norm: i64 = self.direction.iter().map(|mean| mean * mean).sum();
        let divisor = norm.max(UNIT * UNIT) << self.halvings;
        for (penalty, mean) in self.penalties.iter_mut().zip(&self.direction) {
            let moved = i64::from(*penalty) + gap * mean * UNIT / divisor;
            *penalty = moved.clamp((-MAX_PENALTY).into(), MAX_PENALTY.into()) as i32;
        }
        self.latest = OneTree::lightest(stops, &self.weights, &self.penalties)
            .expect("penalties do not change which trees keep the rules");

        self.idle_trees += 1;
        if self.latest.bound > self.best.bound || self.latest.is_path() {
            self.best = self.latest.clone();
            self.best_penalties.copy_from_slice(&self.penalties);
            self.idle_trees = 0;
        } else if self.idle_trees >= self.effort.patience {
            self.halvings += 1;
            self.idle_trees = 0;
        }
    }

    /// A leg to branch on: the longest free one at a dot that has too many in the best tree.
    ///
    /// A tree that is no path has such a dot, and at most two of its legs are required.
    pub fn doubtful_leg(&self, stops: &Stops) -> Option<Leg> {
        let is_crowded = |stop: Stop| self.best.excess[stop] > 0;
        let free = self.best.legs.iter().copied().filter(|&leg| self.weights.rule(leg) == Rule::Free);
        free.filter(|&(from, to)| is_crowded(from) || is_crowded(to))
            .max_by_key(|&(from, to)| stops.distance(from, to))
    }
}
