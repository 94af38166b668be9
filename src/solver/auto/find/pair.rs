//! The start and the goal as two boards side by side, which are both played until they look the same.
//!
//! A move on the goal's board is a move at the end of the solution, made backwards. A move that is legal on
//! both boards is always made on both. The solution then makes it early and takes it back late, so a block
//! that is already home can make way for others, and no search has to find how to put it back.

use crate::puzzle::{Balanced, BoardMove, Label, Position, Rules};
use crate::search::Problem;
use crate::solver::auto::layers::backwards;

/// The boards on which a move is made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Boards {
    Start,
    Goal,
    Both,
}

impl Boards {
    pub fn has_start(self) -> bool {
        self != Self::Goal
    }

    pub fn has_goal(self) -> bool {
        self != Self::Start
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PairMove {
    pub boards: Boards,
    pub label: Label,
    pub by: BoardMove,
}

#[derive(Clone, Copy)]
pub struct Pair {
    pub start: Position,
    /// An open goal has only the pieces that it shows, and they never move.
    pub goal: Position,
}

impl Pair {
    pub fn of(puzzle: &Balanced) -> Self {
        Self { start: puzzle.start(), goal: puzzle.shown() }
    }

    pub fn moves(&self, puzzle: &Balanced) -> Vec<PairMove> {
        let rules = puzzle.rules();
        let mut moves = hops(rules, &self.start, Boards::Start);
        if puzzle.has_open_goal() {
            return moves;
        }
        for on_goal in hops(rules, &self.goal, Boards::Goal) {
            match moves.iter_mut().find(|other| (other.label, other.by) == (on_goal.label, on_goal.by)) {
                Some(on_start) => on_start.boards = Boards::Both,
                None => moves.push(on_goal),
            }
        }
        moves
    }

    pub fn after(mut self, rules: &Rules, by: PairMove) -> Self {
        if by.boards.has_start() {
            rules.play(&mut self.start, by.by);
        }
        if by.boards.has_goal() {
            rules.play(&mut self.goal, by.by);
        }
        self
    }

    /// Replaces `key` with the words that tell this pair from every other.
    pub fn write_key(&self, rules: &Rules, key: &mut Vec<u64>) {
        key.clear();
        key.extend_from_slice(rules.key(&self.start));
        key.extend_from_slice(rules.key(&self.goal));
    }

    pub fn unpack(rules: &Rules, key: &[u64]) -> Self {
        let (start, goal) = key.split_at(key.len() / 2);
        Self { start: rules.unpack(start), goal: rules.unpack(goal) }
    }
}

/// The legal moves that go no further than a neighbouring cell. Any slide or glide can be made of these.
fn hops(rules: &Rules, position: &Position, boards: Boards) -> Vec<PairMove> {
    let mut moves: Vec<BoardMove> = Vec::with_capacity(32);
    rules.legal_moves(position, &mut moves);
    let moves = moves.iter().map(|&by| PairMove { boards, label: rules.piece_to_move(position, by), by });
    moves.filter(|by| rules.neighbours(by.label, by.by.from).has(by.by.to)).collect()
}

/// The solution that is given by moves which make the two boards the same.
pub fn solution(moves: &[PairMove]) -> Vec<BoardMove> {
    let steps_on = |has_board: fn(Boards) -> bool| -> Vec<BoardMove> {
        moves.iter().filter(|by| has_board(by.boards)).map(|by| by.by).collect()
    };
    [steps_on(Boards::has_start), backwards(&steps_on(Boards::has_goal))].concat()
}
