//! Each part alone, and then the whole, against a plain BFS on seeded mazes.

use super::ascent::{Ascent, Effort};
use super::finder::Finder;
use super::one_tree::{MAX_PENALTY, OneTree, SCALE, Weights};
use super::path::Path;
use super::prover::{Progress, Prover};
use super::stops::{START, Stop, Stops};
use super::subproblem::{Rule, Subproblem};
use super::survey::Survey;
use super::sweep::Sweep;
use crate::api::testing::game_of;
use crate::puzzle::{Floor, Game, GameMove, Spot};
use crate::search::{Problem, Space};
use crate::solver::run::{Finding, Run};
use crate::solver::{Prepared, TableCache};
use fastrand::Rng;
use std::collections::{HashSet, VecDeque};

const PLENTY: u64 = 1 << 28;

/// A maze as text, with walls round it. It is searched and replayed with none of the solver's code.
struct Maze {
    cells: Vec<u8>,
    columns: usize,
    game: Game,
}

impl Maze {
    fn of(rows: &str) -> Self {
        let game = game_of(&format!("rules: dots\nlevel: {rows}"));
        Self { cells: rows.replace('/', "").into_bytes(), columns: rows.find('/').unwrap(), game }
    }

    /// It has at least one dot, and the player can reach them all.
    fn random(rng: &mut Rng, rows: usize, columns: usize, most_dots: usize) -> Self {
        let (width, walls) = (columns + 2, rng.u8(..35));
        let is_inside =
            |cell| (1..=rows).contains(&(cell / width)) && (1..=columns).contains(&(cell % width));
        let mut cells: Vec<u8> = (0..(rows + 2) * width)
            .map(|cell| if is_inside(cell) && rng.u8(..100) >= walls { b'-' } else { b'#' })
            .collect();
        let player = rng.usize(1..=rows) * width + rng.usize(1..=columns);
        cells[player] = b'P';
        let mut reached = vec![player];
        let mut waiting = vec![player];
        while let Some(cell) = waiting.pop() {
            for next in beside(cell, width) {
                if cells[next] != b'#' && !reached.contains(&next) {
                    reached.push(next);
                    waiting.push(next);
                }
            }
        }
        if reached.len() == 1 {
            return Self::random(rng, rows, columns, most_dots);
        }
        rng.shuffle(&mut reached[1..]);
        reached[1..].iter().take(most_dots).for_each(|&cell| cells[cell] = b'.');
        Self::of(&cells.chunks(width).map(String::from_utf8_lossy).collect::<Vec<_>>().join("/"))
    }

    fn cells_with(&self, symbol: u8) -> Vec<usize> {
        (0..self.cells.len()).filter(|&cell| self.cells[cell] == symbol).collect()
    }

    fn fewest_steps(&self) -> u32 {
        let dots = self.cells_with(b'.');
        let start = (self.cells_with(b'P')[0], (1_u32 << dots.len()) - 1);
        let mut seen = HashSet::from([start]);
        let mut queue = VecDeque::from([(start, 0)]);
        loop {
            let ((cell, left), steps) = queue.pop_front().unwrap();
            if left == 0 {
                return steps;
            }
            for next in beside(cell, self.columns).into_iter().filter(|&next| self.cells[next] != b'#') {
                let eaten = dots.iter().position(|&dot| dot == next).map_or(0, |dot| 1 << dot);
                if seen.insert((next, left & !eaten)) {
                    queue.push_back(((next, left & !eaten), steps + 1));
                }
            }
        }
    }

    /// The length of a solution, which must be legal and end on the step that eats the last dot.
    fn replay(&self, moves: &[GameMove]) -> u32 {
        let mut player = self.cells_with(b'P')[0];
        let mut left = self.cells_with(b'.');
        for by in moves {
            assert!(!left.is_empty());
            assert_eq!(usize::from(by.from), player);
            assert!(beside(player, self.columns).contains(&by.to.into()));
            player = by.to.into();
            assert_ne!(self.cells[player], b'#');
            left.retain(|&dot| dot != player);
        }
        assert!(left.is_empty());
        moves.len() as u32
    }

    fn floor(&self) -> &Floor {
        self.game.level().unwrap().floor()
    }

    fn player_and_dots(&self) -> (Spot, Vec<Spot>) {
        let (level, start) = (self.game.level().unwrap(), self.game.start());
        (level.player(&start), level.items(&start).to_vec())
    }

    fn stops(&self) -> Stops {
        let (player, dots) = self.player_and_dots();
        let mut survey = Survey::new(player, &dots);
        finish(|| survey.advance(self.floor()))
    }
}

fn beside(cell: usize, columns: usize) -> [usize; 4] {
    [cell - columns, cell - 1, cell + 1, cell + columns]
}

