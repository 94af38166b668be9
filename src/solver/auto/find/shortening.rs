//! Shortening a solution a stretch at a time. A beam does far better between two positions a few
//! dozen moves apart than it does from the start to the goal.

use super::Attempt;
use super::beam::Beam;
use super::steering::Style;
use crate::puzzle::{Balanced, BoardMove};
use crate::search::Counts;

/// One sweep along a solution, in stretches that overlap by half.
pub struct Shortening {
    puzzle: Balanced,
    style: Style,
    width: usize,
    length: usize,
    /// The first move of the current stretch.
    from: usize,
    beam: Option<Beam>,
}

impl Shortening {
    pub fn new(puzzle: &Balanced, style: Style, width: usize, length: usize) -> Self {
        Self { puzzle: puzzle.clone(), style, width, length, from: 0, beam: None }
    }

    /// Gives each shorter solution as it finds one, and is then to be called with that. It fails at the end.
    pub fn advance(&mut self, solution: &[BoardMove], counts: &mut Counts) -> Attempt {
        let to = solution.len().min(self.from + self.length);
        if self.from + self.length / 2 >= solution.len() {
            return Attempt::Failed;
        }
        let beam = self.beam.get_or_insert_with(|| {
            let stretch = self.puzzle.stretch(&solution[..to], self.from);
            Beam::new(&stretch, self.style, self.width, Some((to - self.from) as u32))
        });
        let outcome = match beam.advance(counts) {
            Attempt::Working => return Attempt::Working,
            Attempt::Found(shorter) => {
                Attempt::Found([&solution[..self.from], &shorter, &solution[to..]].concat())
            }
            Attempt::Failed => {
                self.from += self.length / 2;
                Attempt::Working
            }
        };
        self.beam = None;
        outcome
    }

    /// Frees its memory. It will begin the current stretch again.
    pub fn forget_stretch(&mut self) {
        self.beam = None;
    }

    pub fn memory(&self) -> u64 {
        self.beam.as_ref().map_or(0, Beam::memory)
    }
}
