//! Solving one puzzle, a slice at a time, within limits.

use super::method::Method;
use super::run::{Run, Stage};
use super::tables::{SharedShelf, Shelf, Tables};
use super::{Obstacle, Plan, Recorder, auto};
use crate::heuristic::{self, Estimate};
use crate::message::Message;
use crate::puzzle::{Puzzle, Step};
use crate::search::{Counters, Outcome};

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

pub struct Job {
    puzzle: Puzzle,
    plan: Plan,
    limits: Limits,
    shelf: SharedShelf,
    obstacle: Option<Obstacle>,
    run: Run,
    /// The stages that are still to come.
    later: Vec<Stage>,
    companion: Option<Run>,
    had_companion: bool,
    /// The work of the stages that are over.
    earlier: Counters,
    lower_bound: u32,
    milliseconds: f64,
}

impl Job {
    pub fn new(puzzle: Puzzle, plan: Plan, limits: Limits, tables: &mut Tables) -> Self {
        let shelf = tables.shelf(&puzzle);
        let mut later = match plan.method {
            Some(method) => vec![Stage::unbounded(method)],
            None => auto::stages(&puzzle, &shelf.borrow(), limits.bytes),
        };
        Self {
            obstacle: Obstacle::find(&puzzle),
            run: Run::new(later.remove(0)),
            puzzle,
            plan,
            limits,
            shelf,
            later,
            companion: None,
            had_companion: false,
            earlier: Counters::default(),
            lower_bound: 0,
            milliseconds: 0.0,
        }
    }

    /// Works for about `turn` milliseconds of `clock`, and for one slice at least. Only time spent
    /// here counts against the limit.
    pub fn advance(&mut self, tables: &mut Tables, clock: &dyn Fn() -> f64, turn: f64) -> Option<Conclusion> {
        let (began, before, shelf) = (clock(), self.milliseconds, self.shelf.clone());
        loop {
            let conclusion =
                self.obstacle.map(Conclusion::Impossible).or_else(|| self.slice(&mut shelf.borrow_mut()));
            let spent = clock() - began;
            self.milliseconds = before + spent;
            let conclusion = conclusion.or_else(|| self.limit(tables).map(Conclusion::Stopped));
            if conclusion.is_some() || spent >= turn {
                return conclusion;
            }
        }
    }

    /// One slice, with no clock.
    pub fn advance_once(&mut self, tables: &mut Tables) -> Option<Conclusion> {
        self.advance(tables, &|| 0.0, 0.0)
    }

    fn limit(&mut self, tables: &mut Tables) -> Option<Stop> {
        if self.lower_bound == 0 {
            self.lower_bound = heuristic::lower_bound(&self.puzzle);
        }
        if !self.run.is_at_checkpoint() {
            return None;
        }
        let spare = self.limits.bytes.checked_sub(self.run.memory(&self.shelf.borrow()));
        tables.trim(spare.unwrap_or(0));
        if self.lower_bound > self.limits.moves {
            Some(Stop::Moves)
        } else if spare.is_none() {
            Some(Stop::Memory)
        } else {
            (self.milliseconds >= self.limits.milliseconds).then_some(Stop::Time)
        }
    }

    fn slice(&mut self, shelf: &mut Shelf) -> Option<Conclusion> {
        if let Some(companion) = self.companion.take() {
            return self.accompany(companion, shelf);
        }
        let (method, most, before) =
            (self.run.stage.method, self.limits.moves, self.run.counters().generated);
        let outcome = self.run.advance(&self.puzzle, shelf);
        if self.plan.method.is_none() {
            shelf.effort += self.run.counters().generated - before;
        }
        let bound = match outcome {
            Some(Outcome::Found(steps)) if steps.len() as u32 <= most => {
                return Some(Conclusion::Solved { steps, optimal: method.is_optimal() });
            }
            Some(Outcome::Found(steps)) => steps.len() as u32,
            // A probe forgets positions, so it can't count them. It is never the last stage.
            Some(Outcome::Exhausted { .. }) if method == Method::Probe => return self.next_stage(),
            Some(Outcome::Exhausted { positions }) => return Some(exhausted(positions)),
            None => self.run.lower_bound(),
        };
        if method.is_optimal() {
            self.lower_bound = self.lower_bound.max(bound);
        }

        if bound > most && !method.is_optimal() {
            self.plan.notes.push(Message::new("fell-back").with(method.name()));
            self.later = auto::stages(&self.puzzle, shelf, self.limits.bytes);
            return self.next_stage();
        }
        let gives_way = self.run.is_spent() || self.run.memory(shelf) > self.limits.bytes;
        if gives_way && bound <= most && !self.later.is_empty() {
            return self.next_stage();
        }
        if method.can_circle()
            && !self.had_companion
            && self.run.is_at_checkpoint()
            && self.counters().expanded >= PATIENCE
        {
            self.had_companion = true;
            self.companion = Some(Run::new(COMPANION));
        }
        None
    }

    fn next_stage(&mut self) -> Option<Conclusion> {
        self.earlier = self.counters();
        self.run = Run::new(self.later.remove(0));
        None
    }

    /// The companion may prove things, but a solution must come from the search that was asked for.
    fn accompany(&mut self, mut companion: Run, shelf: &mut Shelf) -> Option<Conclusion> {
        let outcome = companion.advance(&self.puzzle, shelf);
        if let Some(Outcome::Exhausted { positions }) = outcome {
            return Some(exhausted(positions));
        }
        self.lower_bound = self.lower_bound.max(companion.lower_bound());
        let fits = companion.memory(shelf) + self.run.memory(shelf) <= self.limits.bytes;
        self.companion = (outcome.is_none() && fits && !companion.is_spent()).then_some(companion);
        None
    }

    /// Has the search report to a recorder, and go only as far as that wants. For a plan that names a search.
    pub fn watch(&mut self) {
        self.run.watcher = Some(Box::new(Recorder::new(self.run.stage.method)));
    }

    pub fn recorder(&mut self) -> Option<&mut Recorder> {
        self.run.watcher.as_deref_mut()
    }

    pub fn run(&self) -> &Run {
        &self.run
    }

    /// Whether the next slice goes to the search itself, and not to its tables or its companion.
    #[cfg(any(test, target_arch = "wasm32"))]
    pub fn is_searching(&self) -> bool {
        self.run.search().is_some() && self.companion.is_none()
    }

    #[cfg(any(test, target_arch = "wasm32"))]
    pub fn memory(&self) -> u64 {
        self.run.memory(&self.shelf.borrow())
    }

    /// No solution is shorter than this.
    pub fn lower_bound(&self) -> u32 {
        self.lower_bound
    }

    pub fn counters(&self) -> Counters {
        let (earlier, now) = (self.earlier, self.run.counters());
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
        if self.obstacle.is_some() { self.plan.name() } else { self.run.stage.method.name() }
    }

    pub fn heuristic(&self) -> Option<&'static str> {
        self.run.stage.method.estimate().map(Estimate::name)
    }

    pub fn notes(&self) -> &[Message] {
        &self.plan.notes
    }
}

fn exhausted(positions: u64) -> Conclusion {
    Conclusion::Impossible(Obstacle::Exhausted { positions })
}
