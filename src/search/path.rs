//! The path of a depth-first pass: what the recursive version keeps on its call stack.

use super::{Node, NodeId, ROOT, Space};

struct Frame<S: Space> {
    node: Node<S>,
    /// Its moves are those in `untried` from here up.
    first_move: usize,
}

pub struct Path<S: Space> {
    frames: Vec<Frame<S>>,
    /// The moves still to try, the next one last.
    untried: Vec<S::Move>,
    longest: usize,
    next_id: NodeId,
}

impl<S: Space> Default for Path<S> {
    fn default() -> Self {
        Self { frames: Vec::new(), untried: Vec::new(), longest: 0, next_id: ROOT }
    }
}

impl<S: Space> Path<S> {
    #[inline]
    pub fn len(&self) -> usize {
        self.frames.len()
    }

    /// It is empty between passes.
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.frames.is_empty()
    }

    /// The number for a new node. Nothing is looked up by it, so after four billion they start again.
    #[inline]
    pub fn new_id(&mut self) -> NodeId {
        let id = self.next_id;
        self.next_id = id.wrapping_add(1);
        id
    }

    /// How many nodes have been numbered since this one, itself included.
    pub fn nodes_since(&self, id: NodeId) -> u64 {
        self.next_id.wrapping_sub(id).into()
    }

    /// The deepest node and its next move, or `None` between passes.
    #[inline]
    pub fn next_move(&mut self) -> Option<(&Node<S>, S::Move)> {
        Some((&self.frames.last()?.node, self.untried.pop()?))
    }

    /// Goes down to a node, and lists its moves but for the one that would go back.
    #[inline]
    pub fn push(&mut self, space: &S, node: Node<S>) {
        let first_move = self.untried.len();
        space.moves(&node.state, &mut self.untried);
        self.untried[first_move..].reverse();
        if let Some((_, last)) = node.parent
            && let Some(back) = self.untried[first_move..].iter().position(|&by| by == space.reverse(last))
        {
            self.untried.remove(first_move + back);
        }
        self.frames.push(Frame { node, first_move });
        self.longest = self.longest.max(self.frames.len());
    }

    /// Goes back up to a node that has a move left to try.
    #[inline]
    pub fn backtrack(&mut self) {
        while self.frames.last().is_some_and(|frame| frame.first_move == self.untried.len()) {
            self.frames.pop();
        }
    }

    /// The moves from the start to a child of the deepest node.
    pub fn moves_to(&self, child: &Node<S>) -> Vec<S::Move> {
        let nodes = self.frames.iter().map(|frame| &frame.node).chain([child]);
        nodes.filter_map(|node| node.parent).map(|(_, by)| by).collect()
    }

    pub fn deepest(&self, count: usize) -> Vec<Node<S>> {
        self.frames[self.len().saturating_sub(count)..].iter().map(|frame| frame.node).collect()
    }

    /// The most nodes that it has held.
    pub fn longest(&self) -> u64 {
        self.longest as u64
    }

    pub fn memory(&self) -> u64 {
        (size_of_val(self.frames.as_slice()) + size_of_val(self.untried.as_slice())) as u64
    }
}
