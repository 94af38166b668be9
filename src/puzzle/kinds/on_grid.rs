//! What a kind of puzzle adds if its places are the cells of a grid.

use crate::puzzle::{GameMove, Movement, Place, Position, Refusal, Setup, Size, Symbol};

pub trait OnGrid {
    fn size(&self) -> Size;

    /// How the piece moves, if there is just one, of one cell. Such a puzzle is a maze, whatever its size.
    fn lone_movement(&self) -> Option<Movement>;

    /// The cells on which a lone piece may end.
    fn exits(&self) -> Vec<Place>;

    /// Whether every piece moves by `step`.
    fn all_step(&self) -> bool;

    /// Each piece's first cell and written label, in reading order.
    fn pieces(&self, position: &Position) -> Vec<(Place, &str)>;

    /// `None` for exactly the legal moves.
    fn refusal(&self, position: &Position, by: GameMove) -> Option<Refusal>;

    /// The move of the box that a legal move pushes, if it pushes one.
    fn pushed(&self, _position: &Position, _by: GameMove) -> Option<GameMove> {
        None
    }

    /// The cells that a legal move takes its piece through, both ends included. A slide has just those.
    fn waypoints(&self, position: &Position, by: GameMove) -> Vec<Place>;

    /// What stands on each cell, in reading order.
    fn symbols(&self, position: &Position) -> Vec<Symbol>;

    /// The puzzle as it would be written, but for its costs. `start` is the game's.
    fn setup(&self, start: &Position) -> Setup;
}
