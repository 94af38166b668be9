//! The kind of puzzle that fits a [`Board`]: any pieces, on at most 64 cells.

use super::{AnyKind, Kind, OnGrid};
use crate::puzzle::{Board, Game, GameMove, Movement, Place, Position, Refusal, Setup, Size, Symbol};
use crate::search::{Problem, Reverse, Space};

#[derive(Debug, PartialEq)]
pub struct OnBoard(pub Board);

impl Kind for OnBoard {
    fn key_width(&self) -> usize {
        self.0.key(&self.0.start()).len()
    }

    #[inline]
    fn unpack(&self, key: &[u64]) -> Position {
        self.0.unpack(key)
    }

    fn moves(&self, position: &Position, moves: &mut Vec<GameMove>) {
        self.0.rules().legal_moves(position, moves);
    }

    #[inline]
    fn apply(&self, position: &Position, by: GameMove) -> Position {
        self.0.apply(position, by.on_board())
    }

    #[inline]
    fn is_goal(&self, position: &Position) -> bool {
        self.0.is_goal(position)
    }

    fn only_goal(&self) -> Option<Position> {
        (!self.0.has_open_goal()).then(|| self.0.shown())
    }

    #[inline]
    fn place(&self, position: &Position) -> Place {
        position.occupied().first().unwrap_or_default().into()
    }

    fn starting_at(&self, start: Position) -> Option<AnyKind> {
        Some(Self(self.0.starting_at(start)).into())
    }

    fn reverse(&self) -> Option<Reverse<Game>> {
        Some(GameMove::reversed)
    }

    fn board(&self) -> Option<&Board> {
        Some(&self.0)
    }

    fn grid(&self) -> Option<&dyn OnGrid> {
        Some(self)
    }
}

impl OnGrid for OnBoard {
    fn size(&self) -> Size {
        self.0.rules().grid().size()
    }

    fn lone_movement(&self) -> Option<Movement> {
        let Self(board) = self;
        let rules = board.rules();
        let is_alone = board.start().occupied().size() == 1 && board.origin().occupied().size() == 1;
        (is_alone && rules.movements().len() == 1 && !rules.has_blocks()).then(|| rules.movement(0))
    }

    fn exits(&self) -> Vec<Place> {
        self.0.resting_places(0).map(Place::from).collect()
    }

    fn all_step(&self) -> bool {
        self.0.rules().all_step()
    }

    fn pieces(&self, position: &Position) -> Vec<(Place, &str)> {
        let named = |(cell, label)| (Place::from(cell), self.0.name_of(label));
        self.0.rules().pieces(position).map(named).collect()
    }

    fn refusal(&self, position: &Position, by: GameMove) -> Option<Refusal> {
        self.0.rules().refusal(position, by.on_board())
    }

    fn waypoints(&self, position: &Position, by: GameMove) -> Vec<Place> {
        self.0.rules().waypoints(position, by.on_board()).into_iter().map(Place::from).collect()
    }

    fn symbols(&self, position: &Position) -> Vec<Symbol> {
        self.0.symbols(position)
    }

    /// A board knows its own start.
    fn setup(&self, _: &Position) -> Setup {
        self.0.setup()
    }
}
