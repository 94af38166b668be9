//! An audit of a heuristic under way, and its counterexamples as puzzle text.

use super::graph_audit::GraphFlaws;
use super::stopwatch::Clock;
use super::{Move, Options, Progress, Task};
use crate::audit::{Examination, Findings, Flaw};
use crate::message::Message;
use crate::puzzle::{Decimal, Game};
use crate::solver::TableCache;
use serde::Serialize;

/// Consistency is checked on every move. This many are enough for a queen in the largest maze.
const MOST_MOVES: u64 = 1 << 25;

#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Counterexample {
    pub puzzle: String,
    pub h: f64,
    pub distance: Decimal,
    /// The move of an inconsistency, and h after that move.
    pub fall: Option<(Move, f64)>,
}

#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Audit {
    /// Whether every position that can reach the goal was checked. If not, no property is proved.
    pub whole: bool,
    pub checked: u32,
    /// Every position up to this distance was checked. Any further out are a sample.
    pub radius: u32,
    /// The greatest distance of any that was checked.
    pub farthest: u32,
    /// Positions by distance, then by h rounded up, each divided by `scale` and rounded down.
    pub counts: Vec<Vec<u32>>,
    pub scale: u32,
    /// Each is the nearest to the goal of those found.
    pub overestimate: Option<Counterexample>,
    pub inconsistency: Option<Counterexample>,
    /// On a graph: every flaw.
    pub graph: Option<GraphFlaws>,
}

pub struct AuditTask {
    examination: Examination,
    findings: Findings,
}

impl AuditTask {
    pub fn new(
        game: &Game,
        heuristic: &str,
        seed: u32,
        options: &Options,
        cache: &mut TableCache,
    ) -> Result<Self, Message> {
        game.check_moves_are_few(MOST_MOVES)?;
        let bytes = options.limits()?.bytes;
        let examination = Examination::new(game, &[heuristic], seed, bytes, cache)?;
        Ok(Self { examination, findings: Findings::default() })
    }

    fn counterexample(&self, Flaw { position, distance, h, fall }: Flaw) -> Counterexample {
        let fall = fall.map(|(by, after)| (Move::of(by, self.examination.game().size()), after));
        Counterexample { puzzle: self.examination.starting_at(position), h, distance: distance.into(), fall }
    }
}

impl Task for AuditTask {
    type Output = Audit;

    fn slice(&mut self, _: &mut TableCache, _: Clock) -> Result<Option<Audit>, Message> {
        if self.examination.advance(&mut |case, heuristics| self.findings.check(case, &mut heuristics[0]))? {
            return Ok(None);
        }
        let counts = std::mem::take(&mut self.findings.counts);
        let Findings { farthest, overestimate, inconsistency, .. } = self.findings;
        let radius = self.examination.subjects().radius();
        Ok(Some(Audit {
            whole: radius.is_none(),
            checked: self.examination.checked(),
            radius: radius.unwrap_or(farthest),
            farthest,
            counts,
            scale: self.examination.subjects().scale(),
            overestimate: overestimate.map(|flaw| self.counterexample(flaw)),
            inconsistency: inconsistency.map(|flaw| self.counterexample(flaw)),
            graph: None,
        }))
    }

    fn progress(&self) -> Progress {
        Progress::counting(self.examination.work_done())
    }
}
