//! All that is shown of one step of a search.

use super::flood::FloodPicture;
use super::graph::GraphPicture;
use crate::api::{Answer, End, Move, pairings::Trip};
use serde::Serialize;

#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct SearchNode {
    /// Unique across sides and iterations.
    pub id: u64,
    #[serde(flatten)]
    pub visit: Visit,
}

/// A position, and how a search came to it.
#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Visit {
    pub parent: Option<u64>,
    /// Cells joined by spaces, and rows by `/`. On a large maze, the name of the piece's cell. On a graph,
    /// the node's name.
    pub position: String,
    /// On a maze of any size, the piece's cell. On a graph, 0 and the node's number.
    pub cell: Option<[u8; 2]>,
    #[serde(rename = "move")]
    pub by: Option<Move>,
    pub g: f64,
    pub h: f64,
    /// g + w·h, or h for `best-first`.
    pub f: f64,
    pub side: End,
}

#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Child {
    pub node: Visit,
    #[cfg_attr(feature = "wasm", tsify(type = "\"new\" | \"seen\" | \"shorter\""))]
    pub fate: &'static str,
}

/// The counts of one side of a search, by depth.
#[derive(Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct SideLayers {
    pub found: Vec<u32>,
    pub taken: Vec<u32>,
}

#[derive(Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Layers {
    pub start: SideLayers,
    pub goal: SideLayers,
}

#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Iteration {
    pub bound: f64,
    pub taken: u64,
    pub cuts: u64,
}

#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct TreeNode {
    pub node: SearchNode,
    /// The step that took it.
    pub order: Option<u64>,
    pub cut: bool,
    /// Whether a cheaper path to its state took its place in the frontier.
    pub replaced: bool,
}

#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct TileGroup {
    pub cells: Vec<[u8; 2]>,
    /// The fewest moves of its own tiles that bring them all home.
    pub value: u32,
}

#[derive(Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct Frame {
    /// Positions taken so far.
    pub step: u64,
    pub current: Option<SearchNode>,
    #[cfg_attr(feature = "wasm", tsify(type = "\"expanded\" | \"cut\" | \"goal\" | null"))]
    pub action: Option<&'static str>,
    /// The successors of `current`, unless the search makes them one at a time. Of thousands, only the first.
    pub children: Vec<Child>,
    /// How many successors there are in all, and how many of them are new.
    pub child_count: u32,
    pub new_child_count: u32,
    /// The first that wait after this step.
    pub frontier: Vec<SearchNode>,
    /// The best in the open list before this step, the winner first.
    pub rivals: Vec<SearchNode>,
    /// The end of a depth-first path, down to `current`.
    pub path: Vec<SearchNode>,
    /// The size of the frontier. A depth-first search counts the positions on its whole path.
    pub frontier_size: u32,
    pub expanded: u64,
    pub stored: u64,
    pub bound: Option<f64>,
    pub layers: Layers,
    /// The latest passes.
    pub iterations: Vec<Iteration>,
    /// Parents before children, while it is small. Of the current pass, if there are passes.
    pub tree: Option<Vec<TreeNode>>,
    /// The cells of `current` that the heuristic counts.
    pub wrong: Vec<[u8; 2]>,
    /// The distances on `current` that the heuristic adds up.
    pub trips: Vec<Trip>,
    /// The groups of tiles on `current` that pattern tables add up.
    pub groups: Vec<TileGroup>,
    pub meeting: Option<Visit>,
    /// On a maze.
    pub flood: Option<FloodPicture>,
    /// On a graph.
    pub graph: Option<GraphPicture>,
    /// On the last frame.
    pub answer: Option<Answer>,
}
