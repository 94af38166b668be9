//! `auto` on a board: three kinds of work take turns until the best solution meets the lower bound.
//!
//! - Proving raises the lower bound, by the exact methods that `schedule` chooses.
//! - Finding looks for a solution, and then for shorter ones (`find`).
//! - Blaming looks for a few pieces that make the board impossible (`few_pieces`). It stops once there is a
//!   solution.
//!
//! **Turns** are counted in slices and never in time, so every run is the same. The first slices go to the
//! proof alone, so an easy board pays for nothing else. Finding then has at least half of the slices until
//! there is a solution. After that, if the proof may never come, finding has three slices in four while it is
//! worth more than the proof, and otherwise one in two or three.
//!
//! **Memory** decides how far finding gets, and never what it tries. So a solve with more memory finds every
//! solution that a solve with less does, in the same order, unless a proof ends it first. A prover that runs
//! out of memory is dropped and its turns go to the others, so a smaller limit can reach the same solution
//! sooner.
//!
//! While a prover is at work, finding may take a quarter of the memory, and gives that back if the prover
//! needs it. Afterwards it may take all of it. The solve stops when no prover is left, and the next attempt
//! at a solution does not fit or there is none.

use super::few_pieces::FewPieces;
use super::find::Finder;
use super::proof::Proof;
use super::schedule::Share;
use crate::puzzle::{Balanced, BoardMove, Classic};
use crate::search::Counts;
use crate::solver::run::{Finding, MethodName, Run};
use crate::solver::{GoalTables, Obstacle};
use std::rc::Rc;

/// The proof has this many slices to itself, which is all that an easy board needs.
const OPENING: u64 = 24;
/// Blocks in a crowd are seldom solved before all their positions have been seen. This is enough for Klotski.
const OPENING_FOR_BLOCKS: u64 = 160;
/// While finding is worth more, a proof that may never come has one slice in this many.
const PROOF_WHILE_FINDING: u64 = 4;
/// While a prover is at work, finding solutions may take one part in this many of the memory.
const SHARE_OF_MEMORY: u64 = 4;

/// The memory kept for a first solution, which matters more than the proof when memory is short.
fn for_a_first_solution(bytes: u64) -> u64 {
    (bytes / 2).min(2 << 20)
}

/// The most memory that one kind of work may take while a prover needs the rest.
fn beside_the_proof(bytes: u64) -> u64 {
    (bytes / SHARE_OF_MEMORY).max(for_a_first_solution(bytes))
}

enum Worker {
    Proof,
    Finder,
    FewPieces,
}

pub struct Anytime {
    bytes: u64,
    proof: Proof,
    finder: Finder,
    /// The search for pieces to blame. It runs only on a classic board, and only until there is a solution.
    few_pieces: Option<FewPieces>,
    /// An obstacle that the proof found, held back while a plainer one is looked for.
    obstacle: Option<Obstacle>,
    opening: u64,
    slices: u64,
}

impl Anytime {
    pub fn new(puzzle: &Balanced, bytes: u64, tables: &Rc<GoalTables>) -> Self {
        Self {
            bytes,
            proof: Proof::new(puzzle, bytes, tables),
            finder: Finder::new(puzzle),
            few_pieces: Classic::of(puzzle).map(|classic| FewPieces::new(&classic, beside_the_proof(bytes))),
            obstacle: None,
            opening: if puzzle.rules().has_blocks() { OPENING_FOR_BLOCKS } else { OPENING },
            slices: 0,
        }
    }

