//! IDA*: depth-first passes that cut a branch when g + h is over a bound. The bound starts at
//! h(start) and rises to the smallest value that was cut, so it never passes the optimum if h is
//! admissible. Only the current path is stored.

use super::trail::Trail;
use super::transpositions::Transpositions;
use super::{
    Action, Counters, Fate, Heuristic, Observer, Outcome, Problem, Search, Side, Space, Visit, Weight,
};

pub struct IdaStar<S: Space> {
    problem: Problem<S>,
    heuristic: Box<dyn Heuristic<S>>,
    weight: Weight,
    bound: u64,
    smallest_cut: Option<u64>,
    trail: Trail<S>,
    /// The number of this pass's root.
    root: u64,
    table: Option<Transpositions>,
    counters: Counters,
}

impl<S: Space> IdaStar<S> {
    pub fn new(problem: Problem<S>, mut heuristic: Box<dyn Heuristic<S>>, weight: Weight) -> Self {
        let bound = weight.f(0, heuristic.reset(&problem.start));
        Self {
            problem,
            heuristic,
            weight,
            bound,
            smallest_cut: None,
            trail: Trail::new(),
            root: 0,
            table: None,
            counters: Counters::default(),
        }
    }

    /// Also skips positions that it remembers having searched.
    pub fn remembering(self) -> Self {
        Self { table: Some(Transpositions::new(self.problem.space.key(&self.problem.start).len())), ..self }
    }

    /// The next successor of the deepest position, or the start if a pass is beginning.
    #[inline]
    fn take(&mut self, observer: &mut impl Observer<S>) -> Visit<S> {
        let (node, side) = (self.counters.taken, Side::Start);
        self.counters.taken += 1;
        let Some((from, by)) = self.trail.next_move() else {
            observer.iteration(Weight::moves(self.bound));
            self.root = node;
            self.table.iter_mut().for_each(Transpositions::next_pass);
            let state = self.problem.start;
            return Visit { node, parent: None, state, g: 0, h: self.heuristic.reset(&state), side };
        };
        let state = self.problem.space.apply(&from.state, by);
        let (g, h) = (from.g + 1, self.heuristic.push(&state, by));
        self.counters.generated += 1;
        observer.generated(&state, by, g, h, Fate::New);
        Visit { node, parent: Some((from.node, by)), state, g, h, side }
    }
}

impl<S: Space, O: Observer<S>> Search<S, O> for IdaStar<S> {
    #[inline]
    fn step(&mut self, observer: &mut O) -> Option<Outcome<S::Move>> {
        let visit = self.take(observer);
        let f = self.weight.f(visit.g, visit.h);
        if f > self.bound {
            observer.taken(|| visit, Action::Cut);
            self.counters.cuts += 1;
            self.smallest_cut = Some(self.smallest_cut.map_or(f, |cut| cut.min(f)));
            self.heuristic.pop();
        } else if self.problem.space.same(&visit.state, &self.problem.goal) {
            observer.taken(|| Visit { ..visit }, Action::Goal);
            return Some(Outcome::Found(self.trail.moves_to(&visit)));
        } else if self
            .table
            .as_mut()
            .is_some_and(|table| table.repeats(self.problem.space.key(&visit.state), visit.g))
        {
            self.heuristic.pop();
        } else {
            observer.taken(|| Visit { ..visit }, Action::Expanded);
            self.trail.expand(&self.problem.space, visit);
            self.counters.expanded += 1;
            self.counters.stored = self.counters.stored.max(self.trail.depth() as u64);
        }

        self.trail.backtrack(|| self.heuristic.pop());
        if self.trail.depth() == 0 {
            match self.smallest_cut.take() {
                Some(cut) => self.bound = cut,
                // A pass with no cut met no cycle, so it took each position once.
                None => return Some(Outcome::Exhausted { positions: self.counters.taken - self.root }),
            }
        }
        None
    }

    fn lower_bound(&self) -> u32 {
        self.weight.unweighted(self.bound)
    }

    fn memory(&self) -> u64 {
        self.trail.memory() + self.table.as_ref().map_or(0, Transpositions::memory)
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
