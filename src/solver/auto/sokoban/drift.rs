//! A lower bound on the steps that push nothing, which can therefore be added to a bound on the pushes.
//!
//! A push moves the player just as it moves the box. However the boxes get to the targets, their moves add up to the
//! sum of the targets' coordinates less the sum of their own. So the pushes alone would carry the player by that much,
//! often far off the level. But the last push leaves the player beside a target, and walking must make up the difference.

use crate::puzzle::{Level, Spot};

/// A row and a column, or a number of each.
pub type Point = [i32; 2];

pub struct Drift {
    /// By spot.
    points: Vec<Point>,
    sum_of_targets: Point,
    /// The corners of the smallest rectangle that holds every spot beside a target.
    least: Point,
    most: Point,
}

impl Drift {
    pub fn new(level: &Level) -> Self {
        let floor = level.floor();
        let point = |spot| floor.size().coordinates(floor.place(spot)).map(i32::from);
        let ends = || level.targets().iter().flat_map(|&target| floor.neighbours(target)).map(point);
        Self {
            points: floor.spots().map(point).collect(),
            sum_of_targets: [0, 1].map(|axis| level.targets().iter().map(|&spot| point(spot)[axis]).sum()),
            least: [0, 1].map(|axis| ends().map(|end| end[axis]).min().unwrap_or(0)),
            most: [0, 1].map(|axis| ends().map(|end| end[axis]).max().unwrap_or(0)),
        }
    }

    /// How far the pushes that are left will carry the player.
    pub fn of_boxes(&self, boxes: &[Spot]) -> Point {
        let sum = |axis: usize| boxes.iter().map(|&spot| self.points[usize::from(spot)][axis]).sum::<i32>();
        [0, 1].map(|axis| self.sum_of_targets[axis] - sum(axis))
    }

    /// The bound for a position that needs a push, or has just had one. A push does not change it.
    #[inline]
    pub fn least_walk(&self, player: Spot, drift: Point) -> u32 {
        let outside = |axis: usize| {
            let carried_to = self.points[usize::from(player)][axis] + drift[axis];
            carried_to.abs_diff(carried_to.clamp(self.least[axis], self.most[axis]))
        };
        outside(0) + outside(1)
    }
}
