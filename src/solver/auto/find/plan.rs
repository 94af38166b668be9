//! The order of the attempts, which come in rounds. Each round's beams are twice as wide as the last's,
//! and try the style that did best so far beside others in turn. The plan knows nothing of memory.

use super::Direction;
use super::steering::Style;
use crate::heuristic::Matching;
use crate::puzzle::Balanced;
use std::collections::VecDeque;

const FIRST_WIDTH: usize = 16;
/// The width is doubled this many times. A wider layer would take too long to sort in one slice.
const DOUBLINGS: usize = 10;
/// The last rounds try every style at the greatest width.
const ROUNDS: usize = DOUBLINGS + Style::ALL.len();
/// Past this many moves even a narrow beam is slow to arrive, so placing goes first.
const LONG: u32 = 120;
/// The lengths of the stretches that are solved again.
const STRETCHES: [usize; 3] = [12, 24, 48];
/// A new solution has so many short detours that a beam this narrow finds most of them.
const TIDYING_WIDTH: usize = 32;
/// A leg of converging may generate this many pairs in the first round, in the second, and in any later one.
/// Long legs succeed more often, but the first round must fit in very little memory.
const LEGS: [u32; 3] = [1 << 14, 1 << 17, 1 << 18];
/// A round tries converging with at most this many seeds, so that wide beams still get their turn.
const MOST_SEEDS: usize = 3;

/// An attempt that is yet to be made.
#[derive(Clone, Copy)]
pub enum Planned {
    Beam { style: Style, direction: Direction, width: usize },
    Placing,
    Converging { seed: u64, most_pairs: u32 },
    Shortening { length: usize, width: usize },
}

pub struct Plan {
    puzzle: Balanced,
    rounds: usize,
    /// These are what is left of the current round.
    attempts: VecDeque<Planned>,
}

impl Plan {
    pub fn new(puzzle: &Balanced) -> Self {
        Self { puzzle: puzzle.clone(), rounds: 0, attempts: VecDeque::new() }
    }

    pub fn is_over(&self) -> bool {
        self.rounds == ROUNDS && self.attempts.is_empty()
    }

    /// `best_style` is that of the last beam that found a solution.
    pub fn next(&mut self, has_solution: bool, best_style: Style) -> Option<Planned> {
        if self.attempts.is_empty() && self.rounds < ROUNDS {
            self.add_round(has_solution, best_style);
        }
        self.attempts.pop_front()
    }

    /// Makes this the next attempt.
    pub fn put_back(&mut self, attempt: Planned) {
        self.attempts.push_front(attempt);
    }

    /// Drops the round's attempts at a first solution, and shortens the new solution before anything else.
    pub fn tidy_next(&mut self) {
        self.attempts.retain(|attempt| !matches!(attempt, Planned::Placing | Planned::Converging { .. }));
        for &length in STRETCHES[..2].iter().rev() {
            self.attempts.push_front(Planned::Shortening { length, width: TIDYING_WIDTH });
        }
    }

    fn add_round(&mut self, has_solution: bool, best_style: Style) {
        let round = self.rounds;
        self.rounds += 1;
        let width = FIRST_WIDTH << round.min(DOUBLINGS);
        self.add_beams(round, width, best_style);
        if has_solution {
            let length = STRETCHES[round % STRETCHES.len()];
            self.attempts.push_back(Planned::Shortening { length, width: width / 2 });
        } else {
            self.add_rough_attempts(round);
        }
    }

    fn add_beams(&mut self, round: usize, width: usize, best_style: Style) {
        let [this_way, that_way] = match round % 2 {
            _ if self.puzzle.has_open_goal() => [Direction::Forwards; 2],
            0 => [Direction::Forwards, Direction::Backwards],
            _ => [Direction::Backwards, Direction::Forwards],
        };
        let rival = |index: usize| Style::ALL[(2 * round + index) % Style::ALL.len()];
        for (style, direction) in [(best_style, this_way), (rival(1), that_way), (rival(2), this_way)] {
            self.attempts.push_back(Planned::Beam { style, direction, width });
        }
    }

    /// Adds the attempts that give a long solution where beams give none.
    fn add_rough_attempts(&mut self, round: usize) {
        if round == 0 {
            let is_long = Matching::at_start(&self.puzzle) > LONG;
            self.attempts.insert(if is_long { 0 } else { 1 }, Planned::Placing);
        }
        let most_pairs = LEGS[round.min(LEGS.len() - 1)];
        for index in 0..self.seeds_in(round) {
            let seed = (round * MOST_SEEDS + index) as u64;
            self.attempts.push_back(Planned::Converging { seed, most_pairs });
        }
    }

    /// Converging succeeds or fails largely by luck, so it is tried with several seeds. A seed only weighs
    /// the pieces that the goal shows, so it changes little if they are all of one label.
    fn seeds_in(&self, round: usize) -> usize {
        let shown = self.puzzle.rules().labels().filter(|&label| !self.puzzle.homes(label).is_empty());
        if shown.count() > 1 { MOST_SEEDS.min(round + 1) } else { usize::from(round < LEGS.len()) }
    }
}
