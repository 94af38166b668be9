//! A way of solving, with its settings.

use super::pairing;
use crate::heuristic::Estimate;
use crate::message::Message;
use crate::puzzle::{Puzzle, Rules};
use crate::search::{AStar, Bfs, Bidirectional, Heuristic, IdaStar, Observer, Search, Weight};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    Bfs,
    Bidirectional,
    AStar(Estimate, Weight),
    IdaStar(Estimate, Weight),
    Matching,
    /// IDA* with the matching bound and a transposition table. Its order is not fixed, so only `auto` uses it.
    Probe,
    /// Walking home through a complete table of distances. Only `auto` uses it.
    Atlas,
}

impl Method {
    /// Every method that can be asked for by name.
    pub fn all(estimate: Estimate, weight: Weight) -> [Self; 5] {
        [
            Self::Bfs,
            Self::Bidirectional,
            Self::AStar(estimate, weight),
            Self::IdaStar(estimate, weight),
            Self::Matching,
        ]
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Bfs => "bfs",
            Self::Bidirectional => "bidirectional",
            Self::AStar(..) => "astar",
            Self::IdaStar(..) | Self::Probe => "idastar",
            Self::Matching => "matching",
            Self::Atlas => "atlas",
        }
    }

    pub fn estimate(self) -> Option<Estimate> {
        match self {
            Self::AStar(estimate, _) | Self::IdaStar(estimate, _) => Some(estimate),
            Self::Probe => Some(Estimate::Matching),
            _ => None,
        }
    }

    /// Refuses a puzzle that this method, or its heuristic, is not defined on.
    pub fn check(self, puzzle: &Puzzle) -> Result<(), Message> {
        if self == Self::Matching && !pairing::fits(puzzle) {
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
            _ => true,
        }
    }

    /// Whether it forgets where it has been, and so may never end on an impossible board.
    pub fn can_circle(self) -> bool {
        matches!(self, Self::IdaStar(estimate, _) if estimate != Estimate::Patterns)
    }

    /// The search that this method is, if it is one. `heuristic` is that of [`Self::estimate`].
    pub fn search<O: Observer<Rules>>(
        self,
        puzzle: &Puzzle,
        heuristic: Box<dyn Heuristic<Rules>>,
    ) -> Option<Box<dyn Search<Rules, O>>> {
        let problem = puzzle.into();
        Some(match self {
            Self::Bfs => Box::new(Bfs::new(problem)),
            Self::Bidirectional => Box::new(Bidirectional::new(problem)),
            Self::AStar(_, weight) => Box::new(AStar::new(problem, heuristic, weight)),
            Self::IdaStar(_, weight) => Box::new(IdaStar::new(problem, heuristic, weight)),
            Self::Probe => Box::new(IdaStar::new(problem, heuristic, Weight::ONE).remembering()),
            Self::Matching | Self::Atlas => return None,
        })
    }
}
