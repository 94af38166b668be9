//! A random search for a board on which greedy pairing is longer than the optimum.

use crate::puzzle::{AlikeHoppers, Balanced, Board, Cells, Classic, Position, Rules};
use crate::solver::pairing;
use fastrand::Rng;
use std::ops::ControlFlow;

/// This many boards are tried with the given goal, and then as many with goals of their own.
const TRIES_EACH_WAY: u32 = 20_000;

pub struct GreedyFailure {
    pub puzzle: Board,
    pub greedy: u32,
    pub optimal: u32,
}

pub struct Hunt {
    board: Board,
    rng: Rng,
    tried: u32,
}

impl Hunt {
    /// Keeps the rules and the goal's number of pieces.
    pub fn new(puzzle: &AlikeHoppers, seed: u32) -> Self {
        Self { board: Board::clone(puzzle), rng: Rng::with_seed(seed.into()), tried: 0 }
    }

    pub fn tried(&self) -> u32 {
        self.tried
    }

    /// Tries one board. Breaking with `None` is giving up, and proves nothing.
    pub fn advance(&mut self) -> ControlFlow<Option<GreedyFailure>> {
        let Self { board, rng, tried } = self;
        if *tried == 2 * TRIES_EACH_WAY {
            return ControlFlow::Break(None);
        }
        if *tried >= TRIES_EACH_WAY {
            *board = board.ending_at(scatter(board.rules(), &board.shown(), Reach::Anywhere, rng));
        }
        *tried += 1;
        let puzzle = board.starting_at(scatter(board.rules(), &board.shown(), Reach::OwnRegion, rng));
        match failure_on(puzzle) {
            Some(failure) => ControlFlow::Break(Some(failure)),
            None => ControlFlow::Continue(()),
        }
    }
}

fn failure_on(puzzle: Board) -> Option<GreedyFailure> {
    let hoppers = AlikeHoppers::of(&Classic::of(&Balanced::of(&puzzle).ok()?)?)?;
    let length = |trips: Vec<_>| pairing::moves(&hoppers, &trips).len() as u32;
    let greedy = length(pairing::greedy(&hoppers));
    let optimal = length(pairing::cheapest(&hoppers));
    (greedy > optimal).then_some(GreedyFailure { puzzle, greedy, optimal })
}

#[derive(Clone, Copy)]
enum Reach {
    Anywhere,
    /// So that the pieces can get back.
    OwnRegion,
}

/// Puts the pieces on random cells.
fn scatter(rules: &Rules, pieces: &Position, reach: Reach, rng: &mut Rng) -> Position {
    let mut free = rules.grid().floor();
    let mut placed = Vec::new();
    for cell in pieces.occupied() {
        let mut choices = match reach {
            Reach::Anywhere => free,
            Reach::OwnRegion => free & rules.region(0, cell),
        };
        let chosen = choices.nth(rng.u32(..choices.size()) as usize).unwrap_or(cell);
        free ^= Cells::only(chosen);
        placed.push((chosen, 0));
    }
    rules.position(placed)
}
