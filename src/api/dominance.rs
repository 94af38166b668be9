//! Two heuristics against each other. One dominates if it is never the lower, and sometimes the higher.

use super::stopwatch::Clock;
use super::{Options, Progress, Task};
use crate::audit::{Case, Estimator, Examination, exceeds};
use crate::message::Message;
use crate::puzzle::{Game, Position};
use crate::solver::TableCache;
use serde::Serialize;

/// Where one of the two is above the other.
#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Lead {
    pub positions: u32,
    /// The one of them that is nearest to the goal, as the start of the puzzle.
    pub puzzle: String,
    /// The value of each there, in the order that they were named.
    pub values: [f64; 2],
}

#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Dominance {
    /// As in an audit with the same seed, which checks the same positions.
    pub whole: bool,
    pub checked: u32,
    /// The lead of the first heuristic, and the lead of the second.
    pub leads: (Option<Lead>, Option<Lead>),
}

#[derive(Default)]
struct Tally {
    positions: u32,
    first: Option<(Position, [f64; 2])>,
}

pub struct DominanceTask {
    examination: Examination,
    tallies: [Tally; 2],
}

impl DominanceTask {
    pub fn new(
        game: &Game,
        heuristics: [&str; 2],
        seed: u32,
        options: &Options,
        cache: &mut TableCache,
    ) -> Result<Self, Message> {
        let bytes = options.limits()?.bytes;
        let examination = Examination::new(game, &heuristics, seed, bytes, cache)?;
        Ok(Self { examination, tallies: Default::default() })
    }

    fn lead(&self, &Tally { positions, first }: &Tally) -> Option<Lead> {
        first.map(|(position, values)| Lead {
            positions,
            puzzle: self.examination.starting_at(position),
            values,
        })
    }
}

fn weigh(case: &Case, heuristics: &mut [Estimator], tallies: &mut [Tally; 2]) {
    let values = [0, 1].map(|index| heuristics[index].at(&case.position));
    for (index, tally) in tallies.iter_mut().enumerate() {
        if exceeds(values[index], values[1 - index]) {
            tally.positions += 1;
            tally.first.get_or_insert((case.position, values));
        }
    }
}

impl Task for DominanceTask {
    type Output = Dominance;

    fn slice(&mut self, _: &mut TableCache, _: Clock) -> Result<Option<Dominance>, Message> {
        if self.examination.advance(&mut |case, heuristics| weigh(case, heuristics, &mut self.tallies))? {
            return Ok(None);
        }
        Ok(Some(Dominance {
            whole: self.examination.subjects().radius().is_none(),
            checked: self.examination.checked(),
            leads: (self.lead(&self.tallies[0]), self.lead(&self.tallies[1])),
        }))
    }

    fn progress(&self) -> Progress {
        Progress::counting(self.examination.work_done())
    }
}
