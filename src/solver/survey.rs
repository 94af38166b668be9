//! Building a shelf's atlas, for as long as that is worth its cost.

use super::tables::{Claim, SharedShelf, Shelf, Tables};
use crate::atlas::{self, Atlas};
use crate::puzzle::Puzzle;
use std::cell::Ref;

/// What is cheap is the same on every platform, so a seed deals the same boards on each.
pub const CHEAP_BYTES: u64 = 512 << 20;
const CHEAP_POSITIONS: f64 = 1_200_000.0;
/// A larger space is tried this far, since few of its positions may reach the goal.
const TRIAL_POSITIONS: u64 = 100_000;

pub struct Survey {
    shelf: SharedShelf,
    claim: Option<Claim>,
    /// It gives up once the atlas holds more positions than this.
    pub budget: u64,
}

impl Survey {
    /// Builds all of an atlas that is cheap, or that fits in `bytes`.
    pub fn new(puzzle: &Puzzle, bytes: u64, tables: &mut Tables) -> Self {
        let budget = match Atlas::sweep_bytes(puzzle) {
            _ if Atlas::bytes(puzzle) <= bytes as f64 => u64::MAX,
            Some(bytes) if bytes <= CHEAP_BYTES => u64::MAX,
            // A sweep takes its memory all at once, so it can't be tried a little.
            Some(_) => 0,
            None if atlas::most_positions(puzzle) <= CHEAP_POSITIONS => u64::MAX,
            None => TRIAL_POSITIONS,
        };
        let shelf = tables.shelf(puzzle);
        let claim = Some(shelf.borrow().claim());
        Self { shelf, claim, budget }
    }

    /// Builds a little more, or returns false if there is no more to do.
    pub fn advance(&mut self) -> bool {
        let mut shelf = self.shelf.borrow_mut();
        let positions = shelf.atlas.as_ref().map_or(1, Atlas::positions);
        positions <= self.budget && shelf.build_atlas().is_none()
    }

    pub fn shelf(&self) -> Ref<'_, Shelf> {
        self.shelf.borrow()
    }

    pub fn positions(&self) -> u64 {
        self.shelf().atlas.as_ref().map_or(0, Atlas::positions)
    }
}

impl Drop for Survey {
    fn drop(&mut self) {
        self.claim = None;
        let mut shelf = self.shelf.borrow_mut();
        if !shelf.is_claimed() && shelf.complete_atlas().is_none() {
            shelf.atlas = None;
        }
    }
}
