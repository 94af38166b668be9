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

use super::{
    Action, Cost, Fate, Node, NodeId, Observer, Path, Problem, ROOT, Round, Search, SearchResult, Side,
    Successor,
};

pub struct Iddfs<P: Problem> {
    problem: P,
    limit: u32,
    path: Path<P>,
    /// The first node of this pass.
    root: NodeId,
    /// Whether this pass has cut a node.
    has_cut: bool,
}

impl<P: Problem> Iddfs<P> {
    pub fn new(problem: P) -> Self {
        Self { problem, limit: 0, path: Path::default(), root: ROOT, has_cut: false }
    }

    /// The next child of the deepest node, or the start if a pass is beginning.
    #[inline]
    fn take(&mut self, observer: &mut impl Observer<P>) -> Node<P> {
        let id = self.path.new_id();
        let Some((parent, by)) = self.path.next_move() else {
            self.root = id;
            self.has_cut = false;
            observer.round(Round::Pass { bound: self.limit.into() });
            return Node { id, ..Node::root(self.problem.start(), 0) };
        };
        let state = self.problem.apply(&parent.state, by);
        let g = parent.g + 1;
        observer.generated(Successor { parent: parent.id, by, state, g, h: 0, fate: Fate::New(id) });
        Node { id, parent: Some((parent.id, by)), state, g, h: 0, side: Side::Start }
    }
}

impl<P: Problem, O: Observer<P>> Search<P, O> for Iddfs<P> {
    #[inline]
    fn step(&mut self, observer: &mut O) -> Option<SearchResult<P::Move>> {
        // Take.
        let node = self.take(observer);

        // Test.
        if self.problem.is_goal(&node.state) {
            observer.taken(Action::Goal, || node);
            return Some(SearchResult::Found(self.path.moves_to(&node)));
        }

        // Expand, or cut.
        if node.g < self.limit {
            observer.taken(Action::Expanded, || node);
            self.path.push(&self.problem, node);
        } else {
            observer.taken(Action::Cut, || node);
            self.has_cut = true;
        }

        self.path.backtrack();
        if self.path.is_empty() {
            if !self.has_cut {
                // A pass with no cut met no cycle, so it took each state once.
                return Some(SearchResult::exhausted(self.path.nodes_since(self.root)));
            }
            self.limit += 1;
        }
        None
    }

    fn lower_bound(&self) -> Cost {
        self.limit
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
