//! Solving one puzzle, a slice at a time, within limits.

use super::stage::{Finding, Stage};
use super::{
    Conclusion, GoalTables, Method, Obstacle, Plan, ReachabilityCheck, Stop, Summary, TableCache, auto,
};
use crate::catalogue::Algorithm;
use crate::heuristic::Matching;
use crate::message::{Code, Message};
use crate::puzzle::Balanced;
use crate::search::Counts;
use std::rc::Rc;

#[derive(Clone, Copy, Debug)]
pub struct Limits {
    pub moves: Option<u32>,
    pub bytes: u64,
}

impl Limits {
    fn allow(self, moves: u32) -> bool {
        self.moves.is_none_or(|most| moves <= most)
    }
}

pub struct Job {
    puzzle: Balanced,
    method: Method,
    limits: Limits,
    tables: Rc<GoalTables>,
    stage: Stage,
    later_stages: Vec<Stage>,
    reachability: ReachabilityCheck,
    /// The work of the stages that are over.
    earlier_counts: Counts,
    earlier_stored: u64,
    /// The best that any stage has proved.
    lower_bound: u32,
    notes: Vec<Message>,
}

impl Job {
    /// There is no job to do if an obstacle can be seen at once.
    pub fn new(plan: &Plan, limits: Limits, cache: &mut TableCache) -> Result<Self, Obstacle> {
        let puzzle = Obstacle::check(plan.puzzle())?;
        let method = plan.method();
        let tables = cache.tables_for(&puzzle);
        let mut stages = match method.algorithm() {
            Algorithm::Auto => auto::stages(&puzzle, &tables, limits.bytes),
            _ => vec![Stage::named(method, &puzzle, &tables).expect("a plan's method fits its puzzle")],
        };
        Ok(Self {
            stage: stages.remove(0),
            later_stages: stages,
            reachability: ReachabilityCheck::new(method, &puzzle),
            puzzle,
            method,
            limits,
            tables,
            earlier_counts: Counts::default(),
            earlier_stored: 0,
            lower_bound: 0,
            notes: Vec::new(),
        })
    }

    /// Does one slice of work. Not to be called again once it has concluded.
    pub fn advance(&mut self, cache: &mut TableCache) -> Option<Conclusion> {
        let conclusion =
            if self.reachability.is_running() { self.check_reachability() } else { self.advance_stage() };
        conclusion.or_else(|| self.limit_reached(cache).map(Conclusion::Stopped))
    }

    fn check_reachability(&mut self) -> Option<Conclusion> {
        let obstacle = self.reachability.advance(self.limits.bytes.saturating_sub(self.stage.run.memory()));
        self.lower_bound = self.lower_bound.max(self.reachability.lower_bound());
        obstacle.map(Conclusion::Impossible)
    }

    fn advance_stage(&mut self) -> Option<Conclusion> {
        let before = self.stage.run.counts().generated;
        let finding = self.stage.run.advance();
        if self.method.algorithm() == Algorithm::Auto {
            self.tables.add_effort(self.stage.run.counts().generated - before);
        }
        match finding {
            Some(Finding::Solution(steps)) if self.limits.allow(steps.len() as u32) => {
                return Some(Conclusion::Solved { steps, optimal: self.stage.optimal });
            }
            Some(Finding::Exhausted { positions }) => {
                return Some(Conclusion::Impossible(Obstacle::Exhausted { positions }));
            }
            Some(Finding::Solution(too_long)) => self.go_on(too_long.len() as u32),
            Some(Finding::GaveUp) => self.next_stage(),
            None => self.go_on(self.stage.run.lower_bound()),
        }
        None
    }

    /// Settles who has the next slice, given that this stage will find nothing shorter than `bound`.
    fn go_on(&mut self, bound: u32) {
        if self.stage.optimal {
            self.lower_bound = self.lower_bound.max(bound);
        }
        if !self.limits.allow(bound) {
            if !self.stage.optimal {
                self.fall_back_on_auto();
            }
            return;
        }
        let gives_way = self.stage.is_spent() || self.stage.run.memory() > self.limits.bytes;
        if gives_way && !self.later_stages.is_empty() {
            self.next_stage();
        } else {
            self.reachability.begin_if_due(self.counts().expanded);
        }
    }

    /// Only an exact method can say whether there is a solution within the limit on moves.
    fn fall_back_on_auto(&mut self) {
        self.notes.push(Code::FellBack { algorithm: self.stage.algorithm }.into());
        self.later_stages = auto::stages(&self.puzzle, &self.tables, self.limits.bytes);
        self.reachability = ReachabilityCheck::new(Method::plain(Algorithm::Auto), &self.puzzle);
        self.next_stage();
    }

    fn next_stage(&mut self) {
        self.earlier_counts = self.counts();
        self.earlier_stored = self.earlier_stored.max(self.stage.run.stored());
        self.stage = self.later_stages.remove(0);
    }

    fn limit_reached(&mut self, cache: &mut TableCache) -> Option<Stop> {
        // A method that proves no bound of its own still has this one to stop with.
        if self.lower_bound == 0 {
            self.lower_bound = Matching::at_start(&self.puzzle);
        }
        let spare = self.limits.bytes.checked_sub(self.stage.run.memory());
        cache.trim(spare.unwrap_or(0), &self.tables);
        if !self.limits.allow(self.lower_bound) {
            Some(Stop::Moves)
        } else {
            spare.is_none().then_some(Stop::Memory)
        }
    }

    fn counts(&self) -> Counts {
        self.earlier_counts + self.stage.run.counts()
    }

    pub fn summary(&self) -> Summary {
        Summary {
            algorithm: self.stage.algorithm,
            heuristic: self.stage.heuristic,
            counts: self.counts(),
            stored: self.earlier_stored.max(self.stage.run.stored()),
            lower_bound: self.lower_bound,
        }
    }

    /// What came up in solving.
    pub fn notes(&self) -> &[Message] {
        &self.notes
    }
}
