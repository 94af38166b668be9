//! An algorithm with its settings.

use crate::catalogue::{Admissible, Algorithm, Fit, HeuristicName};
use crate::puzzle::Game;
use crate::search::{Cost, Weight};

/// What a search does with a position that it has come to before.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Repeats {
    /// What its pseudocode says.
    Checked,
    /// It does not notice: tree search.
    Unchecked,
    /// Once taken, a position is never opened again.
    NeverReopened,
}

/// An algorithm uses those that it takes.
#[derive(Clone, Copy)]
pub struct Settings {
    pub heuristic: HeuristicName,
    pub weight: Weight,
    pub repeats: Repeats,
}

impl Settings {
    pub fn with(heuristic: HeuristicName) -> Self {
        Self { heuristic, weight: Weight::ONE, repeats: Repeats::Checked }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Method {
    algorithm: Algorithm,
    heuristic: Option<HeuristicName>,
    weight: Weight,
    repeats: Repeats,
    /// Whether its solutions are proved cheapest, and its lower bounds proved.
    is_optimal: bool,
}

impl Method {
    /// Makes a method for puzzles with this game's rules and costs.
    pub fn new(algorithm: Algorithm, settings: Settings, game: &Game) -> Self {
        let properties = algorithm.properties();
        let weight = if properties.weighted { settings.weight } else { Weight::ONE };
        let heuristic = properties.informed.then_some(settings.heuristic);
        let repeats = match settings.repeats {
            Repeats::Unchecked if !properties.can_forget => Repeats::Checked,
            Repeats::NeverReopened if !properties.reopens => Repeats::Checked,
            repeats => repeats,
        };
        let is_admissible = match heuristic.map(HeuristicName::admissible) {
            None | Some(Admissible::Always) => true,
            Some(Admissible::ForSteps) => game.grid().is_some_and(|grid| grid.all_step()),
            Some(Admissible::Never) => false,
        };
        let may_close_early = repeats == Repeats::NeverReopened && !settings.heuristic.is_consistent();
        let ignores_costs = properties.counts_moves && game.costs().is_some();
        let is_optimal = properties.optimal
            && is_admissible
            && weight <= Weight::ONE
            && !may_close_early
            && !ignores_costs;
        Self { algorithm, heuristic, weight, repeats, is_optimal }
    }

    /// An algorithm that takes no heuristic, for a board.
    pub fn plain(algorithm: Algorithm) -> Self {
        let is_optimal = algorithm.properties().optimal;
        Self { algorithm, heuristic: None, weight: Weight::ONE, repeats: Repeats::Checked, is_optimal }
    }

    pub fn algorithm(self) -> Algorithm {
        self.algorithm
    }

    pub fn heuristic(self) -> Option<HeuristicName> {
        self.heuristic
    }

    /// What one unit of its heuristic adds to f.
    pub fn weight_of_unit(self) -> Weight {
        self.weight.divided_by(self.units())
    }

    fn units(self) -> u32 {
        self.heuristic.map_or(1, HeuristicName::units)
    }

    pub fn repeats(self) -> Repeats {
        self.repeats
    }

    pub fn is_optimal(self) -> bool {
        self.is_optimal
    }

    /// Whether it forgets where it has been, and so may never end on an impossible board. A heuristic
    /// for sliding tiles is only used on those that have a solution.
    pub fn can_circle(self) -> bool {
        let is_for_tiles = self.heuristic.is_some_and(|name| name.properties().fits == Fit::SlidingTiles);
        (self.algorithm.properties().deepens || self.repeats == Repeats::Unchecked) && !is_for_tiles
    }

    /// A node's h, as the number that it stands for.
    pub fn h(self, h: Cost) -> f64 {
        f64::from(h) / f64::from(self.units())
    }

    /// What it judges a node by.
    pub fn f(self, g: Cost, h: Cost) -> f64 {
        if self.algorithm == Algorithm::BestFirst {
            self.h(h)
        } else {
            Weight::unscaled(self.weight_of_unit().f(g, h))
        }
    }
}
