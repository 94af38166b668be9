//! Iterative deepening: depth-first passes to a depth of 0, 1, 2, … moves. A pass tries every path
//! within its limit, so the first solution is a shortest. Only the current path is stored.

use super::trail::Trail;
use super::{Action, Counters, Fate, Observer, Outcome, Problem, Search, Side, Space, Visit};

pub struct Iddfs<S: Space> {
    problem: Problem<S>,
    limit: u32,
    trail: Trail<S>,
    /// The counters when this pass began.
    before: Counters,
    counters: Counters,
}

impl<S: Space> Iddfs<S> {
    pub fn new(problem: Problem<S>) -> Self {
        let counters = Counters::default();
        Self { problem, limit: 0, trail: Trail::new(), before: counters, counters }
    }
}

impl<S: Space, O: Observer<S>> Search<S, O> for Iddfs<S> {
    fn step(&mut self, observer: &mut O) -> Option<Outcome<S::Move>> {
        let Self { problem: Problem { space, start, goal }, limit, trail, before, counters } = self;
        let mut visit =
            Visit { node: counters.taken, parent: None, state: *start, g: 0, h: 0, side: Side::Start };
        if let Some((from, by)) = trail.next_move() {
            (visit.parent, visit.state, visit.g) =
                (Some((from.node, by)), space.apply(&from.state, by), from.g + 1);
            counters.generated += 1;
            observer.generated(&visit.state, by, visit.g, 0, Fate::New);
        } else {
            observer.iteration((*limit).into());
            *before = *counters;
        }
        counters.taken += 1;

        if space.same(&visit.state, goal) {
            observer.taken(|| Visit { ..visit }, Action::Goal);
            return Some(Outcome::Found(trail.moves_to(&visit)));
        } else if visit.g == *limit {
            observer.taken(|| visit, Action::Cut);
            counters.cuts += 1;
        } else {
            observer.taken(|| Visit { ..visit }, Action::Expanded);
            trail.expand(space, visit);
            counters.expanded += 1;
            counters.stored = counters.stored.max(trail.depth() as u64);
        }

        trail.backtrack(|| {});
        if trail.depth() == 0 {
            // A pass with no cut met no cycle, so it took each position once.
            if counters.cuts == before.cuts {
                return Some(Outcome::Exhausted { positions: counters.taken - before.taken });
            }
            *limit += 1;
        }
        None
    }

    fn lower_bound(&self) -> u32 {
        self.limit
    }

    fn memory(&self) -> u64 {
        self.trail.memory()
    }

    fn counters(&self) -> Counters {
        self.counters
    }

    fn frontier_size(&self) -> usize {
        self.trail.depth()
    }

    fn frontier(&self, count: usize) -> Vec<Visit<S>> {
        self.trail.deepest(count)
    }
}
