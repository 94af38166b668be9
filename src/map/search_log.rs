//! A whole search as arrays, from which any of its steps can be painted without running it again.
//!
//! The arrays are folded from the same steps as a trace. They are sent to the page once, so scrubbing a map
//! calls no engine.

use super::{Dot, Forest, MOST_DOTS, StateGraph};
use crate::puzzle::{Game, GameMove, Position};
use crate::search::{Action, Fate, Node, Problem, Side, Space, Successor};
use std::rc::Rc;

/// Twice a whole space, for a search that comes to positions again.
const MOST_NODES: usize = 2 * MOST_DOTS as usize;

/// What numbers a search's positions.
pub enum Dots {
    OfGraph(Rc<StateGraph>),
    /// The search itself, as it finds them.
    OfSearch(Forest),
}

/// Nodes are numbered in the order that they were made, across sides and passes. Steps count from 1.
pub struct SearchLog {
    game: Game,
    pub dots: Dots,
    pub nodes: Vec<LoggedNode>,
    /// The node that each step took, and what it did.
    pub steps: Vec<(u32, Action)>,
    /// For each side, the number that the log gives to each of the search's own nodes.
    numbers: [Vec<u32>; 2],
}

pub struct LoggedNode {
    pub dot: Dot,
    /// A root is its own.
    pub parent: u32,
    /// The step that made it. For the start, 0.
    pub born: u32,
    pub side: Side,
}

impl SearchLog {
    /// With no graph, the log has dots of its own.
    pub fn new(game: &Game, graph: Option<Rc<StateGraph>>) -> Self {
        Self {
            game: game.clone(),
            dots: graph.map_or_else(|| Dots::OfSearch(Forest::with_start(game)), Dots::OfGraph),
            nodes: vec![LoggedNode { dot: 0, parent: 0, born: 0, side: Side::Start }],
            steps: Vec::new(),
            numbers: [vec![0], Vec::new()],
        }
    }

    pub fn is_full(&self) -> bool {
        self.nodes.len() >= MOST_NODES
            || matches!(&self.dots, Dots::OfSearch(own) if own.count() >= MOST_DOTS)
    }

    /// Adds a step, unless it goes to a position that the graph lacks, as on an island that is not whole.
    pub fn add(&mut self, taken: &Node<Game>, action: Action, children: &[Successor<Game>]) -> Option<()> {
        let side = taken.side;
        let number = match self.numbers[side as usize].get(taken.id as usize) {
            Some(&known) => known,
            // A depth-first search makes a node only as it takes it.
            None => {
                let parent = taken.parent.map(|(parent, _)| self.numbers[side as usize][parent as usize]);
                self.add_node(&taken.state, parent, side)?
            }
        };
        for child in children.iter().filter(|child| matches!(child.fate, Fate::New(_) | Fate::Shorter(_))) {
            self.add_node(&child.state, Some(number), side)?;
        }
        self.steps.push((number, action));
        Some(())
    }

    fn add_node(&mut self, position: &Position, parent: Option<u32>, side: Side) -> Option<u32> {
        let dot = match &mut self.dots {
            Dots::OfGraph(graph) => graph.forest.find(&self.game, position)?,
            Dots::OfSearch(own) => {
                own.add(&self.game, position, parent.map(|parent| self.nodes[parent as usize].dot))
            }
        };
        let number = self.nodes.len() as u32;
        let born = self.steps.len() as u32 + 1;
        self.nodes.push(LoggedNode { dot, parent: parent.unwrap_or(number), born, side });
        self.numbers[side as usize].push(number);
        Some(number)
    }

    /// The dots that moves from the start go through, the start included.
    pub fn route(&self, moves: &[GameMove]) -> Vec<Dot> {
        let forest = match &self.dots {
            Dots::OfGraph(graph) => &graph.forest,
            Dots::OfSearch(own) => own,
        };
        let mut position = self.game.start();
        let mut route = vec![0];
        for &by in moves {
            position = self.game.apply(&position, by);
            route.extend(forest.find(&self.game, &position));
        }
        route
    }
}
