//! Simulated annealing, after Davidson and Harel: a node is moved at random, and stays there if the picture is no worse.

use super::Link;
use super::geometry::{Point, crosses, squared_distance, squared_gap};
use fastrand::Rng;

/// Each node is tried in this many places.
const ROUNDS: u32 = 240;
/// This many of the best rough shapes are improved.
const SHAPES: usize = 2;
/// What counts against a picture: a crossing, an edge's length, and a node that is near another or near an edge.
const CROSSING: f64 = 5.0;
const LENGTH: f64 = 0.5;
const CROWDING: f64 = 0.6;
const GRAZING: f64 = 0.012;

pub struct Untangler<'a> {
    links: &'a [Link],
    frame: Point,
    /// The square of the length that an edge would have, if the nodes filled the frame evenly.
    spacing: f64,
}

impl<'a> Untangler<'a> {
    pub fn new(nodes: usize, links: &'a [Link], frame: Point) -> Self {
        Self { links, frame, spacing: 1.4 * frame[0] * frame[1] / nodes as f64 }
    }

    /// The best picture that it can make from any of these, of which there is at least one.
    pub fn improve(&self, shapes: Vec<Vec<Point>>) -> Vec<Point> {
        let ranked = |shapes: Vec<Vec<Point>>| {
            let mut scored: Vec<_> =
                shapes.into_iter().map(|points| (self.whole_energy(&points), points)).collect();
            scored.sort_by(|(one, _), (other, _)| one.total_cmp(other));
            scored.into_iter().map(|(_, points)| points)
        };
        let annealed = ranked(shapes).take(SHAPES).map(|points| self.anneal(points)).collect();
        ranked(annealed).next().unwrap_or_default()
    }

    fn anneal(&self, mut points: Vec<Point>) -> Vec<Point> {
        let mut rng = Rng::with_seed(1);
        for round in 0..ROUNDS {
            // Early moves are long, and may take a node across an edge.
            let heat = 1.0 - f64::from(round) / f64::from(ROUNDS);
            let reach = 0.03 + heat.powi(3);
            for node in 0..points.len() {
                let (old, before) = (points[node], self.energy(node, &points));
                points[node] = [0, 1]
                    .map(|axis| (old[axis] + reach * (2.0 * rng.f64() - 1.0)).clamp(0.0, self.frame[axis]));
                if self.energy(node, &points) > before + heat * rng.f64() {
                    points[node] = old;
                }
            }
        }
        points
    }

    fn whole_energy(&self, points: &[Point]) -> f64 {
        (0..points.len()).map(|node| self.energy(node, points)).sum()
    }

    /// All that counts against the picture and depends on where one node is.
    fn energy(&self, node: usize, points: &[Point]) -> f64 {
        let segment = |link: Link| link.map(|end| points[end]);
        let nearness = |squared: f64| (self.spacing / squared.max(1e-6)).powi(2);
        let others = (0..points.len()).filter(|&other| other != node);
        let mut energy: f64 =
            others.map(|other| CROWDING * nearness(squared_distance(points[node], points[other]))).sum();
        for &link in self.links {
            let line = segment(link);
            if !link.contains(&node) {
                energy += GRAZING * nearness(squared_gap(points[node], line));
                continue;
            }
            let crossings = self.links.iter().filter(|&&other| crosses(line, segment(other))).count();
            let passed = (0..points.len()).filter(|other| !link.contains(other));
            energy += CROSSING * crossings as f64
                + LENGTH * squared_distance(line[0], line[1]) / self.spacing
                + passed.map(|other| GRAZING * nearness(squared_gap(points[other], line))).sum::<f64>();
        }
        energy
    }
}
