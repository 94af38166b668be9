//! A graph that is being read, with the place in the text of each of its parts.

use super::token::{Kind, LONGEST_BARE, Token};
use crate::message::{Code, Message};
use crate::notation::line::Glyph;
use crate::puzzle::{Decimal, EdgeSetup, Graph, GraphFault, GraphPart, GraphSetup, MAX_EDGES, NodeSetup};
use std::collections::BTreeMap;

/// A note names this many of the nodes that have no h.
const MOST_NAMED: usize = 8;

#[derive(Default)]
pub struct Sketch {
    pub title: String,
    nodes: Vec<(NodeSetup, Glyph)>,
    indices: BTreeMap<String, usize>,
    edges: Vec<(EdgeSetup, Glyph)>,
    /// Each is `None` if the text does not speak of it, and empty if the text says that there is none.
    pub start: Option<Vec<Token>>,
    pub goals: Option<Vec<Token>>,
    pub estimates: Vec<(Token, Decimal)>,
    pub places: Vec<(Token, [f64; 2])>,
    notes: Vec<Message>,
}

impl Sketch {
    pub fn note(&mut self, note: impl Into<Message>) {
        let note = note.into();
        if self.notes.iter().all(|known| known.code != note.code) {
            self.notes.push(note);
        }
    }

    pub fn has(&self, name: &str) -> bool {
        self.indices.contains_key(name)
    }

    /// Adds a node, unless it is there already.
    pub fn node(&mut self, name: &Token) -> Result<(), Message> {
        if name.kind == Kind::Word && name.text.chars().count() > LONGEST_BARE {
            return Err(name.place(Code::NameNeedsQuotes { most: LONGEST_BARE }));
        }
        if !self.has(&name.text) {
            self.indices.insert(name.text.clone(), self.nodes.len());
            self.nodes.push((NodeSetup { name: name.text.clone(), ..NodeSetup::default() }, name.first));
        }
        Ok(())
    }

    /// Adds an edge and its nodes. With no cost, it costs 1.
    pub fn edge(
        &mut self,
        [from, to]: [&Token; 2],
        cost: Option<&Token>,
        both_ways: bool,
    ) -> Result<(), Message> {
        self.node(from)?;
        self.node(to)?;
        // A short text of DOT can ask for millions. A two-way edge may yet prove to be listed from both of its ends.
        if self.edges.len() > 2 * MAX_EDGES {
            return Err(self.edges[MAX_EDGES].1.place(Code::TooManyEdges { most: MAX_EDGES }));
        }
        let cost = cost.map_or(Ok(Decimal::ONE), Token::cost)?;
        let edge = EdgeSetup { from: from.text.clone(), to: to.text.clone(), cost, both_ways };
        self.edges.push((edge, from.first));
        Ok(())
    }

    /// Forms with no arrows often list a two-way edge from each of its ends. The second listing is dropped.
    pub fn merge_mirrored_edges(&mut self) {
        let mut unpaired = BTreeMap::new();
        self.edges.retain(|(edge, _)| {
            let mirror = (edge.to.clone(), edge.from.clone());
            if !edge.both_ways || edge.from == edge.to {
                true
            } else if unpaired.remove(&mirror) == Some(edge.cost) {
                false
            } else {
                unpaired.insert((mirror.1, mirror.0), edge.cost);
                true
            }
        });
    }

    /// The graph, and what was assumed in reading it.
    pub fn finish(mut self) -> Result<(Graph, Vec<Message>), Message> {
        self.give_values()?;
        let start = self.start.take().unwrap_or_else(|| self.named_end("S", Code::StartIsS));
        let goals = self.goals.take().unwrap_or_else(|| self.named_end("G", Code::GoalIsG));
        if let Some(second) = start.get(1) {
            return Err(second.place(Code::SeveralStarts));
        }
        let (nodes, node_places): (Vec<_>, Vec<_>) = self.nodes.into_iter().unzip();
        let (edges, edge_places): (Vec<_>, Vec<_>) = self.edges.into_iter().unzip();
        let placed = |GraphFault { code, part }| match part {
            GraphPart::Whole => code.into(),
            GraphPart::Node(index) => node_places[index].place(code),
            GraphPart::Edge(index) => edge_places[index].place(code),
            GraphPart::Start => start[0].place(code),
            GraphPart::Goal(index) => goals[index].place(code),
        };
        let setup = GraphSetup {
            title: self.title,
            nodes,
            edges,
            start: start.first().map(|name| name.text.clone()),
            goals: goals.iter().map(|name| name.text.clone()).collect(),
            costs: false,
        };
        Ok((Graph::new(setup).map_err(placed)?, self.notes))
    }

    fn named_end(&mut self, name: &str, note: Code) -> Vec<Token> {
        let Some(&index) = self.indices.get(name) else { return Vec::new() };
        self.note(note);
        vec![Token { kind: Kind::Word, text: name.into(), first: self.nodes[index].1 }]
    }

    fn give_values(&mut self) -> Result<(), Message> {
        let estimates = std::mem::take(&mut self.estimates);
        for (name, h) in &estimates {
            set_once(&mut self.node_named(name)?.h, *h, name)?;
        }
        for (name, at) in std::mem::take(&mut self.places) {
            set_once(&mut self.node_named(&name)?.at, at, &name)?;
        }
        let missing: Vec<&str> =
            self.nodes.iter().filter(|(node, _)| node.h.is_none()).map(|(node, _)| &*node.name).collect();
        if let Some((first, _)) = estimates.first().filter(|_| !missing.is_empty()) {
            let more = (missing.len() > MOST_NAMED).then_some("…");
            let names: Vec<&str> = missing.into_iter().take(MOST_NAMED).chain(more).collect();
            self.note(first.place(Code::EstimatesMissing { names: names.join(", ") }));
        }
        Ok(())
    }

    fn node_named(&mut self, name: &Token) -> Result<&mut NodeSetup, Message> {
        match self.indices.get(&name.text) {
            Some(&index) => Ok(&mut self.nodes[index].0),
            None => Err(name.place(Code::UnknownNode { name: name.text.clone() })),
        }
    }
}

fn set_once<T>(slot: &mut Option<T>, value: T, name: &Token) -> Result<(), Message> {
    match slot.replace(value) {
        Some(_) => Err(name.place(Code::RepeatedValue { name: name.text.clone() })),
        None => Ok(()),
    }
}
