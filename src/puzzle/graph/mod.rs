//! A graph with named nodes, and costs on its edges.
//!
//! Costs are counted in whole ten-thousandths, so their sums are exact. The page knows node n as the cell
//! `[0, n]`, so moves, games and links need no second form for graphs.

mod estimates;
mod setup;

use super::names::alphabetical_key;
use super::{Decimal, GameMove, Place};
use crate::message::Code;
pub use setup::{EdgeSetup, GraphFault, GraphPart, GraphSetup, MAX_EDGES, MAX_NAME, MAX_NODES, NodeSetup};
use std::collections::BTreeMap;

/// A [`GraphSetup`] that has been checked. Its nodes are in alphabetical order, and a node's place is its index.
///
/// It may lack its start or its goals, since a graph is read and drawn before they are chosen.
#[derive(Clone, Debug, PartialEq)]
pub struct Graph {
    setup: GraphSetup,
    /// For each node: where its edges lead and what they cost, in the order that they were written.
    exits: Vec<Vec<(Place, Decimal)>>,
    start: Option<Place>,
    goals: Vec<Place>,
}

impl Graph {
    /// Refuses a graph past the limits, a name that is unknown or taken twice, a cost of 0, and a doubled edge.
    pub fn new(mut setup: GraphSetup) -> Result<Self, GraphFault> {
        setup.check_parts()?;
        setup.nodes.sort_by_cached_key(|node| alphabetical_key(&node.name));
        if setup.nodes.iter().any(|node| node.h.is_some()) {
            setup.nodes.iter_mut().for_each(|node| node.h = node.h.or(Some(Decimal::ZERO)));
        }
        setup.costs = setup.edges.iter().any(|edge| edge.cost != Decimal::ONE);

        let places: BTreeMap<&str, Place> = setup.nodes.iter().map(|node| &*node.name).zip(0..).collect();
        let place_of = |name: &str, part: GraphPart| {
            places.get(name).copied().ok_or_else(|| part.has(Code::UnknownNode { name: name.into() }))
        };
        let mut exits = vec![Vec::new(); places.len()];
        for (index, edge) in setup.edges.iter().enumerate() {
            let part = GraphPart::Edge(index);
            let (from, to) = (place_of(&edge.from, part)?, place_of(&edge.to, part)?);
            let way_back = (edge.both_ways && from != to).then_some((to, from));
            for (from, to) in std::iter::once((from, to)).chain(way_back) {
                let known: &mut Vec<(Place, Decimal)> = &mut exits[usize::from(from)];
                if known.iter().any(|&(other, _)| other == to) {
                    let [from, to] = [from, to].map(|place| setup.nodes[usize::from(place)].name.clone());
                    return Err(part.has(Code::DoubledEdge { from, to }));
                }
                known.push((to, edge.cost));
            }
        }
        let start = setup.start.as_ref().map(|name| place_of(name, GraphPart::Start)).transpose()?;
        let goals =
            setup.goals.iter().enumerate().map(|(index, name)| place_of(name, GraphPart::Goal(index)));
        let mut goals = goals.collect::<Result<Vec<_>, _>>()?;
        goals.sort_unstable();
        goals.dedup();
        setup.goals = goals.iter().map(|&goal| setup.nodes[usize::from(goal)].name.clone()).collect();
        Ok(Self { setup, exits, start, goals })
    }

    /// The setup that [`Self::new`] turns into this graph.
    pub fn setup(&self) -> &GraphSetup {
        &self.setup
    }

    pub fn places(&self) -> std::ops::Range<Place> {
        0..self.exits.len() as Place
    }

    pub fn name(&self, place: Place) -> &str {
        &self.setup.nodes[usize::from(place)].name
    }

    pub fn start(&self) -> Option<Place> {
        self.start
    }

    pub fn goals(&self) -> &[Place] {
        &self.goals
    }

    /// Refuses a graph that does not say where a search begins and ends.
    pub(crate) fn check_ends(&self) -> Result<(), Code> {
        match (self.start, self.goals.is_empty()) {
            (Some(_), false) => Ok(()),
            (None, false) => Err(Code::GraphNeedsStart),
            (Some(_), true) => Err(Code::GraphNeedsGoal),
            (None, true) => Err(Code::GraphNeedsEnds),
        }
    }

    /// The edges that leave a node, with their costs, in the order that they were written.
    pub fn edges_from(&self, from: Place) -> impl Iterator<Item = (GameMove, Decimal)> {
        self.exits[usize::from(from)].iter().map(move |&(to, cost)| (GameMove { from, to }, cost))
    }

    /// Every edge. One that goes both ways comes twice.
    pub fn edges(&self) -> impl Iterator<Item = (GameMove, Decimal)> {
        self.places().flat_map(|from| self.edges_from(from))
    }

    /// `None` if there is no such edge.
    pub fn cost(&self, by: GameMove) -> Option<Decimal> {
        self.edges_from(by.from).find(|&(edge, _)| edge == by).map(|(_, cost)| cost)
    }
}
