//! How unlike the two boards of a pair are. The mismatch is 0 just when the start's board meets the goal's.
//! It steers a search, and is no lower bound.

use super::pair::{Pair, PairMove};
use crate::puzzle::{Balanced, Cell, Cells, Label, MAX_CELLS, Rules};
use crate::search::hash;

/// A piece that stands apart from its twin counts this many hops more, so that the two tend to stay together.
const APART: u32 = 3;
/// Each label weighs from 1 to this.
const MOST_WEIGHT: u64 = 3;

/// Where the pieces of one label stand on the two boards.
#[derive(Clone, Copy, Default)]
pub struct Places {
    start: Cells,
    goal: Cells,
}

impl Places {
    /// Gives the places of each label in turn.
    pub fn of(rules: &Rules, pair: &Pair) -> Vec<Self> {
        let mut places = vec![Self::default(); rules.movements().len()];
        for (cell, label) in rules.pieces(&pair.start) {
            places[usize::from(label)].start |= Cells::only(cell);
        }
        for (cell, label) in rules.pieces(&pair.goal) {
            places[usize::from(label)].goal |= Cells::only(cell);
        }
        places
    }

    fn after(mut self, by: PairMove) -> Self {
        let ends = Cells::only(by.by.from) | Cells::only(by.by.to);
        if by.boards.has_start() {
            self.start ^= ends;
        }
        if by.boards.has_goal() {
            self.goal ^= ends;
        }
        self
    }
}

/// What is known of one label.
struct Measure {
    weight: u32,
    /// The hops that a lone piece needs between any two cells.
    hops: Vec<[u8; MAX_CELLS]>,
    /// From these cells a piece covers one that an open goal needs empty.
    in_the_way: Cells,
}

impl Measure {
    fn mismatch(&self, Places { start, goal }: Places) -> u32 {
        let hops_to_nearest = |home: Cell| {
            let hops = (start - goal).map(|piece| self.hops[usize::from(home)][usize::from(piece)]);
            hops.min().map_or(0, u32::from)
        };
        let apart: u32 = (goal - start).map(|home| APART + hops_to_nearest(home)).sum();
        self.weight * (apart + (start & self.in_the_way).size())
    }
}

pub struct Mismatch {
    /// There is one for each label.
    measures: Vec<Measure>,
}

impl Mismatch {
    /// Each seed weighs the labels differently, and so leads a search another way.
    pub fn new(puzzle: &Balanced, seed: u64) -> Self {
        let rules = puzzle.rules();
        let grid = rules.grid();
        let cleared = if puzzle.has_open_goal() { puzzle.cleared() } else { Cells::NONE };
        let measure = |label: Label| {
            let covers_cleared = |&cell: &Cell| !(rules.shape(label).at(cell) & cleared).is_empty();
            Measure {
                weight: 1 + (hash(&[seed, label.into()]) % MOST_WEIGHT) as u32,
                hops: (0..grid.area())
                    .map(|cell| rules.hops(label, Cells::only(cell), grid.floor()))
                    .collect(),
                in_the_way: rules.places(label).filter(covers_cleared).collect(),
            }
        };
        Self { measures: rules.labels().map(measure).collect() }
    }

    pub fn of(&self, places: &[Places]) -> u32 {
        self.measures.iter().zip(places).map(|(measure, &places)| measure.mismatch(places)).sum()
    }

    /// Gives the mismatch after a move, from the mismatch and the places before it.
    pub fn after(&self, mismatch: u32, places: &[Places], by: PairMove) -> u32 {
        let measure = &self.measures[usize::from(by.label)];
        let before = places[usize::from(by.label)];
        mismatch - measure.mismatch(before) + measure.mismatch(before.after(by))
    }

    pub fn memory(&self) -> u64 {
        self.measures.iter().map(|measure| size_of_val(&measure.hops[..]) as u64).sum()
    }
}
