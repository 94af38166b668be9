//! Many jobs that take turns on one solver. A new kind of job is a [`Request`], a [`Reply`] and a [`Task`].

use super::audit::{Audit, Auditing};
use super::coach::{Advice, Coach};
use super::dealing::{Deal, Dealing};
use super::hunt::{Catch, Hunting};
use super::space::{Measuring, Space};
use super::trace::Tracer;
use super::trace::seek::{Parking, Seeking, Trace};
use super::trace::table::{Tabling, TraceTable};
use super::{Answer, Options, Progress, Solver, Task, solving::Solving};
use crate::deal::Target;
use crate::message::Message;
use crate::notation;
use crate::solver::Tables;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Request {
    Solve {
        puzzle: String,
        options: Options,
    },
    /// `distance` is the length of the puzzle's shortest solution.
    Coach {
        puzzle: String,
        distance: u32,
    },
    Space {
        puzzle: String,
        insist: bool,
    },
    Deal {
        puzzle: String,
        target: Target,
        count: u32,
        seed: u32,
    },
    Audit {
        puzzle: String,
        heuristic: String,
        seed: u32,
    },
    /// Looks for a board with these rules on which greedy pairing is longer than the optimum.
    Hunt {
        puzzle: String,
        seed: u32,
    },
    /// The last `count` frames up to `step`, or with `finish` up to the end of that step's round.
    Trace {
        puzzle: String,
        options: Options,
        step: u32,
        count: u32,
        finish: bool,
    },
    Table {
        puzzle: String,
        options: Options,
        steps: u32,
    },
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Reply {
    Solve(Answer),
    Coach(Advice),
    Space(Space),
    Deal(Deal),
    Audit(Audit),
    Hunt(Catch),
    Trace(Trace),
    Table(TraceTable),
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(hashmap_as_object, missing_as_null)]
pub enum Turn {
    Working(Progress),
    Done(Reply),
}

trait Turns {
    /// Works for a slice, or for up to about this long by `clock`.
    fn turn(
        &mut self,
        tables: &mut Tables,
        clock: &dyn Fn() -> f64,
        milliseconds: f64,
    ) -> Result<Turn, Message>;
}

impl Turns for Solving {
    fn turn(
        &mut self,
        tables: &mut Tables,
        clock: &dyn Fn() -> f64,
        milliseconds: f64,
    ) -> Result<Turn, Message> {
        Ok(match self.advance(tables, clock, milliseconds) {
            Some(answer) => Turn::Done(Reply::Solve(answer)),
            None => Turn::Working(self.progress()),
        })
    }
}

/// A task, and the reply that its output goes in.
struct Sliced<T: Task>(T, fn(T::Output) -> Reply);

impl<T: Task> Turns for Sliced<T> {
    fn turn(&mut self, tables: &mut Tables, _: &dyn Fn() -> f64, _: f64) -> Result<Turn, Message> {
        Ok(match self.0.slice(tables)? {
            Some(output) => Turn::Done(self.1(output)),
            None => Turn::Working(self.0.progress()),
        })
    }
}

impl Turns for Seeking {
    fn turn(&mut self, tables: &mut Tables, clock: &dyn Fn() -> f64, _: f64) -> Result<Turn, Message> {
        Ok(match self.slice(tables, clock)? {
            Some(trace) => Turn::Done(Reply::Trace(trace)),
            None => Turn::Working(self.progress()),
        })
    }
}

impl Turns for Tabling {
    fn turn(&mut self, tables: &mut Tables, clock: &dyn Fn() -> f64, _: f64) -> Result<Turn, Message> {
        Ok(match self.slice(tables, clock) {
            Some(table) => Turn::Done(Reply::Table(table)),
            None => Turn::Working(self.progress()),
        })
    }
}

#[derive(Default)]
pub struct Jobs {
    parking: Parking,
    solver: Solver,
    tasks: Vec<(u32, Box<dyn Turns>)>,
}

impl Jobs {
    /// Starts a job, in place of any other with this id.
    pub fn start(&mut self, id: u32, request: Request) -> Result<(), Message> {
        let (tables, read) =
            (&mut self.solver.tables, |text: &str| notation::read_one(text).map(|read| read.0));
        let task: Box<dyn Turns> = match request {
            Request::Solve { puzzle, options } => Box::new(self.solver.begin(&puzzle, &options)?),
            Request::Coach { puzzle, distance } => {
                let coach = Coach::new(read(&puzzle)?.puzzle(), distance, &Options::default(), tables)?;
                Box::new(Sliced(coach, Reply::Coach))
            }
            Request::Space { puzzle, insist } => {
                Box::new(Sliced(Measuring::new(&read(&puzzle)?.puzzle(), insist, tables)?, Reply::Space))
            }
            Request::Deal { puzzle, target, count, seed } => {
                Box::new(Sliced(Dealing::new(read(&puzzle)?, target, count, seed, tables)?, Reply::Deal))
            }
            Request::Audit { puzzle, heuristic, seed } => {
                Box::new(Sliced(Auditing::new(read(&puzzle)?, &heuristic, seed, tables)?, Reply::Audit))
            }
            Request::Hunt { puzzle, seed } => {
                Box::new(Sliced(Hunting::new(read(&puzzle)?, seed)?, Reply::Hunt))
            }
            Request::Trace { puzzle, options, step, count, finish } => Box::new(Seeking::new(
                read(&puzzle)?,
                options,
                step,
                count,
                finish,
                &mut self.parking,
                tables,
            )?),
            Request::Table { puzzle, options, steps } => {
                Box::new(Tabling::new(Tracer::new(read(&puzzle)?, &options, tables)?, steps))
            }
        };
        self.cancel(id);
        self.tasks.push((id, task));
        Ok(())
    }

    /// Gives a job one turn, and drops it if it finishes or fails.
    pub fn advance(&mut self, id: u32, clock: &dyn Fn() -> f64, milliseconds: f64) -> Result<Turn, Message> {
        let found = self.tasks.iter_mut().find(|task| task.0 == id);
        let (_, task) = found.ok_or_else(|| Message::new("unknown-job").with(id))?;
        let began = clock();
        let turn = loop {
            let turn = task.turn(&mut self.solver.tables, clock, milliseconds);
            if !matches!(turn, Ok(Turn::Working(_))) || clock() - began >= milliseconds {
                break turn;
            }
        };
        self.parking.trim();
        if !matches!(turn, Ok(Turn::Working(_))) {
            self.cancel(id);
        }
        turn
    }

    pub fn cancel(&mut self, id: u32) {
        self.tasks.retain(|task| task.0 != id);
    }
}
