//! A solve under way, within its time limit.

use super::stopwatch::{Clock, Stopwatch};
use super::{Answer, Best, Options, Outcome, Progress, Task};
use crate::message::Message;
use crate::puzzle::Game;
use crate::solver::{Conclusion, Job, Obstacle, Plan, Stop, Summary, TableCache};

pub struct SolveTask {
    plan: Plan,
    /// What reading the text had to say.
    notes: Vec<Message>,
    job: Result<Job, Obstacle>,
    stopwatch: Stopwatch,
}

impl SolveTask {
    pub fn new(
        puzzle: Game,
        notes: Vec<Message>,
        options: &Options,
        cache: &mut TableCache,
    ) -> Result<Self, Message> {
        let plan = options.plan(puzzle)?;
        let stopwatch = options.stopwatch()?;
        let job = Job::new(&plan, options.limits()?, cache);
        Ok(Self { plan, notes, job, stopwatch })
    }

    fn summary(&self) -> Summary {
        self.job.as_ref().map_or(Summary::of(self.plan.method()), Job::summary)
    }

    fn answer(&self, conclusion: &Conclusion) -> Answer {
        let job_notes = self.job.as_ref().map_or(&[][..], Job::notes);
        let notes = [&self.notes, self.plan.notes(), job_notes].concat();
        let milliseconds = self.stopwatch.milliseconds();
        let mut answer = Answer::new(self.plan.puzzle(), conclusion, self.summary(), milliseconds, notes);
        if let Outcome::Limit { best, .. } = &mut answer.outcome {
            *best = self.best();
        }
        answer.notes.extend(answer.cells_counted(&self.notes));
        answer
    }

    /// What is known so far, for whoever will wait no longer.
    pub fn interrupt(&self) -> Answer {
        self.answer(&Conclusion::Stopped(Stop::Interrupted))
    }
}

impl Task for SolveTask {
    type Output = Answer;

    fn slice(&mut self, cache: &mut TableCache, clock: Clock) -> Result<Option<Answer>, Message> {
        let conclusion = match &mut self.job {
            Ok(job) => self.stopwatch.time(clock, || job.advance(cache)),
            Err(obstacle) => Some(Conclusion::Impossible(*obstacle)),
        };
        let out_of_time = self.stopwatch.has_run_out().then_some(Conclusion::Stopped(Stop::Time));
        Ok(conclusion.or(out_of_time).map(|conclusion| self.answer(&conclusion)))
    }

    fn progress(&self) -> Progress {
        self.summary().into()
    }

    fn best(&self) -> Option<Best> {
        Some(Best::of(self.job.as_ref().ok()?.best()?, self.plan.puzzle()))
    }
}
