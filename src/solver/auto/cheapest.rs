//! `auto` for a large maze, or a board with costs. A* is the proof. If it is not done at once, it takes turns
//! with work that gives a solution sooner: `auto` on the relaxed board, and A* with less and less weight on h.

use super::start_on_board;
use crate::catalogue::Algorithm;
use crate::puzzle::GameMove;
use crate::search::{Counts, Weight};
use crate::solver::converted::Converted;
use crate::solver::run::{Finding, MethodName, Run};
use crate::solver::{Method, Obstacle, Prepared, Settings, TableCache, default_heuristic, named};
use std::collections::VecDeque;

/// The proof has this many slices to itself, which is all that an easy board needs.
const OPENING: u64 = 24;
/// The weights to try, the last first.
const WEIGHTS: [f64; 4] = [1.2, 1.5, 2.0, 4.0];
/// The relaxed board, and the weighted search, may each take one part in this many of the memory.
const SHARE_OF_MEMORY: u64 = 4;

#[derive(Clone, Copy, PartialEq)]
enum Role {
    Proof,
    /// Its obstacles and lower bounds hold with costs too, and its solutions are solutions.
    Relaxed,
    Weighted,
}

struct Worker {
    role: Role,
    run: Box<dyn Run<GameMove>>,
}

pub struct Cheapest {
    puzzle: Prepared,
    bytes: u64,
    /// In the order of their next turns.
    workers: VecDeque<Worker>,
    weights: Vec<f64>,
    name: MethodName,
    best: Option<(u32, Vec<GameMove>)>,
    lower_bound: u32,
    slices: u64,
    counts: Counts,
    stored: u64,
}

fn astar(puzzle: &Prepared, weight: Weight) -> Box<dyn Run<GameMove>> {
    let settings = Settings { weight, ..Settings::with(default_heuristic(puzzle.game())) };
    let method = Method::new(Algorithm::Astar, settings, puzzle.game());
    named::start(method, puzzle).expect("A* and the default heuristic fit every puzzle")
}

impl Cheapest {
    pub fn new(puzzle: &Prepared, bytes: u64, cache: &mut TableCache) -> Result<Self, Obstacle> {
        let proof = astar(puzzle, Weight::ONE);
        let name = proof.name();
        let mut workers = VecDeque::from([Worker { role: Role::Proof, run: proof }]);
        if let Some(board) = puzzle.relaxed() {
            let run =
                Converted::boxed(start_on_board(board, bytes / SHARE_OF_MEMORY, cache)?, GameMove::from);
            workers.push_back(Worker { role: Role::Relaxed, run });
        }
        Ok(Self {
            puzzle: puzzle.clone(),
            bytes,
            workers,
            weights: WEIGHTS.into(),
            name,
            best: None,
            lower_bound: 0,
            slices: 0,
            counts: Counts::default(),
            stored: 0,
        })
    }

    fn begin_next_weight(&mut self) {
        if let Some(weight) = self.weights.pop().and_then(Weight::new) {
            self.workers.push_back(Worker { role: Role::Weighted, run: astar(&self.puzzle, weight) });
        }
    }

    fn offer(&mut self, moves: &[GameMove]) {
        let cost = self.puzzle.game().cost_along(moves).floor();
        if self.best.as_ref().is_none_or(|(least, _)| cost < *least) {
            self.best = Some((cost, moves.to_vec()));
        }
    }

    /// Puts a worker that has had its turn back in line, unless it has outgrown its memory.
    fn requeue(&mut self, worker: Worker) {
        let spare = self.bytes.saturating_sub(self.memory());
        let allowed =
            if worker.role == Role::Weighted { spare.min(self.bytes / SHARE_OF_MEMORY) } else { spare };
        if worker.run.memory() > allowed {
            return;
        }
        if self.slices < OPENING {
            self.workers.push_front(worker);
        } else {
            self.workers.push_back(worker);
        }
    }
}

impl Run<GameMove> for Cheapest {
    fn advance(&mut self) -> Option<Finding<GameMove>> {
        self.slices += 1;
        // A maze has so few positions that the proof is the quickest way to a solution.
        if self.slices == OPENING && self.puzzle.relaxed().is_some() {
            self.begin_next_weight();
        }
        let Some(mut worker) = self.workers.pop_front() else { return Some(Finding::GaveUp) };
        let before = worker.run.counts();
        let finding = worker.run.advance();
        self.counts = self.counts + (worker.run.counts() - before);
        self.stored = self.stored.max(worker.run.stored());
        if worker.role != Role::Weighted {
            self.lower_bound = self.lower_bound.max(worker.run.lower_bound());
        }
        if let Some(moves) = worker.run.best() {
            self.offer(moves);
        }
        match finding {
            None => self.requeue(worker),
            Some(Finding::GaveUp) => {}
            Some(Finding::Solution(moves)) if worker.role != Role::Proof => {
                self.offer(&moves);
                if worker.role == Role::Weighted {
                    self.begin_next_weight();
                }
            }
            proved => return proved,
        }
        let (_, best) = self.best.as_ref().filter(|(cost, _)| *cost <= self.lower_bound)?;
        Some(Finding::Solution(best.clone()))
    }

    fn name(&self) -> MethodName {
        self.name
    }

    fn lower_bound(&self) -> u32 {
        self.lower_bound
    }

    fn best(&self) -> Option<&[GameMove]> {
        self.best.as_ref().map(|(_, moves)| moves.as_slice())
    }

    fn counts(&self) -> Counts {
        self.counts
    }

    fn stored(&self) -> u64 {
        self.stored
    }

    fn memory(&self) -> u64 {
        self.workers.iter().map(|worker| worker.run.memory()).sum()
    }
}
