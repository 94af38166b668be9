//! Hierholzer's algorithm for an Euler trail.

use crate::puzzle::{Floor, Spot};

/// The spots of a walk from `start` that takes each listed edge once. The edges must be connected, and odd in number
/// only at `start` and one other spot.
pub fn euler_trail(floor: &Floor, start: Spot, edges: &[(Spot, Spot)]) -> Vec<Spot> {
    let mut unused = vec![Vec::new(); floor.area()];
    for &(from, to) in edges {
        unused[usize::from(from)].push(to);
        unused[usize::from(to)].push(from);
    }
    let mut trail = Vec::new();
    let mut stack = vec![start];
    while let Some(&here) = stack.last() {
        if let Some(next) = unused[usize::from(here)].pop() {
            let back = &mut unused[usize::from(next)];
            back.swap_remove(back.iter().position(|&spot| spot == here).expect("it is listed at both ends"));
            stack.push(next);
        } else {
            trail.extend(stack.pop());
        }
    }
    trail.reverse();
    trail
}
