//! A hunt for a board that beats greedy pairing, and that board as puzzle text.

use super::stopwatch::Clock;
use super::{Progress, Task};
use crate::audit::{GreedyFailure, Hunt};
use crate::catalogue::Algorithm;
use crate::message::{Code, Message};
use crate::notation;
use crate::puzzle::{AlikeHoppers, Classic, Game};
use crate::solver::TableCache;
use serde::Serialize;
use std::ops::ControlFlow;

#[derive(Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct GreedyCounterexample {
    pub puzzle: String,
    pub greedy: u32,
    pub optimal: u32,
}

#[derive(Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct HuntResult {
    /// There is no counterexample if the hunt gave up, which proves nothing.
    pub found: Option<GreedyCounterexample>,
    pub tried: u32,
}

pub struct HuntTask {
    hunt: Hunt,
}

impl HuntTask {
    pub fn new(puzzle: &Game, seed: u32) -> Result<Self, Message> {
        let misfit = Code::AlgorithmNeedsOneLabel { algorithm: Algorithm::GreedyPairing.name() };
        let puzzle = puzzle
            .board()
            .and_then(Classic::at_goal)
            .and_then(|classic| AlikeHoppers::of(&classic))
            .ok_or(misfit)?;
        Ok(Self { hunt: Hunt::new(&puzzle, seed) })
    }
}

impl Task for HuntTask {
    type Output = HuntResult;

    fn slice(&mut self, _: &mut TableCache, _: Clock) -> Result<Option<HuntResult>, Message> {
        let ControlFlow::Break(failure) = self.hunt.advance() else { return Ok(None) };
        let found = failure.map(|GreedyFailure { puzzle, greedy, optimal }| GreedyCounterexample {
            puzzle: notation::write(&puzzle.setup().untitled()),
            greedy,
            optimal,
        });
        Ok(Some(HuntResult { found, tried: self.hunt.tried() }))
    }

    fn progress(&self) -> Progress {
        Progress::counting(self.hunt.tried().into())
    }
}
