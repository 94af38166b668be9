//! A puzzle's two pairings, to be shown side by side.

use super::Move;
use crate::puzzle::{AlikeHoppers, Balanced, Cell, Classic, Game, Label, Rules};
use crate::solver::pairing;
use serde::Serialize;

/// A piece, a goal cell, and the moves between them on an empty board, or what those cost.
#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Trip {
    pub from: [u8; 2],
    pub to: [u8; 2],
    pub length: u32,
}

impl Trip {
    pub fn new(rules: &Rules, label: Label, from: Cell, to: Cell) -> Self {
        let length = rules.distances(label, from)[to as usize].into();
        Self { from: rules.grid().coordinates(from), to: rules.grid().coordinates(to), length }
    }
}

#[derive(Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Pairing {
    pub trips: Vec<Trip>,
    /// The trips in turn, each in as many moves as it is long.
    pub moves: Vec<Move>,
    /// The indices of the moves made by a piece that was in the way and took over a trip.
    pub relays: Vec<u32>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Pairings {
    pub greedy: Pairing,
    pub optimal: Pairing,
}

impl Pairings {
    /// `None` if pairing does not fit the puzzle, or the puzzle is impossible.
    pub fn of(puzzle: &Game) -> Option<Self> {
        let puzzle = &AlikeHoppers::of(&Classic::of(&Balanced::of(puzzle.board()?).ok()?)?)?;
        Some(Self {
            greedy: played(puzzle, &pairing::greedy(puzzle)),
            optimal: played(puzzle, &pairing::cheapest(puzzle)),
        })
    }
}

fn played(puzzle: &AlikeHoppers, trips: &[pairing::Trip]) -> Pairing {
    let rules = puzzle.rules();
    let moves = pairing::moves(puzzle, trips);
    let moves: Vec<_> = moves.iter().map(|&by| Move::of(by.into(), rules.grid().size())).collect();
    let trips: Vec<_> = trips.iter().map(|trip| Trip::new(rules, 0, trip.from, trip.to)).collect();
    let mut indexed = (0..).zip(&moves);
    let mut relays = Vec::new();
    for trip in &trips {
        // The piece whose trip it is moves last.
        let own = indexed.by_ref().take(trip.length as usize);
        let mut relayed = true;
        for (index, by) in own {
            relayed &= by.from != trip.from;
            if relayed {
                relays.push(index);
            }
        }
    }
    Pairing { trips, moves, relays }
}
