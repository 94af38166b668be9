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

use super::{
    Action, Cost, Fate, Heuristic, Node, NodeId, Observer, Path, Problem, ROOT, Round, Search, SearchResult,
    Side, Successor, Weight,
};

pub struct IdaStar<P: Problem> {
    problem: P,
    heuristic: Box<dyn Heuristic<P>>,
    weight: Weight,
    bound: u64,
    smallest_cut: Option<u64>,
    path: Path<P>,
    /// The first node of this pass.
    root: NodeId,
}

impl<P: Problem> IdaStar<P> {
    pub fn new(problem: P, mut heuristic: Box<dyn Heuristic<P>>, weight: Weight) -> Self {
        let bound = weight.f(0, heuristic.estimate(&problem.start()));
        Self { problem, heuristic, weight, bound, smallest_cut: None, path: Path::default(), root: ROOT }
    }

    /// The next child of the deepest node, or the start if a pass is beginning.
    #[inline]
    fn take(&mut self, observer: &mut impl Observer<P>) -> Node<P> {
        let id = self.path.new_id();
        let depth = self.path.len();
        let Some((parent, by)) = self.path.next_move() else {
            self.root = id;
            observer.round(Round::Pass { bound: Weight::unscaled(self.bound) });
            let start = self.problem.start();
            return Node { id, ..Node::root(start, self.heuristic.estimate(&start)) };
        };
        let state = self.problem.apply(&parent.state, by);
        let g = parent.g + self.problem.cost(&parent.state, by);
        let h = self.heuristic.estimate_child(depth - 1, by, &state);
        observer.generated(Successor { parent: parent.id, by, state, g, h, fate: Fate::New(id) });
        Node { id, parent: Some((parent.id, by)), state, g, h, side: Side::Start }
    }
}

impl<P: Problem, O: Observer<P>> Search<P, O> for IdaStar<P> {
    #[inline]
    fn step(&mut self, observer: &mut O) -> Option<SearchResult<P::Move>> {
        // Take.
        let node = self.take(observer);
        let f = self.weight.f(node.g, node.h);

        // Test: the bound first, since a goal beyond it may not be the cheapest. Then expand.
        if f > self.bound {
            observer.taken(Action::Cut, || node);
            self.smallest_cut = Some(self.smallest_cut.map_or(f, |smallest| smallest.min(f)));
        } else if self.problem.is_goal(&node.state) {
            observer.taken(Action::Goal, || node);
            return Some(SearchResult::Found(self.path.moves_to(&node)));
        } else {
            observer.taken(Action::Expanded, || node);
            self.path.push(&self.problem, node);
        }

        self.path.backtrack();
        if self.path.is_empty() {
            let Some(smallest_cut) = self.smallest_cut.take() else {
                // A pass with no cut met no cycle, so it took each state once.
                return Some(SearchResult::exhausted(self.path.nodes_since(self.root)));
            };
            self.bound = smallest_cut;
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

    fn frontier(&self, count: usize) -> Vec<Node<P>> {
        self.path.deepest(count)
    }
}
