//! No rule calls a position lost that a plain BFS can solve.

use super::{Deadlock, find};
use crate::api::testing::game_of;
use crate::api::testing::sokoban::{fewest_steps, random_level, sample};

#[test]
fn a_deadlock_has_no_solution() {
    let mut seen = Vec::new();
    for seed in 0..80 {
        let game = random_level(seed);
        for (position, steps) in sample(&fewest_steps(&game), 300) {
            if let Some((deadlock, _)) = find(game.level().unwrap(), position) {
                assert_eq!(*steps, None, "seed {seed}: {deadlock:?}");
                seen.push(deadlock);
            }
        }
    }
    for rule in [Deadlock::DeadSquare, Deadlock::Frozen, Deadlock::NoTargetLeft] {
        assert!(seen.contains(&rule), "{rule:?} was never tried");
    }
}

#[test]
fn only_what_must_be_reached_is_walled_off() {
    let cases = [("sokoban", "@$.#-$.", true), ("sokoban", "@$.#-*-", false), ("dots", "P.#.", true)];
    for (rules, row, is_lost) in cases {
        let game = game_of(&format!("rules: {rules}\nlevel: {row}"));
        let (start, steps) = fewest_steps(&game)[0];
        let found = find(game.level().unwrap(), &start).map(|(deadlock, _)| deadlock);
        assert_eq!((found, steps.is_none()), (is_lost.then_some(Deadlock::WalledOff), is_lost), "{row}");
    }
}
