//! What each legal move does to the distance from the goal.

use super::stopwatch::Clock;
use super::{Move, Options, Progress, Task};
use crate::heuristic::Matching;
use crate::message::{Code, Message};
use crate::puzzle::{Balanced, Bipartite, Board, Classic, Step};
use crate::search::{Problem, Space};
use crate::solver::{Conclusion, GoalTables, Job, Limits, Obstacle, Plan, SharedAtlas, Stop, TableCache};
use serde::Serialize;
use std::rc::Rc;

/// On a board a move costs 1 and can be undone, so none changes the distance by more than one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Change {
    Closer,
    Level,
    Further,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct AdvisedMove {
    pub from: [u8; 2],
    pub to: [u8; 2],
    pub change: Change,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Advice {
    /// Every legal move, by source cell and then target cell.
    pub moves: Vec<AdvisedMove>,
}

pub struct CoachTask {
    puzzle: Balanced,
    distance: u32,
    /// A neighbour that needs more moves than this is further.
    most_moves: u32,
    bytes: u64,
    tables: Rc<GoalTables>,
    steps: Vec<Step>,
    moves: Vec<AdvisedMove>,
    /// Solving the neighbour after those in `moves`.
    job: Option<Job>,
    expanded: u64,
}

impl CoachTask {
    /// `distance` is the length of the puzzle's shortest solution.
    pub fn new(
        puzzle: &Board,
        distance: u32,
        options: &Options,
        cache: &mut TableCache,
    ) -> Result<Self, Message> {
        let puzzle = Obstacle::check(puzzle).map_err(|_| Code::WrongDistance { distance })?;
        let mut steps = Vec::new();
        puzzle.moves(&puzzle.start(), &mut steps);
        // Where every move changes the parity of the distance, none is level.
        let is_bipartite = Classic::of(&puzzle).is_some_and(|classic| Bipartite::of(&classic).is_some());
        let most_moves = if is_bipartite { distance.saturating_sub(1) } else { distance };
        Ok(Self {
            tables: cache.tables_for(&puzzle),
            puzzle,
            distance,
            most_moves,
            bytes: options.limits()?.bytes,
            steps,
            moves: Vec::new(),
            job: None,
            expanded: 0,
        })
    }

    fn wrong_distance(&self) -> Code {
        Code::WrongDistance { distance: self.distance }
    }

    /// Waiting for an atlas that other work has begun is best spent on building it.
    fn look_up(&self, step: Step, atlas: &SharedAtlas) -> Result<Option<Change>, Code> {
        self.tables.advance_atlas(atlas);
        let atlas = atlas.borrow();
        let Some(atlas) = atlas.complete() else { return Ok(None) };
        let here = atlas.phase(&self.puzzle.start());
        let there = atlas.phase(&self.puzzle.after(&[step]).start());
        let (here, there) = here.zip(there).ok_or_else(|| self.wrong_distance())?;
        let changes = [Change::Level, Change::Further, Change::Closer];
        Ok(Some(changes[usize::from(there + 3 - here) % 3]))
    }

    fn search(&mut self, step: Step, cache: &mut TableCache) -> Result<Option<Change>, Code> {
        let Some(job) = &mut self.job else {
            let neighbour = self.puzzle.after(&[step]);
            if Matching::at_start(&neighbour) > self.most_moves {
                return Ok(Some(Change::Further));
            }
            let limits = Limits { moves: Some(self.most_moves), bytes: self.bytes };
            let job = Job::new(&Plan::auto(Board::clone(&neighbour)), limits, cache);
            self.job = Some(job.map_err(|_| self.wrong_distance())?);
            return Ok(None);
        };
        match job.advance(cache) {
            None => Ok(None),
            Some(Conclusion::Solved { steps, .. }) => match self.distance - steps.len() as u32 {
                0 => Ok(Some(Change::Level)),
                1 => Ok(Some(Change::Closer)),
                _ => Err(self.wrong_distance()),
            },
            Some(Conclusion::Stopped(Stop::Moves)) => Ok(Some(Change::Further)),
            Some(Conclusion::Stopped(_)) => Err(Code::CoachMemory),
            Some(Conclusion::Impossible(_)) => Err(self.wrong_distance()),
        }
    }
}

impl Task for CoachTask {
    type Output = Advice;

    fn slice(&mut self, cache: &mut TableCache, _: Clock) -> Result<Option<Advice>, Message> {
        let Some(&step) = self.steps.get(self.moves.len()) else {
            return Ok(Some(Advice { moves: std::mem::take(&mut self.moves) }));
        };
        let change = match self.tables.atlas() {
            Some(atlas) => self.look_up(step, &atlas)?,
            None => self.search(step, cache)?,
        };
        if let Some(change) = change {
            let Move { from, to } = Move::of(step, self.puzzle.rules().grid());
            self.moves.push(AdvisedMove { from, to, change });
            self.expanded = self.progress().expanded;
            self.job = None;
        }
        Ok(None)
    }

    fn progress(&self) -> Progress {
        let now = self.job.as_ref().map_or(0, |job| job.summary().counts.expanded);
        Progress { lower_bound: self.distance, ..Progress::counting(self.expanded + now) }
    }
}
