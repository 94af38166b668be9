//! The cells of a level on which anything can ever stand, numbered so that few bits name one.

use crate::puzzle::{GameMove, Place, Size};
use std::collections::VecDeque;

/// A cell's number among those of the floor, in reading order.
pub type Spot = u16;

/// The number of steps between two spots that no way joins.
pub const NO_WAY: u16 = u16::MAX;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Way {
    Up,
    Left,
    Right,
    Down,
}

impl Way {
    /// In the reading order of the cells that they lead to.
    pub const ALL: [Self; 4] = [Self::Up, Self::Left, Self::Right, Self::Down];

    #[inline]
    pub fn opposite(self) -> Self {
        Self::ALL[3 - self as usize]
    }

    /// Rows down, and columns to the right.
    fn offset(self) -> (i8, i8) {
        [(-1, 0), (0, -1), (0, 1), (1, 0)][self as usize]
    }
}

#[derive(Debug, PartialEq)]
pub struct Floor {
    size: Size,
    is_wall: Vec<bool>,
    places: Vec<Place>,
    /// By place. A wall has none, and neither has a cell outside the walls.
    spots: Vec<Option<Spot>>,
    neighbours: Vec<[Option<Spot>; 4]>,
}

impl Floor {
    /// The floor is all that steps lead to from the places in `used`.
    pub(super) fn new(size: Size, is_wall: Vec<bool>, used: &[Place]) -> Self {
        let mut is_inside = vec![false; is_wall.len()];
        let mut waiting = used.to_vec();
        while let Some(place) = waiting.pop() {
            if !is_wall[usize::from(place)] && !std::mem::replace(&mut is_inside[usize::from(place)], true) {
                waiting.extend(size.adjacent(place));
            }
        }
        let places: Vec<Place> = (0..size.area()).filter(|&place| is_inside[usize::from(place)]).collect();
        let mut spots = vec![None; is_wall.len()];
        for (spot, &place) in (0..).zip(&places) {
            spots[usize::from(place)] = Some(spot);
        }
        let beside = |place, way: Way| spots[usize::from(size.offset(place, way.offset())?)];
        let neighbours = places.iter().map(|&place| Way::ALL.map(|way| beside(place, way))).collect();
        Self { size, is_wall, places, spots, neighbours }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    /// How many spots it has.
    pub fn area(&self) -> usize {
        self.places.len()
    }

    pub fn spots(&self) -> std::ops::Range<Spot> {
        0..self.places.len() as Spot
    }

    pub fn is_wall(&self, place: Place) -> bool {
        self.is_wall[usize::from(place)]
    }

    #[inline]
    pub fn place(&self, spot: Spot) -> Place {
        self.places[usize::from(spot)]
    }

    #[inline]
    pub fn spot(&self, place: Place) -> Option<Spot> {
        self.spots[usize::from(place)]
    }

    /// The spot one step away, unless a wall or the edge is there.
    #[inline]
    pub fn beside(&self, spot: Spot, way: Way) -> Option<Spot> {
        self.neighbours[usize::from(spot)][way as usize]
    }

    #[inline]
    pub fn neighbours(&self, spot: Spot) -> impl Iterator<Item = Spot> + use<> {
        self.neighbours[usize::from(spot)].into_iter().flatten()
    }

    #[inline]
    pub fn way_between(&self, from: Spot, to: Spot) -> Option<Way> {
        Way::ALL.into_iter().find(|&way| self.beside(from, way) == Some(to))
    }

    /// The steps of a walk over these spots.
    pub fn moves_through(&self, spots: &[Spot]) -> Vec<GameMove> {
        spots.windows(2).map(|pair| GameMove { from: self.place(pair[0]), to: self.place(pair[1]) }).collect()
    }

    /// The steps from one spot to each, with only the walls in the way.
    pub fn steps_from(&self, source: Spot) -> Vec<u16> {
        self.distances(source, |spot| self.neighbours(spot))
    }

    /// The pushes that bring a box from each spot to `target`, if it is the only box and the player can be anywhere.
    pub fn pushes_to(&self, target: Spot) -> Vec<u16> {
        let pushed_from =
            move |spot, way| self.beside(spot, way).filter(|&from| self.beside(from, way).is_some());
        self.distances(target, |spot| Way::ALL.into_iter().filter_map(move |way| pushed_from(spot, way)))
    }

    fn distances<Next: Iterator<Item = Spot>>(&self, source: Spot, next: impl Fn(Spot) -> Next) -> Vec<u16> {
        let mut distances = vec![NO_WAY; self.area()];
        distances[usize::from(source)] = 0;
        let mut queue = VecDeque::from([source]);
        while let Some(spot) = queue.pop_front() {
            for further in next(spot) {
                if distances[usize::from(further)] == NO_WAY {
                    distances[usize::from(further)] = distances[usize::from(spot)] + 1;
                    queue.push_back(further);
                }
            }
        }
        distances
    }
}
