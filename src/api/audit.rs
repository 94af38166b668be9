//! An audit of a heuristic under way, and its counterexamples as puzzle text.

use super::stopwatch::Clock;
use super::{Move, Options, Progress, Task};
use crate::audit::{Findings, Flaw, Positions};
use crate::heuristic::Recipe;
use crate::message::{Code, Message};
use crate::notation;
use crate::puzzle::{Balanced, Board};
use crate::search::Heuristic;
use crate::solver::{AtlasBuild, GoalTables, SharedAtlas, TableCache, check_heuristic, heuristic_named};
use serde::Serialize;
use std::rc::Rc;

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

enum State {
    BuildingAtlas(AtlasBuild),
    /// The atlas is settled, so that one which other work finishes later changes nothing.
    BuildingHeuristic(Option<SharedAtlas>),
    Checking(Option<SharedAtlas>, Box<dyn Heuristic<Board>>),
}

pub struct AuditTask {
    puzzle: Board,
    recipe: Recipe,
    tables: Rc<GoalTables>,
    state: State,
    positions: Positions,
    findings: Findings,
}

impl AuditTask {
    /// Under an open goal it checks what the start leads to. Otherwise the start plays no part.
    pub fn new(puzzle: &Board, heuristic: &str, seed: u32, cache: &mut TableCache) -> Result<Self, Message> {
        let heuristic = heuristic_named(heuristic)?;
        check_heuristic(heuristic, puzzle)?;
        let recipe = Balanced::at_origin(puzzle).and_then(|balanced| Recipe::new(heuristic, &balanced));
        Ok(Self {
            puzzle: puzzle.clone(),
            recipe: recipe.ok_or(Code::GoalOutOfReach)?,
            tables: cache.tables_for(puzzle),
            state: State::BuildingAtlas(AtlasBuild::new(
                puzzle,
                Options::default().limits()?.bytes,
                false,
                cache,
            )),
            positions: Positions::new(puzzle, seed),
            findings: Findings::default(),
        })
    }

    /// Works a little, and returns whether there is more to do.
    fn advance(&mut self) -> Result<bool, Code> {
        let Self { puzzle, positions, findings, .. } = self;
        match &mut self.state {
            State::BuildingAtlas(build) => {
                if !build.advance() {
                    if puzzle.has_open_goal() {
                        check_has_goals(build)?;
                    }
                    self.state = State::BuildingHeuristic(build.finished());
                }
            }
            State::BuildingHeuristic(atlas) => {
                if let Some(heuristic) = self.recipe.build(|tiles| self.tables.build_patterns(tiles)) {
                    self.state = State::Checking(atlas.take(), heuristic);
                }
            }
            State::Checking(atlas, heuristic) => {
                let atlas = atlas.as_ref().map(|atlas| atlas.borrow());
                let atlas = atlas.as_ref().and_then(|atlas| atlas.complete());
                for _ in 0..POSITIONS_A_SLICE {
                    if positions.explore(puzzle, atlas) {
                        continue;
                    }
                    let Some((position, distance)) = positions.next(puzzle, atlas) else { return Ok(false) };
                    let distance_of = |neighbour: &_| positions.beside(puzzle, atlas, neighbour, distance);
                    findings.check(puzzle, heuristic.as_mut(), (position, distance), &distance_of);
                }
            }
        }
        Ok(true)
    }

    fn counterexample(&self, Flaw { position, distance, h, fall }: Flaw) -> Counterexample {
        let puzzle = notation::write(&self.puzzle.starting_at(position).setup().untitled());
        let fall = fall.map(|(step, after)| (Move::of(step, self.puzzle.rules().grid()), after));
        Counterexample { puzzle, h, distance, fall }
    }
}

/// Only a complete atlas can list the positions of an open goal.
fn check_has_goals(build: &AtlasBuild) -> Result<(), Code> {
    let atlas = build.atlas();
    match atlas.complete().filter(|atlas| build.affords(atlas.positions())) {
        None => Err(Code::SpaceTooLarge),
        Some(atlas) if atlas.layers().is_empty() => Err(Code::GoalOutOfReach),
        Some(_) => Ok(()),
    }
}

impl Task for AuditTask {
    type Output = Audit;

    fn slice(&mut self, _: &mut TableCache, _: Clock) -> Result<Option<Audit>, Message> {
        if self.advance()? {
            return Ok(None);
        }
        let counts = std::mem::take(&mut self.findings.counts);
        let radius = self.positions.radius;
        Ok(Some(Audit {
            whole: radius.is_none(),
            checked: self.findings.checked,
            radius: radius.unwrap_or(counts.len() as u32 - 1),
            counts,
            overestimate: self.findings.overestimate.map(|flaw| self.counterexample(flaw)),
            inconsistency: self.findings.inconsistency.map(|flaw| self.counterexample(flaw)),
        }))
    }

    fn progress(&self) -> Progress {
        Progress::counting(match &self.state {
            State::BuildingAtlas(build) => build.atlas().positions(),
            _ => self.findings.checked.into(),
        })
    }
}
