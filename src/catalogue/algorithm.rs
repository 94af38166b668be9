//! The algorithms.

use super::Fit;
use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Algorithm {
    Auto,
    Bfs,
    Dfs,
    Bidirectional,
    Iddfs,
    Ucs,
    Astar,
    Idastar,
    BestFirst,
    Matching,
    GreedyPairing,
}

/// How an algorithm chooses what to do next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Family {
    /// Changes methods as it goes, and so has no fixed order.
    Mixed,
    /// A search with a queue.
    BreadthFirst,
    /// A search with a stack.
    DepthFirst,
    /// A search with a priority queue.
    BestFirst,
    /// Pairs pieces with goal cells, and does not search.
    Pairing,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct AlgorithmProperties {
    /// Another name that it can be asked for by.
    pub alias: Option<&'static str>,
    pub family: Family,
    /// Whether it takes a heuristic.
    pub informed: bool,
    /// Whether it takes a weight.
    pub weighted: bool,
    /// Whether it makes pass after pass, each with a higher bound, and stores only its path.
    pub deepens: bool,
    /// Whether its solution is a shortest, given an admissible heuristic and a weight of at most 1.
    pub optimal: bool,
    /// Whether it counts moves and pays no heed to their costs.
    pub counts_moves: bool,
    /// Whether it has a visited set that it can do without, as a tree search.
    pub can_forget: bool,
    /// Whether it can recognise the goal as soon as that is generated.
    pub can_test_early: bool,
    /// Whether a cheaper path can open a position that it has closed.
    pub reopens: bool,
    pub fits: Fit,
}

impl Algorithm {
    pub const ALL: [Self; 11] = [
        Self::Auto,
        Self::Bfs,
        Self::Dfs,
        Self::Bidirectional,
        Self::Iddfs,
        Self::Ucs,
        Self::Astar,
        Self::Idastar,
        Self::BestFirst,
        Self::Matching,
        Self::GreedyPairing,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::Auto => "auto",
            Self::Bfs => "bfs",
            Self::Dfs => "dfs",
            Self::Bidirectional => "bidirectional",
            Self::Iddfs => "iddfs",
            Self::Ucs => "ucs",
            Self::Astar => "astar",
            Self::Idastar => "idastar",
            Self::BestFirst => "best-first",
            Self::Matching => "matching",
            Self::GreedyPairing => "greedy-pairing",
        }
    }

    pub fn properties(self) -> AlgorithmProperties {
        let family = match self {
            Self::Auto => Family::Mixed,
            Self::Bfs | Self::Bidirectional => Family::BreadthFirst,
            Self::Dfs | Self::Iddfs | Self::Idastar => Family::DepthFirst,
            Self::Ucs | Self::Astar | Self::BestFirst => Family::BestFirst,
            Self::Matching | Self::GreedyPairing => Family::Pairing,
        };
        let optimal = match self {
            Self::Auto | Self::Bfs | Self::Bidirectional | Self::Iddfs => true,
            Self::Ucs | Self::Astar | Self::Idastar | Self::Matching => true,
            Self::Dfs | Self::BestFirst | Self::GreedyPairing => false,
        };
        let expands_at_once =
            matches!(self, Self::Bfs | Self::Dfs | Self::Ucs | Self::Astar | Self::BestFirst);
        AlgorithmProperties {
            alias: (self == Self::Ucs).then_some("dijkstra"),
            family,
            informed: matches!(self, Self::Astar | Self::Idastar | Self::BestFirst),
            weighted: matches!(self, Self::Astar | Self::Idastar),
            deepens: matches!(self, Self::Iddfs | Self::Idastar),
            optimal,
            counts_moves: matches!(self, Self::Bfs | Self::Bidirectional | Self::Iddfs),
            can_forget: expands_at_once,
            can_test_early: expands_at_once,
            reopens: self == Self::Astar,
            fits: match self {
                Self::Matching | Self::GreedyPairing => Fit::AlikeHoppers,
                Self::Bidirectional => Fit::OneGoal,
                _ => Fit::Any,
            },
        }
    }
}
