//! A small memory for IDA*: positions that it has expanded lately, and how deep they lay.
//!
//! A position on a shortest path is never skipped the first time that a pass reaches it at its true
//! depth, so the search stays exact. Whole keys are compared; a clash only forgets the older entry.

use crate::search::hash;

const ENTRIES: usize = 1 << 15;

pub struct Transpositions {
    /// Each entry is a key, then the pass that wrote it (from 1) in the high half of a word, and g.
    entries: Vec<u64>,
    pass: u64,
}

impl Transpositions {
    pub fn new(key_width: usize) -> Self {
        Self { entries: vec![0; ENTRIES * (key_width + 1)], pass: 0 }
    }

    pub fn next_pass(&mut self) {
        self.pass += 1;
    }

    /// Whether searching on from here would be wasted: a shorter way here is known, or this pass
    /// has already come by one as short. If not, records this way.
    #[inline]
    pub fn repeats(&mut self, key: &[u64], g: u32) -> bool {
        let entry = &mut self.entries[hash(key) as usize % ENTRIES * (key.len() + 1)..][..=key.len()];
        let (pass, known) = (entry[key.len()] >> 32, entry[key.len()] as u32);
        if pass != 0 && entry[..key.len()].iter().eq(key) && (known < g || known == g && pass == self.pass) {
            return true;
        }
        entry.iter_mut().zip(key).for_each(|(word, new)| *word = *new);
        entry[key.len()] = self.pass << 32 | u64::from(g);
        false
    }

    pub fn memory(&self) -> u64 {
        size_of_val(self.entries.as_slice()) as u64
    }
}
