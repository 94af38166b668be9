//! A maze of dots as a travelling salesman's path.
//!
//! A walk that eats every dot first reaches them in some order, and is no shorter than the distances along that
//! order. Any order can be walked in that many steps. So the shortest order gives the shortest walk.

use super::flood::Flood;
use crate::puzzle::{Floor, GameMove, Spot};
use std::ops::Range;

/// The player's spot is stop 0, the dots come next, and the last stop is [`Stops::end`].
pub type Stop = usize;

pub const START: Stop = 0;

pub struct Stops {
    /// By stop, but for the end.
    spots: Vec<Spot>,
    /// A row for each stop.
    distances: Vec<u16>,
}

impl Stops {
    /// `rows` has the distances between the `spots`, of which the first is the player's.
    pub fn new(spots: Vec<Spot>, rows: &[Vec<u16>]) -> Self {
        let count = spots.len() + 1;
        let mut distances = vec![0; count * count];
        for (row, known) in distances.chunks_mut(count).zip(rows) {
            row[..known.len()].copy_from_slice(known);
        }
        Self { spots, distances }
    }

    /// How many there are, with the start and the end.
    #[inline]
    pub fn count(&self) -> usize {
        self.spots.len() + 1
    }

    /// A stop that is nowhere, and no steps from any other. A path that may finish at any dot is a path to it.
    #[inline]
    pub fn end(&self) -> Stop {
        self.spots.len()
    }

    pub fn dots(&self) -> Range<Stop> {
        START + 1..self.end()
    }

    #[inline]
    pub fn distance(&self, from: Stop, to: Stop) -> u32 {
        self.distances[from * self.count() + to].into()
    }

    pub fn length(&self, order: &[Stop]) -> u32 {
        order.windows(2).map(|leg| self.distance(leg[0], leg[1])).sum()
    }

    /// The steps through an order of all the stops. It passes over a dot that was eaten on the way to another, so
    /// it may be shorter than the order's length, and its last step eats the last dot.
    pub fn walk(&self, floor: &Floor, order: &[Stop]) -> Vec<GameMove> {
        let mut walk = vec![self.spots[START]];
        let mut is_visited = vec![false; floor.area()];
        for dot in order[1..order.len() - 1].iter().map(|&stop| self.spots[stop]) {
            if !is_visited[usize::from(dot)] {
                for spot in Flood::new(floor, dot).way_from(walk[walk.len() - 1]) {
                    is_visited[usize::from(spot)] = true;
                    walk.push(spot);
                }
            }
        }
        floor.moves_through(&walk)
    }
}
