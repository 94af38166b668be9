//! Which exact methods `auto` tries, chosen from the puzzle's properties, the cheapest first.
//!
//! | board | methods |
//! | --- | --- |
//! | two labels that move alike round one blank | IDA\* with the matching bound, and then the atlas's sweep |
//! | tiles | IDA\* with the matching bound, and then with pattern tables |
//! | any other classic board | IDA\* with the matching bound |
//! | a board that is not classic | A\*, after BFS up to mirror images if it is packed, symmetric and has an open goal, as Klotski is |
//!
//! In the last two rows, if the goal is one position, a search from both ends joins in, and prunes by the
//! matching bound.

use crate::atlas;
use crate::catalogue::{Algorithm, HeuristicName};
use crate::heuristic::PatternBuilder;
use crate::puzzle::{Balanced, Board, Classic, OneCarHome, Symmetric, Tiles};
use crate::search::Problem;
use crate::solver::{GoalTables, Method, Settings};

/// What one board may spend on searching before a table is built: a fraction of the table's cost.
const BEFORE_TABLE: u64 = 500_000;
/// What the first search may generate before the one from both ends joins it.
const BEFORE_MEETING: u64 = 100_000;
/// Pattern tables take about as long to build as generating one position for each of their entries.
const ENTRIES_A_POSITION: u64 = 2;
/// With more blanks than this, tiles seldom block each other, and tables say no more than matching.
const MOST_BLANKS: u32 = 4;
/// Up to this many cells, a search of tiles is sure to end in reasonable time.
const PROVABLE_TILES: u8 = 16;

/// With no more empty cells than this, a bound on blocks saves fewer positions than it costs.
const PACKED: u32 = 2;

pub enum Prover {
    FastIdaStar(Box<Classic>),
    Atlas,
    Tiles(Box<Tiles>),
    Meeting,
    Folded(Box<Symmetric>),
    Named(Method),
}

/// How much of the time goes to finding solutions while a stage lasts.
#[derive(Clone, Copy)]
pub enum Share {
    /// Finding gets no more time once it has a first solution, since the proof is sure to come soon.
    FirstSolution,
    /// One slice in this many.
    OneIn(u64),
    /// One slice in this many, and most slices while finding is worth more. The proof may never come.
    AtLeastOneIn(u64),
}

pub struct Stage {
    pub prover: Prover,
    /// How many positions it may generate.
    pub budget: Option<u64>,
    /// It begins when those before it have ended, or beside them once they have generated this many.
    pub joins_after: Option<u64>,
    pub finder_share: Share,
}

/// A table is built when one board proves hard, or when the boards of one goal have together spent
/// on searching what it costs. The total is then never much over twice the better choice.
pub fn stages(puzzle: &Balanced, tables: &GoalTables, bytes: u64) -> Vec<Stage> {
    by_atlas(puzzle, tables, bytes)
        .or_else(|| by_patterns(puzzle, tables, bytes))
        .unwrap_or_else(|| by_searching(puzzle, bytes))
}

fn by_atlas(puzzle: &Balanced, tables: &GoalTables, bytes: u64) -> Option<Vec<Stage>> {
    let stage =
        |prover, budget| Stage { prover, budget, joins_after: None, finder_share: Share::FirstSolution };
    if tables.has_atlas() && tables.atlas_memory() <= bytes {
        return Some(vec![stage(Prover::Atlas, None)]);
    }
    let classic = Classic::of(puzzle)?;
    let size = Some(tables.atlas_size()).filter(|size| size.fits_in(bytes))?;
    let price = if size.is_swept { size.bytes / 20.0 } else { atlas::space_size(puzzle)? * 2.0 } as u64;
    if tables.effort() >= price {
        return Some(vec![stage(Prover::Atlas, None)]);
    }
    let fast_idastar = stage(Prover::FastIdaStar(Box::new(classic)), Some(BEFORE_TABLE.min(price)));
    size.is_swept.then(|| vec![fast_idastar, stage(Prover::Atlas, None)])
}

fn by_patterns(puzzle: &Balanced, tables: &GoalTables, bytes: u64) -> Option<Vec<Stage>> {
    let classic = Classic::of(puzzle)?;
    let tiles = Tiles::of(&classic).filter(|tiles| tiles.goal_blanks().size() <= MOST_BLANKS)?;
    let builder = Some(PatternBuilder::new(&tiles)).filter(|builder| builder.memory() <= bytes)?;
    let is_provable = puzzle.rules().grid().area() <= PROVABLE_TILES;
    let finder_share = if is_provable { Share::OneIn(32) } else { Share::AtLeastOneIn(2) };
    let mut stages = Vec::new();
    if !tables.has_patterns() && tables.effort() < builder.entries() / ENTRIES_A_POSITION {
        let prover = Prover::FastIdaStar(Box::new(classic));
        stages.push(Stage { prover, budget: Some(BEFORE_TABLE), joins_after: None, finder_share });
    }
    // It takes no more memory as it goes, so on a large board the memory limit bounds its work instead.
    let budget = (!is_provable).then_some(2 * bytes);
    stages.push(Stage { prover: Prover::Tiles(Box::new(tiles)), budget, joins_after: None, finder_share });
    Some(stages)
}

/// The matching bound is strong on open boards. In a crowd it is weak, and meeting in the middle does
/// better; that also ends as soon as either end's positions are exhausted.
fn by_searching(puzzle: &Balanced, bytes: u64) -> Vec<Stage> {
    let stage = |prover, budget, joins_after| Stage {
        prover,
        budget,
        joins_after,
        finder_share: Share::AtLeastOneIn(3),
    };
    let mut stages = vec![match Classic::of(puzzle) {
        // It takes no more memory as it goes, so the memory limit bounds its work instead.
        Some(classic) => stage(Prover::FastIdaStar(Box::new(classic)), Some(bytes / 2), None),
        None => stage(Prover::Named(astar(puzzle)), None, None),
    }];
    let rules = puzzle.rules();
    let is_packed = rules.has_blocks() && rules.empty(&puzzle.start()).size() <= PACKED;
    if is_packed
        && puzzle.has_open_goal()
        && let Some(symmetric) = Symmetric::of(puzzle)
    {
        stages.insert(0, stage(Prover::Folded(Box::new(symmetric)), None, None));
    }
    if !puzzle.has_open_goal() {
        stages.push(stage(Prover::Meeting, None, Some(BEFORE_MEETING)));
        // Plain, so it holds the most positions in the least memory.
        stages.push(stage(Prover::Named(Method::plain(Algorithm::Bidirectional)), None, None));
    }
    stages
}

/// Blocks come to each position in very many ways, so their search has to remember where it has been.
fn astar(puzzle: &Balanced) -> Method {
    let heuristic = OneCarHome::of(puzzle).map_or(HeuristicName::Matching, |_| HeuristicName::Blocking);
    Method::new(Algorithm::Astar, Settings::with(heuristic), &Board::clone(puzzle).into())
}
