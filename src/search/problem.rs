//! What a search needs to know about the thing it searches.

use super::Cliques;

/// A whole number. A problem whose costs have fractions counts them in small units, so that sums are exact.
pub type Cost = u64;

/// States joined by moves. A move may be one-way, unless the space is [`super::Reversible`].
pub trait Space {
    type State: Copy;
    type Move: Copy + Eq;

    /// Appends the legal moves, always in the same order. No two lead to the same state.
    fn moves(&self, state: &Self::State, moves: &mut Vec<Self::Move>);

    fn apply(&self, state: &Self::State, by: Self::Move) -> Self::State;

    /// The move that leads from one state to its neighbour.
    fn move_between(&self, from: &Self::State, to: &Self::State) -> Option<Self::Move> {
        find_move(self, from, to)
    }

    /// The words that tell this state from all others. Every state has the same number of them.
    fn key<'a>(&self, state: &'a Self::State) -> &'a [u64];

    fn unpack(&self, key: &[u64]) -> Self::State;

    /// If every key is one small number, as a maze's cell is: how many there can be. An array then finds a state.
    fn key_range(&self) -> Option<usize> {
        None
    }

    /// Whether a path may cost more than two billion. Each stored node then takes another word.
    fn has_large_costs(&self) -> bool {
        false
    }
}

/// Finds the move between two states by trying each one.
pub fn find_move<S: Space + ?Sized>(space: &S, from: &S::State, to: &S::State) -> Option<S::Move> {
    let mut moves = Vec::new();
    space.moves(from, &mut moves);
    moves.into_iter().find(|&by| space.key(&space.apply(from, by)) == space.key(to))
}

/// A space with a start, a goal test, and a cost for each move.
pub trait Problem: Space {
    fn start(&self) -> Self::State;

    fn is_goal(&self, state: &Self::State) -> bool;

    /// At least 1, so that a bound on the number of moves is a bound on their cost too.
    fn cost(&self, state: &Self::State, by: Self::Move) -> Cost;

    /// The place of a state's name in the alphabet, for a search that breaks ties so.
    fn rank(&self, _state: &Self::State) -> u64 {
        0
    }

    /// A problem whose states fall into large cliques says so here, which makes searching it quicker.
    fn cliques(&self, _state: &Self::State) -> Option<Cliques<'_>> {
        None
    }
}

/// Shows that a problem's goal test passes exactly one state, so that a search can begin there.
pub trait OneGoal<P: Problem> {
    fn goal(&self) -> P::State;
}
