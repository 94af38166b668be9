//! Mazes that are too large for a board: passing over their cliques, walking them, and what they are refused.

use super::testing::oracle::TextBoard;
use super::testing::{finish, game_of, terrain};
use super::{AuditTask, DealTask, Options, legal_moves, play, starting_after, walk};
use crate::catalogue::HeuristicName;
use crate::deal::Target;
use crate::heuristic::Recipe;
use crate::map::{GraphBuild, Mapped};
use crate::notation::read_grid;
use crate::puzzle::{Game, GameMove, OwnHeuristic, Position};
use crate::search::{Action, Cost, Counts, Node, Observer, Problem};
use crate::solver::{Conclusion, TableCache};
use crate::trace::{Status, Tracer};
use fastrand::Rng;

fn large_mazes() -> impl Iterator<Item = (TextBoard, Game)> {
    let mazes = (0..280).map(terrain::maze).map(|board| (board.clone(), game_of(&board.text())));
    mazes.filter(|(_, game)| game.relaxed().is_none())
}

/// A maze of 200 by 200 with no walls, from its top left to its bottom right.
fn largest(moves: &str) -> Game {
    let floor = vec![vec![b'.'; 200]; 200];
    let mut board = TextBoard::plain(moves, floor.clone(), floor);
    board.start[0][0] = b'A';
    board.goal[199][199] = b'A';
    game_of(&board.text())
}

/// It notes the nodes that a search takes, and how often it let the search pass over their successors.
#[derive(Default)]
struct Witness {
    is_willing: bool,
    passed_over: u32,
    taken: Vec<(Option<(u32, GameMove)>, Cost)>,
}

impl Observer<Game> for Witness {
    fn taken(&mut self, _: Action, node: impl FnOnce() -> Node<Game>) {
        let Node { parent, g, .. } = node();
        self.taken.push((parent, g));
    }

    fn passes_over(&mut self, _: u32) -> bool {
        self.passed_over += u32::from(self.is_willing);
        self.is_willing
    }
}

/// `None` if the method does not fit the maze.
fn watch(
    game: &Game,
    options: &Options,
    is_willing: bool,
) -> Option<(Witness, Counts, Option<Vec<GameMove>>)> {
    let plan = options.plan(game.clone()).ok()?;
    let witness = Witness { is_willing, ..Witness::default() };
    let mut tracer = Tracer::new(&plan, u64::MAX, witness, &mut TableCache::default()).unwrap();
    // A tree search may never end.
    while tracer.status() != Status::Ended && tracer.counts().taken < 300 {
        tracer.advance();
    }
    let moves = match tracer.conclusion() {
        Some(Conclusion::Solved { moves, .. }) => Some(moves.clone()),
        _ => None,
    };
    Some((std::mem::take(tracer.observer_mut()), tracer.counts(), moves))
}

#[test]
fn passing_over_seen_successors_changes_neither_the_order_nor_the_counts() {
    let named = |algorithm: &str| Options { algorithm: Some(algorithm.into()), ..Options::default() };
    let misled = || Options { heuristic: Some("manhattan".into()), weight: Some(3.0), ..named("astar") };
    let mut methods: Vec<Options> = ["bfs", "bidirectional", "ucs", "astar", "best-first"].map(named).into();
    methods.extend([misled(), Options { no_reopen: Some(true), ..misled() }]);
    methods.push(Options { tree_search: Some(true), ..named("bfs") });
    for options in methods {
        let mut passed_over = 0;
        for (board, game) in large_mazes() {
            let Some((plain, plain_counts, plain_plies)) = watch(&game, &options, false) else { continue };
            let (quick, counts, moves) = watch(&game, &options, true).unwrap();
            let is_same = quick.taken == plain.taken && counts == plain_counts && moves == plain_plies;
            assert!(is_same, "{options:?} on\n{}", board.text());
            passed_over += quick.passed_over;
        }
        assert_eq!(passed_over > 0, options.tree_search.is_none(), "{options:?}");
    }
}

#[test]
fn a_search_lists_the_moves_of_a_glide_once() {
    let options = Options { algorithm: Some("bfs".into()), ..Options::default() };
    let (witness, counts, _) = watch(&largest("glide"), &options, true).unwrap();
    assert_eq!(u64::from(witness.passed_over), counts.expanded - 1);
    assert_eq!(counts.generated, counts.expanded * 39_999);
}

