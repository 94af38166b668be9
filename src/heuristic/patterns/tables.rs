//! The finished tables, and looking a position up in them as it changes.

use super::groups::{Groups, mirror};
use crate::puzzle::{BoardMove, Cell, Cells, Label, MAX_CELLS, Position, Rules, Tiles};

/// As many as 63 tiles make, three to a group, rounded up to a power of two.
const MOST_GROUPS: usize = 32;

/// One way to lay the board over the tables.
struct View {
    /// The cell of the tables that each cell of the board lies on.
    cells: [Cell; MAX_CELLS],
    /// Each label's group, and the shift of its cell in that group's index.
    slots: [(u8, u8); MAX_CELLS],
}

impl View {
    fn new(puzzle: &Tiles, groups: &Groups, image: impl Fn(Cell) -> Cell) -> Self {
        let mut view = Self { cells: [0; MAX_CELLS], slots: [(0, 0); MAX_CELLS] };
        for cell in puzzle.rules().grid().floor() {
            view.cells[usize::from(cell)] = image(cell);
        }
        for (cell, label) in puzzle.rules().pieces(&puzzle.goal()) {
            for (group, mut homes) in (0..).zip(groups.homes.iter().copied()) {
                if let Some(rank) = homes.position(|home| home == image(cell)) {
                    view.slots[usize::from(label)] = (group, rank as u8 * groups.bits as u8);
                }
            }
        }
        view
    }

    /// The group whose index a move changes, and the bits that it toggles there.
    #[inline(always)]
    fn change(&self, label: Label, by: BoardMove) -> (usize, u32) {
        let (group, shift) = self.slots[usize::from(label) % MAX_CELLS];
        let cell = |cell: Cell| self.cells[usize::from(cell) % MAX_CELLS];
        (usize::from(group) % MOST_GROUPS, u32::from(cell(by.from) ^ cell(by.to)) << shift)
    }
}

/// Where a position stands in the tables, in each view.
#[derive(Clone)]
pub struct Lookup {
    indexes: [[u32; MOST_GROUPS]; 2],
}

pub struct PatternTables {
    /// Each group's fewest moves home, by its index. The larger tables come first, so each begins at
    /// a multiple of its size, and its offset is just the high bits of its indexes.
    moves: Vec<u8>,
    offsets: Vec<u32>,
    /// The board, and its mirror image if that has the same goal, else the board again.
    views: [View; 2],
}

impl PatternTables {
    pub(super) fn new(puzzle: &Tiles, groups: &Groups, moves: Vec<u8>) -> Self {
        let mut offsets = Vec::new();
        let mut offset = 0;
        for &group in &groups.homes {
            offsets.push(offset);
            offset += groups.entries(group) as u32;
        }
        let image = mirror(puzzle);
        let mirrored = |cell: Cell| image.as_ref().map_or(cell, |image| image[usize::from(cell)]);
        let views = [View::new(puzzle, groups, |cell| cell), View::new(puzzle, groups, mirrored)];
        Self { moves, offsets, views }
    }

    pub fn memory(&self) -> u64 {
        self.moves.len() as u64
    }

    /// A position's place, and the sum over the groups in each view. Either sum is a lower bound.
    pub fn look_up(&self, rules: &Rules, position: &Position) -> (Lookup, [u32; 2]) {
        let indexes = self.views.each_ref().map(|view| {
            let mut indexes = [0; MOST_GROUPS];
            indexes[..self.offsets.len()].copy_from_slice(&self.offsets);
            for (cell, label) in rules.pieces(position) {
                let (group, shift) = view.slots[usize::from(label)];
                indexes[usize::from(group)] |= u32::from(view.cells[usize::from(cell)]) << shift;
            }
            indexes
        });
        let sum = |indexes: &[u32; MOST_GROUPS]| {
            indexes[..self.offsets.len()].iter().map(|&index| self.at(index)).sum()
        };
        let sums = indexes.each_ref().map(sum);
        (Lookup { indexes }, sums)
    }

    /// Where each group's tiles stand and the moves that they need, in the view with the higher sum.
    pub fn groups(&self, rules: &Rules, position: &Position) -> Vec<(Cells, u32)> {
        let (lookup, sums) = self.look_up(rules, position);
        let view = usize::from(sums[1] > sums[0]);
        let indexes = &lookup.indexes[view][..self.offsets.len()];
        let mut groups: Vec<_> = indexes.iter().map(|&index| (Cells::NONE, self.at(index))).collect();
        for (cell, label) in rules.pieces(position) {
            let (group, _) = self.views[view].slots[usize::from(label)];
            groups[usize::from(group)].0 |= Cells::only(cell);
        }
        groups
    }

    /// What a move would make of the sums.
    #[inline(always)]
    pub fn sums_after(&self, lookup: &Lookup, sums: [u32; 2], label: Label, by: BoardMove) -> [u32; 2] {
        [self.sum_after(lookup, 0, sums[0], label, by), self.sum_after(lookup, 1, sums[1], label, by)]
    }

    #[inline(always)]
    fn sum_after(&self, lookup: &Lookup, view: usize, sum: u32, label: Label, by: BoardMove) -> u32 {
        let (group, toggled) = self.views[view].change(label, by);
        let index = lookup.indexes[view][group];
        sum - self.at(index) + self.at(index ^ toggled)
    }

    /// Makes a move, or takes the same move back.
    #[inline(always)]
    pub fn toggle(&self, lookup: &mut Lookup, label: Label, by: BoardMove) {
        for (view, indexes) in self.views.iter().zip(&mut lookup.indexes) {
            let (group, toggled) = view.change(label, by);
            indexes[group] ^= toggled;
        }
    }

    #[inline]
    fn at(&self, index: u32) -> u32 {
        self.moves[index as usize].into()
    }
}
