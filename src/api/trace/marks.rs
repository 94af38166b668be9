//! What a heuristic counts on a position, so that it can be drawn there. A block is marked by its first cell.

use super::frame::TileGroup;
use crate::api::pairings::Trip;
use crate::catalogue::HeuristicName;
use crate::heuristic::{
    Assignment, LevelEstimate, PatternTables, Share, blocking, distances_to, nearest_by_manhattan,
};
use crate::puzzle::{Board, Cell, Cells, Costs, Label, Level, MAX_CELLS, OneCarHome, Position};

/// What one piece needs to get from each cell to the nearest of some.
type Distances<'a> = &'a dyn Fn(Cells) -> [u8; MAX_CELLS];

pub fn wrong(puzzle: &Board, heuristic: HeuristicName, position: &Position) -> Vec<[u8; 2]> {
    let rules = puzzle.rules();
    let cells = match heuristic {
        HeuristicName::Misplaced => {
            let strays = |label| rules.cells_of(position, label) - puzzle.resting_places(label);
            rules.labels().fold(Cells::NONE, |cells, label| cells | strays(label))
        }
        HeuristicName::Differences | HeuristicName::DifferencesLessOne => {
            let differs =
                |&cell: &Cell| rules.label_at(position, cell) != rules.label_at(&puzzle.shown(), cell);
            rules.grid().floor().filter(differs).collect()
        }
        HeuristicName::Blocking => OneCarHome::of(puzzle).map_or(Cells::NONE, |car| blocking(&car, position)),
        _ => Cells::NONE,
    };
    cells.map(|cell| rules.grid().coordinates(cell)).collect()
}

pub fn groups(puzzle: &Board, tables: &PatternTables, position: &Position) -> Vec<TileGroup> {
    let grid = puzzle.rules().grid();
    let group = |(cells, value): (Cells, _)| TileGroup {
        cells: cells.map(|cell| grid.coordinates(cell)).collect(),
        value,
    };
    tables.groups(puzzle.rules(), position).into_iter().map(group).collect()
}

/// The cells of a level that its heuristic counts, and the distances that it adds up.
pub fn on_level(level: &Level, heuristic: HeuristicName, position: &Position) -> (Vec<[u8; 2]>, Vec<Trip>) {
    let cell = |spot| level.floor().size().coordinates(level.floor().place(spot));
    let shares =
        LevelEstimate::new(heuristic, level).map_or_else(Vec::new, |estimate| estimate.shares(position));
    let (counted, trips): (Vec<_>, Vec<_>) = shares.into_iter().partition(|share| share.from == share.to);
    let trip = |Share { from, to, length }| Trip { from: cell(from), to: cell(to), length };
    (counted.into_iter().map(|share| cell(share.from)).collect(), trips.into_iter().map(trip).collect())
}

/// Linear conflict gets the Manhattan distances, since a conflict is no one tile's.
pub fn trips(
    puzzle: &Board,
    costs: Option<&Costs>,
    heuristic: HeuristicName,
    position: &Position,
) -> Vec<Trip> {
    let rules = puzzle.rules();
    let grid = rules.grid();
    let mut trips = Vec::new();
    for label in rules.labels() {
        let pieces = rules.cells_of(position, label);
        let places = puzzle.resting_places(label);
        let distances = |cells| distances_to(rules, costs, label, cells);
        match heuristic {
            HeuristicName::Matching => pair(puzzle, &distances, label, pieces, &mut trips),
            HeuristicName::Distance => {
                trips.extend(
                    (pieces - places).filter_map(|from| to_nearest(puzzle, &distances, from, places)),
                );
            }
            HeuristicName::Manhattan | HeuristicName::LinearConflict => {
                for from in pieces - places {
                    if let Some((to, length)) = nearest_by_manhattan(grid, from, places) {
                        trips.push(Trip {
                            from: grid.coordinates(from),
                            to: grid.coordinates(to),
                            length: length.into(),
                        });
                    }
                }
            }
            _ => {}
        }
    }
    trips
}

/// By the triangle inequality, some cheapest pairing leaves alone the pieces that are home.
fn pair(puzzle: &Board, distances: Distances, label: Label, pieces: Cells, trips: &mut Vec<Trip>) {
    let homes = puzzle.homes(label);
    let spare_places = puzzle.spare_places(label);
    let mut vacancies = homes - pieces;
    let mut assignment =
        Assignment::with_spares(puzzle.rules(), distances, vacancies, puzzle.spares(label), spare_places);
    for from in assignment.pieces(pieces - homes) {
        let places = vacancies.next().map_or(spare_places, Cells::only);
        trips.extend(to_nearest(puzzle, distances, from, places).filter(|trip| trip.length > 0));
    }
}

fn to_nearest(puzzle: &Board, distances: Distances, from: Cell, places: Cells) -> Option<Trip> {
    let grid = puzzle.rules().grid();
    let (length, to) = places.map(|to| (distances(Cells::only(to))[usize::from(from)], to)).min()?;
    Some(Trip { from: grid.coordinates(from), to: grid.coordinates(to), length: length.into() })
}
