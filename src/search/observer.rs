//! Watching a search.

use super::Space;

/// The end that a position was reached from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Start,
    Goal,
}

/// What a search did with a position that it took.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Expanded,
    Cut,
    Goal,
}

/// What a search already knew of a successor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    New,
    Seen,
    /// Known, but by a longer path.
    Shorter,
}

/// A position, and its place in the search tree.
pub struct Visit<S: Space> {
    /// Unique on its side of the search.
    pub node: u64,
    /// The parent's number and the move from it. A root has none.
    pub parent: Option<(u64, S::Move)>,
    pub state: S::State,
    pub g: u32,
    pub h: u32,
    pub side: Side,
}

/// Visits are passed as closures because finding a stored position's move takes work.
pub trait Observer<S: Space> {
    /// A layer, or a depth-first pass, begins with this depth or bound.
    fn iteration(&mut self, bound: f64);

    fn taken(&mut self, visit: impl FnOnce() -> Visit<S>, action: Action);

    fn generated(&mut self, state: &S::State, by: S::Move, g: u32, h: u32, fate: Fate);

    /// The two sides of a search have both reached the position generated last.
    fn meeting(&mut self);
}
