//! The places of a map's dots in the layout that shows its shape.

use super::graph_cache::SharedBuild;
use super::{GraphCache, Packed};
use crate::api::stopwatch::Clock;
use crate::api::{Progress, Task};
use crate::map::{Mapped, ShapeLayout};
use crate::message::{Code, Message};
use crate::puzzle::Game;
use crate::solver::TableCache;

pub struct ShapeTask {
    build: SharedBuild,
    /// The layout of the island in hand.
    layout: Option<ShapeLayout>,
    places: Vec<[f32; 2]>,
}

impl ShapeTask {
    pub fn new(game: &Game, graphs: &mut GraphCache) -> Self {
        Self { build: graphs.build_for(game), layout: None, places: Vec::new() }
    }
}

impl Task for ShapeTask {
    /// The bits of each dot's x and y. Each island has a scale and an origin of its own.
    type Output = Packed;

    fn slice(&mut self, _: &mut TableCache, _: Clock) -> Result<Option<Packed>, Message> {
        let graph = match self.build.advance() {
            None => return Ok(None),
            Some(Mapped::TooLarge) => return Err(Code::SpaceTooLarge.into()),
            Some(Mapped::Graph(graph)) => graph,
        };
        let Some(island) =
            graph.islands.iter().find(|island| island.dots.start as usize == self.places.len())
        else {
            return Ok(Some(self.places.as_flattened().iter().map(|part| part.to_bits()).collect()));
        };
        let layout = self.layout.get_or_insert_with(|| ShapeLayout::new(&graph, island.dots.clone()));
        if let Some(places) = layout.advance() {
            self.places.extend(places);
            self.layout = None;
        }
        Ok(None)
    }

    fn progress(&self) -> Progress {
        self.build.progress()
    }
}
