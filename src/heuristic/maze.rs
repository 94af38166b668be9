//! The heuristics of a lone piece, each a function of its cell.
//!
//! `distance` and `matching` are then the true cost, and leave a search nothing to do. `no-walls` is the moves
//! that the piece would need on a bare board: the Manhattan distance for `step`, the larger of the rows and the
//! columns for `king`. It is admissible, since taking walls and costs away makes no route dearer.

use crate::catalogue::HeuristicName;
use crate::puzzle::{EMPTY, Game, Movement, Place, Position, Puzzle, Setup, Size, WALL};
use crate::search::{Cost, CostTable, Heuristic};
use std::collections::VecDeque;

/// The one to teach with, if the puzzle is a maze: it ignores the walls.
pub fn maze_heuristic(game: &Game) -> Option<HeuristicName> {
    let is_step = game.lone_movement()? == Movement::Step;
    Some(if is_step { HeuristicName::Manhattan } else { HeuristicName::NoWalls })
}

/// `None` if the puzzle is no maze, or the heuristic is for other puzzles.
pub fn of_lone_piece(name: HeuristicName, game: &Game) -> Option<Box<dyn Heuristic<Game>>> {
    let movement = game.lone_movement()?;
    let grid = game.grid()?;
    let (size, exits) = (grid.size(), grid.exits());
    let estimates: Vec<Cost> = match (name, movement) {
        (HeuristicName::Misplaced, _) | (HeuristicName::NoWalls, Movement::Glide) => {
            (0..size.area()).map(|place| exits.binary_search(&place).is_err().into()).collect()
        }
        (HeuristicName::Manhattan, _) | (HeuristicName::NoWalls, Movement::Step) => manhattan(size, &exits),
        (HeuristicName::NoWalls, _) => true_costs(&bare(game)),
        (HeuristicName::Distance | HeuristicName::Matching, _) => true_costs(game),
        _ => return None,
    };
    let game = game.clone();
    Some(Box::new(move |position: &Position| estimates[usize::from(game.place(position))]))
}

/// For each cell, the rows plus the columns to the nearest exit, or 0 if there is none.
fn manhattan(size: Size, exits: &[Place]) -> Vec<Cost> {
    if let [exit] = *exits {
        let [exit_row, exit_column] = size.coordinates(exit).map(Cost::from);
        let mut distances = Vec::with_capacity(size.area().into());
        for down in (0..size.rows().into()).map(|row| exit_row.abs_diff(row)) {
            distances.extend((0..size.columns().into()).map(|column| down + exit_column.abs_diff(column)));
        }
        return distances;
    }
    // An open goal may have thousands of exits, so the distances spread from all of them at once.
    let mut distances: Vec<Option<Cost>> = vec![None; size.area().into()];
    let mut queue: VecDeque<(Place, Cost)> = exits.iter().map(|&exit| (exit, 0)).collect();
    while let Some((place, distance)) = queue.pop_front() {
        if distances[usize::from(place)].is_none() {
            distances[usize::from(place)] = Some(distance);
            queue.extend(size.adjacent(place).map(|next| (next, distance + 1)));
        }
    }
    distances.into_iter().map(Option::unwrap_or_default).collect()
}

/// A cell that cannot reach the goal gets 0.
fn true_costs(game: &Game) -> Vec<Cost> {
    let mut table: CostTable<Game> = game.cost_table();
    while table.advance() {}
    let mut costs = vec![0; game.size().area().into()];
    for (position, cost) in (0..table.count()).map(|index| table.get(index)) {
        costs[usize::from(game.place(&position))] = cost;
    }
    costs
}

fn bare(game: &Game) -> Game {
    let mut setup = Setup { costs: None, ..game.setup() };
    for cell in setup.start.iter_mut().chain(&mut setup.goal).flatten().filter(|cell| *cell == WALL) {
        *cell = EMPTY.into();
    }
    Game::of(&Puzzle::new(setup).expect("both grids have lost the same walls"))
}
