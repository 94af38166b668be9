//! Where to draw the nodes of a graph that does not say.
//!
//! Stress majorization gives a graph its rough shape (`stress.rs`). On a small graph, annealing then takes out
//! crossings, and moves nodes off the edges (`untangle.rs`). The same graph always gets the same places.

mod geometry;
mod stress;
mod untangle;

use crate::puzzle::Graph;
use fastrand::Rng;
pub use geometry::{Point, crosses, distance};
use untangle::Untangler;

/// The width of the places over their height.
const ASPECT: f64 = 1.5;
/// A node with a longer name is drawn wide, and needs more room across than down.
const LONGEST_ROUND_NAME: usize = 3;
const WIDE_NAME_STRETCH: f64 = 1.6;
/// A graph with more edges than this is a tangle whatever is done.
const MOST_UNTANGLED: usize = 100;
/// The number of tries times the square of the number of nodes, which keeps the work to some milliseconds.
const EFFORT: usize = 8000;
const MOST_TRIES: usize = 24;

/// The two ends of an edge, by their places. The way that it goes makes no difference to a layout.
type Link = [usize; 2];

/// A place for every node. Those that the graph gives are kept.
pub fn lay_out(graph: &Graph) -> Vec<Point> {
    let given: Vec<Option<Point>> = graph.setup().nodes.iter().map(|node| node.at).collect();
    if let Some(all) = given.iter().copied().collect() {
        return all;
    }
    let links = links_of(graph);
    let mut rng = Rng::with_seed(1);
    let targets = stress::Targets::of(given.len(), &links);
    if given.iter().any(Option::is_some) {
        return targets.around(&given, &mut rng);
    }
    let has_wide_names = graph.places().any(|place| graph.name(place).chars().count() > LONGEST_ROUND_NAME);
    let stretch = if has_wide_names { WIDE_NAME_STRETCH } else { 1.0 };
    let frame = [ASPECT / stretch, 1.0];
    let untangler = Untangler::new(given.len(), &links, frame);
    let mut shape = || geometry::filling(&geometry::lying_flat(&targets.settle(&mut rng)), frame);
    let mut points = if links.len() <= MOST_UNTANGLED {
        let tries = (EFFORT / given.len().pow(2)).clamp(1, MOST_TRIES);
        untangler.improve((0..tries).map(|_| shape()).collect())
    } else {
        shape()
    };
    let leans_right = graph.start().is_some_and(|start| points[usize::from(start)][0] > frame[0] / 2.0);
    for [x, _] in &mut points {
        *x = stretch * if leans_right { frame[0] - *x } else { *x };
    }
    points
}

fn links_of(graph: &Graph) -> Vec<Link> {
    let ends = graph.edges().filter(|(by, _)| by.from != by.to);
    let mut links: Vec<Link> =
        ends.map(|(by, _)| [by.from.min(by.to), by.from.max(by.to)].map(usize::from)).collect();
    links.sort_unstable();
    links.dedup();
    links
}
