//! The positions that a search has seen, numbered in the order they were added.
//!
//! Entries lie in pages and their index is split into shards, so growing never copies more than a
//! small part: there is no long pause, and no doubling past a memory limit.

use super::{Side, Space, Visit};
use hashbrown::{HashTable, hash_table::Entry};

pub type Node = u32;

const PAGE: usize = 1 << 14;
const SHARDS: usize = 256;
const CLOSED: u64 = 1 << 31;

/// Each entry is a key and then one word: the parent in the high half, the closed bit, and g.
struct Arena {
    pages: Vec<Vec<u64>>,
    width: usize,
    len: Node,
}

impl Arena {
    #[inline]
    fn entry(&self, node: Node) -> &[u64] {
        let stride = self.width + 1;
        &self.pages[node as usize / PAGE][node as usize % PAGE * stride..][..stride]
    }

    #[inline]
    fn key(&self, node: Node) -> &[u64] {
        &self.entry(node)[..self.width]
    }

    #[inline]
    fn link(&self, node: Node) -> u64 {
        self.entry(node)[self.width]
    }

    #[inline]
    fn push(&mut self, key: &[u64], parent: Node, g: u32) -> Node {
        let (node, page) = (self.len, self.len as usize / PAGE);
        if page == self.pages.len() {
            self.pages.push(Vec::with_capacity(PAGE * (self.width + 1)));
        }
        self.pages[page].extend(key.iter().copied().chain([u64::from(parent) << 32 | u64::from(g)]));
        self.len += 1;
        node
    }
}

#[inline]
pub(super) fn hash(key: &[u64]) -> u64 {
    let mix = |value: u64| (value ^ value >> 32).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let mixed = mix(key.iter().fold(0, |hash, word| mix(hash ^ word)));
    mixed ^ mixed >> 32
}

/// A table uses the lowest and highest bits of a hash, so the shard comes from the middle.
#[inline]
fn shard(hash: u64) -> usize {
    (hash >> 40) as usize % SHARDS
}

pub struct Nodes {
    arena: Arena,
    shards: Vec<HashTable<Node>>,
}

impl Nodes {
    /// A store whose node 0 is this root.
    pub fn new(root: &[u64]) -> Self {
        // The first page starts empty and grows, since most searches are small.
        let arena = Arena { pages: vec![Vec::new()], width: root.len(), len: 0 };
        let mut nodes = Self { arena, shards: vec![HashTable::new(); SHARDS] };
        nodes.add(root, 0, 0);
        nodes
    }

    pub fn count(&self) -> Node {
        self.arena.len
    }

    #[inline]
    pub fn find(&self, key: &[u64]) -> Option<Node> {
        let hash = hash(key);
        self.shards[shard(hash)].find(hash, |&node| self.arena.key(node).iter().eq(key)).copied()
    }

    /// Adds a position, unless it is known.
    #[inline]
    pub fn add(&mut self, key: &[u64], parent: Node, g: u32) -> Option<Node> {
        match entry(&mut self.shards, &self.arena, key) {
            Entry::Occupied(_) => None,
            Entry::Vacant(slot) => Some(*slot.insert(self.arena.push(key, parent, g)).get()),
        }
    }

    /// Adds a position as new. An older node for it keeps its path, but is no longer found.
    pub fn replace(&mut self, key: &[u64], parent: Node, g: u32) -> Node {
        let slot = entry(&mut self.shards, &self.arena, key);
        *slot.insert(self.arena.push(key, parent, g)).get()
    }

    #[inline]
    pub fn g(&self, node: Node) -> u32 {
        (self.arena.link(node) & (CLOSED - 1)) as u32
    }

    pub fn is_closed(&self, node: Node) -> bool {
        self.arena.link(node) & CLOSED != 0
    }

    pub fn close(&mut self, node: Node) {
        let (node, width) = (node as usize, self.arena.width);
        self.arena.pages[node / PAGE][node % PAGE * (width + 1) + width] |= CLOSED;
    }

    #[inline]
    pub fn state<S: Space>(&self, space: &S, node: Node) -> S::State {
        space.unpack(self.arena.key(node))
    }

    /// A node's parent and the move from it, which is not stored but found again.
    fn parent<S: Space>(&self, space: &S, node: Node) -> Option<(Node, S::Move)> {
        let parent = (node != 0).then(|| (self.arena.link(node) >> 32) as Node)?;
        let (from, mut moves) = (self.state(space, parent), Vec::new());
        space.moves(&from, &mut moves);
        let by = moves.into_iter().find(|&by| space.key(&space.apply(&from, by)) == self.arena.key(node))?;
        Some((parent, by))
    }

    /// The moves from the root to a node.
    pub fn path<S: Space>(&self, space: &S, node: Node) -> Vec<S::Move> {
        let links = std::iter::successors(self.parent(space, node), |link| self.parent(space, link.0));
        let mut moves: Vec<_> = links.map(|link| link.1).collect();
        moves.reverse();
        moves
    }

    pub fn visit<S: Space>(&self, space: &S, node: Node, side: Side) -> Visit<S> {
        let parent = self.parent(space, node).map(|(parent, by)| (parent.into(), by));
        Visit { node: node.into(), parent, state: self.state(space, node), g: self.g(node), h: 0, side }
    }

    pub fn memory(&self) -> u64 {
        let pages = self.arena.pages.iter().map(|page| page.capacity() as u64 * 8);
        pages.chain(self.shards.iter().map(|shard| shard.allocation_size() as u64)).sum()
    }
}

#[inline]
fn entry<'a>(shards: &'a mut [HashTable<Node>], arena: &Arena, key: &[u64]) -> Entry<'a, Node> {
    let wanted = hash(key);
    shards[shard(wanted)].entry(wanted, |&node| arena.key(node).iter().eq(key), |&node| hash(arena.key(node)))
}
