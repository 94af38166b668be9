//! The size and shape of a puzzle's space.

use super::{Options, Progress, Task};
use crate::atlas::{self, Atlas};
use crate::message::Message;
use crate::puzzle::Puzzle;
use crate::solver::{Survey, Tables};
use serde::Serialize;

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Space {
    /// The arrangements of the goal's pieces, whether or not they can reach it.
    pub size: f64,
    /// How many positions lie at each distance from the goal, if all have been counted.
    pub layers: Option<Vec<u64>>,
    /// Whether insisting is sure to give the layers.
    pub fits: bool,
}

pub struct Measuring {
    survey: Survey,
    size: f64,
    fits: bool,
}

impl Measuring {
    /// Counts the layers if that is cheap, or with `insist` if they fit in memory.
    pub fn new(puzzle: &Puzzle, insist: bool, tables: &mut Tables) -> Result<Self, Message> {
        let bytes = Options::default().limits()?.bytes;
        Ok(Self {
            survey: Survey::new(puzzle, if insist { bytes } else { 0 }, tables),
            size: atlas::space_size(puzzle),
            fits: Atlas::bytes(puzzle) <= bytes as f64,
        })
    }
}

impl Task for Measuring {
    type Output = Space;

    fn slice(&mut self, _: &mut Tables) -> Result<Option<Space>, Message> {
        if self.survey.advance() {
            return Ok(None);
        }
        let layers = self.survey.shelf().complete_atlas().map(|atlas| atlas.layers().to_vec());
        Ok(Some(Space { size: self.size, fits: self.fits || layers.is_some(), layers }))
    }

    fn progress(&self) -> Progress {
        Progress { expanded: self.survey.positions(), lower_bound: 0 }
    }
}
