//! Stress majorization by stochastic gradient descent, after Zheng, Pawar and Goodman: every pair of nodes in turn
//! is pulled towards the distance that it has in the graph, by ever smaller steps.

use super::Link;
use super::geometry::{Point, distance, extent};
use fastrand::Rng;
use std::collections::VecDeque;

const ROUNDS: i32 = 24;
/// The last round's steps are this part of the way.
const LAST_STEP: f64 = 0.05;

/// Each pair of nodes, with the number of edges between them.
pub struct Targets {
    nodes: usize,
    pairs: Vec<(Link, f64)>,
}

fn hops_from(source: usize, neighbours: &[Vec<usize>]) -> Vec<Option<u32>> {
    let mut hops = vec![None; neighbours.len()];
    hops[source] = Some(0);
    let mut queue = VecDeque::from([(source, 0)]);
    while let Some((node, count)) = queue.pop_front() {
        for &next in &neighbours[node] {
            if hops[next].is_none() {
                hops[next] = Some(count + 1);
                queue.push_back((next, count + 1));
            }
        }
    }
    hops
}

impl Targets {
    pub fn of(nodes: usize, links: &[Link]) -> Self {
        let mut neighbours = vec![Vec::new(); nodes];
        for &[one, other] in links {
            neighbours[one].push(other);
            neighbours[other].push(one);
        }
        // Parts that no edge joins stand about as far apart as the side of a square of all the nodes.
        let apart = (nodes as f64).sqrt().max(1.5);
        let mut pairs = Vec::new();
        for one in 0..nodes {
            let hops = hops_from(one, &neighbours).into_iter().enumerate().take(one);
            pairs.extend(hops.map(|(other, hops)| ([one, other], hops.map_or(apart, f64::from))));
        }
        Self { nodes, pairs }
    }

    /// A shape from a random beginning, in which an edge is about 1 long.
    pub fn settle(&self, rng: &mut Rng) -> Vec<Point> {
        let points = (0..self.nodes).map(|_| [rng.f64(), rng.f64()]).collect();
        self.descend(points, 1.0, &vec![None; self.nodes], rng)
    }

    /// Places the other nodes among those that have a place.
    pub fn around(&self, given: &[Option<Point>], rng: &mut Rng) -> Vec<Point> {
        let [(left, width), (top, height)] = [0, 1].map(|axis| extent(given.iter().flatten().copied(), axis));
        let spans = self
            .pairs
            .iter()
            .filter_map(|&([one, other], hops)| Some((distance(given[one]?, given[other]?), hops)));
        let (length, hops) = spans.fold((0.0, 0.0), |sums, span| (sums.0 + span.0, sums.1 + span.1));
        let unit = if length > 0.0 { length / hops } else { 1.0 };
        let mut anywhere = || [left + rng.f64() * width.max(unit), top + rng.f64() * height.max(unit)];
        let points = given.iter().map(|point| point.unwrap_or_else(&mut anywhere)).collect();
        self.descend(points, unit, given, rng)
    }

    fn descend(
        &self,
        mut points: Vec<Point>,
        unit: f64,
        fixed: &[Option<Point>],
        rng: &mut Rng,
    ) -> Vec<Point> {
        let mut pairs = self.pairs.clone();
        let first_step = pairs.iter().map(|&(_, hops)| hops * hops).fold(1.0, f64::max);
        for round in 0..ROUNDS {
            let step = first_step * (LAST_STEP / first_step).powf(f64::from(round) / f64::from(ROUNDS - 1));
            rng.shuffle(&mut pairs);
            for &([one, other], hops) in &pairs {
                let length = distance(points[one], points[other]).max(f64::EPSILON);
                let share = (step / (hops * hops)).min(1.0) * (length - hops * unit) / length / 2.0;
                let pull = [0, 1].map(|axis| share * (points[other][axis] - points[one][axis]));
                points[one] = fixed[one].unwrap_or([points[one][0] + pull[0], points[one][1] + pull[1]]);
                points[other] =
                    fixed[other].unwrap_or([points[other][0] - pull[0], points[other][1] - pull[1]]);
            }
        }
        points
    }
}
