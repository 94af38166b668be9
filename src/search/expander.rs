//! Making a node's children: the line "for each child of node" of every search's pseudocode.

use super::early_goal::EarlyGoal;
use super::{Cost, Fate, Heuristic, Node, NodeId, NodeTable, Observer, Problem, Space, Stored, Successor};

/// A state that one move leads to, before the search has decided its fate.
pub struct Child<S: Space> {
    pub parent: NodeId,
    pub by: S::Move,
    pub state: S::State,
    pub g: Cost,
    pub h: Cost,
}

impl<S: Space> Child<S> {
    /// The child together with its fate, which is what an observer is told.
    #[inline]
    pub fn with(self, fate: Fate) -> Successor<S> {
        let Self { parent, by, state, g, h } = self;
        Successor { parent, by, state, g, h, fate }
    }
}

/// How a search works out g and h.
pub enum Measure<P> {
    /// g counts moves, and h is 0.
    Moves,
    /// g adds up costs, and h is this heuristic's estimate.
    Cost(Box<dyn Heuristic<P>>),
}

impl<P: Problem> Measure<P> {
    /// Works out the h of a state with no help from its parent's. The heuristic then knows it as the state at depth 0.
    #[inline]
    pub fn estimate(&mut self, state: &P::State) -> Cost {
        match self {
            Self::Moves => 0,
            Self::Cost(heuristic) => heuristic.estimate(state),
        }
    }

    pub fn root(&mut self, problem: &P) -> Node<P> {
        let start = problem.start();
        Node::root(start, self.estimate(&start))
    }

    /// Makes the child that one move leads to. A heuristic may work out the child's h from the parent's, so the
    /// parent must be the state that was measured last at `depth`.
    #[inline(always)]
    pub fn child(&mut self, problem: &P, parent: &Stored<P>, depth: usize, by: P::Move) -> Child<P> {
        let state = problem.apply(&parent.state, by);
        let (cost, h) = match self {
            Self::Moves => (1, 0),
            Self::Cost(heuristic) => {
                (problem.cost(&parent.state, by), heuristic.estimate_child(depth, by, &state))
            }
        };
        Child { parent: parent.id, by, state, g: parent.g + cost, h }
    }
}

/// Expands the nodes of a search that keeps them in a [`NodeTable`].
pub struct Expander<P: Problem> {
    measure: Measure<P>,
    /// The moves of the node that is being expanded. The list is kept, so that an expansion need not allocate one.
    moves: Vec<P::Move>,
    pub early_goal: EarlyGoal<P>,
}

impl<P: Problem> Expander<P> {
    pub fn new(measure: Measure<P>) -> Self {
        Self { measure, moves: Vec::new(), early_goal: EarlyGoal::Off }
    }

    /// Gives a node its h, which a [`NodeTable`] does not store.
    pub fn estimated(&mut self, node: Node<P>) -> Node<P> {
        Node { h: self.measure.estimate(&node.state), ..node }
    }

    /// A node's children, each with its g and h, in the order of the problem's moves.
    ///
    /// If the problem's cliques show that `visited` has them all, the observer may be told just how many
    /// there are, and none is given.
    #[inline(always)]
    pub fn successors<'a, O: Observer<P>>(
        &'a mut self,
        problem: &'a P,
        node: &'a Stored<P>,
        visited: &mut NodeTable,
        observer: &mut O,
    ) -> impl Iterator<Item = Child<P>> + use<'a, P, O> {
        // A heuristic works out a child's h from its parent's, so it has to see the parent again first.
        const DEPTH_OF_PARENT: usize = 0;
        self.measure.estimate(&node.state);
        visited.list_moves(problem, &node.state, node.g, &mut self.moves, observer);
        self.early_goal.cut_after_goal(problem, node, &mut self.moves);
        self.moves.drain(..).map(|by| self.measure.child(problem, node, DEPTH_OF_PARENT, by))
    }
}
