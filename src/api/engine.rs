//! Many jobs that take turns on one solver. A new kind of job is a [`Request`], a [`Reply`] and a [`Task`].

use super::{Answer, Options, Progress, Solver, solving::Solving};
use crate::message::Message;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Request {
    Solve { puzzle: String, options: Options },
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Reply {
    Solve(Answer),
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(hashmap_as_object, missing_as_null)]
pub enum Turn {
    Working(Progress),
    Done(Reply),
}

trait Task {
    /// Works for about this long by `clock`.
    fn turn(&mut self, solver: &mut Solver, clock: &dyn Fn() -> f64, milliseconds: f64) -> Turn;
}

impl Task for Solving {
    fn turn(&mut self, solver: &mut Solver, clock: &dyn Fn() -> f64, milliseconds: f64) -> Turn {
        match self.advance(&mut solver.tables, clock, milliseconds) {
            Some(answer) => Turn::Done(Reply::Solve(answer)),
            None => Turn::Working(self.progress()),
        }
    }
}

#[derive(Default)]
pub struct Jobs {
    solver: Solver,
    tasks: Vec<(u32, Box<dyn Task>)>,
}

impl Jobs {
    /// Starts a job, in place of any other with this id.
    pub fn start(&mut self, id: u32, request: Request) -> Result<(), Message> {
        let task = match request {
            Request::Solve { puzzle, options } => Box::new(self.solver.begin(&puzzle, &options)?),
        };
        self.cancel(id);
        self.tasks.push((id, task));
        Ok(())
    }

    /// Gives a job one turn, and drops it if that finishes it.
    pub fn advance(&mut self, id: u32, clock: &dyn Fn() -> f64, milliseconds: f64) -> Result<Turn, Message> {
        let found = self.tasks.iter_mut().find(|task| task.0 == id);
        let (_, task) = found.ok_or_else(|| Message::new("unknown-job").with(id))?;
        let turn = task.turn(&mut self.solver, clock, milliseconds);
        if matches!(turn, Turn::Done(_)) {
            self.cancel(id);
        }
        Ok(turn)
    }

    pub fn cancel(&mut self, id: u32) {
        self.tasks.retain(|task| task.0 != id);
    }
}
