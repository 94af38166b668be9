//! Finds a node by its state. The index holds only the nodes' numbers, and reads their keys from the [`Arena`].

use super::arena::Arena;
use super::{NodeId, ROOT};
use hashbrown::HashTable;
use std::collections::BTreeSet;

/// A hash table copies itself when it grows. So the index is split into this many, and each copy is small.
const SHARDS: usize = 256;

/// Stands for no node. An `Option` would double the size of the index.
const ABSENT: NodeId = NodeId::MAX;

pub enum Index {
    Hashed(Vec<HashTable<NodeId>>),
    /// An array by key, for a space with a [`super::Space::key_range`].
    Array(Vec<NodeId>),
    /// A tree search looks nothing up.
    Forgotten,
}

/// The place in the index for one state's node. A tree search's index has no places.
pub struct Slot<'a>(Option<&'a mut NodeId>);

impl Slot<'_> {
    /// The node that the state has now.
    #[inline]
    pub fn node(&self) -> Option<NodeId> {
        self.0.as_deref().copied().filter(|&id| id != ABSENT)
    }

    #[inline]
    pub fn fill(self, id: NodeId) {
        if let Some(place) = self.0 {
            *place = id;
        }
    }
}

impl Index {
    pub fn hashed() -> Self {
        Self::Hashed(vec![HashTable::new(); SHARDS])
    }

    /// Makes an index for keys that are one word, which is less than `keys`.
    pub fn array(keys: usize) -> Self {
        Self::Array(vec![ABSENT; keys])
    }

    #[inline(always)]
    pub fn find(&self, arena: &Arena, key: &[u64]) -> Option<NodeId> {
        match self {
            Self::Hashed(shards) => {
                let wanted = hash(key);
                shards[shard(wanted)].find(wanted, |&id| arena.key(id).iter().eq(key)).copied()
            }
            Self::Array(ids) => Some(ids[key[0] as usize]).filter(|&id| id != ABSENT),
            Self::Forgotten => None,
        }
    }

    /// Finds a state's slot, or makes one. If the slot has no node, the caller must fill it.
    #[inline]
    pub fn slot(&mut self, arena: &Arena, key: &[u64]) -> Slot<'_> {
        Slot(match self {
            Self::Hashed(shards) => {
                let wanted = hash(key);
                let is_wanted = |&id: &NodeId| arena.key(id).iter().eq(key);
                let entry = shards[shard(wanted)].entry(wanted, is_wanted, |&id| hash(arena.key(id)));
                Some(entry.or_insert(ABSENT).into_mut())
            }
            Self::Array(ids) => Some(&mut ids[key[0] as usize]),
            Self::Forgotten => None,
        })
    }

    /// How many different states the arena's nodes have.
    pub fn count_states(&self, arena: &Arena) -> usize {
        match self {
            Self::Hashed(shards) => shards.iter().map(HashTable::len).sum(),
            Self::Array(ids) => ids.iter().filter(|&&id| id != ABSENT).count(),
            Self::Forgotten => (ROOT..arena.count()).map(|id| arena.key(id)).collect::<BTreeSet<_>>().len(),
        }
    }

    pub fn memory(&self) -> u64 {
        match self {
            Self::Hashed(shards) => shards.iter().map(|shard| shard.allocation_size() as u64).sum(),
            Self::Array(ids) => size_of_val(ids.as_slice()) as u64,
            Self::Forgotten => 0,
        }
    }
}

/// Mixes a key's words into one. It has no random seed, so every run is the same.
#[inline]
pub fn hash(key: &[u64]) -> u64 {
    let mix = |value: u64| (value ^ value >> 32).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let mixed = mix(key.iter().fold(0, |hash, word| mix(hash ^ word)));
    mixed ^ mixed >> 32
}

/// A hash table uses the lowest and highest bits of a hash, so the shard comes from the middle.
#[inline]
fn shard(hash: u64) -> usize {
    (hash >> 40) as usize % SHARDS
}
