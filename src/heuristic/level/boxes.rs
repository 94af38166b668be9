//! Estimates for Sokoban, as on boards, over the boxes.
//!
//! A step pushes at most one box, by one cell. So it lowers any of these sums by 1 at most, and they are consistent.

use super::Share;
use crate::catalogue::HeuristicName::{self, Distance, Manhattan, Matching, Misplaced};
use crate::heuristic::Assignment;
use crate::puzzle::{Level, Spot};

pub const NAMES: [HeuristicName; 4] = [Misplaced, Manhattan, Distance, Matching];

/// What a box counts for a target that it can never reach. No distance counts for more.
const HOPELESS: u16 = 1000;

pub struct BoxEstimate {
    name: HeuristicName,
    targets: Vec<Spot>,
    /// To each target, from each spot.
    distances: Vec<Vec<u16>>,
}

impl BoxEstimate {
    pub fn new(name: HeuristicName, level: &Level) -> Self {
        let floor = level.floor();
        let cell_of = |spot| floor.size().coordinates(floor.place(spot));
        let to_target = |&target: &Spot| -> Vec<u16> {
            if name == Manhattan {
                let apart = |[row, column]: [u8; 2]| {
                    row.abs_diff(cell_of(target)[0]) + column.abs_diff(cell_of(target)[1])
                };
                floor.spots().map(|spot| apart(cell_of(spot)).into()).collect()
            } else {
                floor.pushes_to(target).into_iter().map(|pushes| pushes.min(HOPELESS)).collect()
            }
        };
        Self {
            name,
            targets: level.targets().to_vec(),
            distances: level.targets().iter().map(to_target).collect(),
        }
    }

    fn trip(&self, from: Spot, target: usize) -> Share {
        Share { from, to: self.targets[target], length: self.distances[target][usize::from(from)].into() }
    }

    /// A box that is home has no share.
    pub fn shares(&self, boxes: &[Spot]) -> Vec<Share> {
        let nearest = |&spot: &Spot| {
            (0..self.targets.len()).map(|target| self.trip(spot, target)).min_by_key(|trip| trip.length)
        };
        let mut shares: Vec<Share> = match self.name {
            Misplaced => boxes
                .iter()
                .filter(|spot| !self.targets.contains(spot))
                .map(|&spot| Share::counting(spot))
                .collect(),
            Matching => self.cheapest_pairing(boxes),
            _ => boxes.iter().filter_map(nearest).collect(),
        };
        shares.retain(|share| share.length > 0);
        shares
    }

    fn cheapest_pairing(&self, boxes: &[Spot]) -> Vec<Share> {
        let cost = |index: usize, target: usize| self.distances[target][usize::from(boxes[index])].into();
        let paired = Assignment::pair(boxes.len(), cost);
        paired.into_iter().enumerate().map(|(target, index)| self.trip(boxes[index], target)).collect()
    }
}
