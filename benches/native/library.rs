//! Baseline: the best of the `pathfinding` crate's searches. Each is stopped once it has taken longer
//! than the best so far, so the order changes only how long the measurement takes.
//!
//! The searches are `bfs_bidirectional`, `astar` and `idastar`. The last two are each run with the k − 1
//! bound, and with each knight's distance to its nearest goal cell.

use crate::knights::{CELLS, GOAL, JUMPS, Knights, cells};
use crate::timed;
use pathfinding::directed::{astar::astar, bfs::bfs_bidirectional, idastar::idastar};
use serde_json::{Value, json};
use std::cell::Cell;
use std::time::Instant;

const FIRST_BUDGET_MILLISECONDS: f64 = 60_000.0;
const EXPANSIONS_BETWEEN_CLOCK_READINGS: u32 = 4096;

/// The crate's searches cannot be stopped, but they end when no position has a successor.
struct Budget {
    began: Instant,
    milliseconds: f64,
    expanded: Cell<u32>,
    spent: Cell<bool>,
}

impl Budget {
    fn new(milliseconds: f64) -> Self {
        Self { began: Instant::now(), milliseconds, expanded: Cell::new(0), spent: Cell::new(false) }
    }

    fn successors(&self, board: Knights) -> impl Iterator<Item = Knights> + use<> {
        self.expanded.set(self.expanded.get() + 1);
        if self.expanded.get().is_multiple_of(EXPANSIONS_BETWEEN_CLOCK_READINGS) {
            self.spent.set(self.began.elapsed().as_secs_f64() * 1000.0 > self.milliseconds);
        }
        board.successors().take(if self.spent.get() { 0 } else { CELLS })
    }

    fn weighted(&self, board: Knights) -> impl Iterator<Item = (Knights, u32)> + use<> {
        self.successors(board).map(|next| (next, 1))
    }
}

/// The cells more than 0, 1 and 2 jumps from these. No cell is further from a colour's home.
fn rings(mut near: u32) -> [u32; 3] {
    std::array::from_fn(|_| {
        let far = !near;
        near = cells(near).fold(near, |near, cell| near | JUMPS[cell]);
        far
    })
}

pub fn measure(boards: &[Knights]) -> Value {
    let (black, white) = (rings(GOAL.black()), rings(GOAL.white()));
    let distance = |board: &Knights| -> u32 {
        (0..3).map(|ring| (board.black() & black[ring] | board.white() & white[ring]).count_ones()).sum()
    };
    let textbook = |board: &Knights| board.textbook_bound();
    let home = |board: &Knights| *board == GOAL;

    let mut best = (FIRST_BUDGET_MILLISECONDS, Value::Null);
    let mut race = |name: &str, search: &dyn Fn(&Knights, &Budget) -> Option<Vec<Knights>>| {
        let budget = Budget::new(best.0);
        let length = |board| Some(search(board, &budget)?.len() - 1);
        let (lengths, milliseconds) = timed(|| boards.iter().map(length).collect::<Option<Vec<_>>>());
        if lengths.is_some() && milliseconds < best.0 {
            best = (milliseconds, json!({ "name": name, "lengths": lengths, "milliseconds": milliseconds }));
        }
    };
    race("bfs_bidirectional", &|start, budget| {
        bfs_bidirectional(start, &GOAL, |&at| budget.successors(at), |&at| budget.successors(at))
    });
    race("astar, distance bound", &|start, budget| {
        Some(astar(start, |&at| budget.weighted(at), distance, home)?.0)
    });
    race("astar, textbook bound", &|start, budget| {
        Some(astar(start, |&at| budget.weighted(at), textbook, home)?.0)
    });
    race("idastar, distance bound", &|start, budget| {
        Some(idastar(start, |&at| budget.weighted(at), distance, home)?.0)
    });
    race("idastar, textbook bound", &|start, budget| {
        Some(idastar(start, |&at| budget.weighted(at), textbook, home)?.0)
    });
    assert!(!best.1.is_null(), "no search finished within its budget");
    best.1
}
