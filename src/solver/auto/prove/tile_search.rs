//! IDA* with pattern tables, for tiles alone. It moves tiles on one board, and looks a child up
//! before it makes the move, so a child that is cut costs one or two reads of a table.

use super::move_pruning::Footprint;
use crate::catalogue::{Algorithm, HeuristicName};
use crate::heuristic::{Lookup, PatternTables};
use crate::puzzle::{BoardMove, Cells, Label, MAX_CELLS, Tiles};
use crate::search::{Counts, Problem};
use crate::solver::GoalTables;
use crate::solver::run::{Finding, MethodName, Run, SLICE};
use std::rc::Rc;

/// Its positions are so quick to generate that a slice has this many times the usual number.
const SPEED: u64 = 4;

pub struct TileSearch {
    puzzle: Tiles,
    tables: Rc<GoalTables>,
    /// There is no search until the tables are built.
    search: Option<Box<Deepening>>,
}

impl TileSearch {
    pub fn new(puzzle: &Tiles, tables: &Rc<GoalTables>) -> Self {
        Self { puzzle: puzzle.clone(), tables: Rc::clone(tables), search: None }
    }
}

impl Run for TileSearch {
    fn advance(&mut self) -> Option<Finding> {
        if self.search.is_none() {
            self.search =
                Some(Box::new(Deepening::new(&self.puzzle, self.tables.build_patterns(&self.puzzle)?)));
        }
        self.search.as_mut()?.advance().map(Finding::Solution)
    }

    fn name(&self) -> MethodName {
        MethodName::informed(Algorithm::Idastar.name(), HeuristicName::Patterns)
    }

    fn lower_bound(&self) -> u32 {
        self.search.as_ref().map_or(0, |search| search.bound)
    }

    fn counts(&self) -> Counts {
        self.search.as_ref().map_or_else(Counts::default, |search| search.counts)
    }

    fn stored(&self) -> u64 {
        self.lower_bound().into()
    }

    fn memory(&self) -> u64 {
        self.tables.pattern_memory()
    }
}

/// A move that is within the bound and yet to be made, after `depth` others.
#[derive(Clone, Copy)]
struct Untried {
    depth: u16,
    by: BoardMove,
    /// What the tables say after it, in each view.
    sums: [u32; 2],
}

struct Deepening {
    tables: Rc<PatternTables>,
    neighbours: [Cells; MAX_CELLS],
    start_sums: [u32; 2],
    bound: u32,
    /// These three are where `path` leads. A blank's entry in `tiles` means nothing.
    tiles: [Label; MAX_CELLS],
    blanks: Cells,
    lookup: Lookup,
    path: Vec<Footprint>,
    untried: Vec<Untried>,
    counts: Counts,
}

impl Deepening {
    fn new(puzzle: &Tiles, tables: Rc<PatternTables>) -> Self {
        let rules = puzzle.rules();
        let start = puzzle.start();
        let (lookup, start_sums) = tables.look_up(rules, &start);
        let mut tiles = [0; MAX_CELLS];
        for (cell, label) in rules.pieces(&start) {
            tiles[usize::from(cell)] = label;
        }
        let mut search = Self {
            tables,
            neighbours: std::array::from_fn(|cell| rules.adjacent(cell as u8)),
            start_sums,
            bound: start_sums[0].max(start_sums[1]),
            tiles,
            blanks: rules.empty(&start),
            lookup,
            path: Vec::new(),
            untried: Vec::new(),
            counts: Counts::default(),
        };
        search.expand(start_sums);
        search
    }

    fn advance(&mut self) -> Option<Vec<BoardMove>> {
        if self.bound == 0 {
            return Some(Vec::new());
        }
        let pause_at = self.counts.generated + SPEED * SLICE;
        while self.counts.generated < pause_at {
            let Some(Untried { depth, by, sums }) = self.untried.pop() else {
                // Each table has the parity of its tiles' distances, so every f has that of a solution.
                self.bound += 2;
                self.back_up_to(0);
                self.expand(self.start_sums);
                continue;
            };
            self.back_up_to(depth.into());
            self.slide(by);
            self.path.push(Footprint::new(by, Cells::NONE));
            if sums[0] == 0 {
                return Some(self.path.iter().map(|made| made.by).collect());
            }
            self.expand(sums);
        }
        None
    }

    #[inline(always)]
    fn slide(&mut self, by: BoardMove) {
        let tile = self.tiles[usize::from(by.from) % MAX_CELLS];
        self.tiles[usize::from(by.to) % MAX_CELLS] = tile;
        self.blanks ^= Cells::only(by.from) | Cells::only(by.to);
        self.tables.toggle(&mut self.lookup, tile, by);
    }

    #[inline(always)]
    fn back_up_to(&mut self, depth: usize) {
        while self.path.len() > depth
            && let Some(last) = self.path.pop()
        {
            self.slide(last.by.reversed());
        }
    }

    /// Lists the moves from the end of the path that are within the bound.
    #[inline]
    fn expand(&mut self, sums: [u32; 2]) {
        let depth = self.path.len();
        let allowed = self.bound.saturating_sub(depth as u32 + 1);
        let first = self.untried.len();
        self.counts.expanded += 1;
        for to in self.blanks {
            for from in self.neighbours[usize::from(to)] - self.blanks {
                let by = BoardMove { from, to };
                if Footprint::new(by, Cells::NONE).is_needless_after(&self.path) {
                    continue;
                }
                self.counts.generated += 1;
                let tile = self.tiles[usize::from(from)];
                let sums = self.tables.sums_after(&self.lookup, sums, tile, by);
                if sums[0].max(sums[1]) <= allowed {
                    self.untried.push(Untried { depth: depth as u16, by, sums });
                    // The last pass ends sooner if the most promising move is made first.
                    if let [.., before, last] = &mut self.untried[first..]
                        && before.sums[0] + before.sums[1] < last.sums[0] + last.sums[1]
                    {
                        std::mem::swap(before, last);
                    }
                }
            }
        }
    }
}
