//! Depth-first search.
//!
//! ```text
//! stack ← []; visited ← {start}; node ← start
//! repeat
//!     if node is a goal: return its path
//!     push node on stack
//!     while the top of stack has no child outside visited: pop it
//!     node ← the first such child; add it to visited
//! until stack is empty
//! return failure
//! ```
//!
//! It finds a solution if there is one, but rarely a short one.
//!
//! ```
//! use fewest::search::{Dfs, Graph};
//!
//! // A - S - B - C
//! //      \     /
//! //       - G -
//! let graph = Graph::new(&[('S', 'A', 1), ('S', 'B', 1), ('B', 'C', 1), ('C', 'G', 1), ('S', 'G', 1)]);
//! let report = graph.watch(Dfs::new(graph.clone()));
//! assert_eq!(report.taken, "SABCG");
//! assert_eq!(report.path, "SBCG");
//! ```

use super::early_goal::EarlyGoal;
use super::{
    Action, Fate, Node, NodeId, NodeTable, Observer, Problem, ROOT, Search, SearchResult, Successor,
    UNFINISHED,
};
use std::collections::BTreeSet;

/// The memory that is counted for each frame. The stack can be millions of moves deep, and at any step it may become
/// an answer, whose moves take far more room than the frames do.
const BYTES_PER_MOVE: u64 = 128;

/// A node on the stack, and how far the search has got through its moves.
struct Frame {
    id: NodeId,
    moves_tried: u32,
}

pub struct Dfs<P: Problem> {
    problem: P,
    stack: Vec<Frame>,
    visited: NodeTable,
    /// The node to take next, until the search ends.
    next: Option<NodeId>,
    /// Room to list the moves of one node.
    moves: Vec<P::Move>,
    early_goal: EarlyGoal<P>,
}

impl<P: Problem> Dfs<P> {
    pub fn new(problem: P) -> Self {
        let visited = NodeTable::rooted_at(&problem, &problem.start());
        Self {
            problem,
            stack: Vec::new(),
            visited,
            next: Some(ROOT),
            moves: Vec::new(),
            early_goal: EarlyGoal::Off,
        }
    }

    /// Backs up to a node that has an unvisited child, and visits the first.
    fn descend(&mut self) -> Option<NodeId> {
        let Self { problem, stack, visited, moves, .. } = self;
        while let Some(top) = stack.last_mut() {
            let state = visited.state(problem, top.id);
            problem.moves(&state, moves);
            for by in moves.drain(..).skip(top.moves_tried as usize) {
                top.moves_tried += 1;
                let child = problem.apply(&state, by);
                let g = visited.g(top.id) + problem.cost(&state, by);
                if let Fate::New(child_id) = visited.insert(problem.key(&child), top.id, g) {
                    return Some(child_id);
                }
            }
            stack.pop();
        }
        None
    }
}

impl<P: Problem, O: Observer<P>> Search<P, O> for Dfs<P> {
    fn step(&mut self, observer: &mut O) -> Option<SearchResult<P::Move>> {
        let Self { problem, stack, visited, moves, early_goal, .. } = self;

        // Take.
        let id = self.next.take().expect(UNFINISHED);
        let state = visited.state(problem, id);

        // Test.
        if problem.is_goal(&state) {
            observer.taken(Action::Goal, || visited.node(problem, id));
            return Some(SearchResult::Found(visited.path_to(problem, id)));
        }

        // Expand.
        observer.taken(Action::Expanded, || visited.node(problem, id));
        problem.moves(&state, moves);
        early_goal.cut_after_goal(problem, &visited.get(problem, id), moves);
        for by in moves.drain(..) {
            let child = problem.apply(&state, by);
            let g = visited.g(id) + problem.cost(&state, by);
            let fate = visited.find(problem.key(&child)).map_or(Fate::Unvisited, Fate::Seen);
            observer.generated(Successor { parent: id, by, state: child, g, h: 0, fate });
        }
        stack.push(Frame { id, moves_tried: 0 });
        if let Some(found) = early_goal.result(problem, visited) {
            return Some(found);
        }
        self.next = self.descend();

        self.stack.is_empty().then(|| SearchResult::exhausted(self.visited.count_states()))
    }

    fn test_goal_early(&mut self) {
        self.early_goal = EarlyGoal::Watching;
    }

    fn forget_visits(&mut self) {
        self.visited.forget_states();
    }

    /// The node that is yet to be taken does not count.
    fn stored(&self) -> u64 {
        u64::from(self.visited.count()) - u64::from(self.next.is_some())
    }

    fn memory(&self) -> u64 {
        self.visited.memory() + self.stack.len() as u64 * BYTES_PER_MOVE
    }

    fn frontier_size(&self) -> usize {
        self.stack.len()
    }

    /// A state that waits under two nodes is taken under the deeper one, so it is listed there alone.
    fn frontier(&mut self, count: usize) -> Vec<Node<P>> {
        let Self { problem, stack, visited, next, .. } = self;
        let mut waiting: Vec<_> = next.iter().map(|&id| visited.node(problem, id)).collect();
        let mut listed = BTreeSet::new();
        for frame in stack.iter().rev() {
            if waiting.len() >= count {
                break;
            }
            let parent = visited.get(problem, frame.id);
            let mut moves = Vec::new();
            problem.moves(&parent.state, &mut moves);
            for by in moves.into_iter().skip(frame.moves_tried as usize) {
                let state = problem.apply(&parent.state, by);
                let key = problem.key(&state);
                let will_be_seen = visited.find(key).is_some() || !listed.insert(key.to_vec());
                if !(will_be_seen && visited.finds_states()) {
                    let id = visited.count() + waiting.len() as NodeId;
                    let g = parent.g + problem.cost(&parent.state, by);
                    waiting.push(Node { id, parent: Some((parent.id, by)), g, ..Node::root(state, 0) });
                }
            }
        }
        waiting.truncate(count);
        waiting
    }

    fn path(&self, count: usize) -> Vec<Node<P>> {
        let deepest = &self.stack[self.stack.len().saturating_sub(count)..];
        deepest.iter().map(|frame| self.visited.node(&self.problem, frame.id)).collect()
    }
}
