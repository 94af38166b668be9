//! A method at work on one puzzle.

use super::{Method, Obstacle};
use crate::catalogue::HeuristicName;
use crate::puzzle::BoardMove;
use crate::search::{Counts, SearchResult};

/// Positions generated between looks at the clock and the limits: about a millisecond at most.
pub const SLICE: u64 = 2048;

/// What a method ends with.
pub enum Finding<Move = BoardMove> {
    Solution(Vec<Move>),
    Impossible(Obstacle),
    /// Nothing: it can do no more, in the memory that it has.
    GaveUp,
}

impl<Move> Finding<Move> {
    /// Gives the finding with its moves in other terms.
    pub fn map<Other>(self, convert: fn(Move) -> Other) -> Finding<Other> {
        match self {
            Self::Solution(moves) => Finding::Solution(moves.into_iter().map(convert).collect()),
            Self::Impossible(obstacle) => Finding::Impossible(obstacle),
            Self::GaveUp => Finding::GaveUp,
        }
    }
}

impl<Move> From<SearchResult<Move>> for Finding<Move> {
    fn from(result: SearchResult<Move>) -> Self {
        match result {
            SearchResult::Found(moves) => Self::Solution(moves),
            SearchResult::Exhausted { positions, from } => {
                Self::Impossible(Obstacle::Exhausted { positions, from })
            }
        }
    }
}

/// What an answer calls a method. That of `auto` need not be one that can be asked for.
#[derive(Clone, Copy, Debug)]
pub struct MethodName {
    pub algorithm: &'static str,
    pub heuristic: Option<HeuristicName>,
}

impl MethodName {
    pub fn informed(algorithm: &'static str, heuristic: HeuristicName) -> Self {
        Self { algorithm, heuristic: Some(heuristic) }
    }
}

impl From<Method> for MethodName {
    fn from(method: Method) -> Self {
        Self { algorithm: method.algorithm().name(), heuristic: method.heuristic() }
    }
}

/// A run on a board makes a board's moves, and a run on any game a game's.
pub trait Run<Move = BoardMove> {
    /// Does one slice of work. Not to be called again once it has a finding.
    fn advance(&mut self) -> Option<Finding<Move>>;

    fn name(&self) -> MethodName;

    /// It will find no cheaper solution than this.
    fn lower_bound(&self) -> u32 {
        0
    }

    /// The best solution that it has come upon without ending.
    fn best(&self) -> Option<&[Move]> {
        None
    }

    /// Tells it that a solution of this length is known, so it need only look for shorter ones.
    fn set_upper_bound(&mut self, _moves: u32) {}

    fn counts(&self) -> Counts {
        Counts::default()
    }

    /// The most positions held at one time.
    fn stored(&self) -> u64 {
        0
    }

    /// Its own bytes, and those of the tables that it uses.
    fn memory(&self) -> u64 {
        0
    }
}
