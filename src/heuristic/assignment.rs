//! The cheapest way to give each goal cell of one label a piece of its own: the assignment problem.
//!
//! Each goal has a price. The invariant is that every paired piece has a goal that is cheapest for
//! it, counting distance minus price. When all are paired like that, no other pairing costs less.

use crate::puzzle::{Cell, Cells, Label, MAX_CELLS, Rules, UNREACHABLE};
use wide::i32x4;

/// Dearer than any whole pairing that stays within regions.
pub const BARRED: i32 = 10_000;

// A chain is one number: its cost, then a bit that is clear if it ends in a free slot, then that
// slot, then the round in which it was found. So one `min` takes the cheapest, on a tie one that
// ends the search, and otherwise the one found first.
const COST: i32 = 14;
const TAKEN: i32 = 1 << 13;
const SLOT: i32 = 7;

/// Four goal cells' part of a pairing. The goal cells are its slots, in reading order.
#[derive(Clone, Copy, Default)]
pub struct Quad {
    /// Shifted as a chain's cost is, plus `TAKEN` while the slot is free.
    prices: [i32; 4],
    pieces: [Cell; 4],
}

pub struct Assignment {
    goals: usize,
    quads: usize,
    /// For each cell, the chain of one link to each slot, before prices.
    links: Vec<[i32; 4]>,
    /// Scratch for [`Self::place`]: the best chain to each slot, a mask over the slots that have been
    /// passed, and the slot that each round passed.
    chains: [[i32; 4]; MAX_CELLS / 4],
    passed: [[i32; 4]; MAX_CELLS / 4],
    rounds: [u8; MAX_CELLS + 1],
}

impl Assignment {
    pub fn new(rules: &Rules, label: Label, goal_cells: Cells) -> Self {
        Self::with_spares(rules, &|cells| rules.distances_from_any(label, cells), goal_cells, 0, Cells::NONE)
    }

    /// After the goal cells come `spares` more slots, each of which any of the `spare_places` will do for.
    /// `distances` gives each cell's distance to the nearest of some cells.
    pub fn with_spares(
        rules: &Rules,
        distances: &dyn Fn(Cells) -> [u8; MAX_CELLS],
        goal_cells: Cells,
        spares: u32,
        spare_places: Cells,
    ) -> Self {
        let goals = (goal_cells.size() + spares) as usize;
        let places = goal_cells.map(Cells::only).chain(std::iter::repeat(spare_places));
        let to_slots: Vec<_> = places.take(goals).map(distances).collect();
        let cost = |cell: usize, slot: usize| match to_slots[slot][cell] {
            UNREACHABLE => BARRED,
            moves => moves.into(),
        };
        Self::of_costs(rules.grid().area().into(), goals, cost)
    }

    /// For pieces on cells that are numbered below `area`. No cost may be above [`BARRED`].
    pub fn of_costs(area: usize, goals: usize, cost: impl Fn(usize, usize) -> i32) -> Self {
        let quads = goals.div_ceil(4);
        // The slots that fill out the last quad are too dear ever to be reached.
        let mut links = vec![[(4 * BARRED) << COST; 4]; quads * area];
        for slot in 0..goals {
            for cell in 0..area {
                links[cell * quads + slot / 4][slot % 4] =
                    cost(cell, slot) << COST | TAKEN | (slot as i32) << SLOT;
            }
        }
        let scratch = [[0; 4]; MAX_CELLS / 4];
        Self { goals, quads, links, chains: scratch, passed: scratch, rounds: [0; MAX_CELLS + 1] }
    }

    /// The piece for each goal in turn, in a cheapest pairing of fewer than 64 pieces with as many goals.
    pub fn pair(count: usize, cost: impl Fn(usize, usize) -> i32) -> Vec<usize> {
        Self::of_costs(count, count, cost)
            .pieces(Cells((1 << count) - 1))
            .into_iter()
            .map(usize::from)
            .collect()
    }

    /// Gives one cell the costs that a cell of `source` has. The two must have as many goals.
    ///
    /// A pairing names only the first 64 cells, so this is how pieces on a larger floor are paired.
    #[inline]
    pub fn copy_costs(&mut self, cell: Cell, source: &Self, source_cell: usize) {
        let links = &source.links[source_cell * self.quads..][..self.quads];
        self.links[usize::from(cell) * self.quads..][..self.quads].copy_from_slice(links);
    }

    pub fn memory(&self) -> u64 {
        size_of_val(self.links.as_slice()) as u64
    }

    /// The length of a pairing.
    pub fn quads(&self) -> usize {
        self.quads
    }

