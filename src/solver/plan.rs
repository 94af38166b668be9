//! From the names that a user gave to a method that fits their puzzle.

use super::{Method, Repeats, Settings};
use crate::catalogue::{Algorithm, Fit, HeuristicName};
use crate::heuristic::maze_heuristic;
use crate::message::{Code, Message};
use crate::puzzle::{AlikeHoppers, Classic, Game, OneBlank, OneCarHome, Place, Tiles};
use crate::search::Weight;

/// A user's function is given every cell at every position, so its work grows as the square of the area.
const MOST_CELLS_FOR_OWN: Place = 64 * 64;

/// What a user asked for. Whatever is absent is left to the default.
pub struct Asked<'a> {
    pub algorithm: Option<&'a str>,
    pub heuristic: Option<&'a str>,
    pub weight: Option<f64>,
    pub tree_search: bool,
    pub no_reopen: bool,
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
        let heuristic = asked.heuristic.map(|name| heuristic_for(name, &puzzle)).transpose()?;
        let weight =
            asked.weight.map(|weight| Weight::new(weight).ok_or(Code::BadWeight { most: Weight::MAX }));
        let weight = weight.transpose()?;
        let algorithm = asked.algorithm.map_or(Ok(Algorithm::Auto), algorithm_named)?;
        check_algorithm(algorithm, &puzzle)?;

        let settings = Settings {
            heuristic: heuristic.unwrap_or_else(|| default_heuristic(&puzzle)),
            weight: weight.unwrap_or(Weight::ONE),
            repeats: match (asked.tree_search, asked.no_reopen) {
                (true, _) => Repeats::Unchecked,
                (false, true) => Repeats::NeverReopened,
                (false, false) => Repeats::Checked,
            },
        };
        let method = Method::new(algorithm, settings, &puzzle);
        Ok(Self { puzzle, method, notes: unused(asked, heuristic, method) })
    }

    pub fn puzzle(&self) -> &Game {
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

/// A maze that format 1 can hold keeps the default that programs have been written against.
pub fn default_heuristic(puzzle: &Game) -> HeuristicName {
    let general = if has_estimates(puzzle) { HeuristicName::DEFAULT } else { HeuristicName::Zero };
    maze_heuristic(puzzle).filter(|_| puzzle.board().is_none()).unwrap_or(general)
}

/// The built-in heuristics but `zero` are for boards and mazes.
fn has_estimates(puzzle: &Game) -> bool {
    puzzle.relaxed().is_some() || puzzle.lone_movement().is_some()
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
    notes
}

fn algorithm_named(name: &str) -> Result<Algorithm, Code> {
    let is_named = |one: &Algorithm| one.name() == name || one.properties().alias == Some(name);
    let found = Algorithm::ALL.into_iter().find(is_named);
    let known = || Algorithm::ALL.map(Algorithm::name).join(", ");
    found.ok_or_else(|| Code::UnknownAlgorithm { name: name.into(), known: known() })
}

/// The heuristic of this name, if it fits the puzzle.
pub fn heuristic_for(name: &str, puzzle: &Game) -> Result<HeuristicName, Code> {
    if puzzle.own_heuristic().is_some() && name == HeuristicName::Own.name() {
        if puzzle.size().area() > MOST_CELLS_FOR_OWN {
            return Err(Code::OwnMazeTooLarge { cells: MOST_CELLS_FOR_OWN.into() });
        }
        return Ok(HeuristicName::Own);
    }
    built_in_for(name, puzzle)
}

pub(super) fn built_in_for(name: &str, puzzle: &Game) -> Result<HeuristicName, Code> {
    let heuristic = heuristic_named(name)?;
    check_heuristic(heuristic, puzzle)?;
    Ok(heuristic)
}

fn heuristic_named(name: &str) -> Result<HeuristicName, Code> {
    let is_named = |one: &HeuristicName| one.name() == name || one.properties().alias == Some(name);
    let found = HeuristicName::ALL.into_iter().find(is_named);
    let known = || HeuristicName::ALL.map(HeuristicName::name).join(", ");
    found.ok_or_else(|| Code::UnknownHeuristic { name: name.into(), known: known() })
}

/// Refuses an algorithm that is not defined on these rules and this goal.
pub fn check_algorithm(algorithm: Algorithm, puzzle: &Game) -> Result<(), Code> {
    check_fit(algorithm.properties().fits, algorithm.name(), puzzle)
}

/// Refuses a heuristic that is not defined on these rules and this goal.
pub fn check_heuristic(heuristic: HeuristicName, puzzle: &Game) -> Result<(), Code> {
    if heuristic != HeuristicName::Zero && !has_estimates(puzzle) {
        return Err(Code::NeedsSmallBoard { name: heuristic.name() });
    }
    check_fit(heuristic.properties().fits, heuristic.name(), puzzle)
}

fn check_fit(needed: Fit, name: &'static str, puzzle: &Game) -> Result<(), Code> {
    let board = || puzzle.relaxed().ok_or(Code::NeedsSmallBoard { name });
    let classic = || Classic::at_goal(board()?).ok_or(Code::NeedsSingleCells { name });
    let (fits, misfit) = match needed {
        Fit::Any => return Ok(()),
        Fit::OneGoal if puzzle.reversible().is_none() => (false, Code::NeedsReversible { name }),
        Fit::OneGoal => (puzzle.closed_goal().is_some(), Code::NeedsOneGoal { algorithm: name }),
        Fit::OneBlank => {
            let blanks = board()?.rules().empty(&board()?.origin()).size();
            (OneBlank::of(&classic()?).is_some(), Code::HeuristicNeedsOneBlank { heuristic: name, blanks })
        }
        Fit::SlidingTiles => {
            (Tiles::of(&classic()?).is_some(), Code::HeuristicNeedsTiles { heuristic: name })
        }
        Fit::AlikeHoppers if puzzle.costs().is_some() => (false, Code::NeedsUnitCosts { algorithm: name }),
        Fit::AlikeHoppers => {
            (AlikeHoppers::of(&classic()?).is_some(), Code::AlgorithmNeedsOneLabel { algorithm: name })
        }
        Fit::OneCarHome => (OneCarHome::of(board()?).is_some(), Code::HeuristicNeedsCar { heuristic: name }),
        Fit::OnePiece => (puzzle.lone_movement().is_some(), Code::NeedsOnePiece { heuristic: name }),
    };
    if fits { Ok(()) } else { Err(misfit) }
}
