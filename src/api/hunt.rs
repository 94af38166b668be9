//! A hunt for a board that beats greedy pairing, and its catch as puzzle text.

use super::{Progress, Task};
use crate::audit::{Hunt, Trap};
use crate::message::Message;
use crate::notation;
use crate::puzzle::Setup;
use crate::solver::{Tables, pairing};
use serde::Serialize;
use std::ops::ControlFlow;

#[derive(Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Catch {
    /// Absent if the hunt gave up, which proves nothing. The lengths are then 0.
    pub puzzle: Option<String>,
    pub greedy: u32,
    pub optimal: u32,
    pub tried: u32,
}

pub struct Hunting {
    setup: Setup,
    hunt: Hunt,
}

impl Hunting {
    pub fn new(setup: Setup, seed: u32) -> Result<Self, Message> {
        let puzzle = setup.puzzle();
        if !pairing::fits(&puzzle) {
            return Err(Message::new("algorithm-needs-one-label").with("greedy-pairing"));
        }
        Ok(Self { setup, hunt: Hunt::new(puzzle, seed) })
    }
}

impl Task for Hunting {
    type Output = Catch;

    fn slice(&mut self, _: &mut Tables) -> Result<Option<Catch>, Message> {
        let ControlFlow::Break(trap) = self.hunt.advance() else { return Ok(None) };
        let (setup, tried) = (&mut self.setup, self.hunt.tried);
        let Some(Trap { start, goal, greedy, optimal }) = trap else {
            return Ok(Some(Catch { puzzle: None, greedy: 0, optimal: 0, tried }));
        };
        setup.title.clear();
        for (cell, (from, to)) in (0..).zip(setup.start.iter_mut().zip(&mut setup.goal)) {
            (*from, *to) = (start.occupied().has(cell).then_some(0), goal.occupied().has(cell).then_some(0));
        }
        Ok(Some(Catch { puzzle: Some(notation::write(setup)), greedy, optimal, tried }))
    }

    fn progress(&self) -> Progress {
        Progress { expanded: self.hunt.tried.into(), lower_bound: 0 }
    }
}
