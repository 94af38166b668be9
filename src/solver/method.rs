//! A way of solving, with its settings.

use super::pairing;
use super::recorder::Watcher;
use crate::heuristic::Estimate;
use crate::message::Message;
use crate::puzzle::{Puzzle, Rules};
use crate::search::{AStar, BestFirst, Bfs, Bidirectional, Dfs, Heuristic, IdaStar, Iddfs, Search, Weight};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    Bfs,
    Dfs,
    Bidirectional,
    Iddfs,
    AStar(Estimate, Weight),
    IdaStar(Estimate, Weight),
    BestFirst(Estimate),
    Matching,
    GreedyPairing,
    /// IDA* with the matching bound and a transposition table. Its order is not fixed, so only `auto` uses it.
    Probe,
    /// Walking home through a complete table of distances. Only `auto` uses it.
    Atlas,
}

impl Method {
    /// Every method that can be asked for by name.
    pub fn all(estimate: Estimate, weight: Weight) -> [Self; 9] {
        [
            Self::Bfs,
            Self::Dfs,
            Self::Bidirectional,
            Self::Iddfs,
            Self::AStar(estimate, weight),
            Self::IdaStar(estimate, weight),
            Self::BestFirst(estimate),
            Self::Matching,
            Self::GreedyPairing,
        ]
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Bfs => "bfs",
            Self::Bidirectional => "bidirectional",
            Self::AStar(..) => "astar",
            Self::IdaStar(..) | Self::Probe => "idastar",
            Self::Matching => "matching",
            Self::Dfs => "dfs",
            Self::Iddfs => "iddfs",
            Self::BestFirst(_) => "best-first",
            Self::GreedyPairing => "greedy-pairing",
            Self::Atlas => "atlas",
        }
    }

    pub fn estimate(self) -> Option<Estimate> {
        match self {
            Self::AStar(estimate, _) | Self::IdaStar(estimate, _) | Self::BestFirst(estimate) => {
                Some(estimate)
            }
            Self::Probe => Some(Estimate::Matching),
            _ => None,
        }
    }

    /// Refuses a puzzle that this method, or its heuristic, is not defined on.
    pub fn check(self, puzzle: &Puzzle) -> Result<(), Message> {
        if matches!(self, Self::Matching | Self::GreedyPairing) && !pairing::fits(puzzle) {
            return Err(Message::new("algorithm-needs-one-label").with(self.name()));
        }
        self.estimate().map_or(Ok(()), |estimate| estimate.check(puzzle))
    }

    /// Whether its solutions are proved shortest, and its lower bounds proved.
    pub fn is_optimal(self) -> bool {
        match self {
            Self::AStar(estimate, weight) | Self::IdaStar(estimate, weight) => {
                estimate.is_admissible() && weight <= Weight::ONE
            }
            Self::Dfs | Self::BestFirst(_) | Self::GreedyPairing => false,
            _ => true,
        }
    }

    /// Whether it forgets where it has been, and so may never end on an impossible board.
    pub fn can_circle(self) -> bool {
        self.deepens() && self.estimate() != Some(Estimate::Patterns)
    }

    /// Whether it makes pass after pass, each with a higher bound.
    pub fn deepens(self) -> bool {
        matches!(self, Self::Iddfs | Self::IdaStar(..))
    }

    pub fn is_depth_first(self) -> bool {
        self == Self::Dfs || self.deepens()
    }

    pub fn weight(self) -> Option<Weight> {
        match self {
            Self::AStar(_, weight) | Self::IdaStar(_, weight) => Some(weight),
            _ => None,
        }
    }

    /// The f that it judges a position by.
    pub fn rank(self, g: u32, h: u32) -> f64 {
        let g = if matches!(self, Self::BestFirst(_)) { 0 } else { g };
        Weight::moves(self.weight().unwrap_or(Weight::ONE).f(g, h))
    }

    /// The search that this method is, if it is one. `heuristic` is that of [`Self::estimate`].
    pub fn search(
        self,
        puzzle: &Puzzle,
        heuristic: Box<dyn Heuristic<Rules>>,
    ) -> Option<Box<dyn Search<Rules, Watcher>>> {
        let problem = puzzle.into();
        Some(match self {
            Self::Bfs => Box::new(Bfs::new(problem)),
            Self::Bidirectional => Box::new(Bidirectional::new(problem)),
            Self::AStar(_, weight) => Box::new(AStar::new(problem, heuristic, weight)),
            Self::IdaStar(_, weight) => Box::new(IdaStar::new(problem, heuristic, weight)),
            Self::Probe => Box::new(IdaStar::new(problem, heuristic, Weight::ONE).remembering()),
            Self::Dfs => Box::new(Dfs::new(problem)),
            Self::Iddfs => Box::new(Iddfs::new(problem)),
            Self::BestFirst(_) => Box::new(BestFirst::new(problem, heuristic)),
            Self::Matching | Self::GreedyPairing | Self::Atlas => return None,
        })
    }
}
