//! Each bound, each rule and each search against a plain BFS over single steps.

use super::Sokoban;
use super::finder::Finder;
use super::pattern_build::PatternBuild;
use super::patterns::Patterns;
use super::pushes::Pushes;
use super::search::Progress;
use super::walks::Walks;
use crate::api::testing::game_of;
use crate::api::testing::sokoban::{fewest_steps, random_level, sample};
use crate::puzzle::{Game, GameMove, Level, Position};
use crate::search::{Counts, Problem, Space};
use crate::solver::deadlock;
use crate::solver::run::{Finding, Run};
use std::collections::BTreeMap;

const PLENTY: u64 = 1 << 28;

type Solved = (Position, Option<u32>);

/// Gives each of some random levels, with every position that it leads to.
fn for_levels(seeds: std::ops::Range<u64>, mut test: impl FnMut(&Game, &Level, &[Solved])) {
    for seed in seeds {
        println!("seed {seed}");
        let game = random_level(seed);
        test(&game, game.level().unwrap(), &fewest_steps(&game));
    }
}

/// About `count` positions, less those that a solve is never begun from.
fn starts(level: &Level, positions: &[Solved], count: usize) -> Vec<Solved> {
    sample(positions, count)
        .copied()
        .filter(|(position, _)| deadlock::find(level, position).is_none())
        .collect()
}

fn table(level: &Level, size: usize) -> Option<Patterns> {
    let mut build = PatternBuild::new(level, size, PLENTY)?;
    while !build.advance() {}
    Some(build.finish())
}

/// The number of moves, which must be legal and end at the goal.
fn replay(game: &Game, moves: &[GameMove]) -> u32 {
    let end = moves.iter().fold(game.start(), |position, &by| {
        let mut legal = Vec::new();
        game.moves(&position, &mut legal);
        assert!(legal.contains(&by));
        game.apply(&position, by)
    });
    assert!(game.is_goal(&end));
    moves.len() as u32
}

#[test]
fn bounds_are_never_too_high_and_only_lost_pushes_are_left_out() {
    let (mut walks, mut unmatched) = (0, 0);
    for_levels(0..80, |game, level, positions| {
        let steps_of: BTreeMap<_, _> = positions.iter().map(|(at, steps)| (game.key(at), *steps)).collect();
        let (mut pushes, mut afresh, mut listed) = (Pushes::new(level), Pushes::new(level), Vec::new());
        for (position, steps) in starts(level, positions, 400).into_iter().filter(|(at, _)| !game.is_goal(at))
        {
            let bound = pushes.bound(&position);
            assert!(steps.is_none_or(|steps| bound.steps() <= steps));
            walks += bound.walk;
            pushes.list(&position, &mut listed);
            let through = listed.iter().filter_map(|&push| {
                let child = level.after_push(&position, push.from, push.to);
                let bound = pushes.bound_after(push);
                assert_eq!(bound.is_none(), deadlock::find(level, &child).is_some());
                assert!(bound.is_none_or(|bound| bound.steps() == afresh.bound(&child).steps()));
                unmatched += u32::from(bound.is_none());
                bound.and(steps_of[game.key(&child)]).map(|rest| push.steps + rest)
            });
            assert_eq!(through.min(), steps);
        }
    });
    assert!(walks > 0 && unmatched > 0);
}

#[test]
fn a_table_is_never_too_high_and_is_exact_for_all_the_boxes() {
    for_levels(100..160, |_, level, positions| {
        let starts = starts(level, positions, 400);
        for patterns in (1..).map_while(|size| table(level, size)) {
            for (position, steps) in &starts {
                let bound = patterns.least_steps(level.player(position), &level.items(position));
                assert!(bound.unwrap_or(u32::MAX) <= steps.unwrap_or(u32::MAX));
                assert!(patterns.size() < level.targets().len() || bound == *steps);
            }
        }
    });
}

