//! Greedy best-first search.
//!
//! ```text
//! open ← {start}; visited ← {start}
//! repeat
//!     node ← take the one with the lowest h from open
//!     if node is a goal: return its path
//!     for each child of node that is not in visited:
//!         add child to visited and to open
//! until open is empty
//! return failure
//! ```
//!
//! It pays no heed to the cost so far, so it is often quick and seldom cheapest.
//!
//! ```
//! use fewest::search::{BestFirst, Graph};
//!
//! //   A -1- B
//! //  1|     |1
//! //   S     G
//! //   2\   /5
//! //      C
//! let graph = Graph::new(&[('S', 'A', 1), ('A', 'B', 1), ('B', 'G', 1), ('S', 'C', 2), ('C', 'G', 5)]);
//! let heuristic = Graph::heuristic(&[('S', 2), ('A', 2), ('B', 1), ('C', 1)]);
//! let report = graph.watch(BestFirst::new(graph.clone(), heuristic));
//! assert_eq!(report.taken, "SCG");
//! assert_eq!(report.cost, 7);
//! ```

use super::open_list::{OpenList, Priority};
use super::{
    Action, Cost, Fate, Heuristic, Node, NodeTable, Observer, Problem, ROOT, Search, SearchResult, Successor,
    UNFINISHED,
};

pub struct BestFirst<P: Problem> {
    problem: P,
    heuristic: Box<dyn Heuristic<P>>,
    open: OpenList,
    visited: NodeTable,
    moves: Vec<P::Move>,
}

fn priority(h: Cost) -> Priority {
    Priority { f: h.into(), h }
}

impl<P: Problem> BestFirst<P> {
    pub fn new(problem: P, mut heuristic: Box<dyn Heuristic<P>>) -> Self {
        let start = problem.start();
        let visited = NodeTable::with_root(problem.key(&start));
        let mut open = OpenList::default();
        open.push(priority(heuristic.estimate(&start)), ROOT);
        Self { problem, heuristic, open, visited, moves: Vec::new() }
    }
}

impl<P: Problem, O: Observer<P>> Search<P, O> for BestFirst<P> {
    fn step(&mut self, observer: &mut O) -> Option<SearchResult<P::Move>> {
        let Self { problem, heuristic, open, visited, moves } = self;

        // Take.
        let (Priority { h, .. }, id) = open.pop().expect(UNFINISHED);
        let state = visited.state(problem, id);

        // Test.
        if problem.is_goal(&state) {
            observer.taken(Action::Goal, || Node { h, ..visited.node(problem, id) });
            return Some(SearchResult::Found(visited.path_to(problem, id)));
        }

        // Expand.
        observer.taken(Action::Expanded, || Node { h, ..visited.node(problem, id) });
        // h is known already, but a heuristic works out a child's from the state that it saw last.
        heuristic.estimate(&state);
        visited.list_moves(problem, &state, visited.g(id), moves, observer);
        for by in moves.drain(..) {
            let child = problem.apply(&state, by);
            let g = visited.g(id) + problem.cost(&state, by);
            let h = heuristic.estimate_child(0, by, &child);
            let fate = visited.insert(problem.key(&child), id, g);
            if let Fate::New(child_id) = fate {
                open.push(priority(h), child_id);
            }
            observer.generated(Successor { parent: id, by, state: child, g, h, fate });
        }

        open.is_empty().then(|| SearchResult::exhausted(visited.count()))
    }

    fn forget_visits(&mut self) {
        self.visited.forget_states();
    }

    fn stored(&self) -> u64 {
        self.visited.count().into()
    }

    fn memory(&self) -> u64 {
        self.visited.memory() + self.open.memory()
    }

    fn frontier_size(&self) -> usize {
        self.open.len()
    }

    fn frontier(&self, count: usize) -> Vec<Node<P>> {
        let best = self.open.iter().take(count);
        best.map(|(Priority { h, .. }, id)| Node { h, ..self.visited.node(&self.problem, id) }).collect()
    }
}
