//! Fills each table by breadth-first search from the goal, over the cells of one group's tiles and
//! the region that the blank can roam without moving one of them. Several blanks are taken to be
//! wherever they are needed.

use super::PatternTables;
use super::groups::Groups;
use crate::puzzle::{Cell, Cells, Tiles};
use std::collections::VecDeque;

/// About a fifth of a millisecond.
const PATTERNS_PER_TURN: usize = 2048;
/// More than the queue ever holds.
const QUEUE: usize = 1 << 18;

#[derive(Clone, Copy)]
struct Pattern {
    index: u32,
    moves: u8,
    /// The cells that a tile of the group can move to.
    region: Cells,
}

pub struct PatternBuilder {
    puzzle: Tiles,
    groups: Groups,
    steps: Steps,
    has_one_blank: bool,
    /// The tables of the groups that have been begun. The last of them is being searched.
    moves: Vec<u8>,
    begun: usize,
    /// Where that table begins.
    offset: usize,
    /// For each index, a bit for each cell where the blank has been.
    seen: Vec<u64>,
    queue: VecDeque<Pattern>,
}

impl PatternBuilder {
    pub fn new(puzzle: &Tiles) -> Self {
        Self {
            puzzle: puzzle.clone(),
            groups: Groups::of(puzzle),
            steps: Steps::on(puzzle),
            has_one_blank: puzzle.goal_blanks().size() == 1,
            moves: Vec::new(),
            begun: 0,
            offset: 0,
            seen: Vec::new(),
            queue: VecDeque::new(),
        }
    }

    /// The entries of all the tables, each of which takes a byte.
    pub fn entries(&self) -> u64 {
        self.groups.homes.iter().map(|&group| self.groups.entries(group) as u64).sum()
    }

    /// The most memory that building takes, the tables included.
    pub fn memory(&self) -> u64 {
        let seen =
            self.groups.homes.first().map_or(0, |&largest| self.seen_words(largest) * size_of::<u64>());
        self.entries() + (seen + QUEUE * size_of::<Pattern>()) as u64
    }

    /// Does a little of the work, and gives the tables once it is all done.
    pub fn advance(&mut self) -> Option<PatternTables> {
        if self.queue.is_empty() {
            let Some(&group) = self.groups.homes.get(self.begun) else {
                return Some(PatternTables::new(&self.puzzle, &self.groups, std::mem::take(&mut self.moves)));
            };
            self.begin_group(group);
        }
        for _ in 0..PATTERNS_PER_TURN {
            let pattern = self.queue.pop_front()?;
            self.expand(pattern);
        }
        None
    }

    fn seen_words(&self, group: Cells) -> usize {
        (self.groups.entries(group) << self.groups.bits).div_ceil(64)
    }

    fn begin_group(&mut self, group: Cells) {
        self.begun += 1;
        self.offset = self.moves.len();
        self.moves.reserve_exact(self.entries() as usize - self.offset);
        self.moves.resize(self.offset + self.groups.entries(group), 0);
        self.seen.clear();
        self.seen.resize(self.seen_words(group), 0);
        let index = group.zip(0..).map(|(cell, rank)| u32::from(cell) << (self.groups.bits * rank)).sum();
        self.reach(index, self.puzzle.goal_blanks(), self.steps.floor - group, 0);
    }

    fn expand(&mut self, Pattern { index, moves, region }: Pattern) {
        let bits = self.groups.bits;
        let shifts = (0..self.groups.homes[self.begun - 1].size()).map(|rank| rank * bits);
        let cell = |shift: u32| (index >> shift & ((1 << bits) - 1)) as Cell;
        let free = self.steps.floor - shifts.clone().map(cell).collect();
        for shift in shifts {
            let from = cell(shift);
            for to in self.steps.beside(Cells::only(from)) & region {
                let next = index ^ u32::from(from ^ to) << shift;
                if !self.seen(next).has(from) {
                    let free = (free | Cells::only(from)) - Cells::only(to);
                    self.reach(next, Cells::only(from), free, moves.saturating_add(1));
                }
            }
        }
    }

    /// The word of `seen` that holds an index's bits, and where they begin in it.
    #[inline]
    fn seen_place(&self, index: u32) -> (usize, u32) {
        let first_bit = index << self.groups.bits;
        (first_bit as usize / 64, first_bit % 64)
    }

    #[inline(always)]
    fn seen(&self, index: u32) -> Cells {
        let (word, shift) = self.seen_place(index);
        Cells(self.seen[word] >> shift) & self.steps.floor
    }

    #[inline(always)]
    fn reach(&mut self, index: u32, blank: Cells, free: Cells, moves: u8) {
        // The first region to arrive is the nearest.
        if self.seen(index).is_empty() {
            self.moves[self.offset + index as usize] = moves;
        }
        let region = if self.has_one_blank { self.steps.flood(blank, free) } else { free };
        let (word, shift) = self.seen_place(index);
        self.seen[word] |= region.0 << shift;
        self.queue.push_back(Pattern { index, moves, region });
    }
}

/// Stepping from many cells at once, by shifting their bits.
struct Steps {
    floor: Cells,
    columns: u8,
    /// They stop a step from wrapping round a row's end.
    not_leftmost: u64,
    not_rightmost: u64,
}

impl Steps {
    fn on(puzzle: &Tiles) -> Self {
        let grid = puzzle.rules().grid();
        let floor = grid.floor();
        let columns = grid.columns();
        let outside = |column| floor.filter(|cell| cell % columns != column).collect::<Cells>().0;
        Self { floor, columns, not_leftmost: outside(0), not_rightmost: outside(columns - 1) }
    }

    /// It may hold cells past the last row.
    #[inline]
    fn beside(&self, Cells(cells): Cells) -> Cells {
        let vertical = cells << self.columns | cells >> self.columns;
        Cells(vertical | (cells & self.not_rightmost) << 1 | (cells & self.not_leftmost) >> 1)
    }

    #[inline]
    fn flood(&self, mut region: Cells, free: Cells) -> Cells {
        loop {
            let grown = region | self.beside(region) & free;
            if grown == region {
                return region;
            }
            region = grown;
        }
    }
}
