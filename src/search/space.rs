//! What a search needs to know about the thing it searches.

/// Positions joined by moves. Every move costs 1 and can be undone.
pub trait Space {
    type State: Copy;
    type Move: Copy + Eq;

    /// Appends the legal moves, always in the same order.
    fn moves(&self, state: &Self::State, moves: &mut Vec<Self::Move>);

    fn apply(&self, state: &Self::State, by: Self::Move) -> Self::State;

    /// The move that undoes this one.
    fn reverse(&self, by: Self::Move) -> Self::Move;

    /// The words that tell this state from all others. Every state has the same number.
    fn key<'a>(&self, state: &'a Self::State) -> &'a [u64];

    fn unpack(&self, key: &[u64]) -> Self::State;

    #[inline]
    fn same(&self, one: &Self::State, other: &Self::State) -> bool {
        self.key(one).iter().eq(self.key(other))
    }
}

pub struct Problem<S: Space> {
    pub space: S,
    pub start: S::State,
    pub goal: S::State,
}

/// An estimate of the moves left, kept up to date along a path so that each move costs little.
pub trait Heuristic<S: Space> {
    /// Starts a new path at `state`, and gives its estimate.
    fn reset(&mut self, state: &S::State) -> u32;

    /// Extends the path by a move, and gives the estimate of the state `after` it.
    fn push(&mut self, after: &S::State, by: S::Move) -> u32;

    /// Takes back the last [`Self::push`].
    fn pop(&mut self);
}
