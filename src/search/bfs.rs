//! Breadth-first search. It finishes each layer before the next, so its first path is a shortest.

use super::nodes::{Node, Nodes};
use super::{Action, Counters, Fate, Observer, Outcome, Problem, Search, Side, Space, Visit};

pub struct Bfs<S: Space> {
    problem: Problem<S>,
    /// Every position seen. They are taken in the order they came, so those from `front` on are the queue.
    nodes: Nodes,
    front: Node,
    moves: Vec<S::Move>,
    counters: Counters,
}

impl<S: Space> Bfs<S> {
    pub fn new(problem: Problem<S>) -> Self {
        let nodes = Nodes::new(problem.space.key(&problem.start));
        Self { problem, nodes, front: 0, moves: Vec::new(), counters: Counters::default() }
    }
}

impl<S: Space, O: Observer<S>> Search<S, O> for Bfs<S> {
    fn step(&mut self, observer: &mut O) -> Option<Outcome<S::Move>> {
        let Self { problem: Problem { space, goal, .. }, nodes, front, moves, counters } = self;
        let node = *front;
        let (state, g) = (nodes.state(space, node), nodes.g(node));
        if node == 0 || g > nodes.g(node - 1) {
            observer.iteration(g.into());
        }
        *front += 1;
        counters.taken += 1;

        if space.same(&state, goal) {
            observer.taken(|| nodes.visit(space, node, Side::Start), Action::Goal);
            return Some(Outcome::Found(nodes.path(space, node)));
        }

        observer.taken(|| nodes.visit(space, node, Side::Start), Action::Expanded);
        counters.expanded += 1;
        space.moves(&state, moves);
        for by in moves.drain(..) {
            let next = space.apply(&state, by);
            let added = nodes.add(space.key(&next), node, g + 1);
            counters.generated += 1;
            observer.generated(&next, by, g + 1, 0, added.map_or(Fate::Seen, |_| Fate::New));
        }
        (*front == nodes.count()).then(|| Outcome::Exhausted { positions: nodes.count().into() })
    }

    fn lower_bound(&self) -> u32 {
        self.nodes.g(self.front.min(self.nodes.count() - 1))
    }

    fn memory(&self) -> u64 {
        self.nodes.memory()
    }

    fn counters(&self) -> Counters {
        Counters { stored: self.nodes.count().into(), ..self.counters }
    }

    fn frontier_size(&self) -> usize {
        (self.nodes.count() - self.front) as usize
    }

    fn frontier(&self, count: usize) -> Vec<Visit<S>> {
        let queue = (self.front..self.nodes.count()).take(count);
        queue.map(|node| self.nodes.visit(&self.problem.space, node, Side::Start)).collect()
    }
}
