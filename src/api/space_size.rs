//! The size and shape of a puzzle's space.

use super::stopwatch::Clock;
use super::{Options, Progress, Task};
use crate::atlas;
use crate::message::Message;
use crate::puzzle::Board;
use crate::solver::{AtlasBuild, TableCache};
use serde::Serialize;

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct SpaceSize {
    /// The arrangements of the pieces, whether or not they can reach the goal. Those of blocks are not counted.
    pub size: Option<f64>,
    /// How many positions lie at each distance from the goal, if all have been counted. Under an open goal
    /// they are those that the start leads to, and there are no layers if none of them is a goal.
    pub layers: Option<Vec<u64>>,
    /// Whether insisting is sure to give the layers.
    pub fits: bool,
}

pub struct SpaceSizeTask {
    build: AtlasBuild,
    size: Option<f64>,
    fits: bool,
}

impl SpaceSizeTask {
    /// Counts the layers if that is cheap, or with `insist` if they fit in memory.
    pub fn new(puzzle: &Board, insist: bool, cache: &mut TableCache) -> Result<Self, Message> {
        let bytes = Options::default().limits()?.bytes;
        Ok(Self {
            build: AtlasBuild::new(puzzle, bytes, insist, cache),
            size: atlas::space_size(puzzle),
            fits: cache.tables_for(puzzle).atlas_size().fits_in(bytes),
        })
    }
}

impl Task for SpaceSizeTask {
    type Output = SpaceSize;

    fn slice(&mut self, _: &mut TableCache, _: Clock) -> Result<Option<SpaceSize>, Message> {
        if self.build.advance() {
            return Ok(None);
        }
        let layers = self.build.atlas().complete().map(|atlas| atlas.layers().to_vec());
        Ok(Some(SpaceSize { size: self.size, fits: self.fits || layers.is_some(), layers }))
    }

    fn progress(&self) -> Progress {
        Progress::counting(self.build.atlas().positions())
    }
}
