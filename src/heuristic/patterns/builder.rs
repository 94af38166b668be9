//! Fills each table by breadth-first search from the goal, over the places of one group's tiles and
//! the region that the blank can roam without moving one of them.

use super::groups::{BITS, GROUP_SIZE, GROUPS, SIDE, SmallTiles, TileGroups};
use crate::puzzle::Cells;
use std::collections::VecDeque;

/// About a fifth of a millisecond.
const PATTERNS_PER_TURN: usize = 2048;
/// More than the queue of a full group ever holds.
const QUEUE: usize = 1 << 18;

/// For each group, its fewest moves home, indexed by its tiles' places.
#[derive(Default)]
pub struct PatternTables([Vec<u8>; GROUPS]);

impl PatternTables {
    pub fn memory(&self) -> u64 {
        self.0.iter().map(|table| table.len() as u64).sum()
    }

    #[inline]
    pub(super) fn moves(&self, group: usize, index: u32) -> u8 {
        self.0[group][index as usize]
    }
}

#[derive(Clone, Copy)]
struct Pattern {
    index: u32,
    region: u16,
    moves: u8,
}

pub struct PatternBuilder {
    tiles: TileGroups,
    tables: PatternTables,
    /// How many groups have been begun. The last of them is being searched.
    begun: usize,
    /// For each index, the places where the blank has been.
    seen: Vec<u16>,
    queue: VecDeque<Pattern>,
}

impl PatternBuilder {
    /// The most memory that building takes, the tables included.
    pub const BYTES: u64 =
        (((GROUPS + size_of::<u16>()) << (BITS as usize * GROUP_SIZE)) + QUEUE * size_of::<Pattern>()) as u64;

    pub fn new(puzzle: &SmallTiles) -> Self {
        let (tables, seen, queue) = Default::default();
        Self { tiles: TileGroups::of(puzzle), tables, begun: 0, seen, queue }
    }

    /// Does a little of the work, and gives the tables once it is all done.
    pub fn advance(&mut self) -> Option<PatternTables> {
        if self.queue.is_empty() {
            if self.begun == GROUPS {
                return Some(std::mem::take(&mut self.tables));
            }
            self.begin_group();
        }
        for _ in 0..PATTERNS_PER_TURN {
            let pattern = self.queue.pop_front()?;
            self.expand(pattern);
        }
        None
    }

    fn begin_group(&mut self) {
        let group = self.tiles.groups[self.begun];
        let entries = 1 << (BITS * group.size());
        self.tables.0[self.begun] = vec![0; entries];
        self.seen.clear();
        self.seen.resize(entries, 0);
        self.begun += 1;
        let index = group.zip(0..).map(|(place, rank)| u32::from(place) << (BITS * rank)).sum();
        self.reach(index, 1 << self.tiles.blank, (self.tiles.floor - group).0 as u16, 0);
    }

    fn expand(&mut self, Pattern { index, region, moves }: Pattern) {
        let shifts = (0..self.tiles.groups[self.begun - 1].size()).map(|rank| rank * BITS);
        let place = |shift: u32| index >> shift & ((1 << BITS) - 1);
        let free = shifts.clone().fold(self.tiles.floor.0 as u16, |free, shift| free ^ 1 << place(shift));
        for shift in shifts {
            let from = place(shift);
            for to in Cells(u64::from(beside(1 << from) & region)) {
                let next = index ^ (from ^ u32::from(to)) << shift;
                if self.seen[next as usize] >> from & 1 == 0 {
                    self.reach(next, 1 << from, free ^ 1 << from ^ 1 << to, moves + 1);
                }
            }
        }
    }

    #[inline]
    fn reach(&mut self, index: u32, blank: u16, free: u16, moves: u8) {
        let (seen, region) = (&mut self.seen[index as usize], flood(blank, free));
        // The first region to arrive is the nearest.
        if *seen == 0 {
            self.tables.0[self.begun - 1][index as usize] = moves;
        }
        *seen |= region;
        self.queue.push_back(Pattern { index, region, moves });
    }
}

/// The places one step from any of these. The masks stop a step from wrapping round a row's end.
#[inline]
fn beside(places: u16) -> u16 {
    places << SIDE | places >> SIDE | (places & 0x7777) << 1 | (places & 0xeeee) >> 1
}

#[inline]
fn flood(mut region: u16, free: u16) -> u16 {
    loop {
        let grown = region | beside(region) & free;
        if grown == region {
            return region;
        }
        region = grown;
    }
}
