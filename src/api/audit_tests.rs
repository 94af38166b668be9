//! Audits and hunts, against the oracle.

use super::audit::{Audit, AuditTask, Counterexample};
use super::hunt::{HuntResult, HuntTask};
use super::testing::oracle::{Rows, TextBoard};
use super::testing::{board_of, finish, game_of, random};
use super::{Options, Outcome, Solver};
use crate::message::Message;
use crate::notation::read_grid;
use crate::puzzle::{Board, Puzzle, Square};
use crate::search::Side;
use crate::solver::TableCache;

fn at_goal(moves: &str, goal: &str) -> String {
    format!("moves: {moves}\nstart: {goal}\ngoal: {goal}")
}

fn audit(text: &str, heuristic: &str, tables: &mut TableCache) -> Result<Audit, Message> {
    finish(&mut AuditTask::new(&game_of(text), heuristic, 1, &Options::default(), tables)?, tables)
}

fn hunt(text: &str, seed: u32) -> Result<HuntResult, Message> {
    finish(&mut HuntTask::new(&game_of(text), seed)?, &mut TableCache::default())
}

fn differences(board: &TextBoard, rows: &Rows, less: u32) -> u32 {
    let pairs = rows.iter().flatten().zip(board.goal.iter().flatten());
    (pairs.filter(|(one, other)| one != other).count() as u32).saturating_sub(less)
}

/// The distance of a counterexample, once the oracle agrees with all that it claims.
fn confirmed(example: Option<Counterexample>, less: u32) -> Option<u32> {
    let Counterexample { puzzle, h, distance, fall } = example?;
    let board = TextBoard::read(&puzzle);
    assert_eq!(
        (board.bfs().0, differences(&board, &board.start, less).into()),
        (Some(distance.floor()), h),
        "{puzzle}"
    );
    if let Some((step, after)) = fall {
        assert!(board.legal_moves(&board.start).contains(&step), "{puzzle}");
        assert_eq!(f64::from(differences(&board, &board.after(&board.start, step), less)), after, "{puzzle}");
    }
    assert!(h > fall.map_or(distance.into(), |(_, after)| after + 1.0), "{puzzle}");
    Some(distance.floor())
}

#[test]
fn whole_spaces_have_the_counts_and_the_nearest_flaws_of_the_oracle() {
    let mut flaws = [[false; 2]; 2];
    let chosen = [at_goal("step", "AAB/B.A/BAB"), at_goal("knight", "1111/10.1/0000")];
    for board in (0..200).map(random::puzzle).chain(chosen.iter().map(|text| TextBoard::read(text))) {
        let text = board.text();
        let known = board.distances();
        let tables = &mut TableCache::default();
        for (less, name) in [(0, "differences"), (1, "differences-1")] {
            let Ok(found) = audit(&text, name, tables) else { continue };
            let h = |rows: &Rows| differences(&board, rows, less);
            let mut counts = found.counts;
            for (rows, &distance) in &known {
                counts[distance as usize][h(rows) as usize] -= 1;
            }
            assert!(found.whole && counts.iter().flatten().all(|&left| left == 0), "{text}");
            let falls = |rows: &Rows| {
                board.legal_moves(rows).iter().any(|&step| h(rows) > h(&board.after(rows, step)) + 1)
            };
            let over = known.iter().filter(|(rows, at)| h(rows) > **at).map(|(_, &at)| at).min();
            let fall = known.iter().filter(|(rows, _)| falls(rows)).map(|(_, &at)| at).min();
            assert_eq!(confirmed(found.overestimate, less), over, "{text}");
            assert_eq!(confirmed(found.inconsistency, less), fall, "{text}");
            flaws[less as usize][0] |= over.is_some();
            flaws[less as usize][1] |= fall.is_some();
        }
        for name in ["zero", "misplaced", "distance", "matching"] {
            let found = audit(&text, name, tables).unwrap();
            assert_eq!((found.whole, found.checked as usize), (true, known.len()), "{text}");
            assert_eq!((found.overestimate, found.inconsistency), (None, None), "{name} {text}");
        }
    }
    assert_eq!(flaws, [[true, true], [false, true]]);
}

#[test]
fn the_bounds_hold_on_every_position_of_blocks_and_open_goals() {
    let mut cars = 0;
    let mut open = 0;
    for board in (0..400).map(random::blocks).chain((0..200).map(random::open)) {
        let text = board.text();
        let known = board.distances();
        let tables = &mut TableCache::default();
        if known.is_empty() {
            let refusal = audit(&text, "zero", tables).err().map(|error| error.code);
            assert_eq!(refusal, board_of(&text).has_open_goal().then_some("goal-out-of-reach"), "{text}");
            continue;
        }
        let manhattan = (board.moves == "step").then_some("manhattan");
        let blocking = audit(&text, "blocking", tables).is_ok().then_some("blocking");
        cars += u32::from(blocking.is_some());
        open += u32::from(board_of(&text).has_open_goal());
        for name in ["misplaced", "distance", "matching"].into_iter().chain(manhattan).chain(blocking) {
            let found = audit(&text, name, tables).unwrap();
            let mut layers: Vec<u32> = found.counts.iter().map(|layer| layer.iter().sum()).collect();
            known.values().for_each(|&distance| layers[distance as usize] -= 1);
            assert!(found.whole && layers.iter().all(|&left| left == 0), "{text}");
            assert_eq!((found.overestimate, found.inconsistency), (None, None), "{name} {text}");
        }
    }
    assert!(cars > 20 && open > 200, "{cars} {open}");
}

