//! Held and Karp's lower bound, for a path.
//!
//! A 1-tree here is a spanning tree of the dots, one leg from the start, and one leg to the end. Every path is a
//! 1-tree, so none is shorter than the lightest 1-tree.
//!
//! Now give each dot a penalty, and add it to each of that dot's legs. A path has two legs at every dot, so every
//! path gains twice the sum of the penalties. The lightest 1-tree, less that much, is therefore a bound too, whatever
//! the penalties are. It is all done in whole numbers, so no rounding can make a bound too high.

use super::stops::{START, Stop, Stops};
use super::subproblem::{Leg, Rule, Subproblem};

/// Weights and penalties count this many to a step.
pub const SCALE: i32 = 1024;
/// No penalty is further from 0. It is more than any distance in a level weighs.
pub const MAX_PENALTY: i32 = 1 << 24;
/// Taken from a required leg's weight and added to a forbidden one's, it outweighs any distance and penalties.
const PRIORITY: i32 = 1 << 28;

/// What each leg weighs in one subproblem, before penalties.
pub struct Weights {
    count: usize,
    weights: Vec<i32>,
}

impl Weights {
    pub fn new(stops: &Stops, subproblem: &Subproblem) -> Self {
        let count = stops.count();
        let rules = subproblem.rules(stops);
        let mut weights = Vec::with_capacity(rules.len());
        for (from, row) in rules.chunks(count).enumerate() {
            weights.extend(row.iter().enumerate().map(|(to, rule)| match rule {
                Rule::Required => -PRIORITY,
                Rule::Free => stops.distance(from, to) as i32 * SCALE,
                Rule::Forbidden => PRIORITY,
            }));
        }
        Self { count, weights }
    }

    pub fn rule(&self, (from, to): Leg) -> Rule {
        match self.row(from)[to] {
            PRIORITY => Rule::Forbidden,
            ..0 => Rule::Required,
            _ => Rule::Free,
        }
    }

    #[inline]
    fn row(&self, from: Stop) -> &[i32] {
        &self.weights[from * self.count..][..self.count]
    }
}

#[derive(Clone)]
pub struct OneTree {
    pub legs: Vec<Leg>,
    /// By stop: how many more legs it has than it would on a path.
    pub excess: Vec<i32>,
    /// No path of the subproblem weighs less.
    pub bound: i64,
}

impl OneTree {
    /// The lightest that keeps the subproblem's rules. If there is none, the subproblem has no path.
    pub fn lightest(stops: &Stops, weights: &Weights, penalties: &[i32]) -> Option<Self> {
        let mut legs = spanning_tree(stops, weights, penalties);
        for terminal in [START, stops.end()] {
            let dot = stops.dots().min_by_key(|&dot| weights.row(terminal)[dot] + penalties[dot])?;
            legs.push((terminal, dot));
        }
        if legs.iter().any(|&leg| weights.rule(leg) == Rule::Forbidden) {
            return None;
        }
        let mut excess = vec![-2; stops.count()];
        (excess[START], excess[stops.end()]) = (-1, -1);
        let mut length = 0;
        for &(from, to) in &legs {
            excess[from] += 1;
            excess[to] += 1;
            length += i64::from(stops.distance(from, to));
        }
        let penalty: i64 = stops.dots().map(|dot| i64::from(penalties[dot]) * i64::from(excess[dot])).sum();
        Some(Self { legs, excess, bound: length * i64::from(SCALE) + penalty })
    }

    /// The bound in whole steps.
    pub fn steps(&self) -> u32 {
        (self.bound.max(0) as u64).div_ceil(SCALE as u64) as u32
    }

    pub fn is_path(&self) -> bool {
        self.excess.iter().all(|&excess| excess == 0)
    }

    /// Its stops in order, if it is a path. No path of the subproblem is then shorter.
    pub fn as_path(&self) -> Option<Vec<Stop>> {
        if !self.is_path() {
            return None;
        }
        let mut order = vec![START];
        let mut legs = self.legs.clone();
        let mut here = START;
        while let Some(index) = legs.iter().position(|&(from, to)| from == here || to == here) {
            let (from, to) = legs.swap_remove(index);
            here = if from == here { to } else { from };
            order.push(here);
        }
        Some(order)
    }
}

/// A dot outside the tree, with its lightest leg to it.
struct Link {
    dot: u16,
    parent: u16,
    weight: i32,
}

/// Prim's algorithm, over the dots.
fn spanning_tree(stops: &Stops, weights: &Weights, penalties: &[i32]) -> Vec<Leg> {
    let unlinked = |dot| Link { dot: dot as u16, parent: 0, weight: i32::MAX };
    let mut links: Vec<Link> = stops.dots().skip(1).map(unlinked).collect();
    let mut legs = Vec::with_capacity(stops.count());
    let mut joined = stops.dots().start;
    while !links.is_empty() {
        let (row, penalty) = (weights.row(joined), penalties[joined]);
        let (mut lightest, mut least) = (0, i32::MAX);
        for (index, link) in links.iter_mut().enumerate() {
            let weight = row[usize::from(link.dot)] + penalty + penalties[usize::from(link.dot)];
            if weight < link.weight {
                (link.parent, link.weight) = (joined as u16, weight);
            }
            if link.weight < least {
                (lightest, least) = (index, link.weight);
            }
        }
        let link = links.swap_remove(lightest);
        joined = link.dot.into();
        legs.push((link.parent.into(), joined));
    }
    legs
}
