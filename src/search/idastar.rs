//! IDA*: depth-first passes that cut a branch when g + h is over a bound. The bound starts at
//! h(start) and rises to the smallest value that was cut, so it never passes the optimum if h is
//! admissible. Only the current path is stored.

use super::transpositions::Transpositions;
use super::{
    Action, Counters, Fate, Heuristic, Observer, Outcome, Problem, Search, Side, Space, Visit, Weight,
};

/// A position on the current path: what the recursive version keeps on its call stack.
struct Frame<S: Space> {
    visit: Visit<S>,
    /// Its moves are those in `untried` from here up.
    base: usize,
}

pub struct IdaStar<S: Space> {
    problem: Problem<S>,
    heuristic: Box<dyn Heuristic<S>>,
    weight: Weight,
    bound: u64,
    smallest_cut: Option<u64>,
    path: Vec<Frame<S>>,
    /// The moves still to try, the next one last.
    untried: Vec<S::Move>,
    /// The number of this pass's root.
    root: u64,
    table: Option<Transpositions>,
    counters: Counters,
}

impl<S: Space> IdaStar<S> {
    pub fn new(problem: Problem<S>, mut heuristic: Box<dyn Heuristic<S>>, weight: Weight) -> Self {
        let bound = weight.f(0, heuristic.reset(&problem.start));
        let (path, untried, counters) = Default::default();
        Self {
            problem,
            heuristic,
            weight,
            bound,
            smallest_cut: None,
            path,
            untried,
            root: 0,
            table: None,
            counters,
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
        let (Some(Frame { visit: from, .. }), Some(by)) = (self.path.last(), self.untried.pop()) else {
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

    /// Goes down to a position, and lists its moves but for the one that would go back.
    #[inline]
    fn expand(&mut self, visit: Visit<S>) {
        let (space, base) = (&self.problem.space, self.untried.len());
        space.moves(&visit.state, &mut self.untried);
        self.untried[base..].reverse();
        if let Some((_, last)) = visit.parent
            && let Some(undo) = self.untried[base..].iter().position(|&by| by == space.reverse(last))
        {
            self.untried.remove(base + undo);
        }
        self.path.push(Frame { visit, base });
        self.counters.expanded += 1;
        self.counters.stored = self.counters.stored.max(self.path.len() as u64);
    }

    /// Goes back up to a position that has a move left to try.
    #[inline]
    fn backtrack(&mut self) {
        while let Some(frame) = self.path.pop_if(|frame| frame.base == self.untried.len()) {
            if frame.visit.parent.is_some() {
                self.heuristic.pop();
            }
        }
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
            let links = self.path.iter().map(|frame| frame.visit.parent).chain([visit.parent]);
            observer.taken(|| visit, Action::Goal);
            return Some(Outcome::Found(links.flatten().map(|link| link.1).collect()));
        } else if self
            .table
            .as_mut()
            .is_some_and(|table| table.repeats(self.problem.space.key(&visit.state), visit.g))
        {
            self.heuristic.pop();
        } else {
            observer.taken(|| Visit { ..visit }, Action::Expanded);
            self.expand(visit);
        }

        self.backtrack();
        if self.path.is_empty() {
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
        let stack = size_of_val(self.path.as_slice()) + size_of_val(self.untried.as_slice());
        stack as u64 + self.table.as_ref().map_or(0, Transpositions::memory)
    }

    fn counters(&self) -> Counters {
        self.counters
    }

    fn frontier_size(&self) -> usize {
        self.path.len()
    }

    fn frontier(&self, count: usize) -> Vec<Visit<S>> {
        self.path.iter().take(count).map(|frame| Visit { ..frame.visit }).collect()
    }
}
