//! A solve that can be paused after any position.

use crate::api::solving::Solving;
use crate::api::{Answer, Options};
use crate::message::Message;
use crate::puzzle::{Position, Puzzle, Setup};
use crate::solver::{Conclusion, Job, Limits, Method, Recorder, Stop, Tables, Visit};
use serde::Serialize;

/// A position taken, and how many wait after it. For a depth-first search, how many are on the path.
#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct TraceRow {
    pub step: u64,
    pub position: String,
    pub g: u32,
    pub h: u32,
    pub f: f64,
    pub frontier: u32,
}

pub struct Tracer {
    pub(super) solving: Solving,
    pub(super) puzzle: Puzzle,
    pub(super) method: Method,
    pub(super) limits: Limits,
    /// The steps before this have been taken once already, so the time limit does not stop them.
    pub(super) replayed: u64,
    /// Once the search has ended.
    pub answer: Option<Answer>,
}

impl Tracer {
    /// The search that these options name.
    pub fn method(puzzle: &Puzzle, options: &Options) -> Result<Method, Message> {
        match options.plan(puzzle)?.method {
            None => Err(Message::new("trace-needs-algorithm")),
            Some(method @ (Method::Matching | Method::GreedyPairing)) => {
                Err(Message::new("trace-needs-search").with(method.name()))
            }
            Some(method) => Ok(method),
        }
    }

    pub fn new(setup: Setup, options: &Options, tables: &mut Tables) -> Result<Self, Message> {
        let puzzle = setup.puzzle();
        let (method, limits) = (Self::method(&puzzle, options)?, options.limits()?);
        // A move limit can hand over to another search, and time is kept here, so as to stop on a step that is shown.
        let unlimited = Options { max_moves: None, time_limit: None, ..options.clone() };
        let mut solving = Solving::new(setup, Vec::new(), &unlimited, tables)?;
        solving.job.watch();
        Ok(Self { solving, puzzle, method, limits, replayed: 0, answer: None })
    }

    pub(super) fn job(&self) -> &Job {
        &self.solving.job
    }

    pub(super) fn recorder(&self) -> Option<&Recorder> {
        self.job().run().watcher.as_deref()
    }

    #[cfg(not(target_arch = "wasm32"))]
    pub fn notes(&self) -> &[Message] {
        self.job().notes()
    }

    pub fn step(&self) -> u64 {
        self.job().counters().taken
    }

    #[cfg(any(test, target_arch = "wasm32"))]
    pub fn progress(&self) -> crate::api::Progress {
        self.solving.progress()
    }

    /// Whether all is known about the step that it stands at, its being the last included.
    #[cfg(any(test, target_arch = "wasm32"))]
    pub(super) fn is_settled(&self) -> bool {
        self.answer.is_some() || self.job().is_searching()
    }

    pub(super) fn is_late(&self) -> bool {
        self.step() + 1 >= self.replayed && self.job().milliseconds() >= self.limits.milliseconds
    }

    /// Does a slice of work, going no further than step `until` or the first step after `last_round`.
    pub(super) fn work(
        &mut self,
        until: u64,
        last_round: u64,
        detailed: bool,
        tables: &mut Tables,
        clock: &dyn Fn() -> f64,
    ) {
        let late = self.is_late();
        if let Some(recorder) = self.solving.job.recorder() {
            (recorder.until, recorder.last_round, recorder.detailed) = (until, last_round, detailed);
        }
        self.answer = self.solving.advance(tables, clock, 0.0);
        if late && self.answer.is_none() {
            self.answer = Some(self.solving.answer(Conclusion::Stopped(Stop::Time)));
        }
        // A step must look the same however it was reached.
        if let Some(answer) = &mut self.answer {
            answer.stats.milliseconds = 0.0;
        }
    }

    /// Does a slice of work, and gives the row of the position that it took, if any. Not to be called
    /// once there is an answer.
    pub fn next_row(&mut self, tables: &mut Tables, clock: &dyn Fn() -> f64) -> Option<TraceRow> {
        let before = self.step();
        self.work(before + 1, u64::MAX, true, tables, clock);
        let (visit, _) = self.recorder()?.current.as_ref().filter(|_| self.step() > before)?;
        let (position, f) = (self.text(&visit.state, false), self.f(visit));
        Some(TraceRow {
            step: before + 1,
            position,
            g: visit.g,
            h: visit.h,
            f,
            frontier: self.frontier_size(),
        })
    }

    pub(super) fn f(&self, visit: &Visit) -> f64 {
        self.method.rank(visit.g, visit.h)
    }

    pub(super) fn frontier_size(&self) -> u32 {
        match self.recorder().and_then(|recorder| recorder.current.as_ref()) {
            Some((visit, _)) if self.method.is_depth_first() => visit.g + 1,
            _ => self.job().run().search().map_or(0, |search| search.frontier_size() as u32),
        }
    }

    /// Rows joined by `/`. Cells are joined by spaces if `spaced`, or if a label needs that.
    pub(super) fn text(&self, position: &Position, spaced: bool) -> String {
        let Setup { grid, labels, .. } = &self.solving.setup;
        let spaced = spaced || labels.iter().any(|label| label.chars().nth(1).is_some());
        let mut text = String::new();
        for cell in 0..grid.area() {
            text += match cell % grid.columns {
                0 if cell > 0 => "/",
                1.. if spaced => " ",
                _ => "",
            };
            text += match self.puzzle.rules.label_at(position, cell) {
                Some(label) => &labels[label as usize],
                None if grid.walls.has(cell) => "#",
                None => ".",
            };
        }
        text
    }
}
