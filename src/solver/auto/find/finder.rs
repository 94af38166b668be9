//! Makes the planned attempts at a solution one after another, and keeps the shortest that they find.
//!
//! The attempts are the same whatever the memory. One that does not fit is set aside, and nothing else is
//! tried until there is room for it. So more memory only takes the finder further along the same road.

use super::Attempt;
use super::beam::Beam;
use super::converging::Converging;
use super::gap::Gap;
use super::placing::Placing;
use super::plan::{Plan, Planned};
use super::shortening::Shortening;
use super::steering::Style;
use super::work::Work;
use crate::puzzle::{Balanced, BoardMove, Classic};
use crate::search::Counts;

pub struct Finder {
    puzzle: Balanced,
    plan: Plan,
    best: Option<Vec<BoardMove>>,
    /// The beams search this. It narrows only while there is no solution.
    gap: Gap,
    /// This is the style of the last beam that found a solution.
    best_style: Style,
    under_way: Option<(Planned, Work)>,
    /// If the next attempt was set aside, it had grown to this many bytes. Otherwise this is 0.
    needed: u64,
    /// It had generated this many positions when it found `best`.
    best_found_at: u64,
    is_best_rough: bool,
    counts: Counts,
    stored: u64,
}

impl Finder {
    pub fn new(puzzle: &Balanced) -> Self {
        Self {
            puzzle: puzzle.clone(),
            plan: Plan::new(puzzle),
            best: None,
            gap: Gap::whole(puzzle),
            best_style: Style::ALL[0],
            under_way: None,
            needed: 0,
            is_best_rough: false,
            best_found_at: 0,
            counts: Counts::default(),
            stored: 0,
        }
    }

    /// Whether it has an attempt left to make, which is not known to need more than `bytes`.
    pub fn can_work_in(&self, bytes: u64) -> bool {
        (self.under_way.is_some() || !self.plan.is_over()) && self.needed <= bytes
    }

    /// Does a slice of work, and then holds at most `bytes`.
    pub fn advance(&mut self, bytes: u64) {
        let Some((planned, mut work)) = self.under_way.take().or_else(|| self.begin_next()) else { return };
        let attempt = work.advance(self.best.as_deref().unwrap_or_default(), &mut self.counts);
        self.stored = self.stored.max(work.stored());
        self.needed = 0;
        if let Attempt::Found(_) = attempt {
            self.best_found_at = self.counts.generated;
        }
        match (attempt, &work) {
            (Attempt::Working, _) => self.under_way = Some((planned, work)),
            (Attempt::Found(moves), Work::Shortening(_)) => {
                self.best = Some(moves);
                self.under_way = Some((planned, work));
            }
            (Attempt::Found(moves), &Work::Beam(_, style, direction)) => {
                self.best_style = style;
                self.is_best_rough = false;
                self.keep(self.gap.clone().close(direction, &moves));
            }
            (Attempt::Found(moves), Work::Placing(_)) => self.keep(moves),
            (Attempt::Found(moves), Work::Converging(_)) => {
                self.is_best_rough = true;
                self.keep(moves);
            }
            (Attempt::Failed, Work::Beam(beam, _, direction)) if self.best.is_none() => {
                self.gap.narrow(*direction, &beam.furthest_progress());
            }
            (Attempt::Failed, _) => {}
        }
        self.fit_in(bytes);
    }

    /// Sets the current attempt aside if it holds more than `bytes`. It will be made again in just the same way.
    pub fn fit_in(&mut self, bytes: u64) {
        let Some((planned, mut work)) = self.under_way.take_if(|(_, work)| work.memory() > bytes) else {
            return;
        };
        self.needed = work.memory();
        if let Work::Shortening(shortening) = &mut work {
            // It has changed the best solution as it went, so it must carry on from where it is.
            shortening.forget_stretch();
            self.under_way = Some((planned, work));
        } else {
            self.plan.put_back(planned);
        }
    }

    /// Takes a new solution of the whole puzzle.
    fn keep(&mut self, moves: Vec<BoardMove>) {
        self.best = Some(moves);
        self.gap = Gap::whole(&self.puzzle);
        self.plan.tidy_next();
    }

    fn begin_next(&mut self) -> Option<(Planned, Work)> {
        loop {
            let planned = self.plan.next(self.best.is_some(), self.best_style)?;
            if let Some(work) = self.begin(planned) {
                return Some((planned, work));
            }
        }
    }

    /// Gives `None` if the attempt does not suit the puzzle.
    fn begin(&self, planned: Planned) -> Option<Work> {
        Some(match planned {
            Planned::Beam { style, direction, width } => {
                let to_beat = self.best().map(|moves| moves.len() as u32);
                let beam = Beam::new(&self.gap.puzzle(direction), style, width, to_beat);
                Work::Beam(Box::new(beam), style, direction)
            }
            Planned::Placing => Work::Placing(Box::new(Placing::new(&Classic::of(&self.puzzle)?)?)),
            Planned::Converging { seed, most_pairs } => {
                Work::Converging(Box::new(Converging::new(&self.puzzle, seed, most_pairs)))
            }
            Planned::Shortening { length, width } => {
                Work::Shortening(Box::new(Shortening::new(&self.puzzle, self.best_style, width, length)))
            }
        })
    }

    /// Whether the best solution came in the later half of its work so far.
    pub fn is_improving(&self) -> bool {
        2 * self.best_found_at > self.counts.generated
    }

    /// Whether the best solution began as one of converging's, which take the long way round.
    pub fn is_best_rough(&self) -> bool {
        self.is_best_rough
    }

    pub fn best(&self) -> Option<&[BoardMove]> {
        self.best.as_deref()
    }

    pub fn counts(&self) -> Counts {
        self.counts
    }

    pub fn stored(&self) -> u64 {
        self.stored
    }

    pub fn memory(&self) -> u64 {
        self.under_way.as_ref().map_or(0, |(_, work)| work.memory())
    }
}
