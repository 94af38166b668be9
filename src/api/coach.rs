//! What each legal move does to the distance from the goal.

use super::{Move, Options, Progress, Task};
use crate::heuristic;
use crate::message::Message;
use crate::puzzle::{Puzzle, Rules, Step};
use crate::solver::{Conclusion, Job, Limits, Obstacle, Plan, SharedShelf, Stop, Tables};
use serde::Serialize;

/// Moves are reversible, so none changes the distance by more than one.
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

pub struct Coach {
    puzzle: Puzzle,
    distance: u32,
    /// A neighbour that needs more than `limits.moves` is further.
    limits: Limits,
    shelf: SharedShelf,
    steps: Vec<Step>,
    moves: Vec<AdvisedMove>,
    /// Solving the neighbour after those in `moves`.
    job: Option<Job>,
    expanded: u64,
}

impl Coach {
    /// `distance` is the length of the puzzle's shortest solution.
    pub fn new(
        puzzle: Puzzle,
        distance: u32,
        options: &Options,
        tables: &mut Tables,
    ) -> Result<Self, Message> {
        if Obstacle::find(&puzzle).is_some() {
            return Err(wrong(distance));
        }
        let most = distance.saturating_sub(never_level(&puzzle.rules).into());
        let limits = Limits { moves: most, ..options.limits()? };
        let (shelf, mut steps) = (tables.shelf(&puzzle), Vec::new());
        puzzle.rules.legal_steps(&puzzle.start, &mut steps);
        Ok(Self { puzzle, distance, limits, shelf, steps, moves: Vec::new(), job: None, expanded: 0 })
    }

    fn judge(&mut self, step: Step, tables: &mut Tables) -> Result<Option<Change>, Message> {
        let Puzzle { rules, start, .. } = &self.puzzle;
        let next = rules.after(start, step);
        {
            let mut shelf = self.shelf.borrow_mut();
            // Waiting for another job's atlas is best spent on building it.
            if shelf.is_claimed() && shelf.atlas.is_some() && shelf.build_atlas().is_none() {
                return Ok(None);
            }
            if let Some(atlas) = shelf.complete_atlas() {
                let (here, there) =
                    atlas.phase(start).zip(atlas.phase(&next)).ok_or_else(|| wrong(self.distance))?;
                let changes = [Change::Level, Change::Further, Change::Closer];
                return Ok(Some(changes[usize::from(there + 3 - here) % 3]));
            }
        }
        let Some(job) = &mut self.job else {
            let neighbour = Puzzle { start: next, ..self.puzzle.clone() };
            if heuristic::lower_bound(&neighbour) > self.limits.moves {
                return Ok(Some(Change::Further));
            }
            self.job = Some(Job::new(neighbour, Plan::default(), self.limits, tables));
            return Ok(None);
        };
        Ok(Some(match job.advance_once(tables) {
            None => return Ok(None),
            Some(Conclusion::Solved { steps, .. }) => match self.distance - steps.len() as u32 {
                0 => Change::Level,
                1 => Change::Closer,
                _ => return Err(wrong(self.distance)),
            },
            Some(Conclusion::Stopped(Stop::Moves)) => Change::Further,
            Some(Conclusion::Stopped(_)) => return Err(Message::new("coach-memory")),
            Some(Conclusion::Impossible(_)) => return Err(wrong(self.distance)),
        }))
    }
}

impl Task for Coach {
    type Output = Advice;

    fn slice(&mut self, tables: &mut Tables) -> Result<Option<Advice>, Message> {
        let Some(&step) = self.steps.get(self.moves.len()) else {
            return Ok(Some(Advice { moves: std::mem::take(&mut self.moves) }));
        };
        if let Some(change) = self.judge(step, tables)? {
            let Move { from, to } = Move::of(step, self.puzzle.rules.grid);
            self.moves.push(AdvisedMove { from, to, change });
            self.expanded = self.progress().expanded;
            self.job = None;
        }
        Ok(None)
    }

    fn progress(&self) -> Progress {
        let now = self.job.as_ref().map_or(0, |job| job.counters().expanded);
        Progress { expanded: self.expanded + now, lower_bound: self.distance }
    }
}

/// If every move changes a piece's colour of cell, then it changes the parity of the distance.
fn never_level(rules: &Rules) -> bool {
    !rules.movements.iter().any(|movement| movement.slides())
        && rules.grid.floor().all(|cell| rules.sides(cell).is_some())
}

fn wrong(distance: u32) -> Message {
    Message::new("wrong-distance").with(distance)
}
