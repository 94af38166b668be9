//! From the names that a user gave to a method that fits their puzzle.

use super::Method;
use crate::catalogue::{Algorithm, Fit, HeuristicName};
use crate::message::{Code, Message};
use crate::puzzle::{AlikeHoppers, Board, Classic, OneBlank, OneCarHome, Tiles};
use crate::search::Weight;

/// A puzzle, and a method that is defined on it.
#[derive(Clone, Debug, PartialEq)]
pub struct Plan {
    puzzle: Board,
    method: Method,
    notes: Vec<Message>,
}

impl Plan {
    pub fn auto(puzzle: Board) -> Self {
        Self { puzzle, method: Method::plain(Algorithm::Auto), notes: Vec::new() }
    }

    pub fn new(
        puzzle: Board,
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

    pub fn puzzle(&self) -> &Board {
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
pub fn check_algorithm(algorithm: Algorithm, puzzle: &Board) -> Result<(), Code> {
    check_fit(algorithm.properties().fits, algorithm.name(), puzzle)
}

/// The same for a heuristic.
pub fn check_heuristic(heuristic: HeuristicName, puzzle: &Board) -> Result<(), Code> {
    check_fit(heuristic.properties().fits, heuristic.name(), puzzle)
}

fn check_fit(needed: Fit, name: &'static str, puzzle: &Board) -> Result<(), Code> {
    let classic = || Classic::at_goal(puzzle).ok_or(Code::NeedsSingleCells { name });
    let (fits, misfit) = match needed {
        Fit::Any => return Ok(()),
        Fit::OneGoal => (!puzzle.has_open_goal(), Code::NeedsOneGoal { algorithm: name }),
        Fit::OneBlank => {
            let blanks = puzzle.rules().empty(&puzzle.origin()).size();
            (OneBlank::of(&classic()?).is_some(), Code::HeuristicNeedsOneBlank { heuristic: name, blanks })
        }
        Fit::SlidingTiles => {
            (Tiles::of(&classic()?).is_some(), Code::HeuristicNeedsTiles { heuristic: name })
        }
        Fit::AlikeHoppers => {
            (AlikeHoppers::of(&classic()?).is_some(), Code::AlgorithmNeedsOneLabel { algorithm: name })
        }
        Fit::OneCarHome => (OneCarHome::of(puzzle).is_some(), Code::HeuristicNeedsCar { heuristic: name }),
    };
    if fits { Ok(()) } else { Err(misfit) }
}
