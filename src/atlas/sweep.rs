//! Breadth-first search over whole bitsets, with no queue, for two labels and one blank.
//!
//! Two planes hold each distance modulo 3. Of a bitset's three newest layers, and likewise of every
//! three before them, `newer` holds the newest two and `older` the oldest two. So `newer` includes
//! the frontier, and the rest of it does no harm: its neighbours are known already. A layer reads
//! only `newer` and writes only `older`, and then the two change places.

use super::Table;
use super::block::{self, BLOCK_BITS, Block, EMPTY, Shuffle};
use super::numbering::{Numbering, Place};
use super::samples::{KEPT, Samples};
use crate::puzzle::{Board, Position};
use fastrand::Rng;
use wide::u64x2;

const BLOCKS_A_TURN: usize = 256;
/// Blocks done in a row, which lets the processor fetch ahead.
const RUN: usize = 16;
/// The layers whose samples an estimate of memory allows for.
const USUAL_LAYERS: u64 = 128;

/// The positions with the blank on one cell.
struct Bitset {
    newer: Vec<Block>,
    older: Vec<Block>,
    /// For each block, one more than the last layer that added to it; 0 while it is empty.
    touched: Vec<u32>,
    /// The last layer that the planes were turned for.
    layer: u32,
    /// On a bipartite graph, the parity of all its distances.
    parity: Option<u32>,
    moves: Vec<(usize, Shuffle)>,
}

impl Bitset {
    fn takes_part(&self, layer: u32) -> bool {
        self.parity.is_none_or(|parity| parity == layer % 2)
    }
}

pub struct Sweep {
    numbering: Numbering,
    bitsets: Vec<Bitset>,
    /// The number of blocks in a plane of one bitset.
    blocks: usize,
    /// How many runs of the current layer are done.
    next: usize,
    /// The samples of each finished layer.
    samples: Vec<Vec<Place>>,
    current: Samples,
    positions: u64,
    rng: Rng,
}

impl Sweep {
    pub fn new(numbering: Numbering) -> Self {
        Self {
            blocks: Self::blocks(&numbering),
            samples: vec![vec![numbering.goal]],
            numbering,
            bitsets: Vec::new(),
            next: 0,
            current: Samples::default(),
            positions: 1,
            rng: Rng::with_seed(0),
        }
    }

    fn blocks(numbering: &Numbering) -> usize {
        1 << numbering.index_bits().saturating_sub(BLOCK_BITS)
    }

    pub fn plane_bytes(numbering: &Numbering) -> u64 {
        (2 * numbering.cells.len() * Self::blocks(numbering) * size_of::<Block>()) as u64
    }

    pub fn bytes(numbering: &Numbering) -> u64 {
        Self::plane_bytes(numbering) + USUAL_LAYERS * u64::from(KEPT) * size_of::<Place>() as u64
    }

    /// Clears a little more memory, and returns whether there was any left to clear.
    fn allocate(&mut self) -> bool {
        let slot = self.bitsets.len();
        let blocks = self.blocks;
        if let Some(bitset) = self.bitsets.last_mut().filter(|bitset| bitset.newer.len() < blocks) {
            let length = blocks.min(bitset.newer.len() + BLOCKS_A_TURN / 4);
            bitset.newer.resize(length, EMPTY);
            bitset.older.resize(length, EMPTY);
            if length == blocks && slot - 1 == self.numbering.goal.blank() {
                let index = self.numbering.goal.index() as usize;
                let mut words = [0; 2];
                words[index / 64 % 2] = 1 << (index % 64);
                bitset.newer[index >> BLOCK_BITS][index / 128 % 256] = u64x2::from_array(words);
                bitset.touched[index >> BLOCK_BITS] = 1;
            }
            return true;
        }
        let Some(&cell) = self.numbering.cells.get(slot) else { return false };
        self.bitsets.push(Bitset {
            newer: Vec::with_capacity(blocks),
            older: Vec::with_capacity(blocks),
            touched: vec![0; blocks],
            layer: 0,
            parity: self.numbering.odd_side.map(|side| side.has(cell).into()),
            moves: self.numbering.moves_into(slot).collect(),
        });
        true
    }

