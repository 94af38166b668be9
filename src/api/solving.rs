//! A solve under way, and its conclusion in the terms of the written puzzle.

use super::{Answer, Evidence, Impossibility, Limit, Move, Options, Outcome, Stats};
use crate::message::Message;
use crate::puzzle::{Cells, Setup};
use crate::solver::{Conclusion, Imbalance, Job, Obstacle, Stop, Tables};
use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Progress {
    pub expanded: u64,
    /// No solution is shorter than this.
    pub lower_bound: u32,
}

pub struct Solving {
    pub(super) setup: Setup,
    /// What reading the text had to say.
    notes: Vec<Message>,
    pub(super) job: Job,
}

impl Solving {
    pub fn new(
        setup: Setup,
        notes: Vec<Message>,
        options: &Options,
        tables: &mut Tables,
    ) -> Result<Self, Message> {
        let puzzle = setup.puzzle();
        let plan = options.plan(&puzzle)?;
        Ok(Self { setup, notes, job: Job::new(puzzle, plan, options.limits()?, tables) })
    }

    pub fn progress(&self) -> Progress {
        Progress { expanded: self.job.counters().expanded, lower_bound: self.job.lower_bound() }
    }

    /// Works for about this long by `clock`. Not to be called again after it has answered.
    pub fn advance(
        &mut self,
        tables: &mut Tables,
        clock: &dyn Fn() -> f64,
        milliseconds: f64,
    ) -> Option<Answer> {
        let conclusion = self.job.advance(tables, clock, milliseconds)?;
        Some(self.answer(conclusion))
    }

    pub(super) fn answer(&self, conclusion: Conclusion) -> Answer {
        let counters = self.job.counters();
        Answer {
            outcome: self.outcome(conclusion),
            algorithm: self.job.algorithm(),
            heuristic: self.job.heuristic(),
            stats: Stats {
                expanded: counters.expanded,
                generated: counters.generated,
                stored: counters.stored,
                milliseconds: (self.job.milliseconds() * 1000.0).round() / 1000.0,
            },
            notes: [&self.notes, self.job.notes()].concat(),
        }
    }

    fn outcome(&self, conclusion: Conclusion) -> Outcome {
        let grid = self.setup.grid;
        match conclusion {
            Conclusion::Solved { steps, optimal } => Outcome::Solved {
                length: steps.len() as u32,
                optimal,
                moves: steps.iter().map(|&step| Move::of(step, grid)).collect(),
            },
            Conclusion::Impossible(obstacle) => self.impossible(obstacle),
            Conclusion::Stopped(stop) => {
                let reason = match stop {
                    Stop::Time => Limit::Time,
                    Stop::Memory => Limit::Memory,
                    Stop::Moves => Limit::Moves,
                };
                Outcome::Limit { reason, lower_bound: self.job.lower_bound() }
            }
        }
    }

    fn impossible(&self, obstacle: Obstacle) -> Outcome {
        let on = |cells: Cells| Evidence {
            cells: cells.map(|cell| self.setup.grid.coordinates(cell)).collect(),
            ..Evidence::default()
        };
        let counted = |found: Imbalance| Evidence {
            label: Some(self.setup.labels[found.label as usize].clone()),
            start: Some(found.start),
            goal: Some(found.goal),
            ..on(found.cells)
        };
        let (reason, evidence) = match obstacle {
            Obstacle::Counts(found) => (Impossibility::Counts, counted(found)),
            Obstacle::Regions(found) => (Impossibility::Regions, counted(found)),
            Obstacle::Parity(cells) => (Impossibility::Parity, on(cells)),
            Obstacle::Exhausted { positions } => {
                (Impossibility::Exhausted, Evidence { positions: Some(positions), ..Evidence::default() })
            }
        };
        Outcome::Impossible { reason, evidence }
    }
}
