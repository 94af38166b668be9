//! Breadth-first search on a symmetric board, in which a position and its mirror image are one node.
//! That halves the work on Klotski.

use crate::catalogue::Algorithm;
use crate::puzzle::{BoardMove, Position, Symmetric};
use crate::search::{Counts, NodeId, NodeTable, Problem, ROOT, Space};
use crate::solver::Method;
use crate::solver::auto::layers::backwards;
use crate::solver::run::{Finding, MethodName, Run, SLICE};

pub struct Folded {
    puzzle: Symmetric,
    /// In the order found, so those from `front` on are the queue.
    nodes: NodeTable,
    front: NodeId,
    moves: Vec<BoardMove>,
    counts: Counts,
}

/// The key of a position's node.
#[inline]
fn lesser<'a>(puzzle: &Symmetric, position: &'a Position, image: &'a Position) -> &'a [u64] {
    puzzle.key(position).min(puzzle.key(image))
}

impl Folded {
    pub fn new(puzzle: &Symmetric) -> Self {
        let nodes = NodeTable::with_root(lesser(puzzle, &puzzle.start(), &puzzle.image(&puzzle.start())));
        Self { puzzle: puzzle.clone(), nodes, front: ROOT, moves: Vec::new(), counts: Counts::default() }
    }

    /// Each move is made in place, and taken back, on the position and on its image.
    fn expand(&mut self, mut position: Position) {
        let Self { puzzle, nodes, front, moves, counts } = self;
        let rules = puzzle.rules();
        let further = nodes.depth(*front) + 1;
        let mut image = puzzle.image(&position);
        moves.clear();
        puzzle.moves(&position, moves);
        for &by in moves.iter() {
            let mirrored = puzzle.image_of_move(rules.play(&mut position, by), by);
            rules.play(&mut image, mirrored);
            nodes.insert(lesser(puzzle, &position, &image), *front, further.into());
            rules.play(&mut position, by.reversed());
            rules.play(&mut image, mirrored.reversed());
        }
        counts.expanded += 1;
        counts.generated += moves.len() as u64;
    }

    /// The way back from a goal, a layer at a time, ends at the start or at its image.
    fn solution(&self, mut position: Position) -> Vec<BoardMove> {
        let Self { puzzle, nodes, .. } = self;
        let depth_of = |position: Position| {
            nodes.find(lesser(puzzle, &position, &puzzle.image(&position))).map(|id| nodes.depth(id))
        };
        let mut way = Vec::new();
        let mut mirrored_way = Vec::new();
        let mut moves = Vec::new();
        for depth in (0..nodes.depth(self.front)).rev() {
            moves.clear();
            puzzle.moves(&position, &mut moves);
            let nearer = moves.iter().find(|&&by| depth_of(puzzle.apply(&position, by)) == Some(depth));
            let by = *nearer.expect("a node was reached from the layer before");
            way.push(by);
            mirrored_way.push(puzzle.image_of_move(puzzle.rules().play(&mut position, by), by));
        }
        backwards(if position == puzzle.start() { &way } else { &mirrored_way })
    }
}

impl Run for Folded {
    fn advance(&mut self) -> Option<Finding> {
        let pause_at = self.counts.generated + SLICE;
        while self.counts.generated < pause_at {
            let position = self.nodes.state(&*self.puzzle, self.front);
            if self.puzzle.is_goal(&position) {
                return Some(Finding::Solution(self.solution(position)));
            }
            self.expand(position);
            if self.front + 1 == self.nodes.count() {
                // There is no solution, but the answer says how many positions were tried, and these are pairs.
                return Some(Finding::GaveUp);
            }
            self.front += 1;
        }
        None
    }

    fn name(&self) -> MethodName {
        Method::plain(Algorithm::Bfs).into()
    }

    fn lower_bound(&self) -> u32 {
        self.nodes.depth(self.front)
    }

    fn counts(&self) -> Counts {
        self.counts
    }

    fn stored(&self) -> u64 {
        self.nodes.count().into()
    }

    fn memory(&self) -> u64 {
        self.nodes.memory()
    }
}
