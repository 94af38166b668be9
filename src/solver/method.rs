//! An algorithm with its settings.

use crate::catalogue::{Admissible, Algorithm, Fit, HeuristicName};
use crate::puzzle::Rules;
use crate::search::{Cost, Weight};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Method {
    algorithm: Algorithm,
    heuristic: Option<HeuristicName>,
    weight: Weight,
    /// Whether the heuristic, if there is one, never overestimates under the puzzle's rules.
    admissible: bool,
}

impl Method {
    /// For puzzles with these rules.
    pub fn new(algorithm: Algorithm, heuristic: HeuristicName, weight: Weight, rules: &Rules) -> Self {
        Self::with_settings(algorithm, heuristic, weight, rules.all_step())
    }

    /// With the default settings, for any rules.
    pub fn plain(algorithm: Algorithm) -> Self {
        Self::with_settings(algorithm, HeuristicName::DEFAULT, Weight::ONE, false)
    }

    /// Keeps the settings that the algorithm takes.
    fn with_settings(algorithm: Algorithm, heuristic: HeuristicName, weight: Weight, all_step: bool) -> Self {
        let properties = algorithm.properties();
        let weight = if properties.weighted { weight } else { Weight::ONE };
        let heuristic = properties.informed.then_some(heuristic);
        let admissible = match heuristic.map(HeuristicName::admissible) {
            None | Some(Admissible::Always) => true,
            Some(Admissible::ForSteps) => all_step,
            Some(Admissible::Never) => false,
        };
        Self { algorithm, heuristic, weight, admissible }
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
        self.algorithm.properties().optimal && self.admissible && self.weight <= Weight::ONE
    }

    /// Whether it forgets where it has been, and so may never end on an impossible board. A heuristic
    /// for sliding tiles is only used on those that have a solution.
    pub fn can_circle(self) -> bool {
        let is_for_tiles = self.heuristic.is_some_and(|name| name.properties().fits == Fit::SlidingTiles);
        self.algorithm.properties().deepens && !is_for_tiles
    }

    /// What it judges a node by.
    pub fn f(self, g: Cost, h: Cost) -> f64 {
        if self.algorithm == Algorithm::BestFirst { h.into() } else { Weight::unscaled(self.weight.f(g, h)) }
    }
}
