//! A small memory for IDA*: positions that it has expanded lately, and how deep they lay.
//!
//! A position on a shortest path is never skipped the first time that a pass reaches it at its true
//! depth, so the search stays exact. Whole keys are compared; a clash only forgets the older entry.

use crate::search::hash;

/// Clearing memory is much of what an easy board costs, so the table grows with the search.
const FEWEST_ENTRIES: u64 = 1 << 9;
const MOST_ENTRIES: u64 = 1 << 16;
/// About how many times larger a pass is than those before it.
const GROWTH: u64 = 8;

pub struct Transpositions {
    /// Each entry is a key, then the pass that wrote it (from 1) in the high half of a word, and g.
    entries: Vec<u64>,
    key_width: usize,
    /// A power of two.
    count: usize,
    pass: u64,
}

impl Transpositions {
    pub fn new(key_width: usize) -> Self {
        Self { entries: Vec::new(), key_width, count: 0, pass: 0 }
    }

    /// To be called before each pass, with the positions that those before it expanded.
    pub fn next_pass(&mut self, expanded: u64) {
        self.pass += 1;
        let wanted = (expanded * GROWTH).next_power_of_two().clamp(FEWEST_ENTRIES, MOST_ENTRIES) as usize;
        if wanted > self.count {
            self.count = wanted;
            self.entries = vec![0; wanted * (self.key_width + 1)];
        }
    }

    /// Whether searching on from here would be wasted: a shorter way here is known, or this pass
    /// has already come by one as short. If not, records this way.
    #[inline]
    pub fn repeats(&mut self, key: &[u64], g: u32) -> bool {
        let slot = hash(key) as usize & (self.count - 1);
        let (known_key, rest) = self.entries[slot * (key.len() + 1)..].split_at_mut(key.len());
        let pass = rest[0] >> 32;
        let known_g = rest[0] as u32;
        if pass != 0 && known_key.iter().eq(key) && (known_g < g || known_g == g && pass == self.pass) {
            return true;
        }
        known_key.iter_mut().zip(key).for_each(|(word, new)| *word = *new);
        rest[0] = self.pass << 32 | u64::from(g);
        false
    }

    pub fn memory(&self) -> u64 {
        size_of_val(self.entries.as_slice()) as u64
    }
}
