//! A graph as the page gets it.

use super::graph_cache::SharedBuild;
use super::{GraphCache, Packed};
use crate::api::stopwatch::Clock;
use crate::api::{Move, Progress, Task, positions_along};
use crate::map::{Dot, Forest, Mapped, StateGraph};
use crate::message::{Code, Message};
use crate::notation;
use crate::puzzle::Game;
use crate::search::{Problem, Space};
use crate::solver::TableCache;
use serde::Serialize;

/// More would be a fog, and slow to paint.
const MOST_EDGES: usize = 300_000;

/// Positions by their dots. The start is 0.
#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct DotForest {
    /// The dot that each was first found from, which has a lower number. A root has its own.
    pub parents: Packed,
    /// The key of each dot, which `startingAtKey` reads. Every key has the same number of words.
    pub keys: Packed,
}

impl DotForest {
    pub(super) fn of(forest: &Forest) -> Self {
        let words = (0..forest.count()).flat_map(|dot| forest.key(dot));
        let keys = words.flat_map(|&word| [word as u32, (word >> 32) as u32]).collect();
        Self { parents: Packed(forest.parents().to_vec()), keys }
    }
}

/// The puzzle's text, with the position of one of a [`DotForest`]'s keys as its start.
pub fn starting_at_key(game: &Game, key: &[u8]) -> Result<String, Message> {
    let (words, []) = key.as_chunks::<8>() else { return Err(bad_key()) };
    if words.len() != game.key(&game.start()).len() {
        return Err(bad_key());
    }
    let words: Vec<u64> = words.iter().map(|&word| u64::from_le_bytes(word)).collect();
    Ok(notation::write(&game.starting_at(game.unpack(&words)).setup()))
}

fn bad_key() -> Message {
    Code::BadRequest { detail: "key".into() }.into()
}

#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct IslandSize {
    pub positions: u32,
    /// If not, it has more, and these are the nearest.
    pub whole: bool,
}

#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct SpaceMap {
    /// In breadth-first order, one island after the other.
    pub forest: DotForest,
    /// The start's, and then the goal's if that is another.
    pub islands: Vec<IslandSize>,
    /// The cost from each dot to the nearest goal, by way of the dots. With no way, 2^32 − 1.
    pub distances: Packed,
    /// A move and the one that takes it back count as one.
    pub edge_count: u32,
    /// Their two dots each, or none if they are too many to draw.
    pub edges: Packed,
}

impl SpaceMap {
    pub fn of(graph: &StateGraph) -> Self {
        let edges = if graph.edge_count() <= MOST_EDGES { edges_of(graph) } else { Vec::new() };
        let islands = graph.islands.iter();
        Self {
            forest: DotForest::of(&graph.forest),
            islands: islands
                .map(|island| IslandSize { positions: island.dots.len() as u32, whole: island.is_whole })
                .collect(),
            distances: graph.distances.iter().map(|distance| distance.unwrap_or(u32::MAX)).collect(),
            edge_count: graph.edge_count() as u32,
            edges: Packed(edges),
        }
    }
}

fn edges_of(graph: &StateGraph) -> Vec<Dot> {
    let mut edges = Vec::new();
    for dot in 0..graph.forest.count() {
        edges.extend(
            graph.neighbours_of(dot).filter(|&(next, _)| dot < next).flat_map(|(next, _)| [dot, next]),
        );
    }
    edges
}

/// The dots that moves from the start go through, the start included, for as far as they stay on the map.
pub fn trail(game: Game, moves: Vec<Move>, graphs: &mut GraphCache) -> GraphTask<Packed> {
    GraphTask::new(&game.clone(), graphs, move |graph| {
        let dots =
            positions_along(&game, &moves).map_while(|(_, position)| graph.forest.find(&game, &position));
        [0].into_iter().chain(dots).collect()
    })
}

/// Reads something off a puzzle's graph. There is nothing to read if the space is too large.
pub struct GraphTask<T> {
    build: SharedBuild,
    read: Box<dyn Fn(&StateGraph) -> T>,
}

impl<T> GraphTask<T> {
    pub fn new(game: &Game, graphs: &mut GraphCache, read: impl Fn(&StateGraph) -> T + 'static) -> Self {
        Self { build: graphs.build_for(game), read: Box::new(read) }
    }
}

impl<T> Task for GraphTask<T> {
    type Output = Option<T>;

    fn slice(&mut self, _: &mut TableCache, _: Clock) -> Result<Option<Option<T>>, Message> {
        Ok(self.build.advance().map(|mapped| match mapped {
            Mapped::Graph(graph) => Some((self.read)(&graph)),
            Mapped::TooLarge => None,
        }))
    }

    fn progress(&self) -> Progress {
        self.build.progress()
    }
}
