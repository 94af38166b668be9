//! A board's rules, as the searches see them.

use crate::puzzle::{Position, Puzzle, Rules, Step};
use crate::search::{Problem, Space};

impl Space for Rules {
    type State = Position;
    type Move = Step;

    #[inline]
    fn moves(&self, state: &Position, moves: &mut Vec<Step>) {
        self.legal_steps(state, moves);
    }

    #[inline]
    fn apply(&self, state: &Position, by: Step) -> Position {
        self.after(state, by)
    }

    #[inline]
    fn reverse(&self, by: Step) -> Step {
        by.reversed()
    }

    #[inline]
    fn key<'a>(&self, state: &'a Position) -> &'a [u64] {
        Rules::key(self, state)
    }

    #[inline]
    fn unpack(&self, key: &[u64]) -> Position {
        Rules::unpack(self, key)
    }
}

impl From<&Puzzle> for Problem<Rules> {
    fn from(puzzle: &Puzzle) -> Self {
        Self { space: puzzle.rules.clone(), start: puzzle.start, goal: puzzle.goal }
    }
}
