//! The steps that a tap or a drag stands for: a walk to a cell, or a box pushed to one.

use super::{Level, Spot};
use crate::puzzle::{GameMove, Position};
use std::collections::btree_map::Entry;
use std::collections::{BTreeMap, VecDeque};

/// The player's spot, and that of the thing being led: a box, or the player again.
type Leading = (Spot, Spot);

impl Level {
    /// The fewest steps that bring the player, or the box, from `from` to `to`, and move no other box.
    pub fn route(&self, start: &Position, from: Spot, to: Spot) -> Option<Vec<GameMove>> {
        let first = (self.player(start), from);
        let mut parents = BTreeMap::from([(first, first)]);
        let mut queue = VecDeque::from([(*start, from)]);
        while let Some((position, led)) = queue.pop_front() {
            let player = self.player(&position);
            if led == to {
                return Some(self.steps_to((player, led), |leading| parents[&leading]));
            }
            for next in self.floor.neighbours(player).filter(|&next| self.can_enter(&position, next)) {
                let led_after = match self.pushed_to(&position, next) {
                    Some(behind) if next == led => behind,
                    Some(_) => continue,
                    None if led == player => next,
                    None => led,
                };
                if let Entry::Vacant(entry) = parents.entry((next, led_after)) {
                    entry.insert((player, led));
                    queue.push_back((self.after_step(&position, next), led_after));
                }
            }
        }
        None
    }

    /// The first of all is its own parent.
    fn steps_to(&self, end: Leading, parent_of: impl Fn(Leading) -> Leading) -> Vec<GameMove> {
        let backwards = std::iter::successors(Some(end), |&leading| {
            Some(parent_of(leading)).filter(|&parent| parent != leading)
        });
        let mut spots: Vec<Spot> = backwards.map(|(player, _)| player).collect();
        spots.reverse();
        self.floor.moves_through(&spots)
    }
}
