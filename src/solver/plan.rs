//! From the names that a user gave to a method that fits their puzzle.

use super::fit::{check_algorithm, has_estimates, heuristic_for};
use super::{Method, Repeats, Settings};
use crate::catalogue::{Algorithm, Family, HeuristicName, Ties};
use crate::heuristic::maze_heuristic;
use crate::message::{Code, Message};
use crate::puzzle::{Game, Level, LevelRules};
use crate::search::Weight;

/// What a user asked for. Whatever is absent is left to the default.
#[derive(Default)]
pub struct Asked<'a> {
    pub algorithm: Option<&'a str>,
    pub heuristic: Option<&'a str>,
    pub weight: Option<f64>,
    pub tree_search: bool,
    pub no_reopen: bool,
    pub ties: Option<&'a str>,
    pub early_goal: bool,
}

/// A puzzle, and a method that is defined on it.
#[derive(Clone, Debug, PartialEq)]
pub struct Plan {
    puzzle: Game,
    method: Method,
    notes: Vec<Message>,
}

impl Plan {
    pub fn auto(puzzle: impl Into<Game>) -> Self {
        Self { puzzle: puzzle.into(), method: Method::plain(Algorithm::Auto), notes: Vec::new() }
    }

    pub fn new(puzzle: Game, asked: &Asked) -> Result<Self, Message> {
        puzzle.check_is_finished()?;
        let heuristic = asked.heuristic.map(|name| heuristic_for(name, &puzzle)).transpose()?;
        let weight = asked.weight.map(|weight| weight_on(weight, &puzzle)).transpose()?;
        let algorithm = asked.algorithm.map_or(Ok(Algorithm::Auto), algorithm_named)?;
        check_algorithm(algorithm, &puzzle)?;
        let ties = asked.ties.map(ties_named).transpose()?.or(default_ties(&puzzle));
        let puzzle = match ties {
            Some(Ties::Alphabetical) => puzzle.in_alphabetical_order().ok_or(Code::TiesNeedNames)?,
            Some(Ties::Oldest) | None => puzzle,
        };

        let settings = Settings {
            heuristic: heuristic.unwrap_or_else(|| default_heuristic(&puzzle)),
            weight: weight.unwrap_or(Weight::ONE),
            repeats: match (asked.tree_search, asked.no_reopen) {
                (true, _) => Repeats::Unchecked,
                (false, true) => Repeats::NeverReopened,
                (false, false) => Repeats::Checked,
            },
            ties,
            early_goal: asked.early_goal,
        };
        let method = Method::new(algorithm, settings, &puzzle);
        let mut notes = unused(asked, heuristic, method);
        notes.extend(unsound_estimate(method, &puzzle).map(Message::from));
        Ok(Self { puzzle, method, notes })
    }

    pub fn puzzle(&self) -> &Game {
        &self.puzzle
    }

    pub fn method(&self) -> Method {
        self.method
    }

    /// The settings that were given and have no use, and where a graph's h stands in the way of a proof.
    pub fn notes(&self) -> &[Message] {
        &self.notes
    }
}

/// A maze that format 1 can hold keeps the default that programs have been written against.
pub fn default_heuristic(puzzle: &Game) -> HeuristicName {
    if puzzle.graph().is_some() {
        return HeuristicName::Given;
    }
    match puzzle.level().map(Level::rules) {
        Some(LevelRules::Sokoban) => return HeuristicName::Matching,
        Some(LevelRules::Dots) => return HeuristicName::SpanningTree,
        None => {}
    }
    let general = if has_estimates(puzzle) { HeuristicName::DEFAULT } else { HeuristicName::Zero };
    maze_heuristic(puzzle).filter(|_| puzzle.board().is_none()).unwrap_or(general)
}

pub fn default_ties(puzzle: &Game) -> Option<Ties> {
    puzzle.graph().map(|_| Ties::Alphabetical)
}

fn ties_named(name: &str) -> Result<Ties, Code> {
    let known = || Ties::ALL.map(Ties::name).join(", ");
    let found = Ties::ALL.into_iter().find(|ties| ties.name() == name);
    found.ok_or_else(|| Code::UnknownTies { name: name.into(), known: known() })
}

/// A graph's estimates may be so large that the usual limit would overflow f.
fn weight_on(weight: f64, puzzle: &Game) -> Result<Weight, Code> {
    let highest = puzzle.graph().and_then(|graph| graph.places().map(|place| graph.h(place).units()).max());
    let most = Weight::most_for(highest.unwrap_or(0));
    Weight::new(weight).filter(|_| weight <= most.into()).ok_or(Code::BadWeight { most })
}

/// Names a node or an edge at which a graph's h breaks what the method's proof needs.
fn unsound_estimate(method: Method, puzzle: &Game) -> Option<Code> {
    let would_prove =
        method.heuristic() == Some(HeuristicName::Given) && method.algorithm().properties().optimal;
    let graph = puzzle.graph().filter(|_| would_prove && !method.is_optimal())?;
    if let Some(&place) = graph.overestimates().first() {
        return Some(Code::EstimateTooHigh { name: graph.name(place).into() });
    }
    let edge =
        graph.inconsistencies().first().copied().filter(|_| method.repeats() == Repeats::NeverReopened)?;
    Some(Code::EstimateInconsistent { from: graph.name(edge.from).into(), to: graph.name(edge.to).into() })
}

fn unused(asked: &Asked, heuristic: Option<HeuristicName>, method: Method) -> Vec<Message> {
    let algorithm = method.algorithm().name();
    let properties = method.algorithm().properties();
    let mut notes = Vec::new();
    if let Some(unused) = heuristic.filter(|_| !properties.informed) {
        notes.push(Code::HeuristicUnused { algorithm, heuristic: unused.name() }.into());
    }
    if asked.weight.is_some() && !properties.weighted {
        notes.push(Code::WeightUnused { algorithm }.into());
    }
    if asked.tree_search && method.repeats() != Repeats::Unchecked {
        notes.push(Code::TreeSearchUnused { algorithm }.into());
    }
    if asked.no_reopen && method.repeats() != Repeats::NeverReopened {
        notes.push(Code::NoReopenUnused.into());
    }
    if asked.early_goal && !method.tests_goal_early() {
        notes.push(Code::EarlyGoalUnused { algorithm }.into());
    }
    if asked.ties.is_some() && matches!(properties.family, Family::Mixed | Family::Pairing) {
        notes.push(Code::TiesUnused { algorithm }.into());
    }
    notes
}

fn algorithm_named(name: &str) -> Result<Algorithm, Code> {
    let is_named = |one: &Algorithm| one.name() == name || one.properties().alias == Some(name);
    let found = Algorithm::ALL.into_iter().find(is_named);
    let known = || Algorithm::ALL.map(Algorithm::name).join(", ");
    found.ok_or_else(|| Code::UnknownAlgorithm { name: name.into(), known: known() })
}
