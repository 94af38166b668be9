//! Positions of a level that can be seen to be lost, with no search.

use crate::heuristic::Assignment;
use crate::puzzle::{Floor, Level, LevelRules, NO_WAY, Position, Spot, Way};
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
    let is_dead = level.dead_squares();
    if let Some(spot) = astray().find(|&spot| is_dead[usize::from(spot)]) {
        return Some((Deadlock::DeadSquare, spot));
    }
    let frozen = frozen_boxes(level.floor(), &is_dead, &items);
    if let Some(spot) = astray().find(|spot| frozen.contains(spot)) {
        return Some((Deadlock::Frozen, spot));
    }
    without_target(level, &items).map(|spot| (Deadlock::NoTargetLeft, spot))
}

/// The largest set of boxes of which none can be the first to move, except onto a dead square.
fn frozen_boxes(floor: &Floor, is_dead: &[bool], boxes: &[Spot]) -> Vec<Spot> {
    let mut frozen = boxes.to_vec();
    loop {
        let can_move_along = |spot: Spot, way: Way| {
            let free = |way| floor.beside(spot, way).filter(|side| !frozen.contains(side));
            free(way)
                .zip(free(way.opposite()))
                .is_some_and(|(one, other)| !is_dead[usize::from(one)] || !is_dead[usize::from(other)])
        };
        match frozen.iter().position(|&spot| can_move_along(spot, Way::Up) || can_move_along(spot, Way::Left))
        {
            Some(loose) => frozen.swap_remove(loose),
            None => return frozen,
        };
    }
}

/// A box that is left over when as many as can be are paired with targets that they can reach.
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
