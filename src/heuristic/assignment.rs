//! The cheapest way to give each goal cell of one label a piece of its own: the assignment problem.
//!
//! Each goal has a price. The invariant is that every paired piece has a goal that is cheapest for
//! it, counting distance minus price. When all are paired like that, no other pairing costs less.

use crate::puzzle::{Cell, Cells, Label, MAX_CELLS, Rules, UNREACHABLE};

/// Dearer than any whole pairing that stays within regions.
const BARRED: i32 = 10_000;

/// A goal cell's part of a pairing.
#[derive(Clone, Copy, Default)]
pub struct Slot {
    pub piece: Cell,
    price: i32,
}

pub struct Assignment {
    goals: usize,
    /// `costs[cell * goals + slot]`: the moves from a cell to a slot's goal. Slots are in reading order.
    costs: Vec<i32>,
    /// Scratch for [`Self::place`]: the cheapest chain to each slot, and the slot before it in that chain.
    reach: [i32; MAX_CELLS],
    before: [Option<u8>; MAX_CELLS],
}

impl Assignment {
    pub fn new(rules: &Rules, label: Label, goal_cells: Cells) -> Self {
        let (goals, area) = (goal_cells.size() as usize, rules.grid.area() as usize);
        let mut costs = vec![BARRED; goals * area];
        for (slot, goal) in goal_cells.enumerate() {
            for (cell, &moves) in rules.distances(label, goal)[..area].iter().enumerate() {
                if moves != UNREACHABLE {
                    costs[cell * goals + slot] = moves.into();
                }
            }
        }
        Self { goals, costs, reach: [0; MAX_CELLS], before: [None; MAX_CELLS] }
    }

    pub fn goals(&self) -> usize {
        self.goals
    }

    /// Pairs as many pieces as there are goals, from nothing.
    pub fn solve(&mut self, pieces: Cells) -> Vec<Slot> {
        let mut slots = vec![Slot::default(); self.goals];
        let mut free: Cells = (0..self.goals as u8).collect();
        for piece in pieces {
            free = free - Cells::only(self.place(&mut slots, free, piece).0);
        }
        slots
    }

    pub fn total(&self, slots: &[Slot]) -> u32 {
        let cost = |(index, slot): (usize, &Slot)| self.costs[slot.piece as usize * self.goals + index];
        slots.iter().enumerate().map(cost).sum::<i32>() as u32
    }

    /// Mends a cheapest pairing after one piece has moved, and gives the change in its total.
    #[inline]
    pub fn repair(&mut self, slots: &mut [Slot], from: Cell, to: Cell) -> i32 {
        let index = slots.iter().position(|slot| slot.piece == from).unwrap_or_default();
        let was = self.costs[from as usize * self.goals + index] - slots[index].price;
        self.place(slots, Cells::only(index as u8), to).1 - was
    }

    /// Adds a piece by the cheapest chain of displacements that ends in a free slot: Dijkstra's
    /// algorithm, which the invariant keeps free of negative edges. Gives that slot and the chain's cost.
    #[inline]
    fn place(&mut self, slots: &mut [Slot], free: Cells, piece: Cell) -> (u8, i32) {
        let Self { goals, costs, reach, before } = self;
        let (reach, before, slots) = (&mut reach[..*goals], &mut before[..*goals], &mut slots[..*goals]);
        let row = |cell: Cell| &costs[cell as usize * *goals..][..*goals];
        // Ordering by this one number takes the least cost, and on a tie a free slot, which ends the chain.
        let rank =
            |cost: i32, index: usize| cost << 7 | i32::from(!free.has(index as u8)) << 6 | index as i32;

        let mut best = i32::MAX;
        for (index, cost) in row(piece).iter().enumerate() {
            (reach[index], before[index]) = (cost - slots[index].price, None);
            best = best.min(rank(reach[index], index));
        }
        let (all, mut passed) = (Cells(u64::MAX >> (64 - *goals)), Cells::NONE);
        while best & 64 != 0 {
            let via = (best & 63) as usize;
            passed |= Cells::only(via as u8);
            let displaced = row(slots[via].piece);
            let base = reach[via] - (displaced[via] - slots[via].price);
            best = i32::MAX;
            for index in (all - passed).map(usize::from) {
                let cost = base + displaced[index] - slots[index].price;
                before[index] = if cost < reach[index] { Some(via as u8) } else { before[index] };
                reach[index] = reach[index].min(cost);
                best = best.min(rank(reach[index], index));
            }
        }

        let (end, cost) = ((best & 63) as usize, best >> 7);
        for index in passed.map(usize::from) {
            slots[index].price += reach[index] - cost;
        }
        let mut index = end;
        while let Some(previous) = before[index] {
            slots[index].piece = slots[previous as usize].piece;
            index = previous as usize;
        }
        slots[index].piece = piece;
        (end as u8, cost)
    }
}
