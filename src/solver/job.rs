//! Solving one puzzle, a slice at a time, within limits.

use super::run::{Finding, Run};
use super::{
    Conclusion, Method, Obstacle, Plan, Prepared, ReachabilityCheck, Stop, Summary, TableCache, auto, named,
};
use crate::catalogue::Algorithm;
use crate::message::{Code, Message};
use crate::puzzle::GameMove;
use crate::search::Counts;

#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// Only for a puzzle without costs.
    pub moves: Option<u32>,
    pub bytes: u64,
}

impl Limits {
    fn allow(self, moves: u32) -> bool {
        self.moves.is_none_or(|most| moves <= most)
    }
}

pub struct Job {
    puzzle: Prepared,
    limits: Limits,
    /// The method of `run`: the one asked for, unless `auto` has taken over from it.
    method: Method,
    run: Box<dyn Run<GameMove>>,
    reachability: ReachabilityCheck,
    /// The work of a method that was taken over from.
    earlier_counts: Counts,
    earlier_stored: u64,
    lower_bound: u32,
    notes: Vec<Message>,
}

impl Job {
    /// There is no job to do if an obstacle can be seen at once.
    pub fn new(plan: &Plan, limits: Limits, cache: &mut TableCache) -> Result<Self, Obstacle> {
        let puzzle = Prepared::new(plan.puzzle(), cache)?;
        let method = plan.method();
        let run = match method.algorithm() {
            Algorithm::Auto => auto::start(&puzzle, limits.bytes, cache)?,
            _ => named::start(method, &puzzle).expect("a plan's method fits its puzzle"),
        };
        Ok(Self {
            reachability: ReachabilityCheck::new(method, puzzle.game()),
            puzzle,
            limits,
            method,
            run,
            earlier_counts: Counts::default(),
            earlier_stored: 0,
            lower_bound: 0,
            notes: Vec::new(),
        })
    }

    /// Does one slice of work. Not to be called again once it has concluded.
    pub fn advance(&mut self, cache: &mut TableCache) -> Option<Conclusion> {
        let conclusion =
            if self.reachability.is_running() { self.check_reachability() } else { self.advance_run(cache) };
        conclusion.or_else(|| self.limit_reached(cache).map(Conclusion::Stopped))
    }

    fn check_reachability(&mut self) -> Option<Conclusion> {
        let obstacle = self.reachability.advance(self.limits.bytes.saturating_sub(self.run.memory()));
        self.lower_bound = self.lower_bound.max(self.reachability.lower_bound());
        obstacle.map(Conclusion::Impossible)
    }

    fn advance_run(&mut self, cache: &mut TableCache) -> Option<Conclusion> {
        let optimal = self.method.is_optimal();
        let finding = self.run.advance();
        // The run will find nothing cheaper than this.
        let bound = match &finding {
            Some(Finding::Solution(moves)) => self.puzzle.game().cost_along(moves).floor(),
            _ => self.run.lower_bound(),
        };
        if optimal {
            self.lower_bound = self.lower_bound.max(bound);
        }
        match finding {
            Some(Finding::Impossible(obstacle)) => Some(Conclusion::Impossible(obstacle)),
            _ if !self.limits.allow(bound) && optimal => Some(Conclusion::Stopped(Stop::Moves)),
            _ if !self.limits.allow(bound) => self.fall_back_on_auto(cache).err().map(Conclusion::Impossible),
            Some(Finding::Solution(moves)) => Some(Conclusion::Solved { moves, optimal }),
            Some(Finding::GaveUp) => Some(Conclusion::Stopped(Stop::Memory)),
            None => {
                self.reachability.begin_if_due(self.run.counts().expanded);
                None
            }
        }
    }

    /// Only an exact method can say whether there is a solution within the limit on moves.
    fn fall_back_on_auto(&mut self, cache: &mut TableCache) -> Result<(), Obstacle> {
        self.notes.push(Code::FellBack { algorithm: self.method.algorithm().name() }.into());
        let run = auto::start(&self.puzzle, self.limits.bytes, cache)?;
        self.earlier_counts = self.run.counts();
        self.earlier_stored = self.run.stored();
        self.run = run;
        self.method = Method::plain(Algorithm::Auto);
        self.reachability = ReachabilityCheck::new(self.method, self.puzzle.game());
        Ok(())
    }

    fn limit_reached(&mut self, cache: &mut TableCache) -> Option<Stop> {
        // A method that proves no bound of its own still has this one to stop with.
        if self.lower_bound == 0 {
            self.lower_bound = self.puzzle.bound_at_start();
        }
        let spare = self.limits.bytes.checked_sub(self.run.memory());
        if let Some(tables) = self.puzzle.tables() {
            cache.trim(spare.unwrap_or(0), tables);
        }
        if !self.limits.allow(self.lower_bound) {
            Some(Stop::Moves)
        } else {
            spare.is_none().then_some(Stop::Memory)
        }
    }

    /// The best solution in hand that is within the limit on moves. It is not proved.
    pub fn best(&self) -> Option<&[GameMove]> {
        self.run.best().filter(|moves| self.limits.allow(moves.len() as u32))
    }

    pub fn summary(&self) -> Summary {
        Summary {
            name: self.run.name(),
            counts: self.earlier_counts + self.run.counts(),
            stored: self.earlier_stored.max(self.run.stored()),
            lower_bound: self.lower_bound,
            upper_bound: self.best().map(|moves| self.puzzle.game().cost_along(moves).floor()),
        }
    }

    /// What came up in solving.
    pub fn notes(&self) -> &[Message] {
        &self.notes
    }
}