fn finish<T>(advance: impl FnMut() -> Option<T>) -> T {
    std::iter::repeat_with(advance).flatten().next().unwrap()
}

fn for_small_mazes(most_dots: usize, mut check: impl FnMut(&Maze, &mut Rng)) {
    for seed in 0..200 {
        let rng = &mut Rng::with_seed(seed);
        let (rows, columns, dots) = (rng.usize(1..=5), rng.usize(2..=8), rng.usize(1..=most_dots));
        check(&Maze::random(rng, rows, columns, dots), rng);
    }
}

fn all_orders(stops: &Stops) -> Vec<Vec<Stop>> {
    stops.dots().fold(vec![vec![START, stops.end()]], |orders, dot| {
        let with_dot_at = |order: &[Stop], index| [&order[..index], &[dot], &order[index..]].concat();
        orders.iter().flat_map(|order| (1..order.len()).map(move |index| with_dot_at(order, index))).collect()
    })
}

fn auto(game: &Game, bytes: u64) -> Box<dyn Run<GameMove>> {
    let puzzle = Prepared::new(game, &mut TableCache::default()).ok().unwrap();
    super::start(&puzzle, game.level().unwrap(), bytes)
}

fn solution(finding: Finding<GameMove>) -> Vec<GameMove> {
    let Finding::Solution(moves) = finding else { panic!("no solution") };
    moves
}

/// Runs `auto` for some slices, or to its end, and holds it to a run's contract after each.
fn watch(maze: &Maze, bytes: u64, slices: usize) -> (Box<dyn Run<GameMove>>, Option<Finding<GameMove>>) {
    let mut run = auto(&maze.game, bytes);
    let (mut lower, mut upper) = (0, u32::MAX);
    let finding = (0..slices).find_map(|_| {
        let finding = run.advance();
        let best = run.best().map_or(u32::MAX, |moves| maze.replay(moves));
        assert!([lower, run.lower_bound(), best, upper].is_sorted());
        assert!(run.memory() <= bytes);
        (lower, upper) = (run.lower_bound(), best);
        finding
    });
    (run, finding)
}

#[test]
fn every_order_of_the_stops_is_a_solution_and_the_shortest_has_the_fewest_steps() {
    for_small_mazes(6, |maze, _| {
        let stops = maze.stops();
        let orders = all_orders(&stops);
        for order in orders.iter().step_by(7) {
            assert!(maze.replay(&stops.walk(maze.floor(), order)) <= stops.length(order));
        }
        assert_eq!(orders.iter().map(|order| stops.length(order)).min(), Some(maze.fewest_steps()));
    });
}

#[test]
fn a_dead_end_is_one_stop() {
    assert_eq!(Maze::of("#########/#...P...#/#########").stops().dots().len(), 2);
}

#[test]
fn no_penalties_lift_a_one_tree_over_a_path_of_its_subproblem() {
    for_small_mazes(6, |maze, rng| {
        let stops = maze.stops();
        let parity = rng.u32(..2);
        let mut subproblem = Subproblem::with_parity(parity);
        let mut orders = all_orders(&stops);
        orders.retain(|order| stops.length(order) % 2 == parity);
        while let Some(shortest) = orders.iter().map(|order| stops.length(order)).min() {
            let weights = Weights::new(&stops, &subproblem);
            let reach = [0, SCALE, 4 * SCALE, MAX_PENALTY][rng.usize(..4)];
            let penalties: Vec<i32> = (0..stops.count()).map(|_| rng.i32(-reach..=reach)).collect();
            let tree = OneTree::lightest(&stops, &weights, &penalties).unwrap();
            assert!(subproblem.round_up(tree.steps()) <= shortest);
            assert!(tree.as_path().is_none_or(|path| stops.length(&path) == shortest));

            let free = tree.legs.into_iter().filter(|&leg| weights.rule(leg) == Rule::Free);
            let Some((from, to)) = rng.choice(free.collect::<Vec<_>>()) else { break };
            let rule = if rng.bool() { Rule::Required } else { Rule::Forbidden };
            subproblem = subproblem.with((from, to), rule);
            let has_leg = |order: &[Stop]| order.windows(2).any(|leg| leg == [from, to] || leg == [to, from]);
            orders.retain(|order| has_leg(order) == (rule == Rule::Required));
        }
    });
}

#[test]
fn an_ascent_nearly_always_reaches_the_fewest_steps_and_never_passes_them() {
    let mut reached = 0;
    for_small_mazes(9, |maze, _| {
        let (stops, fewest) = (maze.stops(), maze.fewest_steps());
        let penalties = vec![0; stops.count()];
        let mut ascent = Ascent::new(&stops, &Subproblem::default(), penalties, Effort::THOROUGH).unwrap();
        while !ascent.is_over() && !ascent.best().is_path() {
            ascent.step(&stops, fewest + 1);
        }
        assert!(ascent.best().steps() <= fewest);
        reached += u32::from(ascent.best().steps() == fewest);
    });
    assert!(reached > 180, "{reached}");
}

