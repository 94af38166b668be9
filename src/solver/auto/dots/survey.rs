//! Finds which dots are stops, and the distances between them, a few searches of the floor at a time.
//!
//! A dot that cuts the player off from another dot is no stop: every walk to the other one eats it. So a dead end
//! full of dots is one stop, at its far end. Without this, each dot there could be counted on the way in or on the
//! way out, and the proof would have to refute every one of those orders.

use super::flood::Flood;
use super::stops::Stops;
use crate::puzzle::{Floor, Spot};

/// Spots searched in one slice.
const SLICE: usize = 60_000;

pub struct Survey {
    dots: Vec<Spot>,
    /// How many of the dots have been kept as stops, or dropped.
    sifted: usize,
    /// The player's spot, and then the dots that were kept.
    spots: Vec<Spot>,
    /// The distances from each of the first few `spots` to all of them.
    rows: Vec<Vec<u16>>,
}

impl Survey {
    /// `dots` are in reading order, and the player can reach them all.
    pub fn new(player: Spot, dots: &[Spot]) -> Self {
        Self { dots: dots.to_vec(), sifted: 0, spots: vec![player], rows: Vec::new() }
    }

    pub fn advance(&mut self, floor: &Floor) -> Option<Stops> {
        for _ in 0..SLICE.div_ceil(floor.area()) {
            if let Some(&dot) = self.dots.get(self.sifted) {
                if !self.is_on_the_way(floor, dot) {
                    self.spots.push(dot);
                }
                self.sifted += 1;
            } else if let Some(&from) = self.spots.get(self.rows.len()) {
                let steps = floor.steps_from(from);
                self.rows.push(self.spots.iter().map(|&to| steps[usize::from(to)]).collect());
            } else {
                return Some(Stops::new(self.spots.clone(), &self.rows));
            }
        }
        None
    }

    fn is_on_the_way(&self, floor: &Floor, dot: Spot) -> bool {
        let others = self.dots.len() - 1;
        let reached = Flood::new(floor, self.spots[0]).avoiding(dot);
        reached.filter(|spot| self.dots.binary_search(spot).is_ok()).take(others).count() < others
    }
}
