//! Testing for the goal when a node is generated, and not when it is taken.
//!
//! That spares BFS most of its last layer, and its path still has the fewest moves. A search that goes by cost
//! may stop too soon, since a cheaper path to the goal could yet be found.

use super::{NodeId, NodeTable, Problem, SearchResult, Stored};

pub enum EarlyGoal<P: Problem> {
    /// The goal is tested when a node is taken, as the pseudocode says.
    Off,
    /// Each child is tested, and none has been a goal so far.
    Watching,
    /// This move from this node leads to a goal.
    Seen(NodeId, P::Move),
}

impl<P: Problem> EarlyGoal<P> {
    /// Drops the moves that come after the first one to a goal.
    #[inline(always)]
    pub fn cut_after_goal(&mut self, problem: &P, node: &Stored<P>, moves: &mut Vec<P::Move>) {
        if let Self::Watching = self
            && let Some(index) = moves.iter().position(|&by| problem.is_goal(&problem.apply(&node.state, by)))
        {
            moves.truncate(index + 1);
            *self = Self::Seen(node.id, moves[index]);
        }
    }

    /// The path to the goal, once one has been generated.
    #[inline(always)]
    pub fn result(&self, problem: &P, visited: &NodeTable) -> Option<SearchResult<P::Move>> {
        let &Self::Seen(parent, by) = self else { return None };
        let mut moves = visited.path_to(problem, parent);
        moves.push(by);
        Some(SearchResult::Found(moves))
    }
}
