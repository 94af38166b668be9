//! A random graph that is drawn without crossings: columns of nodes from S to G, with edges between neighbours.

use crate::layout::{Point, crosses};
use crate::puzzle::{Decimal, EdgeSetup, Graph, GraphSetup, NodeSetup};
use fastrand::Rng;

/// How many nodes each column has.
const SHAPES: [&[usize]; 5] =
    [&[1, 2, 2, 2, 1], &[1, 3, 2, 1], &[1, 2, 3, 1], &[1, 2, 1, 2, 1], &[1, 3, 3, 1]];
const COLUMN_WIDTH: f64 = 4.0;
const ROW_HEIGHT: f64 = 4.0;
const COSTS: std::ops::RangeInclusive<u32> = 1..=9;
/// The part of the edges that could be drawn which are.
const DENSITY: f64 = 0.8;

/// `None` if some node has come out as a dead end, or out of reach.
pub fn draw(is_consistent: bool, rng: &mut Rng) -> Option<Graph> {
    let columns = SHAPES[rng.usize(..SHAPES.len())].iter().zip(0u32..);
    let slots = columns.flat_map(|(&count, column)| {
        let down = move |row: usize| {
            (row as f64 - (count - 1) as f64 / 2.0) * ROW_HEIGHT * if count == 2 { 1.5 } else { 1.0 }
        };
        (0..count).map(move |row| [f64::from(column) * COLUMN_WIDTH, ROW_HEIGHT + down(row)])
    });
    let points: Vec<Point> = slots.collect();
    let links = links(&points, rng);
    let last = points.len() - 1;
    let is_passed =
        |node| links.iter().any(|link| link[0] == node) && links.iter().any(|link| link[1] == node);
    if !(1..last).all(is_passed) {
        return None;
    }

    let mut letters: Vec<char> = ('A'..='F').take(last - 1).collect();
    rng.shuffle(&mut letters);
    let names: Vec<String> = ['S'].into_iter().chain(letters).chain(['G']).map(String::from).collect();
    let node = |(name, &at): (&String, &Point)| NodeSetup { name: name.clone(), h: None, at: Some(at) };
    let mut edge = |&[from, to]: &[usize; 2]| EdgeSetup {
        from: names[from].clone(),
        to: names[to].clone(),
        cost: rng.u32(COSTS).into(),
        both_ways: false,
    };
    let setup = GraphSetup {
        nodes: names.iter().zip(&points).map(node).collect(),
        edges: links.iter().map(&mut edge).collect(),
        start: Some("S".into()),
        goals: vec!["G".into()],
        ..GraphSetup::default()
    };
    with_random_estimates(&Graph::new(setup).ok()?, is_consistent, rng)
}

/// Edges go to the next column, or either way between two nodes that are next to each other in one.
fn links(points: &[Point], rng: &mut Rng) -> Vec<[usize; 2]> {
    let pairs = (0..points.len()).flat_map(|from| (from + 1..points.len()).map(move |to| [from, to]));
    let mut possible: Vec<[usize; 2]> = pairs
        .filter(|&[from, to]| {
            let across = points[to][0] - points[from][0];
            let down = (points[to][1] - points[from][1]).abs();
            across == COLUMN_WIDTH && down <= 1.5 * ROW_HEIGHT || across == 0.0 && to == from + 1
        })
        .collect();
    rng.shuffle(&mut possible);
    let segment = |link: [usize; 2]| link.map(|end| points[end]);
    let mut links: Vec<[usize; 2]> = Vec::new();
    for [from, to] in possible {
        if rng.f64() < DENSITY && !links.iter().any(|&other| crosses(segment([from, to]), segment(other))) {
            links.push(if points[from][0] == points[to][0] && rng.bool() { [to, from] } else { [from, to] });
        }
    }
    links.sort_unstable();
    links
}

/// Each h is a whole number from 1 to the true cost. `None` if some node leads to no goal.
fn with_random_estimates(graph: &Graph, is_consistent: bool, rng: &mut Rng) -> Option<Graph> {
    let costs: Vec<u32> =
        graph.true_costs().into_iter().map(|cost| cost.map(Decimal::floor)).collect::<Option<_>>()?;
    let mut guess = |&cost: &u32| match is_consistent {
        true => rng.u32(cost.div_ceil(2)..=cost),
        // An inconsistency needs an estimate that is nearly true beside one that is far too low.
        false if rng.bool() => cost,
        false => rng.u32(cost.min(1)..=cost.div_ceil(3)),
    };
    let mut estimates: Vec<u32> = costs.iter().map(&mut guess).collect();
    if is_consistent {
        for (by, cost) in graph.places().flat_map(|_| graph.edges()) {
            let most = cost.floor() + estimates[usize::from(by.to)];
            estimates[usize::from(by.from)] = estimates[usize::from(by.from)].min(most);
        }
    }
    Graph::new(graph.setup().with_estimates(estimates.into_iter().map(Decimal::from))).ok()
}
