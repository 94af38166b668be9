//! Why a move is not legal.

use super::{Cells, Position, Rules, Step};

pub enum Refusal {
    NoPiece,
    /// The piece could not go there even on a bare board.
    Movement,
    Wall,
    Occupied,
    /// A piece or a wall is in the way of a slide.
    Blocked,
}

impl Rules {
    /// `None` for exactly the steps that [`Self::legal_steps`] lists.
    pub fn refusal(&self, position: &Position, Step { from, to }: Step) -> Option<Refusal> {
        let Some(label) = self.label_at(position, from) else {
            return Some(Refusal::NoPiece);
        };
        let reaches = |free| self.movement(label).targets(self.grid(), from, free).has(to);
        if !reaches(Cells::ALL) {
            Some(Refusal::Movement)
        } else if self.grid().walls().has(to) {
            Some(Refusal::Wall)
        } else if position.occupied().has(to) {
            Some(Refusal::Occupied)
        } else {
            (!reaches(self.empty(position))).then_some(Refusal::Blocked)
        }
    }
}
