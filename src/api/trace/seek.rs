//! Going to a step of a search. A search only runs forwards, so going back replays it. So does
//! learning too late which step was wanted: that it was the last of the search, or of its round.

use super::{Tracer, frame::Frame};
use crate::api::{Answer, Options, Progress};
use crate::message::Message;
use crate::puzzle::Setup;
use crate::solver::Tables;
use serde::Serialize;
use std::{cell::RefCell, rc::Rc};

const MOST_PARKED: usize = 3;
const MOST_FRAMES: u32 = 4096;

#[derive(Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Trace {
    pub frames: Vec<Frame>,
}

struct Place {
    options: Options,
    tracer: Tracer,
}

/// The latest searches, each where it was left. The one asked for last is last.
#[derive(Default)]
pub struct Parking(Vec<Rc<RefCell<Place>>>);

impl Parking {
    /// Drops the oldest until the rest are few, and fit together in the newest one's memory limit.
    pub fn trim(&mut self) {
        let Some(bytes) = self.0.last().map(|place| place.borrow().tracer.limits.bytes) else { return };
        let memory = |place: &Rc<RefCell<Place>>| place.borrow().tracer.job().memory();
        while self.0.len() > MOST_PARKED || self.0.iter().map(memory).sum::<u64>() > bytes {
            self.0.remove(0);
        }
    }
}

pub struct Seeking {
    place: Rc<RefCell<Place>>,
    /// The last step wanted, as far as is known.
    last: u64,
    count: u64,
    /// Whether `last` is still to be moved to the end of its round.
    finish: bool,
    /// That round, once `last` has been reached.
    round: Option<u64>,
    frames: Vec<Frame>,
    /// The answer that a replay is heading for.
    answer: Option<Answer>,
}

impl Seeking {
    pub fn new(
        setup: Setup,
        options: Options,
        step: u32,
        count: u32,
        finish: bool,
        parking: &mut Parking,
        tables: &mut Tables,
    ) -> Result<Self, Message> {
        let (last, count) = (u64::from(step), u64::from(count.clamp(1, MOST_FRAMES)));
        let (mut nearest, mut furthest) = (None, 0);
        for (index, place) in parking.0.iter().enumerate() {
            let Place { options: parked, tracer } = &*place.borrow();
            let free = Rc::strong_count(place) == 1 && tracer.answer.is_none();
            let on_the_way = tracer.step() >= furthest && tracer.step() + count <= last;
            if free && on_the_way && *parked == options && tracer.solving.setup == setup {
                (nearest, furthest) = (Some(index), tracer.step());
            }
        }
        let place = match nearest {
            Some(index) => parking.0.remove(index),
            None => Rc::new(RefCell::new(Place { tracer: Tracer::new(setup, &options, tables)?, options })),
        };
        parking.0.push(place.clone());
        parking.trim();
        Ok(Self { place, last, count, finish, round: None, frames: Vec::new(), answer: None })
    }

    pub fn slice(&mut self, tables: &mut Tables, clock: &dyn Fn() -> f64) -> Result<Option<Trace>, Message> {
        let Place { options, tracer } = &mut *self.place.borrow_mut();
        let (before, first, late) =
            (tracer.step(), (self.last + 1).saturating_sub(self.count), tracer.is_late());
        if !tracer.is_settled() {
            tracer.work(before, u64::MAX, false, tables, clock);
        } else if late || !self.finish && before + 1 >= first {
            let prelude = tracer.prelude();
            tracer.work(before + 1, u64::MAX, true, tables, clock);
            self.frames.push(tracer.frame(prelude));
        } else {
            let until = if !self.finish {
                first - 1
            } else if self.round.is_none() {
                self.last
            } else {
                u64::MAX
            };
            tracer.work(until, self.round.unwrap_or(u64::MAX), false, tables, clock);
        }

        let (step, ended) = (tracer.step(), tracer.answer.is_some());
        // The answer of a replay came from its first run, so there is nothing to wait for.
        if !tracer.is_settled() && (self.answer.is_none() || step < self.last) {
            return Ok(None);
        }
        if step == 0 && self.frames.is_empty() && (ended || first == 0 && !self.finish) {
            self.frames.push(tracer.frame(Vec::new()));
        }
        let round = tracer.recorder().map_or(0, |recorder| recorder.round);
        let overshot = self.finish && !late && self.round.is_some_and(|wanted| round > wanted);
        if self.finish && step >= self.last.max(1) {
            self.round.get_or_insert(round);
        } else if self.finish {
            self.last = self.last.max(1);
        }

        let shown = self.frames.last().is_some_and(|frame| frame.step == step);
        let complete = late || self.frames.len() as u64 >= self.count.min(step + 1);
        if shown && complete && (ended || step == self.last) {
            if let Some(frame) = self.frames.last_mut() {
                frame.answer = self.answer.take().or_else(|| tracer.answer.clone());
            }
            return Ok(Some(Trace { frames: std::mem::take(&mut self.frames) }));
        }
        if ended || overshot {
            (self.last, self.finish) = (step - u64::from(overshot), false);
            self.answer = tracer.answer.take().filter(|_| !overshot);
            self.frames.clear();
            *tracer = Tracer::new(tracer.solving.setup.clone(), options, tables)?;
            tracer.replayed = self.last + 1;
        }
        Ok(None)
    }

    pub fn progress(&self) -> Progress {
        self.place.borrow().tracer.progress()
    }
}
