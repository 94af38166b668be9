//! The path of a depth-first pass: what the recursive version keeps on its call stack.

use super::expander::{Child, Measure};
use super::reversible::Reverse;
use super::{
    Bfs, Fate, Node, NodeId, Observer, Problem, ROOT, Reversible, Search, SearchResult, Side, Space, Stored,
};

/// A node of the path.
struct Frame<S: Space> {
    node: Node<S>,
    /// The index in `untried` at which this node's moves begin.
    first_move: usize,
}

pub struct Path<P: Problem> {
    problem: P,
    measure: Measure<P>,
    /// Where moves can be taken back, this names the one that goes back. Otherwise it has to be looked for.
    reverse: Option<Reverse<P>>,
    frames: Vec<Frame<P>>,
    /// The moves still to try, the next one last.
    untried: Vec<P::Move>,
    longest: usize,
    /// The number for the next node. Nothing is looked up by these, so they may start again after four billion.
    next_id: NodeId,
    /// The first node of this pass.
    root: NodeId,
}

impl<P: Problem> Path<P> {
    pub fn new(problem: P, measure: Measure<P>) -> Self {
        Self {
            problem,
            measure,
            reverse: None,
            frames: Vec::new(),
            untried: Vec::new(),
            longest: 0,
            next_id: ROOT,
            root: ROOT,
        }
    }

    pub fn reversible(problem: Reversible<P>, measure: Measure<P>) -> Self {
        let (problem, reverse) = problem.into_parts();
        Self { reverse: Some(reverse), ..Self::new(problem, measure) }
    }

    /// The start, with its h.
    pub fn start(&mut self) -> Node<P> {
        self.measure.root(&self.problem)
    }

    #[inline]
    pub fn is_goal(&self, node: &Node<P>) -> bool {
        self.problem.is_goal(&node.state)
    }

    #[inline]
    pub fn len(&self) -> usize {
        self.frames.len()
    }

    /// The path is empty between one pass and the next.
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.frames.is_empty()
    }

    /// The next child of the deepest node, or the start if a pass is beginning.
    #[inline(always)]
    pub fn next_successor(&mut self, observer: &mut impl Observer<P>) -> Node<P> {
        let id = self.next_id;
        self.next_id = id.wrapping_add(1);
        let Some((Frame { node, .. }, by)) = self.frames.last().zip(self.untried.pop()) else {
            self.root = id;
            return Node { id, ..self.start() };
        };
        let parent = Stored { id: node.id, state: node.state, g: node.g };
        let child = self.measure.child(&self.problem, &parent, self.frames.len() - 1, by);
        let Child { state, g, h, .. } = child;
        observer.generated(child.with(Fate::New(id)));
        Node { id, parent: Some((parent.id, by)), state, g, h, side: Side::Start }
    }

    /// Goes down to a child of the deepest node, and lists its moves but for one that would lead back there.
    #[inline]
    pub fn push(&mut self, node: Node<P>) {
        let first_move = self.untried.len();
        self.problem.moves(&node.state, &mut self.untried);
        self.untried[first_move..].reverse();
        if let Some(back) = self.move_back(&node)
            && let Some(index) = self.untried[first_move..].iter().position(|&by| by == back)
        {
            self.untried.remove(first_move + index);
        }
        self.frames.push(Frame { node, first_move });
        self.longest = self.longest.max(self.frames.len());
    }

    #[inline]
    fn move_back(&self, child: &Node<P>) -> Option<P::Move> {
        let (_, by) = child.parent?;
        match self.reverse {
            Some(reverse) => Some(reverse(by)),
            None => self.problem.move_between(&child.state, &self.frames.last()?.node.state),
        }
    }

    /// Goes back up to a node that has a move left to try.
    #[inline]
    pub fn backtrack(&mut self) {
        while self.frames.last().is_some_and(|frame| frame.first_move == self.untried.len()) {
            self.frames.pop();
        }
    }

    /// The moves from the start to a child of the deepest node.
    pub fn moves_to(&self, child: &Node<P>) -> Vec<P::Move> {
        let nodes = self.frames.iter().map(|frame| &frame.node).chain([child]);
        nodes.filter_map(|node| node.parent).map(|(_, by)| by).collect()
    }

    /// The first `count` children that are still to be tried, the next one first.
    pub fn untried_children(&mut self, count: usize) -> Vec<Node<P>> {
        let Self { problem, measure, frames, untried, next_id, .. } = self;
        let first_wanted = untried.len().saturating_sub(count);
        let shallowest = frames.iter().rposition(|frame| frame.first_move <= first_wanted).unwrap_or(0);
        let mut children = Vec::new();
        for (depth, Frame { node, first_move }) in frames.iter().enumerate().skip(shallowest) {
            let parent = Stored { id: node.id, state: node.state, g: node.g };
            let below = frames.get(depth + 1);
            let last_move = below.map_or(untried.len(), |frame| frame.first_move);
            for (index, &by) in untried.iter().enumerate().take(last_move).skip(first_wanted.max(*first_move))
            {
                let Child { state, g, h, .. } = measure.child(problem, &parent, depth, by);
                let id = next_id.wrapping_add((untried.len() - 1 - index) as NodeId);
                children.push(Node { id, parent: Some((parent.id, by)), g, ..Node::root(state, h) });
            }
            // The heuristic works from the state that it saw last at each depth, which must be the path's own again.
            if let Some((_, by)) = below.and_then(|frame| frame.node.parent) {
                measure.child(problem, &parent, depth, by);
            }
        }
        children.reverse();
        children
    }

    pub fn deepest(&self, count: usize) -> Vec<Node<P>> {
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

impl<P: Problem + Clone> Path<P> {
    /// The result of a pass that has cut nothing, and so has seen every state and met no cycle.
    pub fn exhausted(&self) -> SearchResult<P::Move> {
        if self.reverse.is_some() {
            // Two ways to one state would make a cycle, so it took each state once.
            return SearchResult::exhausted(self.next_id.wrapping_sub(self.root));
        }
        // One-way moves can lead to a state by many ways. Counting each once takes no longer than the pass did.
        Bfs::new(self.problem.clone()).run(&mut ()).expect("nothing pauses it")
    }
}
