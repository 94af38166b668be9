//! A kind of puzzle for tests, with no grid and no way back: one piece on a random directed graph.

use super::Kind;
use crate::puzzle::{Game, GameMove, Place, Position};
use fastrand::Rng;

const PLACES: Place = 12;

/// The piece starts on the first place, and must reach the last.
#[derive(Clone, Debug, PartialEq)]
pub struct OneWay {
    edges: Vec<GameMove>,
}

impl OneWay {
    pub fn random(seed: u64) -> Self {
        let mut rng = Rng::with_seed(seed);
        let pairs = (0..PLACES).flat_map(|from| (0..PLACES).map(move |to| GameMove { from, to }));
        Self { edges: pairs.filter(|by| by.from != by.to && rng.u8(..6) == 0).collect() }
    }

    pub fn game(&self) -> Game {
        Game::of_kind(self.clone(), Position::at_place(0))
    }

    /// The fewest moves from a place to the goal, by plain breadth-first search over the edges.
    pub fn distance(&self, from: Place) -> Option<u32> {
        let mut reached = vec![from];
        (0..PLACES.into()).find(|_| {
            let is_there = reached.contains(&(PLACES - 1));
            reached = self.edges.iter().filter(|by| reached.contains(&by.from)).map(|by| by.to).collect();
            is_there
        })
    }
}

impl Kind for OneWay {
    fn key_width(&self) -> usize {
        1
    }

    fn unpack(&self, key: &[u64]) -> Position {
        Position::at_place(key[0] as Place)
    }

    fn moves(&self, position: &Position, moves: &mut Vec<GameMove>) {
        moves.extend(self.edges.iter().filter(|by| by.from == position.place()));
    }

    fn apply(&self, _: &Position, by: GameMove) -> Position {
        Position::at_place(by.to)
    }

    fn is_goal(&self, position: &Position) -> bool {
        position.place() == PLACES - 1
    }

    fn only_goal(&self) -> Option<Position> {
        Some(Position::at_place(PLACES - 1))
    }

    fn place(&self, position: &Position) -> Place {
        position.place()
    }
}
