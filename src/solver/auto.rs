//! What `auto` runs: exact methods only, chosen from the puzzle's properties, the cheapest first.

use super::method::Method;
use super::pairing;
use super::run::Stage;
use super::tables::Shelf;
use crate::atlas::{self, Atlas};
use crate::heuristic::{Estimate, PatternBuilder};
use crate::puzzle::Puzzle;
use crate::search::Weight;

/// What one board may spend on searching before a table is built: a fraction of the table's cost.
const BEFORE_TABLE: u64 = 500_000;
/// Building the pattern tables takes about as long as generating this many positions.
const PATTERNS_PRICE: u64 = 1_500_000;

/// A table is built when one board proves hard, or when the boards of one goal have together spent
/// on searching what it costs. The total is then never much over twice the better choice.
pub fn stages(puzzle: &Puzzle, shelf: &Shelf, bytes: u64) -> Vec<Stage> {
    let then = Stage::unbounded;
    let probe = |budget| Stage { method: Method::Probe, budget };
    if pairing::fits(puzzle) {
        return vec![then(Method::Matching)];
    }

    let sweep = Atlas::sweep_bytes(puzzle);
    let atlas_fits = Atlas::bytes(puzzle) <= bytes as f64;
    let atlas_price = sweep.map_or(atlas::space_size(puzzle) * 2.0, |bytes| bytes as f64 / 20.0);
    let built = shelf.complete_atlas().is_some_and(|atlas| atlas.memory() <= bytes);
    if built || atlas_fits && shelf.effort as f64 >= atlas_price {
        return vec![then(Method::Atlas)];
    }
    if atlas_fits && sweep.is_some() {
        return vec![probe(BEFORE_TABLE.min(atlas_price as u64)), then(Method::Atlas)];
    }

    // Parity has been checked, and it is all that can make sliding tiles impossible.
    if PatternBuilder::fits(puzzle) && PatternBuilder::BYTES <= bytes {
        let patterns = then(Method::IdaStar(Estimate::Patterns, Weight::ONE));
        let worth_it = shelf.has_patterns() || shelf.effort >= PATTERNS_PRICE;
        return if worth_it { vec![patterns] } else { vec![probe(BEFORE_TABLE), patterns] };
    }

    // The bound is strong on open boards. In a crowd it is weak, and meeting in the middle does
    // better; that also ends as soon as either end's positions are exhausted.
    let meet = |budget| Stage { method: Method::Bidirectional, budget };
    let astar = Method::AStar(Estimate::Matching, Weight::ONE);
    vec![
        probe(30_000),
        meet(300_000),
        Stage { method: astar, budget: 500_000 },
        probe(2_000_000),
        meet(10_000_000),
        then(astar),
        then(Method::Bidirectional),
    ]
}