    /// Adds a layer to one block of one bitset.
    fn extend(&mut self, slot: usize, number: usize, layer: u32, reached: &mut Block) {
        let mut any = false;
        for (from, shuffle) in &self.bitsets[slot].moves {
            let Bitset { newer, touched, .. } = &self.bitsets[*from];
            let (whole, other) = shuffle.source(number);
            if touched[other] < layer && (whole || touched[number] < layer) {
                continue;
            }
            match (whole, any) {
                (true, false) => *reached = newer[other],
                (true, true) => block::add(reached, &newer[other]),
                (false, _) => {
                    if !any {
                        reached.fill(u64x2::ZERO);
                    }
                    shuffle.gather(reached, number, &newer[number], &newer[other]);
                }
            }
            any = true;
        }
        let blocks = (self.blocks * self.bitsets.len()) as u32;
        let Bitset { newer, older, touched, .. } = &mut self.bitsets[slot];
        if any {
            let count = block::commit(reached, &newer[number], &mut older[number]);
            if count > 0 {
                touched[number] = layer + 1;
                self.positions += u64::from(count);
                self.current.add(reached, count, slot, number, blocks, &mut self.rng);
            }
        } else if touched[number] > 0 {
            block::age(&newer[number], &mut older[number]);
        }
    }
}

impl Table for Sweep {
    fn advance(&mut self, _: &Board, layers: &mut Vec<u64>) -> bool {
        if self.allocate() {
            return false;
        }
        let layer = layers.len() as u32;
        let mut reached = EMPTY;
        let mut work = 0;
        // Every bitset does a run before any does the next, so shared sources are still in the cache.
        let run = RUN.min(self.blocks);
        let bitsets = self.bitsets.len();
        while self.next < self.blocks / run * bitsets {
            if work >= BLOCKS_A_TURN {
                return false;
            }
            let slot = self.next % bitsets;
            let first = self.next / bitsets * run;
            if self.bitsets[slot].takes_part(layer) {
                for number in first..first + run {
                    self.extend(slot, number, layer, &mut reached);
                }
                work += run;
            }
            self.next += 1;
        }
        self.next = 0;
        for bitset in self.bitsets.iter_mut().filter(|bitset| bitset.takes_part(layer)) {
            std::mem::swap(&mut bitset.newer, &mut bitset.older);
            bitset.layer = layer;
        }
        let Samples { mut places, count, .. } = std::mem::take(&mut self.current);
        if count > 0 {
            places.shrink_to_fit();
            self.samples.push(places);
            layers.push(count.into());
        }
        count == 0
    }

    fn memory(&self) -> u64 {
        let samples: usize = self.samples.iter().map(Vec::len).sum();
        (2 * self.bitsets.len() * self.blocks * size_of::<Block>() + samples * size_of::<Place>()) as u64
    }

    fn positions(&self) -> u64 {
        self.positions
    }

    fn phase(&self, puzzle: &Board, position: &Position) -> Option<u8> {
        let place = self.numbering.place(puzzle.rules(), position)?;
        let bitset = &self.bitsets[place.blank()];
        let index = place.index();
        let holds = |plane: &[Block]| {
            block::word(&plane[index as usize >> BLOCK_BITS], index / 64) >> (index % 64) & 1
        };
        let age = match (holds(&bitset.newer), holds(&bitset.older)) {
            (0, 0) => return None,
            (_, 0) => 0,
            (0, _) => 2,
            _ => 1,
        };
        let layers_apart = if bitset.parity.is_some() { 2 } else { 1 };
        Some(((bitset.layer + 6 - age * layers_apart) % 3) as u8)
    }

    fn sample(&self, puzzle: &Board, nearer: &[u64], _: u64, rng: &mut Rng) -> Position {
        let places = &self.samples[nearer.len()];
        self.numbering.position(puzzle.rules(), places[rng.u32(..places.len() as u32) as usize])
    }
}
