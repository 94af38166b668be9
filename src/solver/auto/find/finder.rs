//! The attempts at a solution, in rounds. Each round's beams are twice as wide as the last's, and try
//! the style that did best so far beside others in turn. Whatever is found is then shortened.

use super::beam::Beam;
use super::gap::Gap;
use super::placing::Placing;
use super::shortening::Shortening;
use super::steering::Style;
use super::{Attempt, Direction};
use crate::heuristic::Matching;
use crate::puzzle::{Balanced, Classic, Step};
use crate::search::Counts;
use std::collections::VecDeque;

const FIRST_WIDTH: usize = 16;
/// A wider layer would take too long to sort in one slice.
const MOST_WIDTH: usize = 1 << 14;
/// Past this many moves even a narrow beam is slow to arrive, so placing goes first.
const LONG: u32 = 120;
/// The lengths of the stretches that are solved again.
const STRETCHES: [usize; 3] = [12, 24, 48];
/// A new solution has so many short detours that a beam this narrow finds most of them.
const TIDYING_WIDTH: usize = 32;

/// An attempt that is yet to be made.
#[derive(Clone, Copy)]
enum Planned {
    Beam(Style, Direction),
    Placing,
    Shortening { length: usize, width: usize },
}

enum Work {
    Beam(Box<Beam>, Style, Direction),
    Placing(Box<Placing>),
    Shortening(Box<Shortening>),
}

pub struct Finder {
    puzzle: Balanced,
    bytes: u64,
    best: Option<Vec<Step>>,
    /// What the beams search. It narrows only while there is no solution.
    gap: Gap,
    /// The style of the last beam that bettered it.
    best_style: Style,
    rounds: usize,
    width: usize,
    /// It is lowered when a beam runs out of memory.
    most_width: usize,
    planned: VecDeque<Planned>,
    work: Option<Work>,
    counts: Counts,
    stored: u64,
}

impl Finder {
    /// It never takes more than `bytes`.
    pub fn new(puzzle: &Balanced, bytes: u64) -> Self {
        Self {
            puzzle: puzzle.clone(),
            bytes,
            best: None,
            gap: Gap::whole(puzzle),
            best_style: Style::ALL[0],
            rounds: 0,
            width: FIRST_WIDTH,
            most_width: MOST_WIDTH,
            planned: VecDeque::new(),
            work: None,
            counts: Counts::default(),
            stored: 0,
        }
    }

    /// Does a slice of work, in at most `bytes`.
    pub fn advance(&mut self, bytes: u64) {
        let mut work = self.work.take().unwrap_or_else(|| self.begin_next());
        let attempt = match &mut work {
            Work::Beam(beam, ..) => beam.advance(&mut self.counts),
            Work::Placing(placing) => placing.advance(&mut self.counts),
            Work::Shortening(shortening) => {
                shortening.advance(self.best.as_deref().unwrap_or_default(), &mut self.counts)
            }
        };
        if let Work::Beam(beam, ..) = &work {
            self.stored = self.stored.max(beam.stored());
        }
        let goes_on = match attempt {
            Attempt::Working => true,
            Attempt::Failed => {
                if let (Work::Beam(beam, _, direction), None) = (&work, &self.best) {
                    self.gap.narrow(*direction, &beam.furthest_progress());
                }
                false
            }
            Attempt::Found(steps) => self.keep(steps, &work),
        };
        if work.memory() > bytes.min(self.bytes) {
            self.most_width = self.most_width.min(self.width / 2);
            self.width = self.most_width.max(1);
        } else if goes_on {
            self.work = Some(work);
        }
    }

    /// Takes a solution, and returns whether the work that found it goes on.
    fn keep(&mut self, steps: Vec<Step>, work: &Work) -> bool {
        let gap = std::mem::replace(&mut self.gap, Gap::whole(&self.puzzle));
        match *work {
            Work::Beam(_, style, direction) => {
                self.best = Some(gap.close(direction, &steps));
                self.best_style = style;
            }
            Work::Placing(_) => self.best = Some(steps),
            Work::Shortening(_) => {
                self.best = Some(steps);
                return true;
            }
        }
        self.planned.retain(|planned| !matches!(planned, Planned::Placing));
        for &length in STRETCHES[..2].iter().rev() {
            self.planned.push_front(Planned::Shortening { length, width: TIDYING_WIDTH });
        }
        false
    }

    fn begin_next(&mut self) -> Work {
        loop {
            let Some(planned) = self.planned.pop_front() else {
                self.plan_round();
                continue;
            };
            if let Some(work) = self.begin(planned) {
                return work;
            }
        }
    }

    fn begin(&self, planned: Planned) -> Option<Work> {
        let to_beat = self.best.as_ref().map(|steps| steps.len() as u32);
        Some(match planned {
            Planned::Beam(style, direction) => {
                let puzzle = self.gap.puzzle(direction);
                Work::Beam(Box::new(Beam::new(&puzzle, style, self.width, to_beat)), style, direction)
            }
            Planned::Placing => Work::Placing(Box::new(Placing::new(&Classic::of(&self.puzzle)?)?)),
            Planned::Shortening { length, width } => {
                Work::Shortening(Box::new(Shortening::new(&self.puzzle, self.best_style, width, length)))
            }
        })
    }

    fn plan_round(&mut self) {
        let round = self.rounds;
        self.rounds += 1;
        self.width = if round == 0 { FIRST_WIDTH } else { 2 * self.width }.min(self.most_width).max(1);
        let [this_way, that_way] = match round % 2 {
            _ if self.puzzle.has_open_goal() => [Direction::Forwards; 2],
            0 => [Direction::Forwards, Direction::Backwards],
            _ => [Direction::Backwards, Direction::Forwards],
        };
        let rival = |index: usize| Style::ALL[(2 * round + index) % Style::ALL.len()];
        self.planned.push_back(Planned::Beam(self.best_style, this_way));
        self.planned.push_back(Planned::Beam(rival(1), that_way));
        self.planned.push_back(Planned::Beam(rival(2), this_way));
        if self.best.is_some() {
            let length = STRETCHES[round % STRETCHES.len()];
            self.planned.push_back(Planned::Shortening { length, width: self.width.div_ceil(2) });
        } else if round == 0 {
            let is_long = Matching::at_start(&self.puzzle) > LONG;
            self.planned.insert(if is_long { 0 } else { 1 }, Planned::Placing);
        }
    }

    /// Whether it has tried every style at the greatest width that it can.
    pub fn is_stuck(&self) -> bool {
        let widening_rounds = (self.most_width / FIRST_WIDTH).checked_ilog2().unwrap_or(0) as usize;
        self.rounds > widening_rounds + Style::ALL.len()
    }

    pub fn best(&self) -> Option<&[Step]> {
        self.best.as_deref()
    }

    pub fn counts(&self) -> Counts {
        self.counts
    }

    pub fn stored(&self) -> u64 {
        self.stored
    }

    pub fn memory(&self) -> u64 {
        self.work.as_ref().map_or(0, Work::memory)
    }
}

impl Work {
    fn memory(&self) -> u64 {
        match self {
            Self::Beam(beam, ..) => beam.memory(),
            Self::Placing(placing) => placing.memory(),
            Self::Shortening(shortening) => shortening.memory(),
        }
    }
}
