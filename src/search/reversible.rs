//! The promise that every move can be taken back.

use super::Space;

/// A space in which every move has another that takes it back, though perhaps at another cost.
///
/// A [`Space`] promises no such thing: a push in Sokoban cannot be undone, and the step back after it leads
/// somewhere new. So whatever walks backwards from a goal, or skips the move back, must be given one of these.
#[derive(Clone)]
pub struct Reversible<S: Space> {
    pub space: S,
    reverse: Reverse<S>,
}

/// Gives the move that takes another back.
pub type Reverse<S> = fn(<S as Space>::Move) -> <S as Space>::Move;

impl<S: Space> Reversible<S> {
    /// The caller vouches that after any legal move, its reverse is legal and leads back to where it began.
    pub fn new(space: S, reverse: Reverse<S>) -> Self {
        Self { space, reverse }
    }

    #[inline]
    pub fn reverse(&self, by: S::Move) -> S::Move {
        (self.reverse)(by)
    }

    pub(super) fn into_parts(self) -> (S, Reverse<S>) {
        (self.space, self.reverse)
    }
}
