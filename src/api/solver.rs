//! The way in.

use super::solving::SolveTask;
use super::{Answer, Options, Progress, Task, system_clock};
use crate::message::Message;
use crate::puzzle::Game;
use crate::solver::TableCache;
use std::ops::ControlFlow;

const MILLISECONDS_BETWEEN_REPORTS: f64 = 50.0;

/// Solves puzzles. Use one for many: it keeps the tables that it builds for each set of rules and goal.
#[derive(Default)]
pub struct Solver {
    pub(super) cache: TableCache,
}

impl Solver {
    pub fn new() -> Self {
        Self::default()
    }

    /// Solves the one puzzle in `text`. An impossible puzzle, or a limit, is an answer.
    ///
    /// # Errors
    ///
    /// If the text is not one puzzle, or the options do not fit it.
    pub fn solve(&mut self, text: &str, options: &Options) -> Result<Answer, Message> {
        let (puzzle, notes) = options.read(text)?;
        self.solve_reporting(Game::of(&puzzle), notes, options, &mut |_| ControlFlow::Continue(()))
    }

    /// `report` hears of the progress now and then, and can stop the work.
    pub(crate) fn solve_reporting(
        &mut self,
        puzzle: Game,
        notes: Vec<Message>,
        options: &Options,
        report: &mut dyn FnMut(Progress) -> ControlFlow<()>,
    ) -> Result<Answer, Message> {
        let mut task = SolveTask::new(puzzle, notes, options, &mut self.cache)?;
        let clock = system_clock();
        loop {
            match task.turn(&mut self.cache, &clock, MILLISECONDS_BETWEEN_REPORTS)? {
                Some(answer) => return Ok(answer.without_node_numbers()),
                None if report(task.progress()).is_break() => return Ok(task.interrupt()),
                None => {}
            }
        }
    }
}
