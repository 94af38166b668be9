//! A puzzle as puzzle text holds it: on a grid, or a graph.

use super::{Game, Graph, GraphSetup, Puzzle, Setup};
use crate::message::{Code, Message};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq)]
pub enum AnyPuzzle {
    Grid(Puzzle),
    Graph(Graph),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(untagged)]
pub enum AnySetup {
    Grid(Setup),
    Graph(GraphSetup),
}

/// What a [`Game`] can be made of.
pub trait Playable {
    /// With `merge`, pieces that the goal does not tell apart share a label.
    fn game(&self, merge: bool) -> Game;
}

impl Playable for Puzzle {
    fn game(&self, merge: bool) -> Game {
        Game::on_grid_of(self, merge)
    }
}

impl Playable for Graph {
    fn game(&self, _: bool) -> Game {
        Game::on_graph(self.clone())
    }
}

impl Playable for AnyPuzzle {
    fn game(&self, merge: bool) -> Game {
        match self {
            Self::Grid(puzzle) => puzzle.game(merge),
            Self::Graph(graph) => graph.game(merge),
        }
    }
}

impl AnyPuzzle {
    pub fn title(&self) -> &str {
        match self {
            Self::Grid(puzzle) => puzzle.title(),
            Self::Graph(graph) => &graph.setup().title,
        }
    }

    pub fn grid(&self) -> Option<&Puzzle> {
        if let Self::Grid(puzzle) = self { Some(puzzle) } else { None }
    }

    /// For work that only a grid has.
    pub fn into_grid(self) -> Result<Puzzle, Message> {
        if let Self::Grid(puzzle) = self { Ok(puzzle) } else { Err(Code::NotOnGraphs.into()) }
    }

    pub fn setup(&self) -> AnySetup {
        match self {
            Self::Grid(puzzle) => AnySetup::Grid(puzzle.setup()),
            Self::Graph(graph) => AnySetup::Graph(graph.setup().clone()),
        }
    }
}

impl AnySetup {
    pub fn untitled(self) -> Self {
        match self {
            Self::Grid(setup) => Self::Grid(setup.untitled()),
            Self::Graph(setup) => Self::Graph(GraphSetup { title: String::new(), ..setup }),
        }
    }
}
