//! Moves that do not touch each other can be made in any order, and a depth-first search would try
//! them all. It need only try the order that sorts first.
//!
//! Of the shortest solutions, take the one that sorts first. None of its moves could be made earlier
//! in place of one that sorts after it, and none takes back an earlier one across moves that leave it
//! alone. So it is never pruned here. Nor does a search that tries moves in order come to one of its
//! positions sooner or by as short a way, so a transposition table never skips it either.

use crate::puzzle::{BoardMove, Cells};

/// A move, and the cells that it needs.
#[derive(Clone, Copy)]
pub struct Footprint {
    pub by: BoardMove,
    ends: Cells,
    way: Cells,
}

impl Footprint {
    /// `way` is the cells that it slides over, with or without its ends.
    #[inline]
    pub fn new(by: BoardMove, way: Cells) -> Self {
        let ends = Cells::only(by.from) | Cells::only(by.to);
        Self { by, ends, way: way | ends }
    }

    #[inline]
    fn touches(&self, other: &Self) -> bool {
        !((self.ends & other.way) | (self.way & other.ends)).is_empty()
    }

    /// Whether some other path does what this move does after `path`, and is shorter or sorts first.
    #[inline(always)]
    pub fn is_needless_after(&self, path: &[Self]) -> bool {
        for earlier in path.iter().rev() {
            if self.touches(earlier) {
                return self.by == earlier.by.reversed();
            }
            if self.by < earlier.by {
                return true;
            }
        }
        false
    }
}
