//! The visited set of a search: every node that it has made, found by number or by state.
//!
//! Entries lie in pages and their index is split into shards, so growing never copies more than a
//! small part: there is no long pause, and no doubling past a memory limit.

use super::cliques::ExpandedCliques;
use super::{Cost, Fate, Node, NodeId, Observer, Problem, ROOT, Side, Space, Stored};
use hashbrown::HashTable;
use std::collections::BTreeSet;

/// Nodes to a page.
const PAGE: usize = 1 << 14;
const SHARDS: usize = 256;
/// The bit of a link that marks its node as closed. Those below it hold g.
const CLOSED: u64 = 1 << 31;

/// In an array of nodes by key, a key that has none.
const ABSENT: NodeId = NodeId::MAX;

/// How a node is found by its state.
enum Index {
    Hashed(Vec<HashTable<NodeId>>),
    /// An array by key, for a space with a [`Space::key_range`].
    Array(Vec<NodeId>),
    Forgotten,
}

pub struct NodeTable {
    arena: Arena,
    index: Index,
    cliques: ExpandedCliques,
}

impl NodeTable {
    /// A table for keys of this many words.
    pub fn new(key_width: usize) -> Self {
        Self::with_index(key_width, Index::Hashed(vec![HashTable::new(); SHARDS]))
    }

    /// A table for the states of a space, of which this is one.
    pub fn for_space<S: Space>(space: &S, state: &S::State) -> Self {
        let table = match space.key_range() {
            Some(keys) => Self::with_index(1, Index::Array(vec![ABSENT; keys])),
            None => Self::new(space.key(state).len()),
        };
        let large_costs = space.has_large_costs().then(Vec::new);
        Self { arena: Arena { large_costs, ..table.arena }, ..table }
    }

    pub fn with_root(key: &[u64]) -> Self {
        let mut table = Self::new(key.len());
        table.insert(key, ROOT, 0);
        table
    }

    /// Makes a table whose root is a state of a space, which may allow a quicker index.
    pub fn rooted_at<S: Space>(space: &S, root: &S::State) -> Self {
        let mut table = Self::for_space(space, root);
        table.insert(space.key(root), ROOT, 0);
        table
    }

    fn with_index(key_width: usize, index: Index) -> Self {
        // The first page starts empty and grows, since most searches are small.
        let arena = Arena { pages: vec![Vec::new()], key_width, len: 0, large_costs: None };
        Self { arena, index, cliques: ExpandedCliques::default() }
    }

    /// From now on no state is found, so each gets a new node whenever it is inserted.
    pub fn forget_states(&mut self) {
        self.index = Index::Forgotten;
    }

    pub fn finds_states(&self) -> bool {
        !matches!(self.index, Index::Forgotten)
    }

    pub fn count(&self) -> u32 {
        self.arena.len
    }

    /// How many different states the nodes have.
    pub fn count_states(&self) -> u64 {
        let count = match &self.index {
            Index::Hashed(shards) => shards.iter().map(HashTable::len).sum(),
            Index::Array(ids) => ids.iter().filter(|&&id| id != ABSENT).count(),
            Index::Forgotten => (ROOT..self.count()).map(|id| self.key(id)).collect::<BTreeSet<_>>().len(),
        };
        count as u64
    }

    #[inline]
    pub fn find(&self, key: &[u64]) -> Option<NodeId> {
        match &self.index {
            Index::Hashed(shards) => {
                let hash = hash(key);
                shards[shard(hash)].find(hash, |&id| self.arena.key(id).iter().eq(key)).copied()
            }
            Index::Array(ids) => Some(ids[key[0] as usize]).filter(|&id| id != ABSENT),
            Index::Forgotten => None,
        }
    }

    /// Makes a node for a state that has none. The fate is `New` or `Seen`.
    #[inline]
    pub fn insert(&mut self, key: &[u64], parent: NodeId, g: Cost) -> Fate {
        match self.index.slot(&self.arena, key) {
            Some(&mut id) if id != ABSENT => Fate::Seen(id),
            slot => Fate::New(fill(slot, self.arena.push(key, parent, g))),
        }
    }

    /// Makes a node for a state in any case. An older one keeps its path, but is no longer found.
    #[inline]
    pub fn replace(&mut self, key: &[u64], parent: NodeId, g: Cost) -> NodeId {
        let slot = self.index.slot(&self.arena, key);
        fill(slot, self.arena.push(key, parent, g))
    }

    /// Appends the moves of a state that is being expanded at the cost `g`. If its cliques show that they
    /// all lead to states seen at no greater cost, the observer may have their number instead.
    #[inline]
    pub fn list_moves<P: Problem>(
        &mut self,
        problem: &P,
        state: &P::State,
        g: Cost,
        moves: &mut Vec<P::Move>,
        observer: &mut impl Observer<P>,
    ) {
        if let Some(cliques) = problem.cliques(state)
            && self.finds_states()
            && !self.cliques.note(&cliques, g)
            && observer.passes_over(cliques.moves)
        {
            return;
        }
        problem.moves(state, moves);
    }

    pub fn key(&self, id: NodeId) -> &[u64] {
        self.arena.key(id)
    }

    #[inline]
    pub fn state<S: Space>(&self, space: &S, id: NodeId) -> S::State {
        space.unpack(self.arena.key(id))
    }

    #[inline]
    pub fn get<S: Space>(&self, space: &S, id: NodeId) -> Stored<S> {
        Stored { id, state: self.state(space, id), g: self.g(id) }
    }

