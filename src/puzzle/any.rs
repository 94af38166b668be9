//! A puzzle as puzzle text holds it: a board or a maze, a graph, or a level.

use super::{Game, Graph, GraphSetup, Level, Puzzle, Setup};
use crate::message::{Code, Message};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq)]
pub enum AnyPuzzle {
    Grid(Puzzle),
    Graph(Graph),
    Level(Level),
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

impl Playable for Level {
    fn game(&self, _: bool) -> Game {
        Game::of_kind(self.clone(), self.start())
    }
}

impl Playable for AnyPuzzle {
    fn game(&self, merge: bool) -> Game {
        match self {
            Self::Grid(puzzle) => puzzle.game(merge),
            Self::Graph(graph) => graph.game(merge),
            Self::Level(level) => level.game(merge),
        }
    }
}

impl From<Level> for AnyPuzzle {
    fn from(level: Level) -> Self {
        Self::Level(level)
    }
}

impl AnyPuzzle {
    pub fn title(&self) -> &str {
        match self {
            Self::Grid(puzzle) => puzzle.title(),
            Self::Graph(graph) => &graph.setup().title,
            Self::Level(level) => level.title(),
        }
    }

    pub fn grid(&self) -> Option<&Puzzle> {
        if let Self::Grid(puzzle) = self { Some(puzzle) } else { None }
    }

    /// For work that only a board or a maze has.
    pub fn into_grid(self) -> Result<Puzzle, Message> {
        match self {
            Self::Grid(puzzle) => Ok(puzzle),
            Self::Graph(_) => Err(Code::NotOnGraphs.into()),
            Self::Level(_) => Err(Code::NotOnLevels.into()),
        }
    }

    pub fn setup(&self) -> AnySetup {
        match self {
            Self::Grid(puzzle) => AnySetup::Grid(puzzle.setup()),
            Self::Graph(graph) => AnySetup::Graph(graph.setup().clone()),
            Self::Level(level) => AnySetup::Grid(level.setup_at(&level.start())),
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
