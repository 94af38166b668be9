//! A lower bound on the pushes that are left: the cheapest pairing of boxes with targets.
//!
//! A solution brings each box to a target of its own, in no fewer pushes than that box would need alone. If every
//! pairing gives some box a target that it cannot reach, there is no solution.

use crate::heuristic::{Assignment, BARRED, Quad};
use crate::puzzle::{Cell, Cells, Level, NO_WAY, Spot};

pub struct Matching {
    by_spot: Assignment,
    /// Its cells are the indices of the boxes, and then one more for a box that has been pushed.
    by_box: Assignment,
    boxes: usize,
    pairing: Vec<Quad>,
    total: i32,
    repaired: Vec<Quad>,
}

impl Matching {
    pub fn new(level: &Level) -> Self {
        let boxes = level.targets().len();
        let pushes: Vec<_> = level.targets().iter().map(|&target| level.floor().pushes_to(target)).collect();
        // Distances are cut to this, so that only a pairing with a barred target costs as much as `BARRED`.
        let longest = (BARRED - 1) / boxes.max(1) as i32;
        let cost = |spot: usize, target: usize| match pushes[target][spot] {
            NO_WAY => BARRED,
            pushes => longest.min(pushes.into()),
        };
        let by_spot = Assignment::of_costs(level.floor().area(), boxes, cost);
        let by_box = Assignment::of_costs(boxes + 1, boxes, |_, _| 0);
        let pairing = vec![Quad::default(); by_box.quads()];
        Self { by_spot, by_box, boxes, repaired: pairing.clone(), pairing, total: 0 }
    }

    /// Pairs the boxes of a position in which each can have a target, and gives the bound.
    pub fn pair(&mut self, boxes: &[Spot]) -> u32 {
        for (index, &spot) in (0..).zip(boxes) {
            self.by_box.copy_costs(index, &self.by_spot, spot.into());
        }
        self.total = self.by_box.solve(Cells((1 << self.boxes) - 1), &mut self.pairing) as i32;
        self.total as u32
    }

    /// The bound if one of the boxes that were last paired stood on `to`. `None` if a box would have no target.
    pub fn after_push(&mut self, index: usize, to: Spot) -> Option<u32> {
        let pushed = self.boxes as Cell;
        self.by_box.copy_costs(pushed, &self.by_spot, to.into());
        self.repaired.copy_from_slice(&self.pairing);
        let total = self.total + self.by_box.repair(&mut self.repaired, index as Cell, pushed);
        (total < BARRED).then_some(total as u32)
    }

    pub fn memory(&self) -> u64 {
        self.by_spot.memory() + self.by_box.memory()
    }
}
