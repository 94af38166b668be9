//! An audit of a heuristic under way, and its counterexamples as puzzle text.

use super::stopwatch::Clock;
use super::{Move, Options, Progress, Task};
use crate::audit::{Findings, Flaw, Next, Subjects};
use crate::heuristic::Recipe;
use crate::message::{Code, Message};
use crate::notation;
use crate::puzzle::Game;
use crate::search::Heuristic;
use crate::solver::{Prepared, TableCache, check_heuristic, heuristic_named};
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
    /// The greatest distance of any that was checked.
    pub farthest: u32,
    /// Positions by distance, then by h, each divided by `scale` and rounded down.
    pub counts: Vec<Vec<u32>>,
    pub scale: u32,
    /// Each is the nearest to the goal of those found.
    pub overestimate: Option<Counterexample>,
    pub inconsistency: Option<Counterexample>,
}

enum State {
    BuildingSubjects,
    BuildingHeuristic,
    Checking(Box<dyn Heuristic<Game>>),
}

pub struct AuditTask {
    puzzle: Prepared,
    recipe: Recipe,
    state: State,
    subjects: Subjects,
    findings: Findings,
}

impl AuditTask {
    /// Under an open goal it checks what the start leads to. Otherwise the start plays no part.
    pub fn new(game: &Game, heuristic: &str, seed: u32, cache: &mut TableCache) -> Result<Self, Message> {
        let heuristic = heuristic_named(heuristic)?;
        check_heuristic(heuristic, game)?;
        let puzzle = Prepared::at_origin(game, cache).ok_or(Code::GoalOutOfReach)?;
        Ok(Self {
            recipe: puzzle.recipe(heuristic).ok_or(Code::GoalOutOfReach)?,
            puzzle,
            state: State::BuildingSubjects,
            subjects: Subjects::new(game, seed, Options::default().limits()?.bytes, cache),
            findings: Findings::new(1),
        })
    }

    /// Works a little, and returns whether there is more to do.
    fn advance(&mut self) -> Result<bool, Code> {
        let Self { puzzle, recipe, state, subjects, findings } = self;
        match state {
            State::BuildingSubjects => {
                if !subjects.build()? {
                    findings.scale = subjects.scale();
                    *state = State::BuildingHeuristic;
                }
            }
            State::BuildingHeuristic => {
                if let Some(heuristic) = puzzle.build(recipe) {
                    *state = State::Checking(heuristic);
                }
            }
            State::Checking(heuristic) => {
                for _ in 0..POSITIONS_A_SLICE {
                    let (position, distance) = match subjects.next() {
                        Next::Position(position, distance) => (position, distance),
                        Next::NotYet => continue,
                        Next::Over => return Ok(false),
                    };
                    let distance_of = |neighbour: &_| subjects.beside(neighbour, distance);
                    findings.check(puzzle.game(), heuristic.as_mut(), (position, distance), &distance_of);
                }
            }
        }
        Ok(true)
    }

    fn counterexample(&self, Flaw { position, distance, h, fall }: Flaw) -> Counterexample {
        let game = self.puzzle.game();
        let puzzle = notation::write(&game.starting_at(position).setup().untitled());
        let fall = fall.map(|(ply, after)| (Move::of(ply, game.size()), after));
        Counterexample { puzzle, h, distance, fall }
    }
}

impl Task for AuditTask {
    type Output = Audit;

    fn slice(&mut self, _: &mut TableCache, _: Clock) -> Result<Option<Audit>, Message> {
        if self.advance()? {
            return Ok(None);
        }
        let counts = std::mem::take(&mut self.findings.counts);
        let Findings { checked, farthest, scale, overestimate, inconsistency, .. } = self.findings;
        let radius = self.subjects.radius();
        Ok(Some(Audit {
            whole: radius.is_none(),
            checked,
            radius: radius.unwrap_or(farthest),
            farthest,
            counts,
            scale,
            overestimate: overestimate.map(|flaw| self.counterexample(flaw)),
            inconsistency: inconsistency.map(|flaw| self.counterexample(flaw)),
        }))
    }

    fn progress(&self) -> Progress {
        Progress::counting(match &self.state {
            State::BuildingSubjects => self.subjects.built(),
            _ => self.findings.checked.into(),
        })
    }
}
