//! Depth-first search: always goes on to the first successor that it has not visited, and backs up
//! when there is none. It finds a solution if there is one, but rarely a short one.

use super::nodes::{Node, Nodes};
use super::{Action, Counters, Fate, Observer, Outcome, Problem, Search, Side, Space, Visit};

/// The path can be millions of moves long, and may at any step become an answer that has to be held.
const BYTES_PER_MOVE: u64 = 128;

pub struct Dfs<S: Space> {
    problem: Problem<S>,
    /// Every position visited. The newest is the next to be taken.
    nodes: Nodes,
    /// The positions above the next one, each with how many of its moves have been tried.
    path: Vec<(Node, u32)>,
    moves: Vec<S::Move>,
    counters: Counters,
}

impl<S: Space> Dfs<S> {
    pub fn new(problem: Problem<S>) -> Self {
        let nodes = Nodes::new(problem.space.key(&problem.start));
        Self { problem, nodes, path: Vec::new(), moves: Vec::new(), counters: Counters::default() }
    }

    /// Backs up to a position with an unvisited successor, and adds that. `None` if none is left.
    fn descend(&mut self) -> Option<Node> {
        let Self { problem: Problem { space, .. }, nodes, path, moves, .. } = self;
        loop {
            let (node, tried) = path.last_mut()?;
            let (state, g) = (nodes.state(space, *node), nodes.g(*node));
            moves.clear();
            space.moves(&state, moves);
            for by in moves.drain(..).skip(*tried as usize) {
                *tried += 1;
                if let Some(next) = nodes.add(space.key(&space.apply(&state, by)), *node, g + 1) {
                    return Some(next);
                }
            }
            path.pop();
        }
    }
}

impl<S: Space, O: Observer<S>> Search<S, O> for Dfs<S> {
    fn step(&mut self, observer: &mut O) -> Option<Outcome<S::Move>> {
        let Self { problem: Problem { space, goal, .. }, nodes, path, moves, counters } = self;
        let node = nodes.count() - 1;
        let (state, g) = (nodes.state(space, node), nodes.g(node));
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
            counters.generated += 1;
            observer.generated(
                &next,
                by,
                g + 1,
                0,
                nodes.find(space.key(&next)).map_or(Fate::New, |_| Fate::Seen),
            );
        }
        path.push((node, 0));
        self.descend().is_none().then(|| Outcome::Exhausted { positions: self.nodes.count().into() })
    }

    fn memory(&self) -> u64 {
        self.nodes.memory() + self.path.len() as u64 * BYTES_PER_MOVE
    }

    fn counters(&self) -> Counters {
        Counters { stored: self.counters.taken, ..self.counters }
    }

    fn frontier_size(&self) -> usize {
        self.path.len()
    }

    fn frontier(&self, count: usize) -> Vec<Visit<S>> {
        let deepest = &self.path[self.path.len().saturating_sub(count)..];
        deepest.iter().map(|&(node, _)| self.nodes.visit(&self.problem.space, node, Side::Start)).collect()
    }
}
