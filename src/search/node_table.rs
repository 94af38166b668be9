//! The visited set of a search: every node that it has made, found by number or by state.
//!
//! The nodes lie in an [`Arena`], and an [`Index`] finds them by their states.

use super::arena::Arena;
use super::cliques::ExpandedCliques;
use super::index::Index;
use super::{Cost, Fate, Node, NodeId, Observer, Problem, ROOT, Side, Space, Stored};

pub struct NodeTable {
    arena: Arena,
    index: Index,
    cliques: ExpandedCliques,
}

impl NodeTable {
    /// Makes an empty table for keys of this many words.
    pub fn new(key_width: usize) -> Self {
        Self {
            arena: Arena::new(key_width, false),
            index: Index::hashed(),
            cliques: ExpandedCliques::default(),
        }
    }

    /// Makes an empty table for the states of a space. Any one of its states shows how long their keys are.
    pub fn for_space<S: Space>(space: &S, state: &S::State) -> Self {
        Self {
            arena: Arena::new(space.key(state).len(), space.has_large_costs()),
            index: space.key_range().map_or_else(Index::hashed, Index::array),
            cliques: ExpandedCliques::default(),
        }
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

    /// From now on no state is found, so each gets a new node whenever it is inserted.
    pub fn forget_states(&mut self) {
        self.index = Index::Forgotten;
    }

    pub fn finds_states(&self) -> bool {
        !matches!(self.index, Index::Forgotten)
    }

    pub fn count(&self) -> u32 {
        self.arena.count()
    }

    /// How many different states the nodes have.
    pub fn count_states(&self) -> u64 {
        self.index.count_states(&self.arena) as u64
    }

    #[inline]
    pub fn find(&self, key: &[u64]) -> Option<NodeId> {
        self.index.find(&self.arena, key)
    }

    /// Makes a node for a state, unless it has one already. The fate is `New` or `Seen`.
    #[inline]
    pub fn insert(&mut self, key: &[u64], parent: NodeId, g: Cost) -> Fate {
        let slot = self.index.slot(&self.arena, key);
        if let Some(older) = slot.node() {
            return Fate::Seen(older);
        }
        let id = self.arena.push(key, parent, g);
        slot.fill(id);
        Fate::New(id)
    }

    /// Makes a node for a state, even if it has one. The older node keeps its path, but is no longer found.
    #[inline]
    pub fn replace(&mut self, key: &[u64], parent: NodeId, g: Cost) -> NodeId {
        let slot = self.index.slot(&self.arena, key);
        let id = self.arena.push(key, parent, g);
        slot.fill(id);
        id
    }

    /// Appends the moves of a state that is being expanded at the cost `g`.
    ///
    /// The state's cliques may show that every move leads to a state which has been seen at no greater cost. If the
    /// observer then needs only to know how many moves there are, none is appended.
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
        self.arena.g(id)
    }

    /// The g of a node, in a table that counts moves.
    #[inline]
    pub fn depth(&self, id: NodeId) -> u32 {
        self.arena.small_g(id)
    }

    #[inline]
    pub fn is_closed(&self, id: NodeId) -> bool {
        self.arena.is_closed(id)
    }

    #[inline]
    pub fn close(&mut self, id: NodeId) {
        self.arena.close(id);
    }

    /// Puts a whole node together, as one on the start's side. Its h is 0, since h is not stored.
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

    /// The number of a node's parent. The root has no parent.
    pub fn parent_id(&self, id: NodeId) -> Option<NodeId> {
        (id != ROOT).then(|| self.arena.parent(id))
    }

    /// A node's parent and the move from it, which is not stored but found again.
    fn parent<S: Space>(&self, space: &S, id: NodeId) -> Option<(NodeId, S::Move)> {
        let parent = self.parent_id(id)?;
        let by = space.move_between(&self.state(space, parent), &self.state(space, id))?;
        Some((parent, by))
    }

    pub fn memory(&self) -> u64 {
        self.arena.memory() + self.index.memory() + self.cliques.memory()
    }
}
