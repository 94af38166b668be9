//! Gives a slice each to the prover, the sweep and the finder, round and round, until the best solution is proved.

use super::finder::Finder;
use super::prover::{Progress, Prover};
use super::stops::{Stop, Stops};
use super::sweep::Sweep;
use crate::puzzle::{Floor, GameMove, Spot};
use crate::search::Counts;
use crate::solver::run::Finding;

/// With no memory left for a proof, the run ends when the finder has gained nothing in this many slices.
const FINDER_PATIENCE: u32 = 200;

#[derive(Clone, Copy)]
enum Turn {
    Prover,
    Sweep,
    Finder,
}

enum Sweeping {
    /// Planning waits for the sweep's first turn, since an easy maze is proved before that.
    Unplanned,
    Running(Box<Sweep>),
    /// The maze is too wide for it, or for its memory.
    Dropped,
    /// It found the best solution, and so proved it.
    Done,
}

pub struct Turns {
    stops: Stops,
    /// What the prover and the sweep may take together. The prover has half, until the sweep is dropped.
    bytes: u64,
    next: Turn,
    best: Vec<GameMove>,
    finder: Finder,
    /// The finder's slices since `best` last changed.
    idle_slices: u32,
    prover: Prover,
    is_prover_full: bool,
    sweeping: Sweeping,
    sweep_counts: Counts,
    stored: usize,
}

impl Turns {
    /// It has a solution from the first.
    pub fn new(floor: &Floor, stops: Stops, bytes: u64) -> Self {
        let finder = Finder::new(&stops);
        Self {
            bytes,
            next: Turn::Prover,
            best: stops.walk(floor, finder.best()),
            finder,
            idle_slices: 0,
            prover: Prover::new(&stops),
            is_prover_full: false,
            sweeping: Sweeping::Unplanned,
            sweep_counts: Counts::default(),
            stored: 0,
            stops,
        }
    }

    pub fn advance(&mut self, floor: &Floor, player: Spot, dots: &[Spot]) -> Option<Finding<GameMove>> {
        match self.next {
            Turn::Prover => self.prove(floor),
            Turn::Sweep => self.sweep(floor, player, dots),
            Turn::Finder => self.find(floor),
        }
        self.next = match self.next {
            Turn::Prover if !self.is_sweep_dropped() => Turn::Sweep,
            Turn::Prover | Turn::Sweep => Turn::Finder,
            Turn::Finder => Turn::Prover,
        };
        self.stored = self.stored.max(self.prover.stored() + self.running_sweep().map_or(0, Sweep::stored));
        if self.lower_bound() == self.upper_bound() {
            return Some(Finding::Solution(self.best.clone()));
        }
        let is_stuck = self.is_prover_full && self.is_sweep_dropped() && self.idle_slices >= FINDER_PATIENCE;
        is_stuck.then_some(Finding::GaveUp)
    }

    fn prove(&mut self, floor: &Floor) {
        let bytes = if self.is_sweep_dropped() { self.bytes } else { self.bytes / 2 };
        let progress = self.prover.advance(&self.stops, self.upper_bound(), bytes);
        self.is_prover_full = matches!(progress, Progress::OutOfMemory) && self.is_sweep_dropped();
        if let Progress::Shorter(order) = progress {
            self.offer(floor, &order);
        }
    }

    fn sweep(&mut self, floor: &Floor, player: Spot, dots: &[Spot]) {
        if matches!(self.sweeping, Sweeping::Unplanned) {
            self.sweeping =
                Sweep::new(floor, player, dots).map(Box::new).map_or(Sweeping::Dropped, Sweeping::Running);
        }
        let Sweeping::Running(sweep) = &mut self.sweeping else { return };
        let finding = sweep.advance(floor, self.bytes / 2);
        self.sweep_counts = sweep.counts();
        self.stored = self.stored.max(self.prover.stored() + sweep.stored());
        match finding {
            Some(Finding::Solution(moves)) => (self.best, self.sweeping) = (moves, Sweeping::Done),
            Some(_) => self.sweeping = Sweeping::Dropped,
            None => {}
        }
    }

    fn find(&mut self, floor: &Floor) {
        self.idle_slices = self.idle_slices.saturating_add(1);
        if let Some(order) = self.finder.advance(&self.stops) {
            self.offer(floor, &order);
        }
    }

    fn offer(&mut self, floor: &Floor, order: &[Stop]) {
        let moves = self.stops.walk(floor, order);
        if moves.len() < self.best.len() {
            self.best = moves;
            self.idle_slices = 0;
        }
    }

    fn running_sweep(&self) -> Option<&Sweep> {
        match &self.sweeping {
            Sweeping::Running(sweep) => Some(sweep),
            _ => None,
        }
    }

    fn is_sweep_dropped(&self) -> bool {
        matches!(self.sweeping, Sweeping::Dropped)
    }

    /// Whether the sweep gave the proof.
    pub fn is_swept(&self) -> bool {
        matches!(self.sweeping, Sweeping::Done)
    }

    pub fn best(&self) -> &[GameMove] {
        &self.best
    }

    fn upper_bound(&self) -> u32 {
        self.best.len() as u32
    }

    pub fn lower_bound(&self) -> u32 {
        if self.is_swept() { self.upper_bound() } else { self.prover.lower_bound(self.upper_bound()) }
    }

    /// The prover's subproblems and the sweep's frontiers.
    pub fn counts(&self) -> Counts {
        self.prover.counts() + self.sweep_counts
    }

    pub fn stored(&self) -> u64 {
        self.stored as u64
    }

    pub fn memory(&self) -> u64 {
        self.prover.memory() + self.running_sweep().map_or(0, Sweep::memory)
    }
}
