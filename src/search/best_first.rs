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

use super::early_goal::EarlyGoal;
use super::expander::{Expander, Measure};
use super::open_list::{OpenList, Priority};
use super::{
    Action, Fate, Heuristic, Node, NodeTable, Observer, Problem, ROOT, Search, SearchResult, TieBreak,
    UNFINISHED,
};

pub struct BestFirst<P: Problem> {
    problem: P,
    expander: Expander<P>,
    open: OpenList,
    visited: NodeTable,
    ties: TieBreak,
}

impl<P: Problem> BestFirst<P> {
    pub fn new(problem: P, heuristic: Box<dyn Heuristic<P>>) -> Self {
        let mut measure = Measure::Cost(heuristic);
        let start = measure.root(&problem);
        let visited = NodeTable::rooted_at(&problem, &start.state);
        let mut open = OpenList::default();
        open.push(Priority { f: start.h, tie: 0 }, ROOT);
        Self { problem, expander: Expander::new(measure), open, visited, ties: TieBreak::default() }
    }
}

impl<P: Problem, O: Observer<P>> Search<P, O> for BestFirst<P> {
    fn step(&mut self, observer: &mut O) -> Option<SearchResult<P::Move>> {
        let Self { problem, expander, open, visited, ties } = self;

        // Take.
        let (_, id) = open.pop().expect(UNFINISHED);
        let node = visited.get(problem, id);

        // Test.
        if problem.is_goal(&node.state) {
            observer.taken(Action::Goal, || expander.estimated(visited.node(problem, id)));
            return Some(SearchResult::Found(visited.path_to(problem, id)));
        }

        // Expand.
        observer.taken(Action::Expanded, || expander.estimated(visited.node(problem, id)));
        for child in expander.successors(problem, &node, visited, observer) {
            let fate = visited.insert(problem.key(&child.state), id, child.g);
            if let Fate::New(child_id) = fate {
                open.push(ties.priority(problem, &child.state, child.h, child.h), child_id);
            }
            observer.generated(child.with(fate));
        }

        // Stop if a child was a goal and goals are tested early, or if no node is left.
        if let Some(found) = expander.early_goal.result(problem, visited) {
            return Some(found);
        }
        open.is_empty().then(|| SearchResult::exhausted(visited.count_states()))
    }

    fn test_goal_early(&mut self) {
        self.expander.early_goal = EarlyGoal::Watching;
    }

    fn break_ties(&mut self, by: TieBreak) {
        self.ties = by;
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

    fn frontier(&mut self, count: usize) -> Vec<Node<P>> {
        let best = self.open.iter().take(count);
        best.map(|id| self.expander.estimated(self.visited.node(&self.problem, id))).collect()
    }
}
