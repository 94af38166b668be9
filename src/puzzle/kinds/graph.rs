//! The kind of puzzle that is a graph. A position is a node, and a move is an edge.

use super::Kind;
use crate::puzzle::{Game, GameMove, Graph, Place, Position};
use crate::search::{Cost, Reverse};

impl Kind for Graph {
    fn key_width(&self) -> usize {
        1
    }

    fn unpack(&self, key: &[u64]) -> Position {
        Position::at_place(key[0] as Place)
    }

    /// They come in the order that the edges were written.
    fn moves(&self, position: &Position, moves: &mut Vec<GameMove>) {
        moves.extend(self.edges_from(position.place()).map(|(by, _)| by));
    }

    fn apply(&self, _: &Position, by: GameMove) -> Position {
        Position::at_place(by.to)
    }

    fn cost_of(&self, by: GameMove) -> Cost {
        self.cost(by).expect("a move is an edge").units()
    }

    fn is_goal(&self, position: &Position) -> bool {
        self.goals().contains(&position.place())
    }

    fn only_goal(&self) -> Option<Position> {
        if let &[goal] = self.goals() { Some(Position::at_place(goal)) } else { None }
    }

    fn place(&self, position: &Position) -> Place {
        position.place()
    }

    fn key_range(&self) -> Option<usize> {
        Some(self.places().len())
    }

    fn reverse(&self) -> Option<Reverse<Game>> {
        self.edges().all(|(by, _)| self.cost(by.reversed()).is_some()).then_some(GameMove::reversed)
    }

    fn move_between(&self, from: &Position, to: &Position) -> Option<GameMove> {
        Some(GameMove { from: from.place(), to: to.place() }).filter(|&by| self.cost(by).is_some())
    }

    fn graph(&self) -> Option<&Graph> {
        Some(self)
    }
}
