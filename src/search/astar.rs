//! A*: always takes the open position with the lowest g + h. If h is admissible, some position on
//! a shortest path is always open with g + h at most the optimum, so no longer solution is taken first.
//!
//! An inconsistent h can close a position too early, so a shorter path to one enters it as new.

use super::nodes::Nodes;
use super::open::Open;
use super::{
    Action, Counters, Fate, Heuristic, Observer, Outcome, Problem, Search, Side, Space, Visit, Weight,
};

pub struct AStar<S: Space> {
    problem: Problem<S>,
    heuristic: Box<dyn Heuristic<S>>,
    weight: Weight,
    nodes: Nodes,
    /// A node that was overtaken stays here, marked closed, and is passed over.
    open: Open,
    waiting: usize,
    /// Nodes that were overtaken: each is a second entry for some position.
    overtaken: u64,
    highest_f: u64,
    moves: Vec<S::Move>,
    counters: Counters,
}

impl<S: Space> AStar<S> {
    pub fn new(problem: Problem<S>, mut heuristic: Box<dyn Heuristic<S>>, weight: Weight) -> Self {
        let (nodes, h) = (Nodes::new(problem.space.key(&problem.start)), heuristic.reset(&problem.start));
        let (mut open, moves, counters): (Open, _, _) = Default::default();
        open.push((weight.f(0, h), h), 0);
        Self {
            problem,
            heuristic,
            weight,
            nodes,
            open,
            waiting: 1,
            overtaken: 0,
            highest_f: 0,
            moves,
            counters,
        }
    }
}

impl<S: Space, O: Observer<S>> Search<S, O> for AStar<S> {
    fn step(&mut self, observer: &mut O) -> Option<Outcome<S::Move>> {
        let Self { problem: Problem { space, goal, .. }, heuristic, nodes, open, moves, counters, .. } = self;
        let ((f, h), node) = std::iter::from_fn(|| open.pop()).find(|entry| !nodes.is_closed(entry.1))?;
        let (state, g) = (nodes.state(space, node), nodes.g(node));
        nodes.close(node);
        self.waiting -= 1;
        if node == 0 || f > self.highest_f {
            self.highest_f = f;
            observer.iteration(Weight::moves(f));
        }
        counters.taken += 1;

        if space.same(&state, goal) {
            observer.taken(|| Visit { h, ..nodes.visit(space, node, Side::Start) }, Action::Goal);
            return Some(Outcome::Found(nodes.path(space, node)));
        }

        observer.taken(|| Visit { h, ..nodes.visit(space, node, Side::Start) }, Action::Expanded);
        counters.expanded += 1;
        heuristic.reset(&state);
        space.moves(&state, moves);
        for by in moves.drain(..) {
            let next = space.apply(&state, by);
            let h = heuristic.push(&next, by);
            heuristic.pop();
            let fate = match nodes.find(space.key(&next)) {
                None => Fate::New,
                Some(known) if nodes.g(known) <= g + 1 => Fate::Seen,
                Some(known) => {
                    self.waiting -= usize::from(!nodes.is_closed(known));
                    self.overtaken += 1;
                    nodes.close(known);
                    Fate::Shorter
                }
            };
            if fate != Fate::Seen {
                open.push((self.weight.f(g + 1, h), h), nodes.replace(space.key(&next), node, g + 1));
                self.waiting += 1;
            }
            counters.generated += 1;
            observer.generated(&next, by, g + 1, h, fate);
        }
        (self.waiting == 0)
            .then(|| Outcome::Exhausted { positions: u64::from(nodes.count()) - self.overtaken })
    }

    fn lower_bound(&self) -> u32 {
        self.weight.unweighted(self.highest_f)
    }

    fn memory(&self) -> u64 {
        self.nodes.memory() + self.open.memory()
    }

    fn counters(&self) -> Counters {
        Counters { stored: self.nodes.count().into(), ..self.counters }
    }

    fn frontier_size(&self) -> usize {
        self.waiting
    }

    fn frontier(&self, count: usize) -> Vec<Visit<S>> {
        let best = self.open.iter().filter(|entry| !self.nodes.is_closed(entry.1)).take(count);
        best.map(|((_, h), node)| Visit { h, ..self.nodes.visit(&self.problem.space, node, Side::Start) })
            .collect()
    }
}
