//! Where the boxes of a Sokoban position stand, and which of them can never move again.
//!
//! - A square is dead if no pushes lead from it to a target, even with no other box in the way. Other boxes only
//!   ever prevent a push, so a box on a dead square is lost.
//! - A push needs both neighbours along its axis: one for the player and one for the box. A set of boxes is frozen if,
//!   along each axis, each has a wall or a box of the set beside it, or a dead square on both sides. Whichever of them
//!   moved first would land on a dead square. So no solution moves any, and all must be on targets already.

use crate::puzzle::{Level, Spot, Spots, Way};

pub struct BoxMap {
    level: Level,
    boxes: Spots,
    /// These three are by spot.
    has_box: Vec<bool>,
    is_dead: Vec<bool>,
    is_target: Vec<bool>,
}

impl BoxMap {
    /// It has no boxes yet.
    pub fn new(level: &Level) -> Self {
        Self {
            level: level.clone(),
            boxes: Spots::new(),
            has_box: vec![false; level.floor().area()],
            is_dead: level.dead_squares(),
            is_target: level.floor().spots().map(|spot| level.targets().contains(&spot)).collect(),
        }
    }

    /// Puts these boxes in place of those that it had.
    pub fn set(&mut self, boxes: &[Spot]) {
        self.boxes.iter().for_each(|&spot| self.has_box[usize::from(spot)] = false);
        boxes.iter().for_each(|&spot| self.has_box[usize::from(spot)] = true);
        self.boxes = Spots::from_slice(boxes);
    }

    #[inline]
    pub fn has_box(&self, spot: Spot) -> bool {
        self.has_box[usize::from(spot)]
    }

    #[inline]
    pub fn is_dead_square(&self, spot: Spot) -> bool {
        self.is_dead[usize::from(spot)]
    }

    /// The largest frozen set. Boxes that could move are taken away, which may loosen others, until none is loose.
    pub fn frozen(&mut self) -> Spots {
        let mut frozen = self.boxes.clone();
        loop {
            let before = frozen.len();
            frozen.retain(|&mut spot| {
                let is_held = !self.is_loose(spot);
                self.has_box[usize::from(spot)] = is_held;
                is_held
            });
            if frozen.len() == before {
                break;
            }
        }
        self.boxes.iter().for_each(|&spot| self.has_box[usize::from(spot)] = true);
        frozen
    }

    /// Whether moving the box with this index to a free spot would freeze any box off the targets.
    #[inline]
    pub fn would_freeze(&mut self, index: usize, to: Spot) -> bool {
        let from = self.boxes[index];
        self.move_box(index, to);
        // A frozen set that lacks the moved box was frozen before the move.
        let freezes =
            !self.is_loose(to) && self.frozen().iter().any(|&spot| !self.is_target[usize::from(spot)]);
        self.move_box(index, from);
        freezes
    }

    #[inline]
    fn move_box(&mut self, index: usize, to: Spot) {
        let from = std::mem::replace(&mut self.boxes[index], to);
        self.has_box[usize::from(from)] = false;
        self.has_box[usize::from(to)] = true;
    }

    /// Whether a box could be pushed to a square that is not dead, if the player could get behind it.
    #[inline]
    fn is_loose(&self, spot: Spot) -> bool {
        let free = |way| self.level.floor().beside(spot, way).filter(|&side| !self.has_box(side));
        [Way::Up, Way::Left].into_iter().any(|way| {
            let sides = free(way).zip(free(way.opposite()));
            sides.is_some_and(|(one, other)| !self.is_dead_square(one) || !self.is_dead_square(other))
        })
    }
}
