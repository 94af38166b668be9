//! `auto` for Sokoban.

use crate::catalogue::{Algorithm, HeuristicName};
use crate::puzzle::{GameMove, Level};
use crate::solver::method::{Method, Settings};
use crate::solver::run::Run;
use crate::solver::{Prepared, named};

pub fn start(puzzle: &Prepared, _level: &Level, _bytes: u64) -> Box<dyn Run<GameMove>> {
    let method = Method::new(Algorithm::Astar, Settings::with(HeuristicName::Matching), puzzle.game());
    named::start(method, puzzle).expect("it fits every such level")
}