#[test]
fn an_open_goal_with_too_many_positions_is_not_audited() {
    let text = "moves: step\nstart: ABCDEF/GHIJKL/....../......\ngoal: ????../??????/??????/ABCDEF";
    assert_eq!(audit(text, "matching", &mut TableCache::default()).unwrap_err().code, "space-too-large");
}

#[test]
fn a_sample_of_knight_spirit_tells_the_two_differences_apart() {
    let text = at_goal("knight", "11111/01111/00.11/00001/00000");
    let tables = &mut TableCache::default();
    assert_eq!(confirmed(audit(&text, "differences", tables).unwrap().overestimate, 0), Some(1));
    let found = audit(&text, "differences-1", tables).unwrap();
    assert_eq!(audit(&text, "differences-1", tables).unwrap(), found);
    assert_eq!((found.whole, found.overestimate, found.counts.len()), (false, None, 40));
    assert!(confirmed(found.inconsistency, 1).unwrap() <= 5);
    let sizes: Vec<u64> = found.counts.iter().map(|layer| layer.iter().sum::<u32>().into()).collect();
    let atlas = tables.tables_for(&board_of(&text)).atlas().unwrap();
    let layers = atlas.borrow().complete().unwrap().layers().to_vec();
    let near = ..=found.radius as usize;
    assert_eq!(sizes[near], layers[near]);
    assert!(sizes.iter().zip(&layers).all(|(size, layer)| (1..=*layer).contains(size)));
}

#[test]
fn without_an_atlas_only_whole_layers_are_checked() {
    let found = audit(&at_goal("step", "ABCD/EFGH/IJKL/MNO."), "zero", &mut TableCache::default()).unwrap();
    assert_eq!((found.whole, found.counts.len()), (false, found.radius as usize + 1));
    assert_eq!(found.counts.concat()[..8], [1, 2, 4, 10, 24, 54, 107, 212]);
    assert_eq!((found.radius, found.counts[14][0]), (14, 30_821));
}

#[test]
fn pattern_tables_are_built_for_an_audit_and_misfits_are_refused() {
    let tables = &mut TableCache::default();
    let found = audit(&at_goal("step", "123/456/78."), "patterns", tables).unwrap();
    assert_eq!((found.whole, found.checked, found.radius, found.overestimate), (true, 181_440, 31, None));
    let toys = at_goal("step", "1../...");
    assert_eq!(audit(&toys, "differences", tables).unwrap_err().code, "heuristic-needs-one-blank");
    assert_eq!(audit(&toys, "guess", tables).unwrap_err().code, "unknown-heuristic");
    assert_eq!(audit("moves: step\nstart: AB.\ngoal: A..", "matching", tables).unwrap().checked, 3);
}

#[test]
fn manhattan_is_refuted_off_steps_and_linear_conflict_holds_on_the_whole_eight_puzzle() {
    let tables = &mut TableCache::default();
    for moves in ["king", "knight", "rook", "bishop", "queen"] {
        let found = audit(&at_goal(moves, "A../.../..B"), "manhattan", tables).unwrap().overestimate.unwrap();
        assert_eq!((TextBoard::read(&found.puzzle).bfs().0, found.distance), (Some(1), 1.into()), "{moves}");
        assert!(found.h > 1.0, "{moves}");
    }
    for name in ["hamming", "manhattan", "linear-conflict"] {
        let found = audit(&at_goal("step", ".12/345/678"), name, tables).unwrap();
        assert_eq!((found.checked, found.overestimate, found.inconsistency), (181_440, None, None), "{name}");
    }
}

#[test]
fn a_hunted_board_beats_greedy_and_keeps_the_rules() {
    let greedy = Options { algorithm: Some("greedy-pairing".into()), ..Options::default() };
    let boards = [
        ("step", "1.../..../..11/....", true),
        ("knight", "1.../.#../..11/....", true),
        ("king", "1..#./...#1/.1.#./1..#.", true),
        // Every piece must pass the same end of the corridor, so all pairings cost the same.
        ("step", "11.....", false),
    ];
    for (seed, (moves, goal, keeps_goal)) in (0..20).zip(boards.into_iter().cycle()) {
        let text = at_goal(moves, goal);
        let result = hunt(&text, seed).unwrap();
        assert_eq!(hunt(&text, seed).unwrap(), result);
        let found = result.found.expect(&text);
        let trap = found.puzzle;
        assert_eq!(TextBoard::read(&trap).bfs().0, Some(found.optimal), "{trap}");
        let outcome = Solver::new().solve(&trap, &greedy).unwrap().outcome;
        assert!(matches!(outcome, Outcome::Solved { length, .. } if length == found.greedy), "{trap}");
        assert!(found.greedy > found.optimal);
        let [old, new] = [&text, &trap].map(|text| read_grid(text).unwrap().0);
        let pieces = |puzzle: &Puzzle| {
            puzzle.squares(Side::Goal).iter().filter(|at| matches!(at, Square::Piece(_))).count()
        };
        let grid = |puzzle: &Puzzle| Board::of(puzzle).unwrap().rules().grid();
        let rules = |puzzle: &Puzzle| (grid(puzzle), puzzle.setup().movement, pieces(puzzle));
        assert_eq!((rules(&new), new.setup().goal == old.setup().goal), (rules(&old), keeps_goal), "{trap}");
    }
}

#[test]
fn a_hunt_gives_up_on_a_lone_piece_and_refuses_other_rules() {
    for goal in ["1../...", "11/11", "../.."] {
        assert_eq!(hunt(&at_goal("step", goal), 1).unwrap().found, None);
    }
    for text in [at_goal("rook", "11./..."), at_goal("step", "AB./...")] {
        assert_eq!(hunt(&text, 1).unwrap_err().code, "algorithm-needs-one-label");
    }
}
