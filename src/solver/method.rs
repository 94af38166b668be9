//! An algorithm with its settings.
//!
//! [`Method::new`] alone decides whether a named method's answer is a proof.

use crate::catalogue::{Admissible, Algorithm, Family, Fit, HeuristicName, Ties};
use crate::puzzle::{Game, Graph};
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
    pub ties: Option<Ties>,
    pub early_goal: bool,
}

impl Settings {
    pub fn with(heuristic: HeuristicName) -> Self {
        Self { heuristic, weight: Weight::ONE, repeats: Repeats::Checked, ties: None, early_goal: false }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Method {
    algorithm: Algorithm,
    heuristic: Option<HeuristicName>,
    weight: Weight,
    repeats: Repeats,
    ties: Option<Ties>,
    early_goal: bool,
    /// What its g counts for a cost of 1.
    unit: Cost,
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
            Some(Admissible::IfChecked) => game.graph().is_some_and(|graph| graph.overestimates().is_empty()),
            Some(Admissible::Never) => false,
        };
        let may_close_early = repeats == Repeats::NeverReopened && !is_consistent(settings.heuristic, game);
        let ignores_costs = properties.counts_moves && game.has_costs();
        let early_goal = settings.early_goal && properties.can_test_early;
        let may_stop_early = early_goal && properties.family == Family::BestFirst;
        let is_optimal = properties.optimal
            && is_admissible
            && weight <= Weight::ONE
            && !may_close_early
            && !may_stop_early
            && !ignores_costs;
        let unit = if properties.counts_moves { 1 } else { game.unit() };
        Self { algorithm, heuristic, weight, repeats, ties: settings.ties, early_goal, unit, is_optimal }
    }

    /// An algorithm that takes no heuristic, for a board.
    pub fn plain(algorithm: Algorithm) -> Self {
        let is_optimal = algorithm.properties().optimal;
        let Settings { weight, repeats, ties, early_goal, .. } = Settings::with(HeuristicName::Zero);
        Self { algorithm, heuristic: None, weight, repeats, ties, early_goal, unit: 1, is_optimal }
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

    pub fn ties(self) -> Option<Ties> {
        self.ties
    }

    pub fn tests_goal_early(self) -> bool {
        self.early_goal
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

    /// A node's g, as the number that it stands for.
    pub fn g(self, g: Cost) -> f64 {
        g as f64 / self.unit as f64
    }

    /// The bound of a pass, as the number that it stands for.
    pub fn bound(self, bound: f64) -> f64 {
        bound / self.unit as f64
    }

    /// Its search's lower bound as a whole cost, rounded down.
    pub fn lower_bound(self, bound: Cost) -> u32 {
        (bound / self.unit).try_into().unwrap_or(u32::MAX)
    }

    /// A node's h, as the number that it stands for.
    pub fn h(self, h: Cost) -> f64 {
        h as f64 / (Cost::from(self.units()) * self.unit) as f64
    }

    /// What it judges a node by.
    pub fn f(self, g: Cost, h: Cost) -> f64 {
        if self.algorithm == Algorithm::BestFirst {
            self.h(h)
        } else {
            self.weight_of_unit().sum(g, h, self.unit)
        }
    }
}

/// Whether an admissible heuristic is consistent too.
fn is_consistent(heuristic: HeuristicName, game: &Game) -> bool {
    let is_sound = |graph: &Graph| graph.inconsistencies().is_empty();
    if heuristic == HeuristicName::Given {
        game.graph().is_some_and(is_sound)
    } else {
        heuristic.is_consistent()
    }
}