#[test]
fn a_walk_ends_where_playing_its_moves_does() {
    let mut rng = Rng::with_seed(5);
    for (board, game) in large_mazes() {
        let text = board.text();
        let mut rows = board.start.clone();
        let mut moves = Vec::new();
        for _ in 0..3 {
            let (walked, played) =
                (walk(&game, &moves).unwrap(), play(&read_grid(&text).unwrap().0, &moves).unwrap());
            assert_eq!((walked.cell, walked.route), (played.pieces[0].cell, played.route), "{text}");
            assert_eq!(walked.solved, board.is_goal(&rows), "{text}");
            let legal = board.legal_moves(&rows);
            assert_eq!(legal_moves(&starting_after(&game, &moves).unwrap()), legal, "{text}");
            let Some(next) = rng.choice(legal) else { break };
            rows = board.after(&rows, next);
            moves.push(next);
            assert_eq!(walk(&game, &[&moves[..], &[next]].concat()).unwrap_err().code, "bad-request");
        }
    }
}

#[test]
fn the_manhattan_distance_is_to_the_nearest_exit_however_far_that_is() {
    let manhattan = |game: &Game, position: &Position| {
        let mut recipe = Recipe::new(HeuristicName::Manhattan, game, None).unwrap();
        recipe.build(|_| None).unwrap().estimate(position)
    };
    let corner_to_corner = largest("step");
    assert_eq!(manhattan(&corner_to_corner, &corner_to_corner.start()), 398);
    for (board, game) in large_mazes() {
        let cells = |rows: &[Vec<u8>], symbol: u8| -> Vec<(usize, usize)> {
            let columns = rows[0].len();
            let places = rows.concat().into_iter().enumerate().filter(|&(_, cell)| cell == symbol);
            places.map(|(place, _)| (place / columns, place % columns)).collect()
        };
        let (row, column) = cells(&board.start, b'A')[0];
        let shown = cells(&board.goal, b'A');
        let exits = if shown.is_empty() { cells(&board.goal, b'?') } else { shown };
        let nearest = exits.iter().map(|exit| exit.0.abs_diff(row) + exit.1.abs_diff(column)).min();
        assert_eq!(Some(manhattan(&game, &game.start()) as usize), nearest, "{}", board.text());
    }
}

#[test]
fn work_that_would_take_too_long_in_the_largest_maze_is_refused() {
    let tables = &mut TableCache::default();
    let glide = largest("glide");
    let refusal = AuditTask::new(&glide, "misplaced", 1, &Options::default(), tables).err().unwrap();
    assert_eq!((refusal.code, refusal.values), ("too-many-maze-moves", vec!["1599".to_owned()]));
    assert!(matches!(GraphBuild::new(&glide).advance(), Some(Mapped::TooLarge)));

    let own =
        Options { algorithm: Some("astar".into()), heuristic: Some("own".into()), ..Options::default() };
    let with_function = largest("step").with_own_heuristic(Some(OwnHeuristic::new(|_| 0.0)));
    assert_eq!(own.plan(with_function).unwrap_err().code, "own-maze-too-large");

    let too_many = DealTask::new(glide, Target::Any, 20_000, 1, &Options::default(), tables).err().unwrap();
    assert_eq!((too_many.code, too_many.values), ("bad-count", vec!["2048".to_owned()]));
}

#[test]
fn the_largest_maze_is_audited_and_dealt_from() {
    let tables = &mut TableCache::default();
    let audit = finish(
        &mut AuditTask::new(&largest("step"), "manhattan", 1, &Options::default(), tables).unwrap(),
        tables,
    )
    .unwrap();
    assert_eq!((audit.whole, audit.checked, audit.farthest), (true, 40_000, 398));
    assert_eq!((audit.overestimate, audit.inconsistency), (None, None));
    for (moves, farthest) in [("step", 398), ("king", 199), ("rook", 2), ("queen", 2), ("glide", 1)] {
        let mut dealing =
            DealTask::new(largest(moves), Target::Hardest, 1, 1, &Options::default(), tables).unwrap();
        assert_eq!(finish(&mut dealing, tables).unwrap().distance, Some(farthest), "{moves}");
    }
}
