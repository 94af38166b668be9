//! Counts how often each move has led to each mismatch.
//!
//! In a crowd, a great many positions have the same mismatch, and differ only in how idle pieces have been
//! shuffled. The same few moves lead to all of those. A move that has seldom been possible shows that
//! something new has happened, such as that a large block has room at last.

use super::pair::PairMove;
use crate::search::{NodeTable, ROOT};

pub struct Novelty {
    /// This numbers each move and mismatch that have come together.
    events: NodeTable,
    /// These are in the order of those numbers.
    counts: Vec<u32>,
}

impl Novelty {
    pub fn new() -> Self {
        Self { events: NodeTable::new(1), counts: Vec::new() }
    }

    /// Records that a move led to a mismatch, and gives how often it had done so before.
    pub fn record(&mut self, by: PairMove, mismatch: u32) -> u32 {
        let packed_move = u32::from_le_bytes([by.boards as u8, by.label, by.by.to, 0]);
        let event = [u64::from(mismatch) << u32::BITS | u64::from(packed_move)];
        let number = self.events.find(&event).unwrap_or_else(|| {
            self.counts.push(0);
            self.events.replace(&event, ROOT, 0)
        });
        let count = &mut self.counts[number as usize];
        *count += 1;
        *count - 1
    }

    pub fn memory(&self) -> u64 {
        self.events.memory() + (self.counts.capacity() * size_of::<u32>()) as u64
    }
}
