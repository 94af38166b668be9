//! Random positions from an atlas.

use crate::atlas::{self, CompleteAtlas};
use crate::puzzle::{Board, BoardMove, Cell, Position};
use crate::search::Space;
use fastrand::Rng;

/// Shuffling is worth trying while one arrangement in this many reaches the goal.
const SPARSEST: f64 = 256.0;

/// Any position of the atlas, each as likely as another. `None` is a miss: draw again.
pub fn any(atlas: CompleteAtlas, puzzle: &Board, rng: &mut Rng) -> Option<Position> {
    let rules = puzzle.rules();
    // A sweep keeps only samples of its layers, but it knows every position when shown one.
    if atlas::space_size(puzzle).is_some_and(|size| size <= atlas.positions() as f64 * SPARSEST) {
        let mut cells: Vec<Cell> = rules.grid().floor().collect();
        let mut take = || cells.swap_remove(rng.u32(..cells.len() as u32) as usize);
        let position = rules.position(rules.pieces(&puzzle.origin()).map(|(_, label)| (take(), label)));
        return atlas.phase(&position).map(|_| position);
    }
    let mut index = rng.u64(..atlas.positions());
    for (distance, &count) in (0..).zip(atlas.layers()) {
        if index < count {
            return atlas.sample(distance, rng);
        }
        index -= count;
    }
    None
}

/// A position as far out as `from`: `depth` moves closer, then as many further. This finds what a
/// sweep's samples leave out. `None` is a dead end.
pub fn beside(
    atlas: CompleteAtlas,
    puzzle: &Board,
    from: Position,
    depth: u32,
    rng: &mut Rng,
) -> Option<Position> {
    let mut position = from;
    let mut moves = Vec::new();
    for made in 0..2 * depth {
        let phase = (atlas.phase(&position)? + if made < depth { 2 } else { 1 }) % 3;
        moves.clear();
        puzzle.moves(&position, &mut moves);
        moves.retain(|&by| atlas.phase(&puzzle.apply(&position, by)) == Some(phase));
        position = puzzle.apply(&position, pick(&moves, rng)?);
    }
    Some(position)
}

/// Draws 32 bits on every platform, which `Rng::choice` does not.
pub fn pick(moves: &[BoardMove], rng: &mut Rng) -> Option<BoardMove> {
    moves.get(rng.u32(..moves.len().max(1) as u32) as usize).copied()
}
