//! Greedy best-first search: always takes the open position that looks nearest to the goal. It pays
//! no heed to the moves already made, so it is often quick and seldom shortest.

use super::nodes::Nodes;
use super::open::Open;
use super::{Action, Counters, Fate, Heuristic, Observer, Outcome, Problem, Search, Side, Space, Visit};

pub struct BestFirst<S: Space> {
    problem: Problem<S>,
    heuristic: Box<dyn Heuristic<S>>,
    /// Every position seen. Each enters `open` once.
    nodes: Nodes,
    open: Open,
    moves: Vec<S::Move>,
    counters: Counters,
}

impl<S: Space> BestFirst<S> {
    pub fn new(problem: Problem<S>, mut heuristic: Box<dyn Heuristic<S>>) -> Self {
        let (nodes, mut open) = (Nodes::new(problem.space.key(&problem.start)), Open::default());
        open.push((0, heuristic.reset(&problem.start)), 0);
        Self { problem, heuristic, nodes, open, moves: Vec::new(), counters: Counters::default() }
    }
}

impl<S: Space, O: Observer<S>> Search<S, O> for BestFirst<S> {
    fn step(&mut self, observer: &mut O) -> Option<Outcome<S::Move>> {
        let Self { problem: Problem { space, goal, .. }, heuristic, nodes, open, moves, counters } = self;
        let ((_, h), node) = open.pop()?;
        let (state, g) = (nodes.state(space, node), nodes.g(node));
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
            let added = nodes.add(space.key(&next), node, g + 1);
            if let Some(added) = added {
                open.push((0, h), added);
            }
            counters.generated += 1;
            observer.generated(&next, by, g + 1, h, added.map_or(Fate::Seen, |_| Fate::New));
        }
        (counters.taken == u64::from(nodes.count()))
            .then_some(Outcome::Exhausted { positions: counters.taken })
    }

    fn memory(&self) -> u64 {
        self.nodes.memory() + self.open.memory()
    }

    fn counters(&self) -> Counters {
        Counters { stored: self.nodes.count().into(), ..self.counters }
    }

    fn frontier_size(&self) -> usize {
        self.nodes.count() as usize - self.counters.taken as usize
    }

    fn frontier(&self, count: usize) -> Vec<Visit<S>> {
        let best = self.open.iter().take(count);
        best.map(|((_, h), node)| Visit { h, ..self.nodes.visit(&self.problem.space, node, Side::Start) })
            .collect()
    }
}