    #[inline]
    pub fn g(&self, id: NodeId) -> Cost {
        match &self.arena.large_costs {
            Some(costs) => costs[id as usize],
            None => self.depth(id).into(),
        }
    }

    /// The g of a node, in a table that counts moves.
    #[inline]
    pub fn depth(&self, id: NodeId) -> u32 {
        (self.arena.link(id) & (CLOSED - 1)) as u32
    }

    #[inline]
    pub fn is_closed(&self, id: NodeId) -> bool {
        self.arena.link(id) & CLOSED != 0
    }

    #[inline]
    pub fn close(&mut self, id: NodeId) {
        *self.arena.link_mut(id) |= CLOSED;
    }

    /// A whole node, on the start's side and with no estimate.
    pub fn node<S: Space>(&self, space: &S, id: NodeId) -> Node<S> {
        let parent = self.parent(space, id);
        Node { id, parent, state: self.state(space, id), g: self.g(id), h: 0, side: Side::Start }
    }

    /// The moves from the root to a node.
    pub fn path_to<S: Space>(&self, space: &S, mut id: NodeId) -> Vec<S::Move> {
        let mut moves = Vec::new();
        while let Some((parent, by)) = self.parent(space, id) {
            moves.push(by);
            id = parent;
        }
        moves.reverse();
        moves
    }

    /// The root has none.
    pub fn parent_id(&self, id: NodeId) -> Option<NodeId> {
        (id != ROOT).then(|| (self.arena.link(id) >> 32) as NodeId)
    }

    /// A node's parent and the move from it, which is not stored but found again.
    fn parent<S: Space>(&self, space: &S, id: NodeId) -> Option<(NodeId, S::Move)> {
        let parent = self.parent_id(id)?;
        let by = space.move_between(&self.state(space, parent), &self.state(space, id))?;
        Some((parent, by))
    }

    pub fn memory(&self) -> u64 {
        let pages = self.arena.pages.iter().map(|page| page.capacity() as u64 * 8);
        let costs = self.arena.large_costs.as_ref().map_or(0, |costs| costs.capacity() as u64 * 8);
        pages.sum::<u64>() + costs + self.index.memory() + self.cliques.memory()
    }
}

/// Each entry is a key and then one word, its link: the parent in the high half, the closed bit, and g.
struct Arena {
    pages: Vec<Vec<u64>>,
    key_width: usize,
    len: u32,
    /// The g of each node, in a space whose costs do not fit a link.
    large_costs: Option<Vec<Cost>>,
}

impl Arena {
    /// A node's page, and where its entry begins there.
    #[inline]
    fn place(&self, id: NodeId) -> (usize, usize) {
        (id as usize / PAGE, id as usize % PAGE * (self.key_width + 1))
    }

    #[inline(always)]
    fn key(&self, id: NodeId) -> &[u64] {
        let (page, offset) = self.place(id);
        &self.pages[page][offset..][..self.key_width]
    }

    #[inline]
    fn link(&self, id: NodeId) -> u64 {
        let (page, offset) = self.place(id);
        self.pages[page][offset + self.key_width]
    }

    fn link_mut(&mut self, id: NodeId) -> &mut u64 {
        let (page, offset) = self.place(id);
        &mut self.pages[page][offset + self.key_width]
    }

    #[inline]
    fn push(&mut self, key: &[u64], parent: NodeId, g: Cost) -> NodeId {
        let id = self.len;
        let (page, _) = self.place(id);
        if page == self.pages.len() {
            self.pages.push(Vec::with_capacity(PAGE * (self.key_width + 1)));
        }
        if let Some(costs) = &mut self.large_costs {
            costs.push(g);
        }
        let link = u64::from(parent) << 32 | g & (CLOSED - 1);
        self.pages[page].extend(key.iter().copied().chain([link]));
        self.len += 1;
        id
    }
}

#[inline]
pub fn hash(key: &[u64]) -> u64 {
    let mix = |value: u64| (value ^ value >> 32).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let mixed = mix(key.iter().fold(0, |hash, word| mix(hash ^ word)));
    mixed ^ mixed >> 32
}

/// A table uses the lowest and highest bits of a hash, so the shard comes from the middle.
#[inline]
fn shard(hash: u64) -> usize {
    (hash >> 40) as usize % SHARDS
}

impl Index {
    /// Where the node of a state is noted. If that is [`ABSENT`], the caller must fill it.
    #[inline]
    fn slot(&mut self, arena: &Arena, key: &[u64]) -> Option<&mut NodeId> {
        match self {
            Self::Hashed(shards) => {
                let wanted = hash(key);
                let is_wanted = |&id: &NodeId| arena.key(id).iter().eq(key);
                let entry = shards[shard(wanted)].entry(wanted, is_wanted, |&id| hash(arena.key(id)));
                Some(entry.or_insert(ABSENT).into_mut())
            }
            Self::Array(ids) => Some(&mut ids[key[0] as usize]),
            Self::Forgotten => None,
        }
    }

    fn memory(&self) -> u64 {
        match self {
            Self::Hashed(shards) => shards.iter().map(|shard| shard.allocation_size() as u64).sum(),
            Self::Array(ids) => size_of_val(ids.as_slice()) as u64,
            Self::Forgotten => 0,
        }
    }
}

#[inline]
fn fill(slot: Option<&mut NodeId>, id: NodeId) -> NodeId {
    if let Some(slot) = slot {
        *slot = id;
    }
    id
}
