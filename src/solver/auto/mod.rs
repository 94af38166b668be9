//! `auto`: finds a solution first, then shortens it and raises the lower bound in turns, until they meet.
//!
//! By the time that it starts, the puzzle has no obstacle of counts, regions or parity. What it does then
//! depends on the puzzle:
//!
//! | puzzle | method |
//! | --- | --- |
//! | a board with one label that hops | The cheapest pairing is the answer, with no search. |
//! | a board with regions that no piece can cross between | Each region is a puzzle of its own ([`regions`]). |
//! | any other board without costs | Proving, finding and blaming take turns ([`anytime`]). |
//! | a large maze, or a board with costs | A\* is the proof ([`cheapest`]). |
//! | a graph | Uniform-cost search. |
//! | Sokoban | A best-first search over pushes ([`sokoban`]). |
//! | a maze of dots | Local search, branch and bound, and a sweep take turns ([`dots`]). |

mod anytime;
#[cfg(test)]
mod bound_tests;
mod cheapest;
mod crowd;
#[cfg(test)]
mod crowded_tests;
mod dots;
mod few_pieces;
mod find;
mod layers;
mod proof;
mod prove;
mod regions;
mod schedule;
mod sokoban;
#[cfg(test)]
mod tests;

use super::converted::Converted;
use super::run::Run;
use super::{Method, Obstacle, Prepared, Settings, TableCache, named};
use crate::catalogue::{Algorithm, HeuristicName, Ties};
use crate::puzzle::{Balanced, Classic, GameMove, LevelRules};
use anytime::Anytime;
use cheapest::Cheapest;
use regions::Regions;

/// It keeps within `bytes`. Splitting the board into regions may bring an obstacle to light.
pub fn start(
    puzzle: &Prepared,
    bytes: u64,
    cache: &mut TableCache,
) -> Result<Box<dyn Run<GameMove>>, Obstacle> {
    if let Some(level) = puzzle.game().level() {
        return Ok(match level.rules() {
            LevelRules::Sokoban => sokoban::start(puzzle, level, bytes),
            LevelRules::Dots => dots::start(puzzle, level, bytes),
        });
    }
    Ok(match puzzle.board() {
        Some(board) => Converted::boxed(start_on_board(board, bytes, cache)?, GameMove::from),
        None if puzzle.game().graph().is_some() => start_on_graph(puzzle),
        None => Box::new(Cheapest::new(puzzle, bytes, cache)?),
    })
}

/// A graph's own h may be wrong, and the graph is too small to need one.
fn start_on_graph(puzzle: &Prepared) -> Box<dyn Run<GameMove>> {
    let settings = Settings { ties: Some(Ties::Alphabetical), ..Settings::with(HeuristicName::Zero) };
    named::start(Method::new(Algorithm::Ucs, settings, puzzle.game()), puzzle).expect("it fits every puzzle")
}

fn start_on_board(puzzle: &Balanced, bytes: u64, cache: &mut TableCache) -> Result<Box<dyn Run>, Obstacle> {
    let tables = cache.tables_for(puzzle);
    if let Some(matching) = named::pair(Method::plain(Algorithm::Matching), puzzle) {
        return Ok(matching);
    }
    if let Some(classic) = Classic::of(puzzle).filter(|_| !tables.has_atlas()) {
        let regions = regions::occupied(&classic);
        if regions.len() > 1 {
            let share = bytes / regions.len() as u64;
            return Ok(Box::new(Regions::new(&classic, &regions, |part| {
                start_on_board(part, share, cache)
            })?));
        }
    }
    Ok(Box::new(Anytime::new(puzzle, bytes, &tables)))
}
