//! A graph as an editor holds it, or as it was read. Nothing is checked yet.

use crate::message::{Code, Message};
use crate::puzzle::Decimal;
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;

pub const MAX_NODES: usize = 200;
pub const MAX_EDGES: usize = 2000;
/// The characters of a name.
pub const MAX_NAME: usize = 100;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct GraphSetup {
    pub title: String,
    pub nodes: Vec<NodeSetup>,
    pub edges: Vec<EdgeSetup>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub start: Option<String>,
    pub goals: Vec<String>,
    /// Whether any edge costs other than 1. Checking the graph works it out.
    #[serde(default)]
    pub costs: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct NodeSetup {
    pub name: String,
    /// Once the graph is checked, every node has an h or none has.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub h: Option<Decimal>,
    /// Where it is drawn: x to the right and y down, in any unit.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub at: Option<[f64; 2]>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct EdgeSetup {
    pub from: String,
    pub to: String,
    pub cost: Decimal,
    pub both_ways: bool,
}

/// A part of a setup, by its index.
#[derive(Clone, Copy, Debug)]
pub enum GraphPart {
    Whole,
    Node(usize),
    Edge(usize),
    Start,
    Goal(usize),
}

/// Why a setup is no graph.
#[derive(Debug)]
pub struct GraphFault {
    pub(crate) code: Code,
    pub part: GraphPart,
}

impl GraphPart {
    pub(super) fn has(self, code: Code) -> GraphFault {
        GraphFault { code, part: self }
    }
}

impl From<GraphFault> for Message {
    fn from(fault: GraphFault) -> Self {
        fault.code.into()
    }
}

impl GraphSetup {
    /// The setup with an h for each node, in the order of its nodes.
    pub fn with_estimates(&self, estimates: impl Iterator<Item = Decimal>) -> Self {
        let nodes =
            self.nodes.iter().zip(estimates).map(|(node, h)| NodeSetup { h: Some(h), ..node.clone() });
        Self { nodes: nodes.collect(), ..self.clone() }
    }

    /// Checks the limits, and each node and edge by itself.
    pub(super) fn check_parts(&self) -> Result<(), GraphFault> {
        if self.nodes.is_empty() {
            return Err(GraphPart::Whole.has(Code::NoNodes));
        }
        if self.nodes.len() > MAX_NODES {
            return Err(GraphPart::Node(MAX_NODES).has(Code::TooManyNodes { most: MAX_NODES }));
        }
        if self.edges.len() > MAX_EDGES {
            return Err(GraphPart::Edge(MAX_EDGES).has(Code::TooManyEdges { most: MAX_EDGES }));
        }
        let mut names = BTreeSet::new();
        for (index, node) in self.nodes.iter().enumerate() {
            node.check().map_err(|code| GraphPart::Node(index).has(code))?;
            if !names.insert(&node.name) {
                return Err(GraphPart::Node(index).has(Code::RepeatedNode { name: node.name.clone() }));
            }
        }
        for (index, edge) in self.edges.iter().enumerate() {
            check_number(edge.cost).map_err(|code| GraphPart::Edge(index).has(code))?;
            if edge.cost == Decimal::ZERO {
                return Err(GraphPart::Edge(index).has(Code::CostNotPositive { text: "0".into() }));
            }
        }
        Ok(())
    }
}

impl NodeSetup {
    fn check(&self) -> Result<(), Code> {
        if self.name.trim().is_empty() || self.name.chars().count() > MAX_NAME {
            return Err(Code::BadName { most: MAX_NAME });
        }
        if self.at.is_some_and(|at| at.iter().any(|coordinate| !coordinate.is_finite())) {
            return Err(Code::BadPlaces);
        }
        self.h.map_or(Ok(()), check_number)
    }
}

fn check_number(number: Decimal) -> Result<(), Code> {
    if number > Decimal::MOST { Err(Code::BadNumber { text: number.to_string() }) } else { Ok(()) }
}
