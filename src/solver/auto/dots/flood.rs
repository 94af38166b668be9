//! Breadth-first search over the floor, which goes no further than it is asked to.

use crate::puzzle::{Floor, Spot};

/// Gives the spots in order of their distance from a source.
pub struct Flood<'a> {
    floor: &'a Floor,
    /// By spot, once it is reached: the next spot on a shortest way to the source.
    parents: Vec<Option<Spot>>,
    reached: Vec<Spot>,
    given: usize,
}

impl<'a> Flood<'a> {
    pub fn new(floor: &'a Floor, source: Spot) -> Self {
        let mut parents = vec![None; floor.area()];
        parents[usize::from(source)] = Some(source);
        Self { floor, parents, reached: vec![source], given: 0 }
    }

    /// Treats a spot as a wall.
    pub fn avoiding(mut self, spot: Spot) -> Self {
        self.parents[usize::from(spot)] = Some(spot);
        self
    }

    /// The spots of a shortest way from `spot` to the source, without `spot` itself.
    pub fn way_from(mut self, spot: Spot) -> impl Iterator<Item = Spot> {
        self.find(|&reached| reached == spot);
        let parent = move |&spot: &Spot| self.parents[usize::from(spot)].filter(|&parent| parent != spot);
        std::iter::successors(Some(spot), parent).skip(1)
    }
}

impl Iterator for Flood<'_> {
    type Item = Spot;

    fn next(&mut self) -> Option<Spot> {
        let spot = *self.reached.get(self.given)?;
        self.given += 1;
        for further in self.floor.neighbours(spot) {
            if self.parents[usize::from(further)].is_none() {
                self.parents[usize::from(further)] = Some(spot);
                self.reached.push(further);
            }
        }
        Some(spot)
    }
}
