//! An attempt of any kind that is under way.

use super::beam::Beam;
use super::converging::Converging;
use super::placing::Placing;
use super::shortening::Shortening;
use super::steering::Style;
use super::{Attempt, Direction};
use crate::puzzle::BoardMove;
use crate::search::Counts;

pub enum Work {
    Beam(Box<Beam>, Style, Direction),
    Placing(Box<Placing>),
    Converging(Box<Converging>),
    Shortening(Box<Shortening>),
}

impl Work {
    /// Does a slice of work. Shortening works on `best`, the best solution so far.
    pub fn advance(&mut self, best: &[BoardMove], counts: &mut Counts) -> Attempt {
        match self {
            Self::Beam(beam, ..) => beam.advance(counts),
            Self::Placing(placing) => placing.advance(counts),
            Self::Converging(converging) => converging.advance(counts),
            Self::Shortening(shortening) => shortening.advance(best, counts),
        }
    }

    /// Placing and shortening hold too few positions to be worth counting.
    pub fn stored(&self) -> u64 {
        match self {
            Self::Beam(beam, ..) => beam.stored(),
            Self::Converging(converging) => converging.stored(),
            Self::Placing(_) | Self::Shortening(_) => 0,
        }
    }

    pub fn memory(&self) -> u64 {
        match self {
            Self::Beam(beam, ..) => beam.memory(),
            Self::Placing(placing) => placing.memory(),
            Self::Converging(converging) => converging.memory(),
            Self::Shortening(shortening) => shortening.memory(),
        }
    }
}
