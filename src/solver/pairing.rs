//! Solving without searching, where all pieces are alike and hop.
//!
//! A piece that is in the way can take over the trip, and leave its cell to the piece behind. So
//! blocking costs nothing, and the cheapest pairing of pieces with goal cells is the exact answer.

use crate::heuristic::Assignment;
use crate::puzzle::{AlikeHoppers, BoardMove, Cell, Cells};
use crate::search::Problem;

/// A piece that is not on a goal cell, and the empty goal cell that it is sent to fill.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Trip {
    pub from: Cell,
    pub to: Cell,
}

/// Pieces that start on a goal cell are left out: by the triangle inequality, moving one never helps.
fn strays_and_vacancies(puzzle: &AlikeHoppers) -> (Cells, Cells) {
    let pieces = puzzle.start().occupied();
    let homes = puzzle.goal().occupied();
    (pieces - homes, homes - pieces)
}

pub fn cheapest(puzzle: &AlikeHoppers) -> Vec<Trip> {
    let (strays, vacancies) = strays_and_vacancies(puzzle);
    let pieces = Assignment::new(puzzle.rules(), 0, vacancies).pieces(strays);
    pieces.into_iter().zip(vacancies).map(|(from, to)| Trip { from, to }).collect()
}

/// The tempting wrong answer: keep pairing the closest goal cell and piece that are left. Ties go to
/// the first goal cell, then the first piece.
pub fn greedy(puzzle: &AlikeHoppers) -> Vec<Trip> {
    let (mut strays, mut vacancies) = strays_and_vacancies(puzzle);
    let mut trips = Vec::new();
    loop {
        let nearest = vacancies.filter_map(|to| {
            let distances = puzzle.rules().distances(0, to);
            strays.map(|from| (distances[from as usize], to, from)).min()
        });
        let Some((_, to, from)) = nearest.min() else { return trips };
        trips.push(Trip { from, to });
        (strays, vacancies) = (strays - Cells::only(from), vacancies - Cells::only(to));
    }
}

/// The pieces on a route advance like a train, the front one first. That empties its first cell, fills
/// its last, and takes as many moves as it is long.
pub fn train(route: &[Cell], occupied: Cells) -> Vec<BoardMove> {
    let mut moves = Vec::new();
    let mut end = route.len() - 1;
    for first in (0..end).rev().filter(|&index| occupied.has(route[index])) {
        moves.extend(route[first..=end].windows(2).map(|hop| BoardMove { from: hop[0], to: hop[1] }));
        end = first;
    }
    moves
}

/// Legal moves that make the trips in turn.
pub fn moves(puzzle: &AlikeHoppers, trips: &[Trip]) -> Vec<BoardMove> {
    let rules = puzzle.rules();
    let mut occupied = puzzle.start().occupied();
    let mut moves = Vec::new();
    for &Trip { from, to } in trips {
        moves.extend(train(&rules.route(0, from, &rules.distances(0, to)), occupied));
        occupied ^= Cells::only(from) | Cells::only(to);
    }
    moves
}