#[test]
fn the_finder_alone_finds_the_fewest_steps() {
    for_small_mazes(9, |maze, _| {
        let stops = maze.stops();
        let mut finder = Finder::new(&stops);
        assert!(stops.length(finder.best()) <= stops.length(Path::nearest_first(&stops).order()));
        for _ in 0..20 {
            finder.advance(&stops);
        }
        assert_eq!(maze.replay(&stops.walk(maze.floor(), finder.best())), maze.fewest_steps());
    });
}

/// Proves a maze from a poor first solution, with a bound that rises and never passes `fewest`. Gives its splits.
fn assert_proves(maze: &Maze, fewest: u32) -> u64 {
    let stops = maze.stops();
    let mut prover = Prover::new(&stops);
    let (mut lower, mut upper) = (0, stops.length(&(0..stops.count()).collect::<Vec<_>>()));
    while lower < upper {
        if let Progress::Shorter(order) = prover.advance(&stops, upper, PLENTY) {
            assert!(stops.length(&order) < upper);
            upper = maze.replay(&stops.walk(maze.floor(), &order));
        }
        assert!((lower..=fewest).contains(&prover.lower_bound(upper)));
        lower = prover.lower_bound(upper);
    }
    assert_eq!(upper, fewest);
    prover.counts().expanded
}

fn sweep(maze: &Maze) -> u32 {
    let (player, dots) = maze.player_and_dots();
    let mut sweep = Sweep::new(maze.floor(), player, &dots).unwrap();
    maze.replay(&solution(finish(|| sweep.advance(maze.floor(), PLENTY))))
}

#[test]
fn the_prover_alone_proves_the_fewest_steps() {
    for_small_mazes(10, |maze, _| _ = assert_proves(maze, maze.fewest_steps()));
}

#[test]
fn the_sweep_alone_finds_the_fewest_steps() {
    for_small_mazes(10, |maze, _| assert_eq!(sweep(maze), maze.fewest_steps()));
}

#[test]
fn the_prover_and_the_sweep_agree_where_there_are_too_many_dots_for_bfs() {
    let mazes = (0..60).map(|seed| Maze::random(&mut Rng::with_seed(seed), 4, 10, 20));
    let splits: u64 = mazes.map(|maze| assert_proves(&maze, sweep(&maze))).sum();
    assert!(splits > 100, "{splits}");
}

#[test]
fn auto_proves_the_fewest_steps_from_any_position() {
    for_small_mazes(10, |maze, _| {
        let moves = solution(watch(maze, PLENTY, usize::MAX).1.unwrap());
        assert_eq!(maze.replay(&moves), maze.fewest_steps());
        let mut position = maze.game.start();
        for (made, &by) in (1..).zip(&moves) {
            position = maze.game.apply(&position, by);
            let mut run = auto(&maze.game.starting_at(position), PLENTY);
            let rest = solution(finish(|| run.advance()));
            assert_eq!(maze.replay(&[&moves[..made], &rest].concat()), moves.len() as u32);
        }
    });
}

#[test]
fn the_largest_maze_has_a_solution_and_a_close_bound_and_its_runs_repeat() {
    let maze = Maze::random(&mut Rng::with_seed(1), 62, 62, 256);
    let [first, second] = [(); 2].map(|()| watch(&maze, PLENTY, 120).0);
    assert!(first.best().unwrap().len() as u32 <= first.lower_bound() * 11 / 10);
    assert_eq!((first.best(), first.lower_bound()), (second.best(), second.lower_bound()));
}

#[test]
fn with_too_little_memory_for_a_proof_it_gives_up_and_keeps_its_solution() {
    let mut gave_up = 0;
    for seed in 0..12 {
        let maze = Maze::random(&mut Rng::with_seed(seed), 4, 16, 40);
        let fewest = sweep(&maze);
        let workspace = super::workspace(maze.floor().area(), maze.cells_with(b'.').len());
        assert!(matches!(watch(&maze, workspace - 1, 1).1, Some(Finding::GaveUp)));
        for spare in [0, 1 << 13] {
            match watch(&maze, workspace + spare, usize::MAX) {
                (run, Some(Finding::GaveUp)) => {
                    assert!(run.best().is_some() && run.lower_bound() <= fewest);
                    gave_up += 1;
                }
                (_, finding) => assert_eq!(maze.replay(&solution(finding.unwrap())), fewest),
            }
        }
    }
    assert!(gave_up > 0);
}
