//! The straight lines of a board, which make slides quick to work out.

use super::movement::COMPASS;
use super::{Cell, Cells, Grid};
use std::iter::successors;

/// Empty by default, for a board on which nothing slides.
#[derive(Clone, Debug, Default)]
pub(super) struct Rays {
    area: usize,
    /// For two cells on a line: the cells from the first, but without it, through the second to the edge.
    through: Vec<Cells>,
}

impl Rays {
    pub fn new(grid: Grid) -> Self {
        let area = usize::from(grid.area());
        let mut through = vec![Cells::NONE; area * area];
        for from in 0..grid.area() {
            for direction in COMPASS {
                let ray: Cells =
                    successors(grid.offset(from, direction), |&cell| grid.offset(cell, direction)).collect();
                for to in ray {
                    through[usize::from(from) * area + usize::from(to)] = ray;
                }
            }
        }
        Self { area, through }
    }

    #[inline]
    fn ray(&self, from: Cell, through: Cell) -> Cells {
        self.through[usize::from(from) * self.area + usize::from(through)]
    }

    /// The cells strictly between two on a line.
    #[inline(always)]
    pub fn between(&self, one: Cell, other: Cell) -> Cells {
        self.ray(one, other) & self.ray(other, one)
    }

    /// Where a slide from `from` in the direction of `first` can end.
    #[inline]
    pub fn slide(&self, from: Cell, first: Cell, empty: Cells) -> Cells {
        let ray = self.ray(from, first);
        let blockers = ray - empty;
        let nearest = if first > from { blockers.first() } else { blockers.highest() };
        nearest.map_or(ray, |blocker| self.between(from, blocker))
    }
}
