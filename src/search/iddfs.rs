//! Iterative deepening.
//!
//! ```text
//! for limit ← 0, 1, 2, …:
//!     visit(start)
//!     if nothing was cut: return failure
//!
//! visit(node):
//!     if node is a goal: return its path from the whole search
//!     if node lies at the limit: cut it
//!     else for each child of node but its parent: visit(child)
//! ```
//!
//! A pass tries every path within its limit, so the first solution has the fewest moves. Only the
//! current path is stored.
//!
//! ```
//! use fewest::search::{Graph, Iddfs};
//!
//! //   A -1- B
//! //  1|     |1
//! //   S     G
//! //   2\   /5
//! //      C
//! let graph = Graph::new(&[('S', 'A', 1), ('A', 'B', 1), ('B', 'G', 1), ('S', 'C', 2), ('C', 'G', 5)]);
//! let report = graph.watch(Iddfs::new(graph.clone()));
//! assert_eq!(report.taken, ["S", "SAC", "SABCG"].concat());
//! assert_eq!(report.path, "SCG");
//! ```

use super::expander::Measure;
use super::path::Path;
use super::{Action, Cost, Node, Observer, Problem, Reversible, Round, Search, SearchResult};

pub struct Iddfs<P: Problem> {
    path: Path<P>,
    limit: u32,
    /// Whether this pass has cut a node.
    has_cut: bool,
}

impl<P: Problem> Iddfs<P> {
    pub fn new(problem: P) -> Self {
        Self { path: Path::new(problem, Measure::Moves), limit: 0, has_cut: false }
    }

    /// Makes a quicker search, which knows the move that leads back to a node's parent.
    pub fn reversible(problem: Reversible<P>) -> Self {
        Self { path: Path::reversible(problem, Measure::Moves), limit: 0, has_cut: false }
    }
}

impl<P: Problem + Clone, O: Observer<P>> Search<P, O> for Iddfs<P> {
    #[inline]
    fn step(&mut self, observer: &mut O) -> Option<SearchResult<P::Move>> {
        let Self { path, limit, has_cut } = self;

        // Take.
        if path.is_empty() {
            *has_cut = false;
            observer.round(Round::Pass { bound: (*limit).into() });
        }
        let node = path.next_successor(observer);

        // Test.
        if path.is_goal(&node) {
            observer.taken(Action::Goal, || node);
            return Some(SearchResult::Found(path.moves_to(&node)));
        }

        // Expand, or cut.
        if node.g < (*limit).into() {
            observer.taken(Action::Expanded, || node);
            path.push(node);
        } else {
            observer.taken(Action::Cut, || node);
            *has_cut = true;
        }

        // When a pass is over, raise the limit.
        path.backtrack();
        if path.is_empty() {
            if !*has_cut {
                return Some(path.exhausted());
            }
            *limit += 1;
        }
        None
    }

    fn lower_bound(&self) -> Cost {
        self.limit.into()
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
