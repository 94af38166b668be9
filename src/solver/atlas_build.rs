//! Building a goal's atlas for its own sake, for as long as that is worth the cost.

use super::{GoalTables, SharedAtlas, TableCache};
use crate::atlas::{self, Atlas};
use crate::puzzle::Board;
use std::cell::Ref;
use std::rc::Rc;

/// What is cheap is the same on every platform, so a seed deals the same boards on each.
const CHEAP_POSITIONS: f64 = 1_200_000.0;
/// A larger space is tried this far, since few of its positions may reach the goal.
const TRIAL_POSITIONS: u64 = 100_000;

/// An atlas that it leaves unfinished is freed with it, unless other work is building that too.
#[derive(Clone)]
pub struct AtlasBuild {
    tables: Rc<GoalTables>,
    atlas: SharedAtlas,
    /// It gives up once the atlas holds more positions than this.
    budget: Option<u64>,
    bytes: u64,
}

impl AtlasBuild {
    /// Builds all of an atlas that fits in `bytes`, if it is cheap or if asked to `insist`.
    pub fn new(puzzle: &Board, bytes: u64, insist: bool, cache: &mut TableCache) -> Self {
        let tables = cache.tables_for(puzzle);
        let size = tables.atlas_size();
        let is_cheap = size.is_swept || atlas::most_positions(puzzle) <= CHEAP_POSITIONS;
        let budget = if size.fits_in(bytes) && (is_cheap || insist) {
            None
        } else if size.is_swept {
            // A sweep takes its memory all at once, so it cannot be tried a little.
            Some(0)
        } else if puzzle.rules().has_blocks() {
            // Their positions cannot be counted beforehand.
            (!insist).then_some(CHEAP_POSITIONS as u64)
        } else {
            Some(TRIAL_POSITIONS)
        };
        Self { atlas: tables.begin_atlas(), tables, budget, bytes }
    }

    /// Builds a little more, or returns false if there is no more to do.
    pub fn advance(&mut self) -> bool {
        if !self.affords(self.atlas().positions()) || self.atlas().memory() > self.bytes {
            return false;
        }
        self.tables.advance_atlas(&self.atlas);
        self.atlas().complete().is_none()
    }

    /// Whether it would go as far as this many positions. Other work may have gone further.
    pub fn affords(&self, positions: u64) -> bool {
        self.budget.is_none_or(|budget| positions <= budget)
    }

    pub fn atlas(&self) -> Ref<'_, Atlas> {
        self.atlas.borrow()
    }

    pub fn is_swept(&self) -> bool {
        self.tables.atlas_size().is_swept
    }

    /// The atlas, if it is complete.
    pub fn finished(&self) -> Option<SharedAtlas> {
        self.atlas().complete().map(|_| Rc::clone(&self.atlas))
    }

    #[cfg(test)]
    pub fn give_up(&mut self) {
        self.budget = Some(0);
    }
}
