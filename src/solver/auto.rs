//! What `auto` runs: exact methods only, chosen from the puzzle's properties, the cheapest first.

use super::atlas_run::AtlasRun;
use super::probe::ProbeRun;
use super::stage::Stage;
use super::{GoalTables, Method};
use crate::atlas;
use crate::catalogue::{Algorithm, HeuristicName};
use crate::heuristic::PatternBuilder;
use crate::puzzle::Balanced;
use crate::search::{Problem, Weight};
use std::rc::Rc;

/// What one board may spend on searching before a table is built: a fraction of the table's cost.
const BEFORE_TABLE: u64 = 500_000;
/// Building the pattern tables takes about as long as generating this many positions.
const PATTERNS_PRICE: u64 = 1_500_000;

/// A table is built when one board proves hard, or when the boards of one goal have together spent
/// on searching what it costs. The total is then never much over twice the better choice.
pub fn stages(puzzle: &Balanced, tables: &Rc<GoalTables>, bytes: u64) -> Vec<Stage> {
    let named = |method| Stage::named(method, puzzle, tables);
    let probe = |budget| Stage::new(Method::plain(Algorithm::Idastar), ProbeRun::new(puzzle)).within(budget);
    let atlas = || Stage {
        algorithm: "atlas",
        ..Stage::new(Method::plain(Algorithm::Auto), AtlasRun::new(puzzle.start(), tables))
    };

    if let Some(matching) = named(Method::plain(Algorithm::Matching)) {
        return vec![matching];
    }

    if tables.has_atlas() && tables.atlas_memory() <= bytes {
        return vec![atlas()];
    }
    let size = tables.atlas_size();
    if size.fits_in(bytes) {
        let price = if size.is_swept { size.bytes / 20.0 } else { atlas::space_size(puzzle) * 2.0 } as u64;
        if tables.effort() >= price {
            return vec![atlas()];
        } else if size.is_swept {
            return vec![probe(BEFORE_TABLE.min(price)), atlas()];
        }
    }

    if PatternBuilder::BYTES <= bytes
        && let Some(patterns) = named(Method::new(Algorithm::Idastar, HeuristicName::Patterns, Weight::ONE))
    {
        let worth_it = tables.has_patterns() || tables.effort() >= PATTERNS_PRICE;
        return if worth_it { vec![patterns] } else { vec![probe(BEFORE_TABLE), patterns] };
    }

    // The bound is strong on open boards. In a crowd it is weak, and meeting in the middle does
    // better; that also ends as soon as either end's positions are exhausted.
    let search = |algorithm| named(Method::plain(algorithm)).expect("these searches fit every puzzle");
    vec![
        probe(30_000),
        search(Algorithm::Bidirectional).within(300_000),
        search(Algorithm::Astar).within(500_000),
        probe(2_000_000),
        search(Algorithm::Bidirectional).within(10_000_000),
        search(Algorithm::Astar),
        search(Algorithm::Bidirectional),
    ]
}
