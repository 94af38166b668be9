//! Breadth-first search from both ends, a whole layer of the smaller frontier at a time.
//!
//! If the sides hold everything within a and b moves of their ends and share nothing, a solution
//! needs at least a + b + 1 moves. A meeting in the next layer has at most that many, so the first
//! one is a shortest. Changing sides in the middle of a layer would break this.

use super::nodes::{Node, Nodes};
use super::{Action, Counters, Fate, Observer, Outcome, Problem, Search, Side, Space, Visit};

/// The search from one end. The nodes from `front` on are its queue.
struct Half {
    side: Side,
    nodes: Nodes,
    front: Node,
    /// Everything within this many moves has been seen.
    depth: u32,
}

impl Half {
    fn queue(&self) -> std::ops::Range<Node> {
        self.front..self.nodes.count()
    }
}

pub struct Bidirectional<S: Space> {
    problem: Problem<S>,
    /// The half whose layer is being expanded.
    near: Half,
    far: Half,
    layer: std::ops::Range<Node>,
    moves: Vec<S::Move>,
    counters: Counters,
}

impl<S: Space> Bidirectional<S> {
    pub fn new(problem: Problem<S>) -> Self {
        let half = |side, root| Half { side, nodes: Nodes::new(problem.space.key(root)), front: 0, depth: 0 };
        let (near, far) = (half(Side::Start, &problem.start), half(Side::Goal, &problem.goal));
        Self { problem, near, far, layer: 0..1, moves: Vec::new(), counters: Counters::default() }
    }

    /// The path from start to goal through a position that is `near` on one side and `far` on the other.
    fn join(&self, near: Node, far: Node) -> Vec<S::Move> {
        let space = &self.problem.space;
        let (near, far) = (self.near.nodes.path(space, near), self.far.nodes.path(space, far));
        let (mut path, back) = if self.near.side == Side::Start { (near, far) } else { (far, near) };
        path.extend(back.into_iter().rev().map(|by| space.reverse(by)));
        path
    }

    /// Turns to the smaller frontier; on a tie, the start's.
    fn next_layer(&mut self) {
        self.near.depth += 1;
        let rank = |half: &Half| (half.queue().len(), half.side == Side::Goal);
        if rank(&self.far) < rank(&self.near) {
            std::mem::swap(&mut self.near, &mut self.far);
        }
        self.layer = self.near.queue();
    }
}

impl<S: Space, O: Observer<S>> Search<S, O> for Bidirectional<S> {
    fn step(&mut self, observer: &mut O) -> Option<Outcome<S::Move>> {
        let Self { problem: Problem { space, start, goal }, near, far, layer, moves, counters } = self;
        let node = near.front;
        let (state, g) = (near.nodes.state(space, node), near.depth);
        if node == layer.start {
            observer.iteration((near.depth + far.depth).into());
        }
        near.front += 1;
        counters.taken += 1;

        if node == 0 && space.same(start, goal) {
            observer.taken(|| near.nodes.visit(space, node, near.side), Action::Goal);
            return Some(Outcome::Found(Vec::new()));
        }

        observer.taken(|| near.nodes.visit(space, node, near.side), Action::Expanded);
        counters.expanded += 1;
        moves.clear();
        space.moves(&state, moves);
        for &by in moves.iter() {
            let next = space.apply(&state, by);
            let added = near.nodes.add(space.key(&next), node, g + 1);
            counters.generated += 1;
            observer.generated(&next, by, g + 1, 0, added.map_or(Fate::Seen, |_| Fate::New));
            if let Some(here) = added
                && let Some(there) = far.nodes.find(space.key(&next))
            {
                observer.meeting();
                return Some(Outcome::Found(self.join(here, there)));
            }
        }

        if near.queue().is_empty() {
            return Some(Outcome::Exhausted { positions: near.nodes.count().into() });
        }
        if near.front == layer.end {
            self.next_layer();
        }
        None
    }

    fn lower_bound(&self) -> u32 {
        let Problem { space, start, goal } = &self.problem;
        self.near.depth + self.far.depth + u32::from(!space.same(start, goal))
    }

    fn memory(&self) -> u64 {
        self.near.nodes.memory() + self.far.nodes.memory()
    }

    fn counters(&self) -> Counters {
        let stored = u64::from(self.near.nodes.count()) + u64::from(self.far.nodes.count());
        Counters { stored, ..self.counters }
    }

    fn frontier_size(&self) -> usize {
        self.near.queue().len() + self.far.queue().len()
    }

    fn frontier(&self, count: usize) -> Vec<Visit<S>> {
        let queue = self.near.queue().take(count);
        queue.map(|node| self.near.nodes.visit(&self.problem.space, node, self.near.side)).collect()
    }
}
