//! Positions at an exact distance, in a space too large to table: walk out, solve, and come part of
//! the way back. What is left of a shortest path is a shortest path, so the distance is proved.

use super::walk::Walk;
use crate::message::Message;
use crate::puzzle::{Position, Puzzle};
use crate::solver::{CHEAP_BYTES, Conclusion, Job, Limits, Plan, Tables};
use fastrand::Rng;

const LIMITS: Limits = Limits { moves: u32::MAX, milliseconds: f64::INFINITY, bytes: CHEAP_BYTES };
const LONGEST_WALK: u32 = 5000;
/// One board may take this many walks, and their solves may generate this many positions in all.
const MOST_WALKS: u32 = 48;
const MOST_EFFORT: u64 = 100_000_000;

enum Stage {
    Walking(Box<Walk>),
    Solving(Position, Box<Job>),
}

pub struct Scout {
    distance: u32,
    /// Its own, since the path that `auto` finds depends on the tables that it is given.
    tables: Tables,
    stage: Option<Stage>,
    length: u32,
    /// The walks that fell short, and their effort, since the last that did not.
    misses: u32,
    effort: u64,
    /// Some position is proved to be at least this far out.
    farthest: u32,
    pub expanded: u64,
}

impl Scout {
    pub fn new(distance: u32) -> Self {
        let (tables, length) = (Tables::default(), distance.min(LONGEST_WALK));
        Self { distance, tables, stage: None, length, misses: 0, effort: 0, farthest: 0, expanded: 0 }
    }

    /// Works a little, and gives a position whenever it has found one. `stale` says that the last was a repeat.
    pub fn advance(
        &mut self,
        puzzle: &Puzzle,
        stale: bool,
        rng: &mut Rng,
    ) -> Result<Option<Position>, Message> {
        if self.misses >= MOST_WALKS || self.effort >= MOST_EFFORT {
            return Err(Message::new("deal-gave-up").with(self.distance).with(self.farthest));
        }
        let mut walk = || {
            // Steering favours the boards that the bound sees as far, so the others need a walk without it.
            if stale && rng.bool() {
                Walk::aimless(puzzle, self.length + rng.u32(..=self.length))
            } else {
                Walk::steered(puzzle, self.length, self.distance, 4 + 4 * self.misses)
            }
        };
        let (start, job) = match self.stage.get_or_insert_with(|| Stage::Walking(Box::new(walk()))) {
            Stage::Solving(start, job) => (*start, job),
            Stage::Walking(walk) => {
                if walk.advance(&puzzle.rules, rng) {
                    let start = walk.position;
                    let board = Puzzle { start, ..puzzle.clone() };
                    let job = Job::new(board, Plan::default(), LIMITS, &mut self.tables);
                    self.stage = Some(Stage::Solving(start, Box::new(job)));
                }
                return Ok(None);
            }
        };
        let before = job.counters();
        let conclusion = job.advance_once(&mut self.tables);
        self.effort += job.counters().generated - before.generated;
        self.expanded += job.counters().expanded - before.expanded;
        self.farthest = self.farthest.max(job.lower_bound());
        let Some(conclusion) = conclusion else { return Ok(None) };
        (self.stage, self.misses) = (None, self.misses + 1);

        let Conclusion::Solved { steps, .. } = conclusion else { return Ok(None) };
        let reached = steps.len() as u32;
        self.farthest = self.farthest.max(reached);
        let Some(spare) = reached.checked_sub(self.distance) else {
            let longer = (self.distance - reached).saturating_mul(self.misses.div_ceil(2));
            self.length = self.length.saturating_add(longer).min(LONGEST_WALK);
            return Ok(None);
        };
        // Overshooting makes for harder solves.
        self.length = self.length.saturating_sub(spare).max(self.distance.min(LONGEST_WALK));
        (self.misses, self.effort) = (0, 0);
        Ok(Some(
            steps[..spare as usize].iter().fold(start, |position, &step| puzzle.rules.after(&position, step)),
        ))
    }
}
