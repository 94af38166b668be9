//! Random positions from an atlas.

use crate::atlas::{self, Atlas};
use crate::puzzle::{Cell, Position, Puzzle};
use fastrand::Rng;

/// Shuffling is worth trying while one arrangement in this many reaches the goal.
const SPARSEST: f64 = 256.0;

/// Any position of a complete atlas, each as likely as another. `None` is a miss: draw again.
pub fn any(atlas: &Atlas, puzzle: &Puzzle, rng: &mut Rng) -> Option<Position> {
    let Puzzle { rules, goal, .. } = puzzle;
    // A sweep keeps only samples of its layers, but it knows every position when shown one.
    if atlas::space_size(puzzle) <= atlas.positions() as f64 * SPARSEST {
        let mut cells: Vec<Cell> = rules.grid.floor().collect();
        let mut take = || cells.swap_remove(rng.u32(..cells.len() as u32) as usize);
        let position = rules.position(rules.pieces(goal).map(|(_, label)| (take(), label)));
        return atlas.phase(&position).map(|_| position);
    }
    let mut index = rng.u64(..atlas.positions());
    let holds = |&count: &u64| index.checked_sub(count).map(|rest| index = rest).is_none();
    atlas.sample(atlas.layers().iter().position(holds)? as u32, rng)
}

/// A position as far out as `from`: some moves closer, then as many further. This finds what a
/// sweep's samples leave out. `None` is a dead end. The atlas must be complete.
pub fn beside(atlas: &Atlas, puzzle: &Puzzle, from: Position, depth: u32, rng: &mut Rng) -> Option<Position> {
    let (rules, mut position, mut steps) = (&puzzle.rules, from, Vec::new());
    for made in 0..2 * depth {
        let phase = (atlas.phase(&position)? + if made < depth { 2 } else { 1 }) % 3;
        steps.clear();
        rules.legal_steps(&position, &mut steps);
        steps.retain(|&step| atlas.phase(&rules.after(&position, step)) == Some(phase));
        position = rules.after(&position, super::pick(&steps, rng)?);
    }
    Some(position)
}
