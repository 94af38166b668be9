//! Fills a pattern table, a slice at a time, by breadth-first search backwards from the targets.

use super::patterns::{Patterns, choose};
use crate::puzzle::{Level, NO_WAY, Spot, Way};
use std::collections::VecDeque;

const MOST_BOXES: usize = 6;
/// With more groups than this in a position, looking them up takes longer than it saves.
const MOST_GROUPS: f64 = 500.0;
const MOST_ENTRIES: f64 = 48e6;
const ENTRIES_CLEARED_A_SLICE: usize = 1 << 19;
const POSITIONS_A_SLICE: usize = 24_000;

/// Boxes in reading order, and then [`NO_BOX`].
type Group = [Spot; MOST_BOXES];
const NO_BOX: Spot = Spot::MAX;

#[derive(Clone, Copy)]
struct Waiting {
    group: Group,
    row: u32,
    player: Spot,
    steps: u16,
}

pub struct PatternBuild {
    level: Level,
    table: Patterns,
    entries: usize,
    /// The groups of targets that are not in the table yet.
    goals: Vec<Group>,
    queue: VecDeque<Waiting>,
}

/// Every way to choose `size` of the spots.
fn groups(spots: &[Spot], size: usize) -> Vec<Group> {
    let Some(nth) = size.checked_sub(1) else { return vec![[NO_BOX; MOST_BOXES]] };
    let ending_at = |index: usize| {
        groups(&spots[..index], nth).into_iter().map(move |mut group| {
            group[nth] = spots[index];
            group
        })
    };
    (nth..spots.len()).flat_map(ending_at).collect()
}

impl PatternBuild {
    /// For groups of `size` boxes. `None` if the table would take more than `bytes`, or is not worth having.
    pub fn new(level: &Level, size: usize, bytes: u64) -> Option<Self> {
        let boxes = level.targets().len();
        if size > boxes.min(MOST_BOXES) || choose(boxes, size) > MOST_GROUPS {
            return None;
        }
        let is_dead = level.dead_squares();
        let live = is_dead.iter().filter(|&&is_dead| !is_dead).count();
        let entries = choose(live, size) * is_dead.len() as f64;
        if entries > MOST_ENTRIES.min(bytes as f64 / size_of::<u16>() as f64) {
            return None;
        }
        let mut table = Patterns::empty(&is_dead, size);
        table.steps.reserve_exact(entries as usize);
        let goals = groups(level.targets(), size);
        Some(Self { level: level.clone(), table, entries: entries as usize, goals, queue: VecDeque::new() })
    }

    /// Does one slice of work, and says whether the table is complete.
    pub fn advance(&mut self) -> bool {
        let cleared = self.table.steps.len();
        if cleared < self.entries {
            self.table.steps.resize(self.entries.min(cleared + ENTRIES_CLEARED_A_SLICE), NO_WAY);
            return false;
        }
        let mut work = 0;
        while work < POSITIONS_A_SLICE {
            if let Some(goal) = self.goals.pop() {
                self.add_goal(goal);
                work += self.level.floor().area();
            } else if let Some(position) = self.queue.pop_front() {
                self.step_back(position);
                work += 1;
            } else {
                return true;
            }
        }
        false
    }

    /// The player may end anywhere.
    fn add_goal(&mut self, group: Group) {
        let row = self.table.row(&group);
        for player in self.level.floor().spots().filter(|spot| !group.contains(spot)) {
            self.reach(Waiting { group, row, player, steps: 0 });
        }
    }

    /// Reaches each position from which one step leads to this one.
    #[inline]
    fn step_back(&mut self, Waiting { group, row, player, steps }: Waiting) {
        let steps = (steps + 1).min(NO_WAY - 1);
        let sides = Way::ALL.map(|way| self.level.floor().beside(player, way));
        let has_box = sides
            .map(|side| side.is_some_and(|side| group.iter().fold(false, |has, &spot| has | (spot == side))));
        for way in Way::ALL {
            let Some(back) = sides[way as usize].filter(|_| !has_box[way as usize]) else { continue };
            self.reach(Waiting { group, row, player: back, steps });
            let ahead = way.opposite() as usize;
            if has_box[ahead] {
                let mut pulled = group.map(|spot| if Some(spot) == sides[ahead] { player } else { spot });
                pulled.sort_unstable();
                self.reach(Waiting { group: pulled, row: self.table.row(&pulled), player: back, steps });
            }
        }
    }

    #[inline]
    fn reach(&mut self, position: Waiting) {
        let entry = &mut self.table.steps[position.row as usize + usize::from(position.player)];
        if *entry == NO_WAY {
            *entry = position.steps;
            self.queue.push_back(position);
        }
    }

    /// The table, once [`Self::advance`] has said that it is complete.
    pub fn finish(self) -> Patterns {
        self.table
    }

    pub fn memory(&self) -> u64 {
        let lists = self.goals.capacity() * size_of::<Group>() + self.queue.capacity() * size_of::<Waiting>();
        self.table.memory() + lists as u64
    }
}
