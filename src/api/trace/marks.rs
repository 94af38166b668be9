//! What a heuristic counts on a position, so that it can be drawn there.

use crate::api::pairings::Trip;
use crate::catalogue::HeuristicName;
use crate::heuristic::{Assignment, nearest_by_manhattan};
use crate::puzzle::{Classic, Position};
use crate::search::OneGoal;

pub fn wrong(puzzle: &Classic, heuristic: HeuristicName, position: &Position) -> Vec<[u8; 2]> {
    let (rules, goal) = (puzzle.rules(), &puzzle.goal());
    let cells = match heuristic {
        HeuristicName::Misplaced => position.occupied(),
        HeuristicName::Differences | HeuristicName::DifferencesLessOne => rules.grid().floor(),
        _ => return Vec::new(),
    };
    let differing = cells.filter(|&cell| rules.label_at(position, cell) != rules.label_at(goal, cell));
    differing.map(|cell| rules.grid().coordinates(cell)).collect()
}

/// Pattern tables price groups of tiles, not single ones. They get the Manhattan distances, which they never
/// fall below. So does linear conflict, since a conflict is no one tile's.
pub fn trips(puzzle: &Classic, heuristic: HeuristicName, position: &Position) -> Vec<Trip> {
    let (rules, goal) = (puzzle.rules(), &puzzle.goal());
    let mut trips = Vec::new();
    for label in rules.labels() {
        let (pieces, homes) = (rules.cells_of(position, label), rules.cells_of(goal, label));
        let (strays, vacancies) = (pieces - homes, homes - pieces);
        if heuristic == HeuristicName::Matching {
            // By the triangle inequality, some cheapest pairing leaves alone the pieces that are home.
            for (from, to) in
                Assignment::new(rules, label, vacancies).pieces(strays).into_iter().zip(vacancies)
            {
                trips.push(Trip::new(rules, label, from, to));
            }
        } else if heuristic == HeuristicName::Distance {
            for from in strays {
                let distances = rules.distances(label, from);
                if let Some(to) = homes.min_by_key(|&home| distances[home as usize]) {
                    trips.push(Trip::new(rules, label, from, to));
                }
            }
        } else if matches!(
            heuristic,
            HeuristicName::Manhattan | HeuristicName::LinearConflict | HeuristicName::Patterns
        ) {
            let grid = rules.grid();
            for from in strays {
                if let Some((to, length)) = nearest_by_manhattan(grid, from, homes) {
                    trips.push(Trip { from: grid.coordinates(from), to: grid.coordinates(to), length });
                }
            }
        }
    }
    trips
}
