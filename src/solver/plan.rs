//! From the names that a user gave to a method that fits their puzzle.

use super::Method;
use crate::catalogue::{Algorithm, Fit, HeuristicName};
use crate::heuristic::Recipe;
use crate::message::{Code, Message};
use crate::puzzle::{AlikeHoppers, Balanced, Classic};
use crate::search::{OneGoal, Weight};

/// A puzzle, and a method that is defined on it.
#[derive(Clone, Debug, PartialEq)]
pub struct Plan {
    puzzle: Classic,
    method: Method,
    notes: Vec<Message>,
}

impl Plan {
    pub fn auto(puzzle: Classic) -> Self {
        Self { puzzle, method: Method::plain(Algorithm::Auto), notes: Vec::new() }
    }

    pub fn new(
        puzzle: Classic,
        algorithm: Option<&str>,
        heuristic: Option<&str>,
        weight: Option<f64>,
    ) -> Result<Self, Message> {
        let heuristic = heuristic.map(heuristic_named).transpose()?;
        if let Some(heuristic) = heuristic {
            check_heuristic(heuristic, &puzzle)?;
        }
        let weight = weight.map(|weight| Weight::new(weight).ok_or(Code::BadWeight { most: Weight::MAX }));
        let weight = weight.transpose()?;
        let algorithm = algorithm.map_or(Ok(Algorithm::Auto), algorithm_named)?;
        check_algorithm(algorithm, &puzzle)?;

        let mut notes = Vec::new();
        if let Some(unused) = heuristic.filter(|_| !algorithm.properties().informed) {
            notes
                .push(Code::HeuristicUnused { algorithm: algorithm.name(), heuristic: unused.name() }.into());
        }
        if weight.is_some() && !algorithm.properties().weighted {
            notes.push(Code::WeightUnused { algorithm: algorithm.name() }.into());
        }
        let method = Method::new(
            algorithm,
            heuristic.unwrap_or(HeuristicName::DEFAULT),
            weight.unwrap_or(Weight::ONE),
            puzzle.rules(),
        );
        Ok(Self { puzzle, method, notes })
    }

    pub fn puzzle(&self) -> &Classic {
        &self.puzzle
    }

    pub fn method(&self) -> Method {
        self.method
    }

    /// The settings that were given and have no use.
    pub fn notes(&self) -> &[Message] {
        &self.notes
    }
}

fn algorithm_named(name: &str) -> Result<Algorithm, Code> {
    let found = Algorithm::ALL.into_iter().find(|algorithm| algorithm.name() == name);
    let known = || Algorithm::ALL.map(Algorithm::name).join(", ");
    found.ok_or_else(|| Code::UnknownAlgorithm { name: name.into(), known: known() })
}

pub fn heuristic_named(name: &str) -> Result<HeuristicName, Code> {
    let is_named = |one: &HeuristicName| one.name() == name || one.properties().alias == Some(name);
    let found = HeuristicName::ALL.into_iter().find(is_named);
    let known = || HeuristicName::ALL.map(HeuristicName::name).join(", ");
    found.ok_or_else(|| Code::UnknownHeuristic { name: name.into(), known: known() })
}

/// Refuses an algorithm that is not defined on these rules and this goal.
pub fn check_algorithm(algorithm: Algorithm, puzzle: &Classic) -> Result<(), Code> {
    let Fit::AlikeHoppers = algorithm.properties().fits else { return Ok(()) };
    match AlikeHoppers::of(&Balanced::at_goal(puzzle)) {
        Some(_) => Ok(()),
        None => Err(misfit(Fit::AlikeHoppers, algorithm.name(), puzzle)),
    }
}

/// The recipe for these rules and this goal, or why the heuristic is not defined on them.
pub fn check_heuristic(heuristic: HeuristicName, puzzle: &Classic) -> Result<Recipe, Code> {
    let recipe = Recipe::new(heuristic, &Balanced::at_goal(puzzle));
    recipe.ok_or_else(|| misfit(heuristic.properties().fits, heuristic.name(), puzzle))
}

fn misfit(needed: Fit, name: &'static str, puzzle: &Classic) -> Code {
    match needed {
        Fit::OneBlank => {
            let blanks = puzzle.rules().empty(&puzzle.goal()).size();
            Code::HeuristicNeedsOneBlank { heuristic: name, blanks }
        }
        Fit::SlidingTiles => Code::HeuristicNeedsTiles { heuristic: name },
        Fit::AlikeHoppers => Code::AlgorithmNeedsOneLabel { algorithm: name },
        Fit::Any => unreachable!("{name} fits every puzzle"),
    }
}
