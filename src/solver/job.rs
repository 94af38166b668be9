//! Solving one puzzle, a slice at a time, within limits.

use super::Obstacle;
use super::method::Method;
use super::plan::{Plan, Stage};
use crate::message::Message;
use crate::puzzle::{Puzzle, Rules, Step};
use crate::search::{Counters, Outcome, Search};

/// Positions generated between looks at the clock and the limits: well under a millisecond.
const SLICE: u64 = 2048;
/// Expansions after which a search that can go in circles is suspected of doing so.
const PATIENCE: u64 = 1_000_000;
/// What it may cost to find out, by a search that remembers where it has been.
const COMPANION: Stage = Stage { method: Method::Bidirectional, budget: 4_000_000 };

#[derive(Clone, Copy, Debug)]
pub struct Limits {
    pub moves: u32,
    pub milliseconds: f64,
    pub bytes: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stop {
    Time,
    Memory,
    Moves,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Conclusion {
    Solved { steps: Vec<Step>, optimal: bool },
    Impossible(Obstacle),
    Stopped(Stop),
}

struct Run {
    stage: Stage,
    search: Box<dyn Search<Rules, ()>>,
}

impl Run {
    fn new(stage: Stage, puzzle: &Puzzle) -> Self {
        Self { stage, search: stage.method.start(puzzle) }
    }

    fn is_spent(&self) -> bool {
        self.search.counters().generated >= self.stage.budget
    }
}

pub struct Job {
    puzzle: Puzzle,
    /// Its stages are those not yet begun.
    plan: Plan,
    limits: Limits,
    obstacle: Option<Obstacle>,
    run: Run,
    companion: Option<Run>,
    had_companion: bool,
    /// The work of the stages that are over.
    earlier: Counters,
    lower_bound: u32,
    milliseconds: f64,
}

impl Job {
    pub fn new(puzzle: Puzzle, mut plan: Plan, limits: Limits) -> Self {
        Self {
            obstacle: Obstacle::find(&puzzle),
            run: Run::new(plan.stages.remove(0), &puzzle),
            puzzle,
            plan,
            limits,
            companion: None,
            had_companion: false,
            earlier: Counters::default(),
            lower_bound: 0,
            milliseconds: 0.0,
        }
    }

    /// Works for about `turn` milliseconds of `clock`, and for one slice at least. Only time spent
    /// here counts against the limit.
    pub fn advance(&mut self, clock: &dyn Fn() -> f64, turn: f64) -> Option<Conclusion> {
        let (began, before) = (clock(), self.milliseconds);
        loop {
            let conclusion = self.obstacle.map(Conclusion::Impossible).or_else(|| self.slice());
            let spent = clock() - began;
            self.milliseconds = before + spent;
            let conclusion = conclusion.or_else(|| self.limit().map(Conclusion::Stopped));
            if conclusion.is_some() || spent >= turn {
                return conclusion;
            }
        }
    }

    fn limit(&self) -> Option<Stop> {
        if self.lower_bound > self.limits.moves {
            Some(Stop::Moves)
        } else if self.run.search.memory() > self.limits.bytes {
            Some(Stop::Memory)
        } else {
            (self.milliseconds >= self.limits.milliseconds).then_some(Stop::Time)
        }
    }

    fn slice(&mut self) -> Option<Conclusion> {
        if let Some(companion) = self.companion.take() {
            return self.accompany(companion);
        }
        let (method, most) = (self.run.stage.method, self.limits.moves);
        let bound = match self.run.search.advance(SLICE, &mut ()) {
            Some(Outcome::Found(steps)) if steps.len() as u32 <= most => {
                return Some(Conclusion::Solved { steps, optimal: method.is_optimal() });
            }
            Some(Outcome::Found(steps)) => steps.len() as u32,
            Some(Outcome::Exhausted { positions }) => return Some(exhausted(positions)),
            None => self.run.search.lower_bound(),
        };
        if method.is_optimal() {
            self.lower_bound = self.lower_bound.max(bound);
        }

        if bound > most && !method.is_optimal() {
            self.plan.notes.push(Message::new("fell-back").with(method.name()));
            self.plan.stages = Plan::auto(&self.puzzle).stages;
            self.next_stage();
        } else if !self.plan.stages.is_empty() {
            if self.run.is_spent() || self.run.search.memory() > self.limits.bytes {
                self.next_stage();
            }
        } else if method.can_circle() && !self.had_companion && self.counters().expanded >= PATIENCE {
            self.had_companion = true;
            self.companion = Some(Run::new(COMPANION, &self.puzzle));
        }
        None
    }

    fn next_stage(&mut self) {
        self.earlier = self.counters();
        self.run = Run::new(self.plan.stages.remove(0), &self.puzzle);
    }

    /// The companion may prove things, but a solution must come from the search that was asked for.
    fn accompany(&mut self, mut companion: Run) -> Option<Conclusion> {
        let outcome = companion.search.advance(SLICE, &mut ());
        if let Some(Outcome::Exhausted { positions }) = outcome {
            return Some(exhausted(positions));
        }
        self.lower_bound = self.lower_bound.max(companion.search.lower_bound());
        let fits = companion.search.memory() + self.run.search.memory() <= self.limits.bytes;
        self.companion = (outcome.is_none() && fits && !companion.is_spent()).then_some(companion);
        None
    }

    /// No solution is shorter than this.
    pub fn lower_bound(&self) -> u32 {
        self.lower_bound
    }

    pub fn counters(&self) -> Counters {
        let (earlier, now) = (self.earlier, self.run.search.counters());
        Counters {
            taken: earlier.taken + now.taken,
            expanded: earlier.expanded + now.expanded,
            generated: earlier.generated + now.generated,
            cuts: earlier.cuts + now.cuts,
            stored: earlier.stored.max(now.stored),
        }
    }

    pub fn milliseconds(&self) -> f64 {
        self.milliseconds
    }

    /// The method at work, or the algorithm asked for if no search was needed.
    pub fn algorithm(&self) -> &'static str {
        if self.obstacle.is_some() { self.plan.name } else { self.run.stage.method.name() }
    }

    pub fn heuristic(&self) -> Option<&'static str> {
        self.run.stage.method.estimate().map(|estimate| estimate.name())
    }

    pub fn notes(&self) -> &[Message] {
        &self.plan.notes
    }
}

fn exhausted(positions: u64) -> Conclusion {
    Conclusion::Impossible(Obstacle::Exhausted { positions })
}