    /// `None` if there is nothing left to try.
    fn whose_turn(&self) -> Option<Worker> {
        let share = self.proof.share().filter(|_| self.obstacle.is_none());
        let can_find = self.finder.can_work_in(self.bytes_for_finder());
        if self.finder.best().is_some() {
            let is_finders_turn = match share {
                Some(Share::FirstSolution) => false,
                Some(Share::AtLeastOneIn(_)) if self.is_finding_worth_more() => {
                    !self.slices.is_multiple_of(PROOF_WHILE_FINDING)
                }
                Some(Share::OneIn(slices) | Share::AtLeastOneIn(slices)) => {
                    self.slices.is_multiple_of(slices)
                }
                None => true,
            };
            return if is_finders_turn && can_find {
                Some(Worker::Finder)
            } else {
                share.map(|_| Worker::Proof)
            };
        }
        if share.is_some() && self.slices < self.opening {
            return Some(Worker::Proof);
        }
        let finder = || (self.obstacle.is_none() && can_find).then_some(Worker::Finder);
        let mut workers = [
            finder(),
            share.map(|_| Worker::Proof),
            finder(),
            self.few_pieces.as_ref().filter(|few| !few.is_over()).map(|_| Worker::FewPieces),
        ];
        let turn = self.slices as usize % workers.len();
        workers.rotate_left(turn);
        workers.into_iter().flatten().next()
    }

    /// Finding is worth more than the proof while solutions keep getting shorter, or while the best is a
    /// rough one that is over half as long again as the lower bound.
    fn is_finding_worth_more(&self) -> bool {
        let is_long = self.upper_bound().is_some_and(|moves| 2 * moves > 3 * self.proof.lower_bound());
        self.finder.is_improving() || (self.finder.is_best_rough() && is_long)
    }

    /// The finder has all the memory once every prover has given up.
    fn bytes_for_finder(&self) -> u64 {
        let spare = self.bytes.saturating_sub(self.proof.memory() + self.few_pieces_memory());
        if self.proof.share().is_some() { spare.min(beside_the_proof(self.bytes)) } else { spare }
    }

    fn few_pieces_memory(&self) -> u64 {
        self.few_pieces.as_ref().map_or(0, FewPieces::memory)
    }

    fn upper_bound(&self) -> Option<u32> {
        self.finder.best().map(|moves| moves.len() as u32)
    }
}

impl Run for Anytime {
    fn advance(&mut self) -> Option<Finding> {
        let Some(worker) = self.whose_turn() else {
            return Some(self.obstacle.map_or(Finding::GaveUp, Finding::Impossible));
        };
        self.slices += 1;
        match worker {
            Worker::Proof => {
                let reserved =
                    if self.finder.best().is_none() { for_a_first_solution(self.bytes) } else { 0 };
                let bytes = self.bytes.saturating_sub(reserved.max(self.few_pieces_memory()));
                let finding = self.proof.advance(bytes, self.upper_bound());
                // The finder makes way, since it can make an attempt again, and a prover is dropped for good.
                self.finder.fit_in(self.bytes_for_finder());
                match finding {
                    Some(Finding::Impossible(obstacle)) => self.obstacle = Some(obstacle),
                    Some(solution) => return Some(solution),
                    None => {}
                }
            }
            Worker::Finder => {
                self.finder.advance(self.bytes_for_finder());
                if self.finder.best().is_some() {
                    self.few_pieces = None;
                }
            }
            Worker::FewPieces => {
                let bytes = self.bytes.saturating_sub(self.proof.memory() + self.finder.memory());
                return self.few_pieces.as_mut()?.advance(bytes).map(Finding::Impossible);
            }
        }
        let best = self.finder.best().filter(|best| best.len() as u32 <= self.proof.lower_bound())?;
        Some(Finding::Solution(best.to_vec()))
    }

    fn name(&self) -> MethodName {
        self.proof.name()
    }

    fn lower_bound(&self) -> u32 {
        self.proof.lower_bound()
    }

    fn best(&self) -> Option<&[BoardMove]> {
        self.finder.best()
    }

    fn counts(&self) -> Counts {
        self.proof.counts() + self.finder.counts()
    }

    fn stored(&self) -> u64 {
        self.proof.stored().max(self.finder.stored())
    }

    fn memory(&self) -> u64 {
        self.proof.memory() + self.finder.memory() + self.few_pieces_memory()
    }
}
