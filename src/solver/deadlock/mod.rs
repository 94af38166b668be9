//! Positions of a level that can be seen to be lost, with no search.

mod box_map;
#[cfg(test)]
mod tests;

pub use box_map::BoxMap;

use crate::heuristic::Assignment;
use crate::puzzle::{Level, LevelRules, NO_WAY, Position, Spot};
use serde::Serialize;

/// Why a box can never reach a target, or the player a dot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Deadlock {
    /// Walls cut it off from the player.
    WalledOff,
    /// No pushes lead from its cell to a target.
    DeadSquare,
    /// Walls and other boxes hold it fast, and it holds those boxes.
    Frozen,
    /// Other boxes need all the targets that it can reach.
    NoTargetLeft,
}

/// The plainest deadlock of a position, with the box or the dot that it is about.
pub fn find(level: &Level, position: &Position) -> Option<(Deadlock, Spot)> {
    let items = level.items(position);
    let astray = || items.iter().copied().filter(|spot| !level.targets().contains(spot));
    let steps = level.floor().steps_from(level.player(position));
    if let Some(spot) = astray().find(|&spot| steps[usize::from(spot)] == NO_WAY) {
        return Some((Deadlock::WalledOff, spot));
    }
    if level.rules() == LevelRules::Dots {
        return None;
    }
    let mut boxes = BoxMap::new(level);
    if let Some(spot) = astray().find(|&spot| boxes.is_dead_square(spot)) {
        return Some((Deadlock::DeadSquare, spot));
    }
    boxes.set(&items);
    let frozen = boxes.frozen();
    if let Some(spot) = astray().find(|spot| frozen.contains(spot)) {
        return Some((Deadlock::Frozen, spot));
    }
    without_target(level, &items).map(|spot| (Deadlock::NoTargetLeft, spot))
}

/// A box that is left over when as many as can be are paired with targets that they can reach.
///
/// A solution brings each box to a target of its own, and other boxes never help a box to get anywhere. So a position
/// with a solution has a pairing that leaves none over.
fn without_target(level: &Level, boxes: &[Spot]) -> Option<Spot> {
    let pushes: Vec<_> = level.targets().iter().map(|&target| level.floor().pushes_to(target)).collect();
    let is_barred = |index: usize, target: usize| pushes[target][usize::from(boxes[index])] == NO_WAY;
    let paired = Assignment::pair(boxes.len(), |index, target| is_barred(index, target).into());
    paired
        .into_iter()
        .enumerate()
        .find(|&(target, index)| is_barred(index, target))
        .map(|(_, index)| boxes[index])
}
