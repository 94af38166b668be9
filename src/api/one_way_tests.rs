//! A kind of puzzle that has no grid and no way back, through all that works on any kind.

use crate::audit::{Examination, Findings};
use crate::catalogue::Algorithm;
use crate::deal::{CostDealer, Target};
use crate::message::{Code, Message};
use crate::puzzle::{Game, OneWay};
use crate::search::{Problem, Space};
use crate::solver::{Asked, Conclusion, Job, Limits, Plan, TableCache};

const BYTES: u64 = 1 << 26;

fn plan(game: Game, algorithm: Algorithm) -> Result<Plan, Message> {
    let algorithm = Some(algorithm.name());
    Plan::new(game, &Asked { algorithm, ..Asked::default() })
}

/// The length of a method's solution, once that is seen to be one, or `None` if it proves that there is none.
fn solve(plan: &Plan) -> Option<u32> {
    let cache = &mut TableCache::default();
    let mut job = Job::new(plan, Limits { moves: None, bytes: BYTES }, cache).unwrap();
    let moves = match std::iter::repeat_with(|| job.advance(cache)).flatten().next().unwrap() {
        Conclusion::Solved { moves, .. } => moves,
        Conclusion::Impossible(_) => return None,
        Conclusion::Stopped(_) => panic!("nothing limits it"),
    };
    let game = plan.puzzle();
    let end = moves.iter().fold(game.start(), |position, by| {
        let mut legal = Vec::new();
        game.moves(&position, &mut legal);
        assert!(legal.contains(by));
        game.apply(&position, *by)
    });
    assert!(game.is_goal(&end));
    Some(moves.len() as u32)
}

#[test]
fn every_optimal_method_finds_the_optimum() {
    use Algorithm::{Astar, Auto, Bfs, Idastar, Iddfs, Ucs};
    let mut solved = 0;
    for kind in (0..60).map(OneWay::random) {
        let fewest = kind.distance(0);
        let deepening = [Iddfs, Idastar].into_iter().filter(|_| fewest.is_some());
        for algorithm in [Auto, Bfs, Ucs, Astar].into_iter().chain(deepening) {
            assert_eq!(solve(&plan(kind.game(), algorithm).unwrap()), fewest, "{algorithm:?} {kind:?}");
        }
        solved += u32::from(fewest.is_some());
    }
    assert!((20..55).contains(&solved), "{solved}");
}

#[test]
fn what_needs_the_way_back_is_refused() {
    let game = OneWay::random(0).game();
    let refusal = |name| Some(Message::from(Code::NeedsReversible { name }));
    assert_eq!(plan(game, Algorithm::Bidirectional).err(), refusal("bidirectional"));
}

fn solvable() -> impl Iterator<Item = OneWay> {
    (0..60).map(OneWay::random).filter(|kind| kind.distance(0).is_some())
}

#[test]
fn the_dealer_deals_at_the_distance_asked_for() {
    for kind in solvable() {
        let (game, distance) = (kind.game(), kind.distance(0).unwrap());
        let mut dealer = CostDealer::new(&game, Target::Moves(distance), 5, 1, BYTES);
        while !dealer.advance().unwrap() {}
        assert!(!dealer.boards().is_empty());
        for position in dealer.boards() {
            assert_eq!(kind.distance(game.place(&position)), Some(distance), "{kind:?}");
        }
    }
}

#[test]
fn the_audit_knows_each_true_distance() {
    for kind in solvable() {
        let game = kind.game();
        let mut audit = Examination::new(&game, &["zero"], 1, BYTES, &mut TableCache::default()).unwrap();
        let mut findings = Findings::default();
        let mut check = |case: &crate::audit::Case, estimators: &mut [_]| {
            assert_eq!(kind.distance(game.place(&case.position)), Some(case.distance), "{kind:?}");
            findings.check(case, &mut estimators[0]);
        };
        while audit.advance(&mut check).unwrap() {}
        assert!(findings.farthest >= kind.distance(0).unwrap());
        assert!(findings.overestimate.is_none() && findings.inconsistency.is_none());
    }
}
