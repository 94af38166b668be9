//! Filling in a graph's h. Both ways give an h that is admissible and consistent.

use crate::layout::{distance, lay_out};
use crate::message::Code;
use crate::puzzle::{Decimal, Graph, GraphSetup};
use serde::Deserialize;

#[derive(Clone, Copy, Debug, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Measure {
    /// The least cost to a goal.
    TrueCost,
    /// The straight line to the nearest goal, on the largest scale at which no edge is longer than its cost.
    StraightLine,
}

pub fn with_estimates(graph: &Graph, measure: Measure) -> Result<GraphSetup, Code> {
    if graph.goals().is_empty() {
        return Err(Code::GraphNeedsGoal);
    }
    let estimates = match measure {
        Measure::TrueCost => true_costs(graph),
        Measure::StraightLine => straight_lines(graph),
    };
    Ok(graph.setup().with_estimates(estimates.into_iter().map(|h| h.min(Decimal::MOST))))
}

/// A node that leads to no goal gets the highest of the others, so that no edge into it is inconsistent.
fn true_costs(graph: &Graph) -> Vec<Decimal> {
    let costs = graph.true_costs();
    let highest = costs.iter().flatten().max().copied().unwrap_or_default();
    costs.into_iter().map(|cost| cost.unwrap_or(highest)).collect()
}

/// They are rounded down to as many decimal places as the costs have, which keeps them consistent.
fn straight_lines(graph: &Graph) -> Vec<Decimal> {
    // A line that is exactly 5 long must not be rounded down to 4.
    const SLACK: f64 = 1.0 + 1e-12;
    let points = lay_out(graph);
    let between = |one, other| distance(points[usize::from(one)], points[usize::from(other)]);
    let scales = graph.edges().map(|(by, cost)| cost.units() as f64 / between(by.from, by.to));
    let scale = scales.filter(|scale| scale.is_finite()).reduce(f64::min).unwrap_or(0.0) * SLACK;
    let divides_all = |step: &u64| graph.edges().all(|(_, cost)| cost.units() % step == 0);
    let step = [Decimal::UNIT, 1000, 100, 10].into_iter().find(divides_all).unwrap_or(1);
    let line = |place| graph.goals().iter().map(|&goal| between(place, goal)).fold(f64::INFINITY, f64::min);
    graph.places().map(|place| Decimal::of_units((line(place) * scale) as u64 / step * step)).collect()
}
