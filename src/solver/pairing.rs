//! Solving without searching, where all pieces are alike and hop.
//!
//! A piece that is in the way can take over the trip, and leave its cell to the piece behind. So
//! blocking costs nothing, and the cheapest pairing of pieces with goal cells is the exact answer.

use crate::heuristic::Assignment;
use crate::puzzle::{AlikeHoppers, Cell, Cells, Rules, Step};
use crate::search::{OneGoal, Problem};

/// A piece that is not on a goal cell, and the empty goal cell that it is sent to fill.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Trip {
    pub from: Cell,
    pub to: Cell,
}

/// Pieces that start on a goal cell are left out: by the triangle inequality, moving one never helps.
fn strays_and_vacancies(puzzle: &AlikeHoppers) -> (Cells, Cells) {
    let (pieces, homes) = (puzzle.start().occupied(), puzzle.goal().occupied());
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

/// A shortest way for a trip, both ends included.
fn route(rules: &Rules, Trip { from, to }: Trip) -> Vec<Cell> {
    let distances = rules.distances(0, to);
    let nearer = |&cell: &Cell| {
        rules.neighbours(0, cell).find(|&next| distances[next as usize] < distances[cell as usize])
    };
    std::iter::successors(Some(from), nearer).collect()
}

/// Legal moves that make the trips in turn. The pieces on a route advance like a train, the front
/// one first, so a trip empties its first cell, fills its last, and takes as many moves as it is long.
pub fn steps(puzzle: &AlikeHoppers, trips: &[Trip]) -> Vec<Step> {
    let (mut occupied, mut steps) = (puzzle.start().occupied(), Vec::new());
    for &trip in trips {
        let route = route(puzzle.rules(), trip);
        let mut end = route.len() - 1;
        for first in (0..end).rev().filter(|&index| occupied.has(route[index])) {
            steps.extend(route[first..=end].windows(2).map(|hop| Step { from: hop[0], to: hop[1] }));
            end = first;
        }
        occupied ^= Cells::only(trip.from) | Cells::only(trip.to);
    }
    steps
}
