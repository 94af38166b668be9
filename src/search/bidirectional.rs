//! Breadth-first search from both ends.
//!
//! ```text
//! if start is the goal: return no moves
//! each side has a queue and a visited set, with its own end in both
//! repeat
//!     near ← the side with the shorter queue; far ← the other
//!     for each node of the layer in near's queue:
//!         for each child of node that near has not visited:
//!             if far has visited child: return the two paths, joined there
//!             add child to near's visited set and queue
//! until near's queue is empty
//! return failure
//! ```
//!
//! If the sides hold everything within a and b moves of their ends and share nothing, a solution
//! needs at least a + b + 1 moves. A meeting in the next layer has at most that many, so the first
//! one has the fewest. Changing sides in the middle of a layer would break this.
//!
//! ```
//! use fewest::search::{Bidirectional, Graph};
//!
//! // A - S - B - C - G
//! let graph = Graph::new(&[('S', 'A', 1), ('S', 'B', 1), ('B', 'C', 1), ('C', 'G', 1)]);
//! let report = graph.watch(Bidirectional::new(graph.reversible().unwrap(), &graph));
//! assert_eq!(report.taken, "SGC");
//! assert_eq!(report.path, "SBCG");
//! ```
//!
//! It walks backwards from the goal, so it does not compile for moves that may be one-way:
//!
//! ```compile_fail,E0308
//! use fewest::search::{Bidirectional, Graph};
//!
//! let graph = Graph::one_way(&[('S', 'G', 1)]);
//! Bidirectional::new(graph.clone(), &graph);
//! ```
//!
//! Nor for a goal test alone, since it has to know the goal's state:
//!
//! ```compile_fail,E0277
//! use fewest::search::{Bidirectional, Problem, Reversible};
//!
//! fn search<P: Problem + Clone>(problem: Reversible<P>) {
//!     Bidirectional::new(problem.clone(), &problem.space);
//! }
//! ```

use super::expander::{Expander, Measure};
use super::queue::Queue;
use super::{
    Action, Cost, Fate, Node, NodeId, NodeTable, Observer, OneGoal, Problem, ROOT, Reverse, Reversible,
    Round, Search, SearchResult, Side, Space, UNFINISHED,
};

/// The search from one end.
struct Half {
    side: Side,
    queue: Queue,
    visited: NodeTable,
    /// Everything within this many moves has been visited.
    depth: u32,
}

impl Half {
    fn new<S: Space>(side: Side, space: &S, root: &S::State) -> Self {
        Self { side, queue: Queue::with_root(), visited: NodeTable::rooted_at(space, root), depth: 0 }
    }

    fn node<S: Space>(&self, space: &S, id: NodeId) -> Node<S> {
        Node { side: self.side, ..self.visited.node(space, id) }
    }
}

pub struct Bidirectional<P: Problem> {
    problem: P,
    reverse: Reverse<P>,
    expander: Expander<P>,
    near: Half,
    far: Half,
    /// How many nodes of near's layer are still in its queue, or `None` if none has been taken.
    left_in_layer: Option<usize>,
}

impl<P: Problem> Bidirectional<P> {
    pub fn new(problem: Reversible<P>, end: &impl OneGoal<P>) -> Self {
        let (problem, reverse) = problem.into_parts();
        let near = Half::new(Side::Start, &problem, &problem.start());
        let far = Half::new(Side::Goal, &problem, &end.goal());
        Self { problem, reverse, expander: Expander::new(Measure::Moves), near, far, left_in_layer: None }
    }

    /// The path from start to goal through a state that has a node on each side.
    fn join(&self, (near_id, far_id): (NodeId, NodeId)) -> Vec<P::Move> {
        let near_path = self.near.visited.path_to(&self.problem, near_id);
        let far_path = self.far.visited.path_to(&self.problem, far_id);
        let (from_start, from_goal) = match self.near.side {
            Side::Start => (near_path, far_path),
            Side::Goal => (far_path, near_path),
        };
        let to_goal = from_goal.into_iter().rev().map(self.reverse);
        from_start.into_iter().chain(to_goal).collect()
    }

    /// Turns to the side with the shorter queue; on a tie, the start's.
    fn finish_layer(&mut self) {
        self.near.depth += 1;
        self.left_in_layer = None;
        let rank = |half: &Half| (half.queue.len(), half.side == Side::Goal);
        if rank(&self.far) < rank(&self.near) {
            std::mem::swap(&mut self.near, &mut self.far);
        }
    }
}

impl<P: Problem, O: Observer<P>> Search<P, O> for Bidirectional<P> {
    fn step(&mut self, observer: &mut O) -> Option<SearchResult<P::Move>> {
        let Self { problem, expander, near, far, .. } = self;

        // Take.
        if self.left_in_layer.is_none() {
            observer.round(Round::Layer { side: near.side, depth: near.depth });
        }
        let left_in_layer = self.left_in_layer.unwrap_or(near.queue.len()) - 1;
        self.left_in_layer = Some(left_in_layer);
        let id = near.queue.pop_front().expect(UNFINISHED);
        let node = near.visited.get(problem, id);

        // Test. Every other solution is found as a meeting.
        if id == ROOT && problem.is_goal(&problem.start()) {
            observer.taken(Action::Goal, || near.node(problem, id));
            return Some(SearchResult::Found(Vec::new()));
        }

        // Expand.
        observer.taken(Action::Expanded, || near.node(problem, id));
        let mut meeting = None;
        for child in expander.successors(problem, &node, &mut near.visited, observer) {
            let fate = near.visited.insert(problem.key(&child.state), id, child.g);
            if let Fate::New(near_id) = fate {
                near.queue.push_back(near_id);
                meeting = far.visited.find(problem.key(&child.state)).map(|far_id| (near_id, far_id));
            }
            observer.generated(child.with(fate));
            if meeting.is_some() {
                break;
            }
        }

        if let Some(meeting) = meeting {
            observer.met();
            return Some(SearchResult::Found(self.join(meeting)));
        }
        if near.queue.is_empty() {
            return Some(SearchResult::Exhausted { positions: near.visited.count().into(), from: near.side });
        }
        if left_in_layer == 0 {
            self.finish_layer();
        }
        None
    }

    fn lower_bound(&self) -> Cost {
        if self.problem.is_goal(&self.problem.start()) {
            0
        } else {
            (self.near.depth + self.far.depth + 1).into()
        }
    }

    fn stored(&self) -> u64 {
        u64::from(self.near.visited.count()) + u64::from(self.far.visited.count())
    }

    fn memory(&self) -> u64 {
        self.near.visited.memory() + self.far.visited.memory()
    }

    fn frontier_size(&self) -> usize {
        self.near.queue.len() + self.far.queue.len()
    }

    fn frontier(&mut self, count: usize) -> Vec<Node<P>> {
        self.near.queue.iter().take(count).map(|id| self.near.node(&self.problem, id)).collect()
    }
}
