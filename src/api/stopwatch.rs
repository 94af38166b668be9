//! The time that a task has had, against the time that it is allowed.

use std::time::Instant;

/// Gives milliseconds since some fixed moment. The browser has its own, and tests have theirs.
pub type Clock<'a> = &'a dyn Fn() -> f64;

pub fn system_clock() -> impl Fn() -> f64 {
    let began = Instant::now();
    move || began.elapsed().as_secs_f64() * 1000.0
}

/// It runs only during the task's own slices, since other tasks have their turns in between.
pub struct Stopwatch {
    milliseconds: f64,
    limit: f64,
}

impl Stopwatch {
    pub fn allowing(milliseconds: f64) -> Self {
        Self { milliseconds: 0.0, limit: milliseconds }
    }

    pub fn time<T>(&mut self, clock: Clock, work: impl FnOnce() -> T) -> T {
        let began = clock();
        let result = work();
        self.milliseconds += clock() - began;
        result
    }

    pub fn milliseconds(&self) -> f64 {
        self.milliseconds
    }

    pub fn has_run_out(&self) -> bool {
        self.milliseconds >= self.limit
    }
}
