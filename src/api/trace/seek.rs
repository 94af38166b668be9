//! Going to a step of a search. A search only runs forwards, so going back replays it. So does
//! learning too late which step was wanted: that it was the last of the search, or of its round.

use super::frame::Frame;
use super::{SUCCESSORS_A_SLICE, SearchCache, TracedSearch};
use crate::api::stopwatch::{Clock, Stopwatch};
use crate::api::{Answer, Options, Progress, Task};
use crate::message::Message;
use crate::puzzle::Game;
use crate::solver::{Stop, TableCache};
use crate::trace::Status;
use serde::Serialize;

const MOST_FRAMES: u32 = 4096;
const STEPS_A_SLICE: u32 = 128;

#[derive(Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Trace {
    pub frames: Vec<Frame>,
}

/// The last `count` frames up to `step`, or with `finish` up to the end of that step's round.
#[derive(Clone, Copy)]
pub struct Destination {
    pub step: u32,
    pub count: u32,
    pub finish: bool,
}

#[derive(Clone, Copy)]
enum State {
    /// Going to this step, to learn which round it is in.
    FindingRound { step: u64 },
    /// Going on until a later round begins.
    FindingRoundEnd { round: u64 },
    /// Going to this step, and keeping the frames that lead up to it. The search may end first.
    Approaching { last: u64 },
    /// The same on a second run, which is known to get there, and is not held to the time limit.
    Replaying { last: u64 },
}

/// What a piece of work came to.
enum Next {
    /// It was quick, and the slice can go on.
    Continue,
    EndSlice,
    Arrive,
    /// Start again, and end at this step.
    Replay(u64),
}

pub struct SeekTask {
    seek: Seek,
    stopwatch: Stopwatch,
}

struct Seek {
    search: TracedSearch,
    state: State,
    count: u64,
    frames: Vec<Frame>,
    /// The answer that a replay is heading for, if its first run ended there.
    known_answer: Option<Answer>,
}

impl SeekTask {
    pub fn new(
        puzzle: Game,
        options: &Options,
        destination: Destination,
        searches: &mut SearchCache,
        cache: &mut TableCache,
    ) -> Result<Self, Message> {
        let plan = TracedSearch::plan(puzzle, options)?;
        let stopwatch = options.stopwatch()?;
        let bytes = options.limits()?.bytes;
        let step = u64::from(destination.step);
        let count = u64::from(destination.count.clamp(1, MOST_FRAMES));
        let search = match step.checked_sub(count).and_then(|before| searches.take(&plan, bytes, before)) {
            Some(search) => search,
            None => TracedSearch::new(plan, bytes, cache)?,
        };
        let state = if destination.finish {
            State::FindingRound { step: step.max(1) }
        } else {
            State::Approaching { last: step }
        };
        Ok(Self { seek: Seek { search, state, count, frames: Vec::new(), known_answer: None }, stopwatch })
    }

    pub fn search(&self) -> &TracedSearch {
        &self.seek.search
    }

    pub fn into_search(self) -> TracedSearch {
        self.seek.search
    }
}

impl Task for SeekTask {
    type Output = Trace;

    fn slice(&mut self, cache: &mut TableCache, clock: Clock) -> Result<Option<Trace>, Message> {
        let Self { seek, stopwatch } = self;
        if stopwatch.has_run_out() {
            seek.stop_at_time_limit();
        }
        stopwatch.time(clock, || seek.slice(cache))
    }

    fn progress(&self) -> Progress {
        self.seek.search.tracer.summary().into()
    }
}

impl Seek {
    fn slice(&mut self, cache: &mut TableCache) -> Result<Option<Trace>, Message> {
        let enough = self.search.generated() + SUCCESSORS_A_SLICE;
        for _ in 0..STEPS_A_SLICE {
            match self.advance() {
                Next::Continue if self.search.generated() < enough => continue,
                Next::Continue | Next::EndSlice => {}
                Next::Arrive => return Ok(Some(self.arrive())),
                Next::Replay(last) => self.replay(last, cache)?,
            }
            break;
        }
        Ok(None)
    }

    fn advance(&mut self) -> Next {
        let now = self.search.step();
        let status = self.search.tracer.status();
        if status == Status::Busy && !self.has_replayed_to_its_answer() {
            self.search.tracer.advance();
            return Next::EndSlice;
        }
        let ended = status == Status::Ended;
        let rounds = self.search.tracer.observer().rounds();
        match self.state {
            State::Approaching { last } | State::Replaying { last } => return self.approach(last, ended),
            State::FindingRoundEnd { round } if rounds > round => return Next::Replay(now - 1),
            _ if ended => return Next::Replay(now),
            State::FindingRound { step } if now == step => {
                self.state = State::FindingRoundEnd { round: rounds }
            }
            State::FindingRound { .. } | State::FindingRoundEnd { .. } => self.search.tracer.advance(),
        }
        Next::Continue
    }

    /// If so, there is no need to wait for the check that gave that answer.
    fn has_replayed_to_its_answer(&self) -> bool {
        let is_there = matches!(self.state, State::Replaying { last } if last == self.search.step());
        is_there && self.known_answer.is_some()
    }

    fn approach(&mut self, last: u64, ended: bool) -> Next {
        let now = self.search.step();
        let first = (last + 1).saturating_sub(self.count);
        if now == 0 && self.frames.is_empty() && (first == 0 || ended) {
            self.frames.push(self.search.first_frame());
        }
        if ended || now == last {
            let has_them_all = self.frames.len() as u64 >= self.count.min(now + 1);
            if has_them_all { Next::Arrive } else { Next::Replay(now) }
        } else if now + 1 >= first {
            self.frames.push(self.search.next_frame());
            Next::EndSlice
        } else {
            self.search.tracer.advance();
            Next::Continue
        }
    }

    /// Ends the search on a step that has a frame, and settles for the frames that there are.
    fn stop_at_time_limit(&mut self) {
        if matches!(self.state, State::Replaying { .. }) || self.search.has_ended() {
            return;
        }
        let has_arrived = matches!(self.state, State::Approaching { last } if last == self.search.step());
        if self.search.tracer.status() == Status::Ready && !has_arrived {
            self.frames.push(self.search.next_frame());
        }
        self.search.tracer.stop(Stop::Time);
        self.count = self.frames.len().max(1) as u64;
        self.state = State::Approaching { last: self.search.step() };
    }

    fn replay(&mut self, last: u64, cache: &mut TableCache) -> Result<(), Message> {
        self.known_answer = self.search.answer().filter(|_| last == self.search.step());
        self.search = TracedSearch::new(self.search.plan.clone(), self.search.bytes, cache)?;
        self.frames.clear();
        self.state = State::Replaying { last };
        Ok(())
    }

    fn arrive(&mut self) -> Trace {
        let mut frames = std::mem::take(&mut self.frames);
        if let Some(last) = frames.last_mut() {
            last.answer = self.known_answer.take().or_else(|| self.search.answer());
        }
        Trace { frames }
    }
}
