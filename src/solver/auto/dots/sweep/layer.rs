//! The frontiers that are possible after some number of edges, each with the fewest steps that give it.

use super::frontier::Frontier;
use hashbrown::HashTable;

/// How a frontier came about: its parent's index in the layer before, and how often the edge between is walked.
#[derive(Clone, Copy)]
pub struct Link(u32);

impl Link {
    pub fn new(parent: usize, times: u8) -> Self {
        Self((parent as u32) << 2 | u32::from(times))
    }

    pub fn parent(self) -> usize {
        (self.0 >> 2) as usize
    }

    pub fn times(self) -> u8 {
        (self.0 & 3) as u8
    }
}

#[derive(Clone, Copy)]
pub struct Entry {
    pub frontier: Frontier,
    pub steps: u32,
    pub link: Link,
}

#[derive(Default)]
pub struct Layer {
    entries: Vec<Entry>,
    indices: HashTable<u32>,
}

impl Layer {
    /// It has all its room at once, so no slice has to rehash it.
    pub fn with_capacity(capacity: usize) -> Self {
        Self { entries: Vec::with_capacity(capacity), indices: HashTable::with_capacity(capacity) }
    }

    /// No layer of this capacity takes more bytes. A table has up to 16/7 buckets for each entry, of 5 bytes each.
    pub fn memory_for(capacity: usize) -> u64 {
        capacity as u64 * (size_of::<Entry>() as u64 + 12) + 64
    }

    pub fn memory(&self) -> u64 {
        (self.entries.capacity() * size_of::<Entry>() + self.indices.allocation_size()) as u64
    }

    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    /// Keeps an entry unless its frontier can be had in as few steps.
    #[inline]
    pub fn offer(&mut self, entry: Entry) {
        let Self { entries, indices } = self;
        let hash = entry.frontier.hash();
        match indices.find(hash, |&index| entries[index as usize].frontier == entry.frontier) {
            Some(&index) if entry.steps < entries[index as usize].steps => entries[index as usize] = entry,
            Some(_) => {}
            None => {
                indices.insert_unique(hash, entries.len() as u32, |&index| {
                    entries[index as usize].frontier.hash()
                });
                entries.push(entry);
            }
        }
    }
}
