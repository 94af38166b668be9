//! An audit of a heuristic under way, and its counterexamples as puzzle text.

use super::{Move, Progress, Task};
use crate::audit::{Findings, Flaw, Positions};
use crate::heuristic::Estimate;
use crate::message::Message;
use crate::notation;
use crate::puzzle::{Puzzle, Rules, Setup};
use crate::search::Heuristic;
use crate::solver::{SharedShelf, Survey, Tables};
use serde::Serialize;

const POSITIONS_A_SLICE: u32 = 64;

#[derive(Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Counterexample {
    pub puzzle: String,
    pub h: u32,
    pub distance: u32,
    /// For an inconsistency: the move, and h after it.
    pub fall: Option<(Move, u32)>,
}

#[derive(Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Audit {
    /// Whether every position that can reach the goal was checked. If not, no property is proved.
    pub whole: bool,
    pub checked: u32,
    /// Every position up to this distance was checked. Any further out are a sample.
    pub radius: u32,
    /// Positions by distance, then by h.
    pub counts: Vec<Vec<u32>>,
    /// Each is the nearest to the goal of those found.
    pub overestimate: Option<Counterexample>,
    pub inconsistency: Option<Counterexample>,
}

pub struct Auditing {
    setup: Setup,
    puzzle: Puzzle,
    estimate: Estimate,
    heuristic: Option<Box<dyn Heuristic<Rules>>>,
    shelf: SharedShelf,
    survey: Option<Survey>,
    /// Settled when the survey ends, so that an atlas which another job finishes changes nothing.
    has_atlas: bool,
    positions: Positions,
    findings: Findings,
}

impl Auditing {
    pub fn new(mut setup: Setup, heuristic: &str, seed: u32, tables: &mut Tables) -> Result<Self, Message> {
        // The start plays no part, and may not even be solvable.
        setup.start = setup.goal.clone();
        setup.title.clear();
        let (puzzle, estimate) = (setup.puzzle(), Estimate::named(heuristic)?);
        estimate.check(&puzzle)?;
        Ok(Self {
            shelf: tables.shelf(&puzzle),
            survey: Some(Survey::new(&puzzle, 0, tables)),
            positions: Positions::new(&puzzle, seed),
            findings: Findings::default(),
            heuristic: None,
            has_atlas: false,
            setup,
            puzzle,
            estimate,
        })
    }

    fn counterexample(&mut self, flaw: Option<Flaw>) -> Option<Counterexample> {
        let Flaw { position, distance, h, fall } = flaw?;
        for (cell, square) in (0..).zip(&mut self.setup.start) {
            *square = self.puzzle.rules.label_at(&position, cell);
        }
        let fall = fall.map(|(step, after)| (Move::of(step, self.setup.grid), after));
        Some(Counterexample { puzzle: notation::write(&self.setup), h, distance, fall })
    }

    /// Works a little, and returns whether there is more to do.
    fn advance(&mut self) -> bool {
        let Self { puzzle, positions, shelf, .. } = self;
        if let Some(survey) = &mut self.survey {
            if !survey.advance() {
                self.has_atlas = shelf.borrow().complete_atlas().is_some();
                self.survey = None;
            }
            return true;
        }
        let Some(heuristic) = &mut self.heuristic else {
            self.heuristic = self.estimate.build(puzzle, &mut || shelf.borrow_mut().build_patterns());
            return true;
        };
        let (shelf, rules) = (shelf.borrow(), &puzzle.rules);
        let atlas = shelf.complete_atlas().filter(|_| self.has_atlas);
        for _ in 0..POSITIONS_A_SLICE {
            if positions.explore(rules, atlas) {
                continue;
            }
            let Some(known) = positions.next(puzzle, atlas) else { return false };
            let distance_of = |neighbour: &_| positions.beside(rules, atlas, neighbour, known.1);
            self.findings.check(rules, heuristic.as_mut(), known, &distance_of);
        }
        true
    }
}

impl Task for Auditing {
    type Output = Audit;

    fn slice(&mut self, _: &mut Tables) -> Result<Option<Audit>, Message> {
        if self.advance() {
            return Ok(None);
        }
        let (counts, radius) = (std::mem::take(&mut self.findings.counts), self.positions.radius);
        Ok(Some(Audit {
            whole: radius.is_none(),
            checked: self.findings.checked,
            radius: radius.unwrap_or(counts.len() as u32 - 1),
            counts,
            overestimate: self.counterexample(self.findings.overestimate),
            inconsistency: self.counterexample(self.findings.inconsistency),
        }))
    }

    fn progress(&self) -> Progress {
        let checked = self.findings.checked.into();
        Progress { expanded: self.survey.as_ref().map_or(checked, Survey::positions), lower_bound: 0 }
    }
}