    /// Pairs as many pieces as there are goals, from nothing, and gives the total.
    pub fn solve(&mut self, pieces: Cells, pairing: &mut [Quad]) -> u32 {
        pairing.fill(Quad { prices: [TAKEN; 4], pieces: [Cell::MAX; 4] });
        pieces.map(|piece| self.place(pairing, piece)).sum::<i32>() as u32
    }

    /// The piece for each goal cell in turn, in a cheapest pairing.
    pub fn pieces(&mut self, pieces: Cells) -> Vec<Cell> {
        let mut pairing = vec![Quad::default(); self.quads];
        self.solve(pieces, &mut pairing);
        pairing.iter().flat_map(|quad| quad.pieces).take(self.goals).collect()
    }

    /// The least that a move can change the total by. With the prices left as they are, no pairing
    /// costs less than their sum and what each piece pays for its cheapest slot.
    #[inline(always)]
    pub fn least_change(&self, pairing: &[Quad], from: Cell, to: Cell) -> i32 {
        let links = |cell: Cell| &self.links[usize::from(cell) * self.quads..][..self.quads];
        let mut before = i32x4::splat(i32::MAX);
        let mut after = before;
        for ((quad, from), to) in pairing.iter().zip(links(from)).zip(links(to)) {
            before = before.min(i32x4::from(*from) - i32x4::from(quad.prices));
            after = after.min(i32x4::from(*to) - i32x4::from(quad.prices));
        }
        (after.reduce_min() >> COST) - (before.reduce_min() >> COST)
    }

    /// What the piece in a slot pays for it: its distance, less the price.
    #[inline(always)]
    fn paid(&self, pairing: &[Quad], slot: usize) -> i32 {
        let Quad { prices, pieces } = &pairing[slot / 4];
        let lane = slot % 4;
        (self.links[pieces[lane] as usize * self.quads + slot / 4][lane] - prices[lane]) >> COST
    }

    /// Mends a cheapest pairing after one piece has moved, and gives the change in its total.
    #[inline(always)]
    pub fn repair(&mut self, pairing: &mut [Quad], from: Cell, to: Cell) -> i32 {
        let slot =
            (0..self.goals).find(|slot| pairing[slot / 4].pieces[slot % 4] == from).unwrap_or_default();
        let was = self.paid(pairing, slot);
        pairing[slot / 4].prices[slot % 4] += TAKEN;
        self.place(pairing, to) - was
    }

    /// Extends the chains through one piece, and gives the best that ends in a slot not yet passed.
    #[inline(always)]
    fn relax(&mut self, pairing: &[Quad], piece: Cell, base: i32) -> i32 {
        let links = &self.links[piece as usize * self.quads..][..self.quads];
        let mut best = i32x4::splat(i32::MAX);
        for (((link, quad), chain), passed) in
            links.iter().zip(pairing).zip(&mut self.chains).zip(&self.passed)
        {
            let through = i32x4::from(*link) - i32x4::from(quad.prices) + i32x4::splat(base);
            let shortest = through.min(i32x4::from(*chain));
            *chain = shortest.into();
            best = best.min(shortest.max(i32x4::from(*passed)));
        }
        best.reduce_min()
    }

    /// Adds a piece by the cheapest chain of displacements that ends in a free slot, and gives its
    /// cost. This is Dijkstra's algorithm, which the invariant keeps free of negative edges.
    #[inline(always)]
    fn place(&mut self, pairing: &mut [Quad], piece: Cell) -> i32 {
        for (chain, passed) in self.chains.iter_mut().zip(&mut self.passed).take(self.quads) {
            (*chain, *passed) = ([i32::MAX; 4], [i32::MIN; 4]);
        }
        let slot_of = |chain: i32| (chain >> SLOT) as usize % MAX_CELLS;
        let mut best = self.relax(pairing, piece, 0);
        let mut round = 0;
        while best & TAKEN != 0 {
            let via = slot_of(best);
            round += 1;
            (self.rounds[round], self.passed[via / 4][via % 4]) = (via as u8, i32::MAX);
            let base = ((best >> COST) - self.paid(pairing, via)) << COST | round as i32;
            best = self.relax(pairing, pairing[via / 4].pieces[via % 4], base);
        }

        let mut slot = slot_of(best);
        let cost = best >> COST;
        pairing[slot / 4].prices[slot % 4] -= TAKEN;
        for via in self.rounds[1..=round].iter().map(|&via| via as usize) {
            pairing[via / 4].prices[via % 4] += ((self.chains[via / 4][via % 4] >> COST) - cost) << COST;
        }
        while let found @ 1.. = self.chains[slot / 4][slot % 4] & ((1 << SLOT) - 1) {
            let via = self.rounds[found as usize] as usize;
            pairing[slot / 4].pieces[slot % 4] = pairing[via / 4].pieces[via % 4];
            slot = via;
        }
        pairing[slot / 4].pieces[slot % 4] = piece;
        cost
    }
}
