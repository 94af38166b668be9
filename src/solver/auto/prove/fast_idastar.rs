//! The search that `auto` tries first: IDA* with the matching bound, made fast. It moves pieces on one
//! board, cuts most children by a cheaper bound, tries independent moves in one order only, and skips
//! positions that it remembers having searched.

use super::move_pruning::Footprint;
use super::transpositions::Transpositions;
use crate::catalogue::{Algorithm, HeuristicName};
use crate::heuristic::QuickBound;
use crate::puzzle::{BoardMove, Cells, Classic, Label, OneBlank, Position};
use crate::search::{Counts, Problem, Space};
use crate::solver::run::{Finding, MethodName, Run, SLICE};

/// A move that is yet to be tried, after this many others.
#[derive(Clone, Copy)]
struct Untried {
    depth: u32,
    by: BoardMove,
    /// Lower is less promising, and is tried later.
    promise: i16,
}

pub struct FastIdaStar<Bound> {
    puzzle: Classic,
    matching: Bound,
    bound: u32,
    /// The lengths that a solution can have are this far apart.
    stride: u32,
    smallest_cut: Option<u32>,
    /// Where `path` leads.
    position: Position,
    path: Vec<Footprint>,
    /// The next one is last.
    untried: Vec<Untried>,
    /// Pruning needs moves tried in their own order, except with one blank, where no two are independent.
    is_free_to_reorder: bool,
    /// The goal cells of each label.
    homes: Vec<Cells>,
    searched: Transpositions,
    moves: Vec<BoardMove>,
    counts: Counts,
    longest_path: usize,
}

impl<Bound: QuickBound> FastIdaStar<Bound> {
    /// Nothing shorter than `lower_bound` is looked for. It must be a length that a solution could have.
    pub fn new(puzzle: &Classic, mut matching: Bound, lower_bound: u32, stride: u32) -> Self {
        let rules = puzzle.rules();
        let position = puzzle.start();
        let mut fast_idastar = Self {
            puzzle: puzzle.clone(),
            bound: matching.estimate(&position).max(lower_bound),
            stride,
            matching,
            smallest_cut: None,
            position,
            path: Vec::new(),
            untried: Vec::new(),
            is_free_to_reorder: OneBlank::of(puzzle).is_some(),
            homes: rules.labels().map(|label| rules.cells_of(&puzzle.goal(), label)).collect(),
            searched: Transpositions::new(puzzle.key(&position).len()),
            moves: Vec::new(),
            counts: Counts::default(),
            longest_path: 0,
        };
        fast_idastar.begin_pass();
        fast_idastar
    }

    fn begin_pass(&mut self) {
        self.back_up_to(0);
        self.searched.next_pass(self.counts.expanded);
        if !self.puzzle.is_goal(&self.position) {
            self.expand();
        }
    }

    #[inline]
    fn back_up_to(&mut self, depth: usize) {
        while self.path.len() > depth
            && let Some(last) = self.path.pop()
        {
            self.puzzle.rules().play(&mut self.position, last.by.reversed());
        }
    }

    /// Whether a child of the path's end is within the bound, given this estimate for it.
    #[inline]
    fn admits(&mut self, g: usize, h: u32) -> bool {
        let f = g as u32 + h;
        if f > self.bound {
            self.smallest_cut = Some(self.smallest_cut.map_or(f, |smallest| smallest.min(f)));
        }
        f <= self.bound
    }

    /// Lists the moves from the end of the path that may be within the bound.
    #[inline]
    fn expand(&mut self) {
        let depth = self.path.len();
        let first = self.untried.len();
        self.counts.expanded += 1;
        self.longest_path = self.longest_path.max(depth + 1);
        self.puzzle.moves(&self.position, &mut self.moves);
        while let Some(by) = self.moves.pop() {
            let rules = self.puzzle.rules();
            let label = rules.piece_to_move(&self.position, by);
            if Footprint::new(by, rules.way(label, by)).is_needless_after(&self.path) {
                continue;
            }
            self.counts.generated += 1;
            let least = self.matching.least_for_child(depth, label, by);
            if self.admits(depth + 1, least) {
                let promise = if self.is_free_to_reorder { self.promise(label, by, least) } else { 0 };
                let later = self.untried[first..].iter().take_while(|other| other.promise <= promise).count();
                self.untried.insert(first + later, Untried { depth: depth as u32, by, promise });
            }
        }
    }

    /// The last pass ends sooner if moves that lower the bound come first, and of those, moves home.
    #[inline]
    fn promise(&self, label: Label, by: BoardMove, bound_after: u32) -> i16 {
        let homes = self.homes[usize::from(label)];
        i16::from(homes.has(by.to)) - i16::from(homes.has(by.from)) - 4 * bound_after as i16
    }

    /// Makes a move, and returns whether that reached the goal.
    #[inline]
    fn try_move(&mut self, Untried { depth, by, .. }: Untried) -> bool {
        let depth = depth as usize;
        self.back_up_to(depth);
        let rules = self.puzzle.rules();
        let label = rules.play(&mut self.position, by);
        self.path.push(Footprint::new(by, rules.way(label, by)));
        let h = self.matching.estimate_child(depth, by, &self.position);
        if !self.admits(depth + 1, h) {
            return false;
        }
        if h > 0 && !self.searched.repeats(self.puzzle.key(&self.position), depth as u32 + 1) {
            self.expand();
        }
        h == 0
    }
}

impl<Bound: QuickBound> Run for FastIdaStar<Bound> {
    fn advance(&mut self) -> Option<Finding> {
        let pause_at = self.counts.generated + SLICE;
        let mut is_solved = self.puzzle.is_goal(&self.position);
        while !is_solved && self.counts.generated < pause_at {
            if let Some(untried) = self.untried.pop() {
                is_solved = self.try_move(untried);
                continue;
            }
            // With nothing cut the goal is out of reach, but only another search can count the positions.
            let Some(smallest_cut) = self.smallest_cut.take() else { return Some(Finding::GaveUp) };
            self.bound += (smallest_cut - self.bound).next_multiple_of(self.stride);
            self.begin_pass();
        }
        is_solved.then(|| Finding::Solution(self.path.iter().map(|made| made.by).collect()))
    }

    fn name(&self) -> MethodName {
        MethodName::informed(Algorithm::Idastar.name(), HeuristicName::Matching)
    }

    fn lower_bound(&self) -> u32 {
        self.bound
    }

    fn counts(&self) -> Counts {
        self.counts
    }

    fn stored(&self) -> u64 {
        self.longest_path as u64
    }

    fn memory(&self) -> u64 {
        self.searched.memory()
    }
}
