//! IDA*.
//!
//! ```text
//! bound ← w·h(start)
//! repeat
//!     visit(start)
//!     if nothing was cut: return failure
//!     bound ← the smallest f that was cut
//!
//! visit(node):
//!     if f = g + w·h is over bound: cut node
//!     else if node is a goal: return its path from the whole search
//!     else for each child of node but its parent: visit(child)
//! ```
//!
//! If h is admissible and w is at most 1, the bound never passes the optimum, so the first solution
//! is a cheapest. Only the current path is stored.
//!
//! ```
//! use fewest::search::{Graph, IdaStar, Weight};
//!
//! //   A -1- B
//! //  1|     |1
//! //   S     G
//! //   2\   /5
//! //      C
//! let graph = Graph::new(&[('S', 'A', 1), ('A', 'B', 1), ('B', 'G', 1), ('S', 'C', 2), ('C', 'G', 5)]);
//! let heuristic = Graph::heuristic(&[('S', 2), ('A', 2), ('B', 1), ('C', 1)]);
//! let report = graph.watch(IdaStar::new(graph.clone(), heuristic, Weight::ONE));
//! // With a bound of 2, A and C are cut at f = 3.
//! assert_eq!(report.taken, ["SAC", "SABG"].concat());
//! assert_eq!(report.cost, 3);
//! ```
//!
//! Skipping the reverse of the last move is wrong where that leads somewhere new, so it does not compile there:
//!
//! ```compile_fail,E0308
//! use fewest::search::{Graph, IdaStar, Weight};
//!
//! IdaStar::reversible(Graph::one_way(&[('S', 'G', 1)]), Graph::heuristic(&[]), Weight::ONE);
//! ```

use super::expander::Measure;
use super::path::Path;
use super::{
    Action, Cost, Heuristic, Node, Observer, Problem, Reversible, Round, Search, SearchResult, Weight,
};

pub struct IdaStar<P: Problem> {
    path: Path<P>,
    weight: Weight,
    bound: u64,
    smallest_cut: Option<u64>,
}

impl<P: Problem> IdaStar<P> {
    pub fn new(problem: P, heuristic: Box<dyn Heuristic<P>>, weight: Weight) -> Self {
        Self::along(Path::new(problem, Measure::Cost(heuristic)), weight)
    }

    /// Makes a quicker search, which knows the move that leads back to a node's parent.
    pub fn reversible(problem: Reversible<P>, heuristic: Box<dyn Heuristic<P>>, weight: Weight) -> Self {
        Self::along(Path::reversible(problem, Measure::Cost(heuristic)), weight)
    }

    fn along(mut path: Path<P>, weight: Weight) -> Self {
        let start = path.start();
        Self { path, weight, bound: weight.f(start.g, start.h), smallest_cut: None }
    }
}

impl<P: Problem + Clone, O: Observer<P>> Search<P, O> for IdaStar<P> {
    #[inline]
    fn step(&mut self, observer: &mut O) -> Option<SearchResult<P::Move>> {
        let Self { path, weight, bound, smallest_cut } = self;

        // Take.
        if path.is_empty() {
            observer.round(Round::Pass { bound: Weight::unscaled(*bound) });
        }
        let node = path.next_successor(observer);
        let f = weight.f(node.g, node.h);

        // Test: the bound first, since a goal beyond it may not be the cheapest. Then expand.
        if f > *bound {
            observer.taken(Action::Cut, || node);
            *smallest_cut = Some(smallest_cut.map_or(f, |smallest| smallest.min(f)));
        } else if path.is_goal(&node) {
            observer.taken(Action::Goal, || node);
            return Some(SearchResult::Found(path.moves_to(&node)));
        } else {
            observer.taken(Action::Expanded, || node);
            path.push(node);
        }

        // When a pass is over, raise the bound.
        path.backtrack();
        if path.is_empty() {
            let Some(next_bound) = smallest_cut.take() else { return Some(path.exhausted()) };
            *bound = next_bound;
        }
        None
    }

    fn lower_bound(&self) -> Cost {
        self.weight.unweighted(self.bound)
    }

    fn stored(&self) -> u64 {
        self.path.longest()
    }

    fn memory(&self) -> u64 {
        self.path.memory()
    }

    fn frontier_size(&self) -> usize {
        self.path.len()
    }

    fn frontier(&mut self, count: usize) -> Vec<Node<P>> {
        self.path.untried_children(count)
    }

    fn path(&self, count: usize) -> Vec<Node<P>> {
        self.path.deepest(count)
    }
}
