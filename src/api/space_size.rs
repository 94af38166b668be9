//! The size and shape of a puzzle's space.

use super::stopwatch::Clock;
use super::{Options, Progress, Task};
use crate::atlas;
use crate::message::Message;
use crate::puzzle::Game;
use crate::solver::{AtlasBuild, CostTableBuild, TableCache};
use serde::Serialize;

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct SpaceSize {
    /// The arrangements of the pieces, whether or not they can reach the goal. Those of blocks and of
    /// large mazes are not counted.
    pub size: Option<f64>,
    /// How many positions lie at each distance from the goal, in cost, if all have been counted. Under an
    /// open goal they are those that the start leads to, and there are no layers if none of them is a goal.
    pub layers: Option<Vec<u64>>,
    /// Whether insisting is sure to give the layers.
    pub fits: bool,
}

/// More than a position of a table of costs takes, with the nodes that are replaced on the way.
const BYTES_A_COSTED_POSITION: f64 = 128.0;

enum Build {
    Atlas(AtlasBuild),
    Costs(Box<CostTableBuild>),
}

pub struct SpaceSizeTask {
    build: Build,
    size: Option<f64>,
    fits: bool,
}

impl SpaceSizeTask {
    /// Counts the layers if that is cheap, or with `insist` if they fit in memory.
    pub fn new(
        puzzle: &Game,
        insist: bool,
        options: &Options,
        cache: &mut TableCache,
    ) -> Result<Self, Message> {
        let bytes = options.limits()?.bytes;
        let size = puzzle.relaxed().and_then(atlas::space_size);
        Ok(match puzzle.board() {
            Some(board) => Self {
                build: Build::Atlas(AtlasBuild::new(board, bytes, insist, cache)),
                size,
                fits: cache.tables_for(board).atlas_size().fits_in(bytes),
            },
            None => Self {
                build: Build::Costs(Box::new(CostTableBuild::new(puzzle, bytes, insist))),
                size,
                fits: size.is_some_and(|size| size * BYTES_A_COSTED_POSITION <= bytes as f64),
            },
        })
    }
}

impl Task for SpaceSizeTask {
    type Output = SpaceSize;

    fn slice(&mut self, _: &mut TableCache, _: Clock) -> Result<Option<SpaceSize>, Message> {
        let is_building = match &mut self.build {
            Build::Atlas(build) => build.advance(),
            Build::Costs(build) => build.advance(),
        };
        if is_building {
            return Ok(None);
        }
        let layers = match &self.build {
            Build::Atlas(build) => build.atlas().complete().map(|atlas| atlas.layers().to_vec()),
            Build::Costs(build) => build.table().is_whole().then(|| build.table().layers()),
        };
        Ok(Some(SpaceSize { size: self.size, fits: self.fits || layers.is_some(), layers }))
    }

    fn progress(&self) -> Progress {
        Progress::counting(match &self.build {
            Build::Atlas(build) => build.atlas().positions(),
            Build::Costs(build) => build.table().stored(),
        })
    }
}
