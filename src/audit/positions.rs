//! Positions whose true distance is known: whole layers round the goal, then samples of the rest.

use crate::atlas::CompleteAtlas;
use crate::puzzle::{Board, BoardMove, Position};
use crate::search::{Fate, NodeId, NodeTable, ROOT, Space};
use fastrand::Rng;

/// The breadth-first search holds this many, which is the largest space that is covered whole.
const MOST_POSITIONS: u32 = 1_200_000;
/// Of a larger space, the layers that fit in this many are given whole.
const NEAR_POSITIONS: u32 = 100_000;
const DRAWS_A_LAYER: u32 = 2000;

/// Gives no position twice.
pub struct Positions {
    /// The positions of the search, and later those of the sample.
    nodes: NodeTable,
    expanded: NodeId,
    taken: NodeId,
    draws: u32,
    /// The last layer that is given whole, once it is known that the search can't hold them all.
    pub radius: Option<u32>,
    rng: Rng,
    moves: Vec<BoardMove>,
}

impl Positions {
    pub fn new(puzzle: &Board, seed: u32) -> Self {
        let nodes = NodeTable::new(puzzle.key(&puzzle.shown()).len());
        let rng = Rng::with_seed(seed.into());
        Self { nodes, expanded: 0, taken: 0, draws: 0, radius: None, rng, moves: Vec::new() }
    }

    /// Searches a little further from the goal, or returns false once `next` may be called.
    /// The atlas is the same in every call. An open goal needs one, for its positions.
    pub fn explore(&mut self, puzzle: &Board, atlas: Option<CompleteAtlas>) -> bool {
        let Self { nodes, expanded, moves, .. } = self;
        if u64::from(nodes.count()) < atlas.map_or(1, |atlas| atlas.layers()[0]) {
            let goal = atlas.map_or(puzzle.shown(), |atlas| atlas.goal(nodes.count()));
            nodes.insert(puzzle.key(&goal), ROOT, 0);
            return true;
        }
        if self.radius.is_some() || *expanded == nodes.count() {
            return false;
        }
        let position = nodes.state(puzzle, *expanded);
        let further = nodes.depth(*expanded) + 1;
        puzzle.moves(&position, moves);
        for by in moves.drain(..) {
            nodes.insert(puzzle.key(&puzzle.apply(&position, by)), *expanded, further.into());
        }
        *expanded += 1;
        let is_large = atlas.is_some_and(|atlas| atlas.positions() > MOST_POSITIONS.into());
        if nodes.count() > if is_large { NEAR_POSITIONS } else { MOST_POSITIONS } {
            self.radius = Some(nodes.depth(NEAR_POSITIONS) - 1);
        }
        true
    }

    /// How many positions the search from the goal has expanded.
    pub fn explored(&self) -> u32 {
        self.expanded
    }

    /// The next position and its distance.
    pub fn next(&mut self, puzzle: &Board, atlas: Option<CompleteAtlas>) -> Option<(Position, u32)> {
        if self.draws == 0 {
            let node = self.taken;
            if node < self.nodes.count() && self.radius.is_none_or(|radius| self.nodes.depth(node) <= radius)
            {
                self.taken += 1;
                return Some((self.nodes.state(puzzle, node), self.nodes.depth(node)));
            }
            // The search holds later layers, which the sample must be free to draw.
            self.nodes = NodeTable::with_root(puzzle.key(&puzzle.shown()));
        }
        loop {
            let distance = self.radius? + 1 + self.draws / DRAWS_A_LAYER;
            self.draws += 1;
            let position = atlas?.sample(distance, &mut self.rng)?;
            if let Fate::New(_) = self.nodes.insert(puzzle.key(&position), ROOT, distance.into()) {
                return Some((position, distance));
            }
        }
    }

    /// The distance of a neighbour of the position given last, which was at `distance`.
    pub fn beside(
        &self,
        puzzle: &Board,
        atlas: Option<CompleteAtlas>,
        neighbour: &Position,
        distance: u32,
    ) -> u32 {
        match atlas.and_then(|atlas| atlas.path(neighbour)) {
            Some(path) => path.len() as u32,
            // The search holds every layer up to `distance`, so a stranger is in the next.
            None => {
                self.nodes.find(puzzle.key(neighbour)).map_or(distance + 1, |node| self.nodes.depth(node))
            }
        }
    }
}
