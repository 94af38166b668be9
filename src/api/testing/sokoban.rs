//! What the tests of deadlocks and of `auto` share: random levels, and a plain BFS over single steps.

use super::game_of;
use crate::puzzle::{Game, Position};
use crate::search::{Problem, Space};
use fastrand::Rng;
use std::collections::{BTreeMap, VecDeque};

/// A small level with up to four boxes. It has no wall round it, and often no solution.
pub fn random_level(seed: u64) -> Game {
    let rng = &mut Rng::with_seed(seed);
    let boxes = rng.usize(1..5);
    // More boxes get less room, to keep the positions few.
    let (rows, columns) = (4, rng.usize(4..=8 - boxes));
    let mut cells = vec![b'-'; rows * columns];
    let mut places: Vec<usize> = (0..cells.len()).collect();
    rng.shuffle(&mut places);
    places.drain(..rng.usize(..6)).for_each(|place| cells[place] = b'#');
    places[..boxes].iter().for_each(|&place| cells[place] = b'.');
    rng.shuffle(&mut places);
    // A box at the edge is seldom of any use, so the boxes begin inside where they can.
    let is_inside =
        |place| (1..rows - 1).contains(&(place / columns)) && (1..columns - 1).contains(&(place % columns));
    places.sort_by_key(|&place| !is_inside(place));
    for (index, &place) in places[..=boxes].iter().enumerate() {
        let symbols = if index < boxes { b"$*" } else { b"@+" };
        cells[place] = symbols[usize::from(cells[place] == b'.')];
    }
    let lines: Vec<_> = cells.chunks(columns).map(String::from_utf8_lossy).collect();
    game_of(&format!("rules: sokoban\nlevel: {}", lines.join("/")))
}

/// Every position that the start leads to, the start first, with its fewest steps to the goal if it has any.
pub fn fewest_steps(game: &Game) -> Vec<(Position, Option<u32>)> {
    let mut positions = vec![game.start()];
    let mut numbers = BTreeMap::from([(game.key(&game.start()).to_vec(), 0)]);
    let mut parents = vec![Vec::new()];
    let mut next = 0;
    while let Some(&position) = positions.get(next) {
        let mut moves = Vec::new();
        game.moves(&position, &mut moves);
        for child in moves.into_iter().map(|by| game.apply(&position, by)) {
            let number = *numbers.entry(game.key(&child).to_vec()).or_insert_with(|| {
                positions.push(child);
                parents.push(Vec::new());
                positions.len() - 1
            });
            parents[number].push(next);
        }
        next += 1;
    }
    let mut steps = vec![None; positions.len()];
    let goals = (0..positions.len()).filter(|&number| game.is_goal(&positions[number]));
    let mut queue: VecDeque<(usize, u32)> = goals.map(|number| (number, 0)).collect();
    while let Some((number, distance)) = queue.pop_front() {
        if steps[number].is_none() {
            steps[number] = Some(distance);
            queue.extend(parents[number].iter().map(|&parent| (parent, distance + 1)));
        }
    }
    positions.into_iter().zip(steps).collect()
}

/// About `count` of the positions, evenly spread, and the start among them.
pub fn sample<T>(positions: &[T], count: usize) -> impl Iterator<Item = &T> {
    positions.iter().step_by(positions.len().div_ceil(count))
}
