//! Why a move is not legal.

use super::{BoardMove, Position, Rules};

pub enum Refusal {
    NoPiece,
    /// The piece could not go there even on a bare board.
    Movement,
    /// Part of a block would be off the board.
    Edge,
    Wall,
    Occupied,
    /// A piece or a wall is in the way of a slide or a glide.
    Blocked,
}

impl Rules {
    /// `None` for exactly the moves that [`Self::legal_moves`] lists.
    pub fn refusal(&self, position: &Position, BoardMove { from, to }: BoardMove) -> Option<Refusal> {
        let Some(label) = self.label_at(position, from) else {
            return Some(Refusal::NoPiece);
        };
        let room = self.room_for(label, from, self.empty(position));
        if !self.movement(label).joins(self.shape(label), self.grid().size(), BoardMove { from, to }.into()) {
            Some(Refusal::Movement)
        } else if !self.shape(label).is_on_board_at(to, self.grid()) {
            Some(Refusal::Edge)
        } else if !self.places(label).has(to) {
            Some(Refusal::Wall)
        } else if !room.has(to) {
            Some(Refusal::Occupied)
        } else {
            (!self.targets(label, from, room).has(to)).then_some(Refusal::Blocked)
        }
    }
}
