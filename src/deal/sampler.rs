//! Positions at an exact distance, in a space too large to table: walk out, solve, and come part of
//! the way back. What is left of a shortest path is a shortest path, so the distance is proved.
//! A walk that proves to be too far out is not solved: it comes back along the best solution in hand.

use super::walk::Walk;
use crate::message::Code;
use crate::puzzle::{Balanced, Board, GameMove, Position};
use crate::solver::{Conclusion, Job, Limits, Plan, Summary, TableCache};
use fastrand::Rng;

const LONGEST_WALK: u32 = 5000;
/// One board may take this many walks, and their solves may generate this many positions in all.
const MOST_WALKS: u32 = 48;
const MOST_EFFORT: u64 = 100_000_000;

enum State {
    Idle,
    Walking(Box<Walk>),
    Solving {
        start: Position,
        job: Box<Job>,
        /// Whether `start` is proved to be at the wanted distance or beyond.
        is_far_enough: bool,
    },
}

pub struct Sampler {
    puzzle: Balanced,
    distance: u32,
    /// What each solve may take.
    bytes: u64,
    /// Its own, since the path that `auto` finds depends on the tables that it is given.
    cache: TableCache,
    state: State,
    walk_length: u32,
    /// The walks that fell short, and their effort, since the last that did not.
    misses: u32,
    effort: u64,
    /// Some position is proved to be at least this far out.
    farthest: u32,
    expanded: u64,
}

impl Sampler {
    pub fn new(puzzle: &Balanced, distance: u32, bytes: u64) -> Self {
        Self {
            puzzle: puzzle.clone(),
            distance,
            bytes,
            cache: TableCache::default(),
            state: State::Idle,
            walk_length: distance.min(LONGEST_WALK),
            misses: 0,
            effort: 0,
            farthest: 0,
            expanded: 0,
        }
    }

    pub fn expanded(&self) -> u64 {
        self.expanded
    }

    /// Works a little, and gives a position whenever it has found one. `stale` says that the last was a repeat.
    pub fn advance(&mut self, stale: bool, rng: &mut Rng) -> Result<Option<Position>, Code> {
        // Once some position is known to be far enough out, a board is sure to come.
        let is_sure = matches!(self.state, State::Solving { is_far_enough: true, .. });
        if !is_sure && (self.misses >= MOST_WALKS || self.effort >= MOST_EFFORT) {
            return Err(Code::DealGaveUp { distance: self.distance, farthest: self.farthest });
        }
        match &mut self.state {
            State::Idle => self.state = State::Walking(Box::new(self.next_walk(stale, rng))),
            State::Walking(walk) => {
                if let Some(start) = walk.advance(&self.puzzle, rng) {
                    self.state = self.solving(start, false);
                }
            }
            State::Solving { start, job, is_far_enough } => {
                let start = *start;
                let before = job.summary().counts;
                let conclusion = job.advance(&mut self.cache);
                let Summary { counts, lower_bound, .. } = job.summary();
                self.effort += (counts - before).generated;
                self.expanded += (counts - before).expanded;
                self.farthest = self.farthest.max(lower_bound);
                *is_far_enough |= lower_bound >= self.distance;
                match conclusion {
                    Some(Conclusion::Solved { moves, .. }) => return Ok(self.come_back(start, &moves)),
                    Some(Conclusion::Impossible(_)) => return Err(Code::GoalOutOfReach),
                    Some(_) if *is_far_enough => return Err(Code::DealMemory { distance: self.distance }),
                    Some(_) => self.miss(),
                    None => {
                        // A move changes the distance by one at most, so these leave it far enough still.
                        let spare = lower_bound.saturating_sub(self.distance) as usize;
                        if let Some(best) = job.best().filter(|_| spare > 0) {
                            let nearer = after(&self.puzzle, start, &best[..spare]);
                            self.state = self.solving(nearer, true);
                        }
                    }
                }
            }
        }
        Ok(None)
    }

    fn solving(&mut self, start: Position, is_far_enough: bool) -> State {
        let limits = Limits { moves: None, bytes: self.bytes };
        let job = Job::new(&Plan::auto(self.puzzle.starting_at(start)), limits, &mut self.cache);
        let Ok(job) = job else { unreachable!("legal moves keep a board balanced, and its parity right") };
        State::Solving { start, job: Box::new(job), is_far_enough }
    }

    fn miss(&mut self) {
        self.state = State::Idle;
        self.misses += 1;
    }

    /// Steering favours the boards that the bound sees as far, so the others need a walk without it.
    fn next_walk(&self, stale: bool, rng: &mut Rng) -> Walk {
        if stale && rng.bool() {
            Walk::aimless(&self.puzzle, self.walk_length + rng.u32(..=self.walk_length))
        } else {
            Walk::steered(&self.puzzle, self.walk_length, self.distance, 4 + 4 * self.misses)
        }
    }

    /// The position at the wanted distance along a shortest solution, if that is long enough.
    fn come_back(&mut self, start: Position, moves: &[GameMove]) -> Option<Position> {
        self.miss();
        let reached = moves.len() as u32;
        self.farthest = self.farthest.max(reached);
        let Some(spare) = reached.checked_sub(self.distance) else {
            let longer = (self.distance - reached).saturating_mul(self.misses.div_ceil(2));
            self.walk_length = self.walk_length.saturating_add(longer).min(LONGEST_WALK);
            return None;
        };
        // Overshooting makes for harder solves.
        self.walk_length = self.walk_length.saturating_sub(spare).max(self.distance.min(LONGEST_WALK));
        self.misses = 0;
        self.effort = 0;
        Some(after(&self.puzzle, start, &moves[..spare as usize]))
    }
}

fn after(puzzle: &Board, start: Position, moves: &[GameMove]) -> Position {
    moves.iter().fold(start, |position, by| puzzle.rules().after(&position, by.on_board()))
}
