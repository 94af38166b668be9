//! Baseline: queue BFS over all of Knight Spirit, with a bitmap of the positions seen. The queue ends
//! up holding every position by depth, so it also deals the boards that the other measurements use.
//!
//! So the depths of those boards are known without Fewest. There are 67,603,900 positions, which take about
//! 400 MB.

use crate::knights::{CELLS, GOAL, Knights};
use crate::timed;
use serde_json::{Value, json};

const POSITIONS: usize = 67_603_900;
const BOARDS_PER_DEPTH: usize = 100;
const RANDOM_BOARDS: usize = 20_000;

/// The queue, and where each depth starts and ends in it.
fn search() -> (Vec<Knights>, Vec<usize>) {
    let mut seen = vec![0_u64; (CELLS << CELLS) / 64];
    let mut is_new = |Knights(board)| {
        let (word, bit) = (&mut seen[board as usize / 64], 1 << (board % 64));
        let new = *word & bit == 0;
        *word |= bit;
        new
    };
    let mut queue = Vec::with_capacity(POSITIONS);
    queue.extend([GOAL].into_iter().filter(|&goal| is_new(goal)));
    let (mut head, mut bounds) = (0, vec![0]);
    while head < queue.len() {
        let end = queue.len();
        for index in head..end {
            for next in queue[index].successors() {
                if is_new(next) {
                    queue.push(next);
                }
            }
        }
        bounds.push(end);
        head = end;
    }
    (queue, bounds)
}

pub fn measure() -> Value {
    let ((queue, bounds), milliseconds) = timed(search);
    assert_eq!(queue.len(), POSITIONS);
    let mut rng = fastrand::Rng::with_seed(1);
    let mut deal = |boards: &[Knights], count| -> Vec<String> {
        if boards.len() <= count {
            return boards.iter().map(|board| board.text()).collect();
        }
        (0..count).map(|_| boards[rng.usize(..boards.len())].text()).collect()
    };
    let depths: Vec<_> = bounds.windows(2).map(|at| deal(&queue[at[0]..at[1]], BOARDS_PER_DEPTH)).collect();
    json!({ "milliseconds": milliseconds, "depths": depths, "random": deal(&queue, RANDOM_BOARDS) })
}
