//! A*.
//!
//! ```text
//! open ← {start}; visited ← {start}
//! repeat
//!     node ← take the one with the lowest f = g + w·h from open
//!     if node is a goal: return its path
//!     for each child of node:
//!         if visited does not have child, or has it at a higher g:
//!             put child in visited and in open, in place of any older node
//! until open is empty
//! return failure
//! ```
//!
//! If h is admissible and w is at most 1, some node of a cheapest path is always open with f at
//! most the optimum, so no dearer solution is taken first. An inconsistent h can close a node too
//! early, which is why a cheaper path opens its state again.
//!
//! ```
//! use fewest::search::{AStar, Graph, Weight};
//!
//! //   A -1- B
//! //  1|     |1
//! //   S     G
//! //   2\   /5
//! //      C
//! let graph = Graph::new(&[('S', 'A', 1), ('A', 'B', 1), ('B', 'G', 1), ('S', 'C', 2), ('C', 'G', 5)]);
//! let heuristic = Graph::heuristic(&[('S', 2), ('A', 2), ('B', 1), ('C', 1)]);
//! let report = graph.watch(AStar::new(graph.clone(), heuristic, Weight::ONE));
//! // C finds the goal at a cost of 7, but B finds it at 3 before it is taken.
//! assert_eq!(report.taken, "SCABG");
//! assert_eq!(report.path, "SABG");
//! assert_eq!(report.cost, 3);
//! ```

use super::early_goal::EarlyGoal;
use super::expander::{Child, Expander, Measure};
use super::open_list::{OpenList, Priority};
use super::{
    Action, Cost, Fate, Heuristic, Node, NodeId, NodeTable, Observer, Problem, ROOT, Round, Search,
    SearchResult, TieBreak, UNFINISHED, Weight,
};

pub struct AStar<P: Problem> {
    problem: P,
    expander: Expander<P>,
    open: Open,
    visited: NodeTable,
    /// The highest f of any node that has been taken.
    highest_f: u64,
    /// Whether a state that has been taken is opened again when a cheaper path to it is found.
    reopens: bool,
}

impl<P: Problem> AStar<P> {
    pub fn new(problem: P, heuristic: Box<dyn Heuristic<P>>, weight: Weight) -> Self {
        let mut measure = Measure::Cost(heuristic);
        let start = measure.root(&problem);
        let visited = NodeTable::rooted_at(&problem, &start.state);
        let mut open = Open { list: OpenList::default(), waiting: 1, weight, ties: TieBreak::default() };
        open.list.push(Priority { f: weight.f(start.g, start.h), tie: 0 }, ROOT);
        Self { problem, expander: Expander::new(measure), open, visited, highest_f: 0, reopens: true }
    }

    /// Keeps every state closed once it has been taken. The solution is then sure to be a cheapest only if h is
    /// consistent.
    pub fn without_reopening(self) -> Self {
        Self { reopens: false, ..self }
    }
}

impl<P: Problem, O: Observer<P>> Search<P, O> for AStar<P> {
    fn step(&mut self, observer: &mut O) -> Option<SearchResult<P::Move>> {
        let Self { problem, expander, open, visited, highest_f, reopens } = self;

        // Take.
        let (Priority { f, .. }, id) = open.take_lowest(visited);
        let node = visited.get(problem, id);
        if id == ROOT || f > *highest_f {
            *highest_f = f;
            observer.round(Round::Level);
        }

        // Test.
        if problem.is_goal(&node.state) {
            observer.taken(Action::Goal, || expander.estimated(visited.node(problem, id)));
            return Some(SearchResult::Found(visited.path_to(problem, id)));
        }

        // Expand.
        observer.taken(Action::Expanded, || expander.estimated(visited.node(problem, id)));
        for child in expander.successors(problem, &node, visited, observer) {
            let fate = match visited.find(problem.key(&child.state)) {
                None => Fate::New(open.add(problem, &child, visited)),
                Some(older) if child.g < visited.g(older) && (*reopens || !visited.is_closed(older)) => {
                    open.close(older, visited);
                    Fate::Shorter(open.add(problem, &child, visited))
                }
                Some(older) => Fate::Seen(older),
            };
            observer.generated(child.with(fate));
        }

        // Stop if a child was a goal and goals are tested early, or if no node is left.
        if let Some(found) = expander.early_goal.result(problem, visited) {
            return Some(found);
        }
        (open.waiting == 0).then(|| SearchResult::exhausted(visited.count_states()))
    }

    fn test_goal_early(&mut self) {
        self.expander.early_goal = EarlyGoal::Watching;
    }

    fn break_ties(&mut self, by: TieBreak) {
        self.open.ties = by;
    }

    fn forget_visits(&mut self) {
        self.visited.forget_states();
    }

    fn lower_bound(&self) -> Cost {
        self.open.weight.unweighted(self.highest_f)
    }

    fn stored(&self) -> u64 {
        self.visited.count().into()
    }

    fn memory(&self) -> u64 {
        self.visited.memory() + self.open.list.memory()
    }

    fn frontier_size(&self) -> usize {
        self.open.waiting
    }

    fn frontier(&mut self, count: usize) -> Vec<Node<P>> {
        let waiting = self.open.list.iter().filter(|&id| !self.visited.is_closed(id)).take(count);
        waiting.map(|id| self.expander.estimated(self.visited.node(&self.problem, id))).collect()
    }
}

/// The nodes that are waiting to be taken, lowest f first.
struct Open {
    /// Removing a node from the middle is slow, so one that is replaced is closed and left here.
    list: OpenList,
    /// How many nodes of `list` are not closed.
    waiting: usize,
    weight: Weight,
    ties: TieBreak,
}

impl Open {
    /// Puts a child in `visited`, in place of any older node of its state, and opens it.
    fn add<P: Problem>(&mut self, problem: &P, child: &Child<P>, visited: &mut NodeTable) -> NodeId {
        let id = visited.replace(problem.key(&child.state), child.parent, child.g);
        let f = self.weight.f(child.g, child.h);
        self.list.push(self.ties.priority(problem, &child.state, f, child.h), id);
        self.waiting += 1;
        id
    }

    /// Takes the first node that has not been replaced, and closes it.
    #[inline(always)]
    fn take_lowest(&mut self, visited: &mut NodeTable) -> (Priority, NodeId) {
        loop {
            let (priority, id) = self.list.pop().expect(UNFINISHED);
            if !visited.is_closed(id) {
                self.close(id, visited);
                return (priority, id);
            }
        }
    }

    fn close(&mut self, id: NodeId, visited: &mut NodeTable) {
        if !visited.is_closed(id) {
            visited.close(id);
            self.waiting -= 1;
        }
    }
}
