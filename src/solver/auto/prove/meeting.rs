//! Breadth-first search from both ends that drops a position when its depth and its matching bound
//! add up to more than a limit. No solution within the limit passes through such a position, so the
//! first meeting is still a shortest solution. If there is none, the limit rises and it starts again.

use crate::catalogue::{Algorithm, HeuristicName};
use crate::puzzle::{Balanced, BoardMove};
use crate::search::{Counts, NodeId, Problem, Side, Space};
use crate::solver::Obstacle;
use crate::solver::auto::layers::{Layers, backwards};
use crate::solver::run::{Finding, MethodName, Run, SLICE};

/// If a pass is not this many times the size of the last, the limit is rising too slowly.
const WANTED_GROWTH: u64 = 3;

pub struct Meeting {
    puzzle: Balanced,
    reversed: Balanced,
    /// The lengths that a solution can have are this far apart.
    stride: u32,
    lower_bound: u32,
    upper_bound: Option<u32>,
    pass: Pass,
    /// How far the limit rose last, and the size of the pass before this one.
    rise: u32,
    last_size: u64,
    counts: Counts,
    stored: u64,
}

impl Meeting {
    /// `None` if the goal is open.
    pub fn new(puzzle: &Balanced, lower_bound: u32, stride: u32) -> Option<Self> {
        let reversed = puzzle.reversed()?;
        Some(Self {
            pass: Pass::new(puzzle, &reversed, lower_bound),
            puzzle: puzzle.clone(),
            reversed,
            stride,
            lower_bound,
            upper_bound: None,
            rise: stride,
            last_size: 0,
            counts: Counts::default(),
            stored: 0,
        })
    }

    fn next_pass(&mut self) {
        let size = self.pass.size();
        self.stored = self.stored.max(size);
        self.rise = if size < WANTED_GROWTH * self.last_size { self.rise + self.stride } else { self.stride };
        self.last_size = size;
        self.lower_bound = self.pass.limit + self.stride;
        self.pass = Pass::new(&self.puzzle, &self.reversed, self.pass.limit + self.rise);
    }
}

impl Run for Meeting {
    fn advance(&mut self) -> Option<Finding> {
        if self.puzzle.is_goal(&self.puzzle.start()) {
            return Some(Finding::Solution(Vec::new()));
        }
        // Only a solution shorter than the best is of any use. Lowering the limit loses none of those.
        if let Some(upper_bound) = self.upper_bound {
            self.pass.limit = self.pass.limit.min(upper_bound.saturating_sub(self.stride));
        }
        let pause_at = self.counts.generated + SLICE;
        while self.counts.generated < pause_at {
            match self.pass.step(&mut self.counts) {
                None => {}
                Some(Ending::Found(finding)) => return Some(finding),
                Some(Ending::NoneWithinLimit) => {
                    self.next_pass();
                    break;
                }
            }
        }
        None
    }

    fn set_upper_bound(&mut self, moves: u32) {
        self.upper_bound = Some(moves);
    }

    fn name(&self) -> MethodName {
        MethodName::informed(Algorithm::Bidirectional.name(), HeuristicName::Matching)
    }

    fn lower_bound(&self) -> u32 {
        self.lower_bound
    }

    fn counts(&self) -> Counts {
        self.counts
    }

    fn stored(&self) -> u64 {
        self.stored.max(self.pass.size())
    }

    fn memory(&self) -> u64 {
        self.pass.near.layers.memory() + self.pass.far.layers.memory()
    }
}

enum Ending {
    Found(Finding),
    NoneWithinLimit,
}

struct Half {
    side: Side,
    layers: Layers,
    has_dropped: bool,
}

struct Pass {
    limit: u32,
    /// The half whose layer is being expanded, and how much of that is done.
    near: Half,
    expanded: usize,
    far: Half,
    moves: Vec<BoardMove>,
}

impl Pass {
    fn new(puzzle: &Balanced, reversed: &Balanced, limit: u32) -> Self {
        let half = |side, puzzle: &Balanced| Half { side, layers: Layers::new(puzzle), has_dropped: false };
        let near = half(Side::Start, puzzle);
        let far = half(Side::Goal, reversed);
        Self { limit, near, expanded: 0, far, moves: Vec::new() }
    }

    fn size(&self) -> u64 {
        u64::from(self.near.layers.visited().count()) + u64::from(self.far.layers.visited().count())
    }

    /// Expands one position.
    fn step(&mut self, counts: &mut Counts) -> Option<Ending> {
        let Half { layers, has_dropped, .. } = &mut self.near;
        let Some(allowed) = self.limit.checked_sub(layers.depth() + 1) else {
            return Some(Ending::NoneWithinLimit);
        };
        let parent = layers.parent(self.expanded);
        self.expanded += 1;
        counts.expanded += 1;
        layers.puzzle().moves(&parent.position, &mut self.moves);
        counts.generated += self.moves.len() as u64;
        while let Some(by) = self.moves.pop() {
            let label = layers.puzzle().rules().piece_to_move(&parent.position, by);
            let is_hopeful = layers.least_bound(&parent, label, by) <= allowed;
            let Some(child) =
                is_hopeful.then(|| layers.child(&parent, by)).filter(|child| child.bound <= allowed)
            else {
                *has_dropped = true;
                continue;
            };
            // The other side holds only positions that it reached in as many moves as its depth.
            if let Some(near_id) = layers.add(&parent, &child)
                && child.bound <= self.far.layers.depth()
                && let Some(far_id) = self.far.layers.visited().find(layers.puzzle().key(&child.position))
            {
                return Some(Ending::Found(Finding::Solution(self.join(near_id, far_id))));
            }
        }
        if self.expanded == layers.width() { self.finish_layer() } else { None }
    }

    fn finish_layer(&mut self) -> Option<Ending> {
        let Half { side, layers, has_dropped } = &mut self.near;
        layers.finish_layer();
        self.expanded = 0;
        if layers.width() == 0 && !*has_dropped {
            let positions = layers.visited().count().into();
            return Some(Ending::Found(Finding::Impossible(Obstacle::Exhausted { positions, from: *side })));
        }
        if layers.width() == 0 || layers.depth() + self.far.layers.depth() >= self.limit {
            return Some(Ending::NoneWithinLimit);
        }
        if self.far.layers.width() < layers.width() {
            std::mem::swap(&mut self.near, &mut self.far);
        }
        None
    }

    fn join(&self, near_id: NodeId, far_id: NodeId) -> Vec<BoardMove> {
        let moves = [self.near.layers.path_to(near_id), backwards(&self.far.layers.path_to(far_id))].concat();
        if self.near.side == Side::Start { moves } else { backwards(&moves) }
    }
}
