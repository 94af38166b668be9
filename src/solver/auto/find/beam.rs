//! Beam search: breadth-first, but each layer keeps only its most promising positions.

use super::Attempt;
use super::steering::{Steering, Style};
use crate::puzzle::{Balanced, BoardMove};
use crate::search::{Counts, NodeId, Problem, ROOT, Space, hash};
use crate::solver::auto::layers::Layers;
use crate::solver::run::SLICE;
use std::collections::BinaryHeap;

/// A beam that has come no nearer for this many layers is going round in circles.
const PATIENCE: u32 = 64;
/// It keeps this many times its width in candidates, since some will prove to be the same position.
const SPARE: usize = 2;

/// No two tie in their order, so the beam is the same on every platform.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Candidate {
    /// The score, and below it a hash, which breaks ties evenly and puts equal positions side by side.
    rank: u64,
    parent: u32,
    by: BoardMove,
    penalty: u32,
}

enum Phase {
    /// Listing the children of the current layer, from this parent on.
    Listing(usize),
    /// Making the next layer of the best of them, from this candidate on.
    Admitting(usize),
}

pub struct Beam {
    layers: Layers,
    steering: Steering,
    width: usize,
    /// It looks only for a solution shorter than this.
    to_beat: Option<u32>,
    phase: Phase,
    /// The penalties of the current layer, and of the next.
    penalties: Vec<u32>,
    next_penalties: Vec<u32>,
    /// The best children listed so far, with the worst on top, and then the same with the best first.
    listed: BinaryHeap<Candidate>,
    candidates: Vec<Candidate>,
    /// No candidate with a higher score will be kept.
    cutoff: Option<u32>,
    /// The lowest score so far, and the first node to have it.
    best_score: u32,
    best_node: NodeId,
    layers_since_best: u32,
    moves: Vec<BoardMove>,
}

impl Beam {
    pub fn new(puzzle: &Balanced, style: Style, width: usize, to_beat: Option<u32>) -> Self {
        let layers = Layers::new(puzzle);
        let steering = Steering::new(puzzle, style);
        let penalty = steering.penalty(puzzle.rules(), &puzzle.start());
        Self {
            best_score: Steering::score(layers.nearest().unwrap_or(0), penalty),
            best_node: ROOT,
            layers,
            steering,
            width,
            to_beat,
            phase: Phase::Listing(0),
            penalties: vec![penalty],
            next_penalties: Vec::new(),
            listed: BinaryHeap::new(),
            candidates: Vec::new(),
            cutoff: None,
            layers_since_best: 0,
            moves: Vec::new(),
        }
    }

    pub fn advance(&mut self, counts: &mut Counts) -> Attempt {
        if self.layers.depth() == 0 && self.layers.nearest() == Some(0) {
            return Attempt::Found(Vec::new());
        }
        let mut work = 0;
        while work < SLICE {
            match self.phase {
                Phase::Listing(index) if index < self.layers.width() => {
                    self.phase = Phase::Listing(index + 1);
                    let generated = self.list_children(index);
                    counts.expanded += 1;
                    counts.generated += generated;
                    work += generated + 1;
                }
                Phase::Listing(_) => {
                    self.rank_candidates();
                    if self.candidates.is_empty() || self.layers_since_best > PATIENCE {
                        return Attempt::Failed;
                    }
                    self.phase = Phase::Admitting(0);
                }
                Phase::Admitting(index) if index < self.candidates.len().min(self.width) => {
                    self.phase = Phase::Admitting(index + 1);
                    if let Some(moves) = self.admit(self.candidates[index]) {
                        return Attempt::Found(moves);
                    }
                    work += 4;
                }
                Phase::Admitting(_) => self.finish_layer(),
            }
        }
        Attempt::Working
    }

    /// Gives how many there were.
    fn list_children(&mut self, index: usize) -> u64 {
        let parent = self.layers.parent(index);
        self.layers.puzzle().moves(&parent.position, &mut self.moves);
        let generated = self.moves.len() as u64;
        while let Some(by) = self.moves.pop() {
            let label = self.layers.puzzle().rules().piece_to_move(&parent.position, by);
            let penalty = self.steering.penalty_after(self.penalties[index], label, by);
            if !self.is_hopeful(self.layers.least_bound(&parent, label, by), penalty) {
                continue;
            }
            let child = self.layers.child(&parent, by);
            let key = self.layers.puzzle().key(&child.position);
            if self.is_hopeful(child.bound, penalty) && self.layers.visited().find(key).is_none() {
                let rank = u64::from(Steering::score(child.bound, penalty)) << 32 | hash(key) >> 32;
                self.list(Candidate { rank, parent: index as u32, by, penalty });
            }
        }
        generated
    }

    #[inline]
    fn is_hopeful(&self, bound: u32, penalty: u32) -> bool {
        self.to_beat.is_none_or(|to_beat| self.layers.depth() + 1 + bound < to_beat)
            && self.cutoff.is_none_or(|cutoff| Steering::score(bound, penalty) <= cutoff)
    }

    fn list(&mut self, candidate: Candidate) {
        self.listed.push(candidate);
        if self.listed.len() > SPARE * self.width {
            self.cutoff = self.listed.pop().map(|dropped| (dropped.rank >> 32) as u32);
        }
    }

    fn rank_candidates(&mut self) {
        self.candidates = std::mem::take(&mut self.listed).into_sorted_vec();
        self.candidates.dedup_by_key(|candidate| candidate.rank);
        self.layers_since_best += 1;
        if let Some(best) = self.candidates.first().map(|best| (best.rank >> 32) as u32)
            && best < self.best_score
        {
            self.best_score = best;
            self.best_node = self.layers.visited().count();
            self.layers_since_best = 0;
        }
    }

    /// Gives the solution, if the candidate is the goal.
    fn admit(&mut self, candidate: Candidate) -> Option<Vec<BoardMove>> {
        let parent = self.layers.parent(candidate.parent as usize);
        let child = self.layers.child(&parent, candidate.by);
        let id = self.layers.add(&parent, &child)?;
        self.next_penalties.push(candidate.penalty);
        (child.bound == 0).then(|| self.layers.path_to(id))
    }

    fn finish_layer(&mut self) {
        self.layers.finish_layer();
        self.penalties = std::mem::take(&mut self.next_penalties);
        self.candidates = Vec::new();
        self.cutoff = None;
        self.phase = Phase::Listing(0);
    }

    /// The moves to the most promising position that it came to.
    pub fn furthest_progress(&self) -> Vec<BoardMove> {
        self.layers.path_to(self.best_node)
    }

    pub fn stored(&self) -> u64 {
        self.layers.visited().count().into()
    }

    pub fn memory(&self) -> u64 {
        self.layers.memory()
            + ((self.listed.capacity() + self.candidates.capacity()) * size_of::<Candidate>()) as u64
    }
}
