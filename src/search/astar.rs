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

use super::open_list::{OpenList, Priority};
use super::{
    Action, Cost, Fate, Heuristic, Node, NodeId, NodeTable, Observer, Problem, ROOT, Round, Search,
    SearchResult, Successor, UNFINISHED, Weight,
};

pub struct AStar<P: Problem> {
    problem: P,
    heuristic: Box<dyn Heuristic<P>>,
    weight: Weight,
    /// Removing a node from the middle is slow, so one that is replaced is closed and left here.
    open: OpenList,
    /// How many nodes of `open` are not closed.
    waiting: usize,
    visited: NodeTable,
    /// How many different states `visited` has. A state that was reached again has several nodes.
    states: u64,
    highest_f: u64,
    reopens: bool,
    moves: Vec<P::Move>,
}

impl<P: Problem> AStar<P> {
    pub fn new(problem: P, mut heuristic: Box<dyn Heuristic<P>>, weight: Weight) -> Self {
        let start = problem.start();
        let visited = NodeTable::with_root(problem.key(&start));
        let h = heuristic.estimate(&start);
        let mut open = OpenList::default();
        open.push(Priority { f: weight.f(0, h), h }, ROOT);
        let moves = Vec::new();
        Self {
            problem,
            heuristic,
            weight,
            open,
            waiting: 1,
            visited,
            states: 1,
            highest_f: 0,
            reopens: true,
            moves,
        }
    }

    /// A state that has been taken then stays closed. Its solution is a cheapest only if h is consistent.
    pub fn without_reopening(self) -> Self {
        Self { reopens: false, ..self }
    }

    fn take_lowest(&mut self) -> (Priority, NodeId) {
        loop {
            let (priority, id) = self.open.pop().expect(UNFINISHED);
            if !self.visited.is_closed(id) {
                self.close(id);
                return (priority, id);
            }
        }
    }

    /// Opens a child, unless its state is known by a path that costs no more.
    fn relax(&mut self, child: &P::State, parent: NodeId, g: Cost, h: Cost) -> Fate {
        match self.visited.find(self.problem.key(child)) {
            None => {
                self.states += 1;
                Fate::New(self.add_to_open(child, parent, g, h))
            }
            Some(older) if g < self.visited.g(older) && (self.reopens || !self.visited.is_closed(older)) => {
                self.close(older);
                Fate::Shorter(self.add_to_open(child, parent, g, h))
            }
            Some(older) => Fate::Seen(older),
        }
    }

    fn add_to_open(&mut self, state: &P::State, parent: NodeId, g: Cost, h: Cost) -> NodeId {
        let id = self.visited.replace(self.problem.key(state), parent, g);
        self.open.push(Priority { f: self.weight.f(g, h), h }, id);
        self.waiting += 1;
        id
    }

    fn close(&mut self, id: NodeId) {
        if !self.visited.is_closed(id) {
            self.visited.close(id);
            self.waiting -= 1;
        }
    }

    fn node(&self, id: NodeId, h: Cost) -> Node<P> {
        Node { h, ..self.visited.node(&self.problem, id) }
    }
}

impl<P: Problem, O: Observer<P>> Search<P, O> for AStar<P> {
    fn step(&mut self, observer: &mut O) -> Option<SearchResult<P::Move>> {
        // Take.
        let (Priority { f, h }, id) = self.take_lowest();
        let state = self.visited.state(&self.problem, id);
        if id == ROOT || f > self.highest_f {
            self.highest_f = f;
            observer.round(Round::Level);
        }

        // Test.
        if self.problem.is_goal(&state) {
            observer.taken(Action::Goal, || self.node(id, h));
            return Some(SearchResult::Found(self.visited.path_to(&self.problem, id)));
        }

        // Expand.
        observer.taken(Action::Expanded, || self.node(id, h));
        // h is known already, but a heuristic works out a child's from the state that it saw last.
        self.heuristic.estimate(&state);
        self.moves.clear();
        self.visited.list_moves(&self.problem, &state, self.visited.g(id), &mut self.moves, observer);
        for index in 0..self.moves.len() {
            let by = self.moves[index];
            let child = self.problem.apply(&state, by);
            let g = self.visited.g(id) + self.problem.cost(&state, by);
            let h = self.heuristic.estimate_child(0, by, &child);
            let fate = self.relax(&child, id, g, h);
            observer.generated(Successor { parent: id, by, state: child, g, h, fate });
        }

        (self.waiting == 0).then(|| SearchResult::exhausted(self.states))
    }

    fn forget_visits(&mut self) {
        self.visited.forget_states();
    }

    fn lower_bound(&self) -> Cost {
        self.weight.unweighted(self.highest_f)
    }

    fn stored(&self) -> u64 {
        self.visited.count().into()
    }

    fn memory(&self) -> u64 {
        self.visited.memory() + self.open.memory()
    }

    fn frontier_size(&self) -> usize {
        self.waiting
    }

    fn frontier(&self, count: usize) -> Vec<Node<P>> {
        let waiting = self.open.iter().filter(|&(_, id)| !self.visited.is_closed(id));
        waiting.take(count).map(|(priority, id)| self.node(id, priority.h)).collect()
    }
}
