//! What can be asked of a puzzle.

use crate::catalogue::{Algorithm, HeuristicName, Ties};
use crate::puzzle::Game;
use crate::solver::{check_algorithm, check_heuristic, default_heuristic, default_ties};
use serde::Serialize;

/// The algorithms and heuristics that fit a puzzle, apart from `auto`.
#[derive(Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Methods {
    pub algorithms: Vec<Algorithm>,
    pub heuristics: Vec<HeuristicName>,
    /// The one that a solve takes unless another is named.
    pub default_heuristic: HeuristicName,
    /// The rules for ties that fit, and the one that holds unless another is named.
    pub ties: Vec<Ties>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub default_ties: Option<Ties>,
}

impl Methods {
    pub fn of(puzzle: &Game) -> Self {
        let algorithms = Algorithm::ALL.into_iter().filter(|&algorithm| algorithm != Algorithm::Auto);
        let heuristics = HeuristicName::ALL.into_iter();
        Self {
            algorithms: algorithms.filter(|&algorithm| check_algorithm(algorithm, puzzle).is_ok()).collect(),
            heuristics: heuristics.filter(|&heuristic| check_heuristic(heuristic, puzzle).is_ok()).collect(),
            default_heuristic: default_heuristic(puzzle),
            ties: Ties::ALL
                .into_iter()
                .filter(|&ties| ties == Ties::Oldest || puzzle.names_positions())
                .collect(),
            default_ties: default_ties(puzzle),
        }
    }
}
