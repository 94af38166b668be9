//! A random search for a board on which greedy pairing is longer than the optimum.

use crate::puzzle::{Cells, Position, Puzzle, Rules};
use crate::solver::pairing;
use fastrand::Rng;
use std::ops::ControlFlow;

/// This many boards are tried with the given goal, and then as many with goals of their own.
const TRIES_A_STAGE: u32 = 20_000;

pub struct Trap {
    pub start: Position,
    pub goal: Position,
    pub greedy: u32,
    pub optimal: u32,
}

pub struct Hunt {
    board: Puzzle,
    rng: Rng,
    pub tried: u32,
}

impl Hunt {
    /// Keeps the rules and the goal's number of pieces, which must be alike and hop.
    pub fn new(board: Puzzle, seed: u32) -> Self {
        Self { board, rng: Rng::with_seed(seed.into()), tried: 0 }
    }

    /// Tries one board. Breaking with `None` is giving up, and proves nothing.
    pub fn advance(&mut self) -> ControlFlow<Option<Trap>> {
        let Self { board, rng, tried } = self;
        if *tried == 2 * TRIES_A_STAGE {
            return ControlFlow::Break(None);
        } else if *tried >= TRIES_A_STAGE {
            board.goal = scatter(&board.rules, &board.goal, true, rng);
        }
        *tried += 1;
        board.start = scatter(&board.rules, &board.goal, false, rng);
        let length = |trips: Vec<_>| pairing::steps(board, &trips).len() as u32;
        let (greedy, optimal) = (length(pairing::greedy(board)), length(pairing::cheapest(board)));
        if greedy > optimal {
            return ControlFlow::Break(Some(Trap { start: board.start, goal: board.goal, greedy, optimal }));
        }
        ControlFlow::Continue(())
    }
}

/// The same pieces on random cells: `anywhere`, or each in its own region so that they can get back.
fn scatter(rules: &Rules, pieces: &Position, anywhere: bool, rng: &mut Rng) -> Position {
    let (mut free, mut placed) = (rules.grid.floor(), Vec::new());
    for cell in pieces.occupied() {
        let mut choices = if anywhere { free } else { free & rules.region(0, cell) };
        let chosen = choices.nth(rng.u32(..choices.size()) as usize).unwrap_or(cell);
        free ^= Cells::only(chosen);
        placed.push((chosen, 0));
    }
    rules.position(placed)
}