#[test]
fn the_whole_proves_the_fewest_steps_from_any_position() {
    let (mut solved, mut impossible) = (0, 0);
    for_levels(200..280, |game, level, positions| {
        for (index, (start, steps)) in starts(level, positions, 60).into_iter().enumerate() {
            let game = game.starting_at(start);
            let mut run = Sokoban::new(&game, level, PLENTY);
            // A small level would be over before it had a table.
            table(level, index % 4 + 1).into_iter().for_each(|patterns| run.pushes.set_patterns(patterns));
            let finding = std::iter::repeat_with(|| run.advance()).flatten().next();
            match finding.unwrap() {
                Finding::Solution(moves) => {
                    assert_eq!((Some(replay(&game, &moves)), Some(run.lower_bound())), (steps, steps));
                    solved += 1;
                }
                Finding::Impossible(_) => {
                    assert_eq!(steps, None);
                    impossible += 1;
                }
                Finding::GaveUp => panic!("it has all the memory that it needs"),
            }
        }
    });
    assert!(solved > 50 && impossible > 10, "{solved}, {impossible}");
}

/// A level of this size with two boxes, and some walls at random.
fn room(seed: u64, [rows, columns]: [usize; 2], walls: usize) -> Game {
    let mut cells: Vec<char> = "@$$..".chars().chain(std::iter::repeat_n('#', walls)).collect();
    cells.resize(rows * columns, '-');
    fastrand::Rng::with_seed(seed).shuffle(&mut cells);
    let rows: Vec<String> = cells.chunks(columns).map(String::from_iter).collect();
    game_of(&format!("rules: sokoban\nlevel: {}", rows.join("/")))
}

#[test]
fn in_a_large_room_the_walks_to_the_boxes_are_those_of_a_whole_flood() {
    for seed in 0..600 {
        let game = room(seed, [[64, 64], [9, 12], [3, 64]][seed as usize % 3], seed as usize % 40);
        let level = game.level().unwrap();
        let (player, boxes) = (level.player(&game.start()), level.items(&game.start()));
        let (mut quick, mut whole) = (Walks::new(level.floor()), Walks::new(level.floor()));
        quick.reach_boxes(player, &boxes);
        whole.flood(player, &boxes);
        for side in boxes.iter().flat_map(|&spot| level.floor().neighbours(spot)) {
            assert_eq!(quick.steps_to(side), whole.steps_to(side), "seed {seed}");
        }
    }
}

#[test]
fn in_a_large_room_the_whole_proves_the_fewest_steps() {
    let game = game_of(
        "rules: sokoban\nlevel: @--------/--$------/----#----/---------/-.----$--/--#------/------.--/---------",
    );
    let level = game.level().unwrap();
    let solvable: Vec<Solved> =
        fewest_steps(&game).into_iter().filter(|(_, steps)| steps.is_some()).collect();
    for (start, steps) in starts(level, &solvable, 100) {
        let game = game.starting_at(start);
        let mut run = Sokoban::new(&game, level, PLENTY);
        let finding = std::iter::repeat_with(|| run.advance()).flatten().next();
        let Some(Finding::Solution(moves)) = finding else { panic!("it has a solution") };
        assert_eq!(Some(replay(&game, &moves)), steps);
    }
}

#[test]
fn the_finder_alone_shortens_its_solution_to_the_shortest() {
    for_levels(300..380, |game, level, positions| {
        for (start, steps) in starts(level, positions, 60).into_iter().filter(|(at, _)| !game.is_goal(at)) {
            let game = game.starting_at(start);
            let (mut finder, mut pushes, mut best) = (Finder::new(&game), Pushes::new(level), u32::MAX);
            loop {
                match finder.advance(&mut pushes, best, &mut Counts::default()) {
                    Progress::Unfinished => {}
                    Progress::Found(line) => {
                        let length = replay(&game, &pushes.steps_along(&line));
                        assert!(length < best);
                        best = length;
                    }
                    Progress::Exhausted => break,
                }
            }
            assert_eq!(best, steps.unwrap_or(u32::MAX));
        }
    });
}

#[test]
fn a_hard_level_gets_a_solution_and_a_bound_within_its_memory() {
    let room = ["-".repeat(64), "-$-.".repeat(16), "-".repeat(64)].join("/");
    let game = game_of(&format!("rules: sokoban\nlevel: @{}/{room}/{room}", "-".repeat(63)));
    for bytes in [1 << 20, 6 << 20] {
        let mut run = Sokoban::new(&game, game.level().unwrap(), bytes);
        let mut bound = run.lower_bound();
        let finding = loop {
            if let Some(finding) = run.advance() {
                break finding;
            }
            assert!(run.memory() <= bytes && run.lower_bound() >= bound);
            bound = run.lower_bound();
        };
        assert!(matches!(finding, Finding::GaveUp));
        assert!(bound >= 64 && replay(&game, run.best().unwrap()) > bound);
    }
}
