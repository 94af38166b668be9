//! Which algorithms and heuristics are defined on a puzzle.

use crate::catalogue::{Algorithm, Fit, HeuristicName};
use crate::heuristic::LevelEstimate;
use crate::message::Code;
use crate::puzzle::{AlikeHoppers, Classic, Game, OneBlank, OneCarHome, Place, Tiles};

/// A user's function is given every cell at every position, so its work grows as the square of the area.
const MOST_CELLS_FOR_OWN: Place = 64 * 64;

/// The built-in heuristics but `zero` and `given` are for boards and mazes.
pub(super) fn has_estimates(puzzle: &Game) -> bool {
    puzzle.relaxed().is_some() || puzzle.lone_movement().is_some()
}

/// The heuristic of this name, if it fits the puzzle.
pub fn heuristic_for(name: &str, puzzle: &Game) -> Result<HeuristicName, Code> {
    if puzzle.own_heuristic().is_some() && name == HeuristicName::Own.name() {
        puzzle.check_has_grid()?;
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
    if let Some(level) = puzzle.level() {
        let fits = heuristic == HeuristicName::Zero || LevelEstimate::fits(heuristic, level.rules());
        return if fits { Ok(()) } else { Err(needs_board(heuristic.name(), puzzle)) };
    }
    if !matches!(heuristic, HeuristicName::Zero | HeuristicName::Given) && !has_estimates(puzzle) {
        return Err(needs_board(heuristic.name(), puzzle));
    }
    check_fit(heuristic.properties().fits, heuristic.name(), puzzle)
}

fn needs_board(name: &'static str, puzzle: &Game) -> Code {
    match puzzle.level() {
        Some(level) => Code::NotForTheseRules { name, rules: level.rules().name() },
        None if puzzle.graph().is_some() => Code::NeedsGrid { name },
        None => Code::NeedsSmallBoard { name },
    }
}

fn check_fit(needed: Fit, name: &'static str, puzzle: &Game) -> Result<(), Code> {
    let board = || puzzle.relaxed().ok_or(needs_board(name, puzzle));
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
        Fit::Graph => (puzzle.graph().is_some(), Code::NeedsGraph { heuristic: name }),
        Fit::Dots => (puzzle.level().is_some(), Code::NeedsDots { heuristic: name }),
        Fit::OnePiece => (puzzle.lone_movement().is_some(), Code::NeedsOnePiece { heuristic: name }),
    };
    if fits { Ok(()) } else { Err(misfit) }
}
