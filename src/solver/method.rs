//! An algorithm with its settings.

use crate::catalogue::{Algorithm, HeuristicName};
use crate::search::{Cost, Weight};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Method {
    algorithm: Algorithm,
    heuristic: Option<HeuristicName>,
    weight: Weight,
}

impl Method {
    /// Keeps the settings that the algorithm takes.
    pub fn new(algorithm: Algorithm, heuristic: HeuristicName, weight: Weight) -> Self {
        let properties = algorithm.properties();
        let weight = if properties.weighted { weight } else { Weight::ONE };
        Self { algorithm, heuristic: properties.informed.then_some(heuristic), weight }
    }

    /// With the default settings.
    pub fn plain(algorithm: Algorithm) -> Self {
        Self::new(algorithm, HeuristicName::DEFAULT, Weight::ONE)
    }

    pub fn algorithm(self) -> Algorithm {
        self.algorithm
    }

    pub fn heuristic(self) -> Option<HeuristicName> {
        self.heuristic
    }

    pub fn weight(self) -> Weight {
        self.weight
    }

    /// Whether its solutions of a classic puzzle are proved shortest, and its lower bounds proved.
    pub fn is_optimal(self) -> bool {
        self.algorithm.properties().optimal
            && self.heuristic.is_none_or(|heuristic| heuristic.properties().admissible)
            && self.weight <= Weight::ONE
    }

    /// Whether it forgets where it has been, and so may never end on an impossible board. Pattern
    /// tables are only for tiles that have a solution.
    pub fn can_circle(self) -> bool {
        self.algorithm.properties().deepens && self.heuristic != Some(HeuristicName::Patterns)
    }

    /// What it judges a node by.
    pub fn f(self, g: Cost, h: Cost) -> f64 {
        if self.algorithm == Algorithm::BestFirst { h.into() } else { Weight::unscaled(self.weight.f(g, h)) }
    }
}
