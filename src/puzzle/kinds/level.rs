//! The kind of puzzle that is a level. A move is one step of the player's.

use super::{Kind, OnGrid};
use crate::puzzle::level::{BOX, PLAYER};
use crate::puzzle::{
    GameMove, Level, LevelRules, Movement, Place, Position, Refusal, Setup, Size, Spot, Symbol,
};

impl Level {
    #[inline]
    fn spot_entered(&self, by: GameMove) -> Spot {
        self.floor().spot(by.to).expect("a move ends on the floor")
    }
}

impl Kind for Level {
    fn key_width(&self) -> usize {
        Level::key_width(self)
    }

    #[inline]
    fn unpack(&self, key: &[u64]) -> Position {
        Position::of_words(key)
    }

    /// They come by target cell in reading order, as a board lists them.
    #[inline]
    fn moves(&self, position: &Position, moves: &mut Vec<GameMove>) {
        let floor = self.floor();
        let player = self.player(position);
        let open = floor.neighbours(player).filter(|&to| self.can_enter(position, to));
        moves.extend(open.map(|to| GameMove { from: floor.place(player), to: floor.place(to) }));
    }

    #[inline]
    fn apply(&self, position: &Position, by: GameMove) -> Position {
        self.after_step(position, self.spot_entered(by))
    }

    /// A maze of dots has no targets, and so no dot may be left.
    #[inline]
    fn is_goal(&self, position: &Position) -> bool {
        self.items(position).as_slice() == self.targets()
    }

    /// The player may end anywhere.
    fn only_goal(&self) -> Option<Position> {
        None
    }

    #[inline]
    fn place(&self, position: &Position) -> Place {
        self.floor().place(self.player(position))
    }

    fn move_between(&self, from: &Position, to: &Position) -> Option<GameMove> {
        let by = GameMove { from: self.place(from), to: self.place(to) };
        (self.refusal(from, by).is_none() && self.apply(from, by) == *to).then_some(by)
    }

    fn level(&self) -> Option<&Level> {
        Some(self)
    }

    fn grid(&self) -> Option<&dyn OnGrid> {
        Some(self)
    }
}

impl OnGrid for Level {
    fn size(&self) -> Size {
        self.floor().size()
    }

    /// The player is not all that a position holds, so a level is no maze.
    fn lone_movement(&self) -> Option<Movement> {
        None
    }

    fn exits(&self) -> Vec<Place> {
        Vec::new()
    }

    fn all_step(&self) -> bool {
        true
    }

    /// A dot never moves, and is no piece.
    fn pieces(&self, position: &Position) -> Vec<(Place, &str)> {
        let boxes = self.items(position).into_iter().filter(|_| self.rules() == LevelRules::Sokoban);
        let mut pieces: Vec<_> = boxes.map(|spot| (self.floor().place(spot), BOX)).collect();
        pieces.push((self.place(position), PLAYER));
        pieces.sort_unstable();
        pieces
    }

    fn refusal(&self, position: &Position, by: GameMove) -> Option<Refusal> {
        if by.from != self.place(position) {
            return Some(Refusal::NoPiece);
        }
        if !self.size().adjacent(by.from).any(|to| to == by.to) {
            return Some(Refusal::Movement);
        }
        let Some(to) = self.floor().spot(by.to) else { return Some(Refusal::Wall) };
        (!self.can_enter(position, to)).then_some(Refusal::Blocked)
    }

    fn pushed(&self, position: &Position, by: GameMove) -> Option<GameMove> {
        let behind = self.pushed_to(position, self.spot_entered(by))?;
        Some(GameMove { from: by.to, to: self.floor().place(behind) })
    }

    fn waypoints(&self, _: &Position, by: GameMove) -> Vec<Place> {
        vec![by.from, by.to]
    }

    fn symbols(&self, position: &Position) -> Vec<Symbol> {
        self.symbols_at(position)
    }

    fn setup(&self, start: &Position) -> Setup {
        self.setup_at(start)
    }
}
