//! Breadth-first search.
//!
//! ```text
//! queue ← [start]; visited ← {start}
//! repeat
//!     node ← take the front of queue
//!     if node is a goal: return its path
//!     for each child of node that is not in visited:
//!         add child to visited, and to the back of queue
//! until queue is empty
//! return failure
//! ```
//!
//! It finishes each layer before the next, so its first path has the fewest moves. That path is
//! the cheapest only if all moves cost the same.
//!
//! ```
//! use fewest::search::{Bfs, Graph};
//!
//! //   A -1- B
//! //  1|     |1
//! //   S     G
//! //   2\   /5
//! //      C
//! let graph = Graph::new(&[('S', 'A', 1), ('A', 'B', 1), ('B', 'G', 1), ('S', 'C', 2), ('C', 'G', 5)]);
//! let report = graph.watch(Bfs::new(graph.clone()));
//! assert_eq!(report.taken, "SACBG");
//! assert_eq!(report.path, "SCG");
//! assert_eq!(report.cost, 7);
//! ```

use super::early_goal::EarlyGoal;
use super::expander::{Expander, Measure};
use super::queue::Queue;
use super::{
    Action, Cost, Fate, Node, NodeTable, Observer, Problem, ROOT, Round, Search, SearchResult, Side,
    UNFINISHED,
};

pub struct Bfs<P: Problem> {
    problem: P,
    expander: Expander<P>,
    queue: Queue,
    visited: NodeTable,
    /// The depth of the node taken last.
    depth: u32,
}

impl<P: Problem> Bfs<P> {
    pub fn new(problem: P) -> Self {
        let visited = NodeTable::rooted_at(&problem, &problem.start());
        Self {
            problem,
            expander: Expander::new(Measure::Moves),
            queue: Queue::with_root(),
            visited,
            depth: 0,
        }
    }
}

impl<P: Problem, O: Observer<P>> Search<P, O> for Bfs<P> {
    fn step(&mut self, observer: &mut O) -> Option<SearchResult<P::Move>> {
        let Self { problem, expander, queue, visited, depth } = self;

        // Take.
        let id = queue.pop_front().expect(UNFINISHED);
        let node = visited.get(problem, id);
        if id == ROOT || visited.depth(id) > *depth {
            *depth = visited.depth(id);
            observer.round(Round::Layer { side: Side::Start, depth: *depth });
        }

        // Test.
        if problem.is_goal(&node.state) {
            observer.taken(Action::Goal, || visited.node(problem, id));
            return Some(SearchResult::Found(visited.path_to(problem, id)));
        }

        // Expand.
        observer.taken(Action::Expanded, || visited.node(problem, id));
        for child in expander.successors(problem, &node, visited, observer) {
            let fate = visited.insert(problem.key(&child.state), id, child.g);
            if let Fate::New(child_id) = fate {
                queue.push_back(child_id);
            }
            observer.generated(child.with(fate));
        }

        // Stop if a child was a goal and goals are tested early, or if no node is left.
        if let Some(found) = expander.early_goal.result(problem, visited) {
            return Some(found);
        }
        queue.is_empty().then(|| SearchResult::exhausted(visited.count_states()))
    }

    fn test_goal_early(&mut self) {
        self.expander.early_goal = EarlyGoal::Watching;
    }

    fn forget_visits(&mut self) {
        self.visited.forget_states();
    }

    fn lower_bound(&self) -> Cost {
        self.queue.front().map_or(self.depth.into(), |id| self.visited.g(id))
    }

    fn stored(&self) -> u64 {
        self.visited.count().into()
    }

    fn memory(&self) -> u64 {
        self.visited.memory()
    }

    fn frontier_size(&self) -> usize {
        self.queue.len()
    }

    fn frontier(&mut self, count: usize) -> Vec<Node<P>> {
        self.queue.iter().take(count).map(|id| self.visited.node(&self.problem, id)).collect()
    }
}
