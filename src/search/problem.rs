//! What a search needs to know about the thing it searches.

pub type Cost = u32;

/// States joined by moves, each of which can be taken back.
pub trait Space {
    type State: Copy;
    type Move: Copy + Eq;

    /// Appends the legal moves, always in the same order. No two lead to the same state.
    fn moves(&self, state: &Self::State, moves: &mut Vec<Self::Move>);

    fn apply(&self, state: &Self::State, by: Self::Move) -> Self::State;

    /// The move that takes this one back. It need not cost the same.
    fn reverse(&self, by: Self::Move) -> Self::Move;

    /// The words that tell this state from all others. Every state has the same number of them.
    fn key<'a>(&self, state: &'a Self::State) -> &'a [u64];

    fn unpack(&self, key: &[u64]) -> Self::State;
}

/// A space with a start, a goal test, and a cost for each move.
pub trait Problem: Space {
    fn start(&self) -> Self::State;

    fn is_goal(&self, state: &Self::State) -> bool;

    /// At least 1, so that a bound on the number of moves is a bound on their cost too.
    fn cost(&self, state: &Self::State, by: Self::Move) -> Cost;
}

/// Shows that a problem's goal test passes exactly one state, so that a search can begin there.
pub trait OneGoal<P: Problem> {
    fn problem(&self) -> P;

    fn goal(&self) -> P::State;
}
