//! Breadth-first search in which each position of a layer carries its cheapest pairing, so that the
//! matching bound of a child is a repair away. The caller chooses which children make the next layer.

use crate::heuristic::{Assignments, Quad, RENEWAL};
use crate::puzzle::{Balanced, BoardMove, Label, Position};
use crate::search::{Fate, NodeId, NodeTable, Problem, ROOT, Space};

/// Positions to a page. A layer grows a page at a time, so it never pauses to copy itself.
const PAGE: usize = 256;

/// Nodes with consecutive numbers.
#[derive(Default)]
struct Layer {
    first: NodeId,
    bounds: Vec<u16>,
    pairings: Vec<Vec<Quad>>,
}

impl Layer {
    #[inline]
    fn pairing(&self, index: usize, width: usize) -> &[Quad] {
        &self.pairings[index / PAGE][index % PAGE * width..][..width]
    }

    #[inline]
    fn push(&mut self, bound: u32, pairing: &[Quad]) {
        let page = self.bounds.len() / PAGE;
        if page == self.pairings.len() {
            self.pairings.push(Vec::with_capacity(PAGE * pairing.len()));
        }
        self.pairings[page].extend_from_slice(pairing);
        self.bounds.push(bound as u16);
    }

    fn memory(&self, width: usize) -> u64 {
        (self.bounds.capacity() * size_of::<u16>() + self.pairings.len() * PAGE * width * size_of::<Quad>())
            as u64
    }
}

/// A position of the current layer.
pub struct Parent {
    pub index: usize,
    pub position: Position,
    bound: u32,
}

/// A move from a parent, whose pairing has been repaired for it. That lasts until the next is made.
pub struct Child {
    pub bound: u32,
    pub position: Position,
}

pub struct Layers {
    puzzle: Balanced,
    assignments: Assignments,
    visited: NodeTable,
    depth: u32,
    current: Layer,
    next: Layer,
    /// The pairing of the child made last.
    pairing: Vec<Quad>,
}

impl Layers {
    /// The first layer is the start alone.
    pub fn new(puzzle: &Balanced) -> Self {
        let mut assignments = Assignments::new(puzzle);
        let mut pairing = vec![Quad::default(); assignments.width()];
        let mut current = Layer::default();
        current.push(assignments.solve(puzzle.rules(), &puzzle.start(), &mut pairing), &pairing);
        let visited = NodeTable::with_root(puzzle.key(&puzzle.start()));
        let next = Layer { first: ROOT + 1, ..Layer::default() };
        Self { puzzle: puzzle.clone(), assignments, visited, depth: 0, current, next, pairing }
    }

    pub fn puzzle(&self) -> &Balanced {
        &self.puzzle
    }

    /// The moves from the start to the current layer.
    pub fn depth(&self) -> u32 {
        self.depth
    }

    /// The positions of the current layer.
    pub fn width(&self) -> usize {
        self.current.bounds.len()
    }

    /// The lowest bound among them.
    pub fn nearest(&self) -> Option<u32> {
        self.current.bounds.iter().min().map(|&bound| bound.into())
    }

    pub fn visited(&self) -> &NodeTable {
        &self.visited
    }

    #[inline]
    pub fn parent(&self, index: usize) -> Parent {
        let position = self.visited.state(self.puzzle.board(), self.current.first + index as NodeId);
        Parent { index, position, bound: self.current.bounds[index].into() }
    }

    /// At most the bound that [`Self::child`] would give, for a fraction of the work.
    #[inline]
    pub fn least_bound(&self, parent: &Parent, label: Label, by: BoardMove) -> u32 {
        let pairing = self.current.pairing(parent.index, self.pairing.len());
        parent.bound.saturating_add_signed(self.assignments.least_change(pairing, label, by))
    }

    #[inline]
    pub fn child(&mut self, parent: &Parent, by: BoardMove) -> Child {
        let rules = self.puzzle.rules();
        let mut position = parent.position;
        let label = rules.play(&mut position, by);
        let bound = if (self.depth as usize + 1).is_multiple_of(RENEWAL) {
            self.assignments.solve(rules, &position, &mut self.pairing)
        } else {
            let width = self.pairing.len();
            self.pairing.copy_from_slice(self.current.pairing(parent.index, width));
            parent.bound.wrapping_add_signed(self.assignments.repair(&mut self.pairing, label, by))
        };
        Child { bound, position }
    }

    /// Puts the child made last in the next layer, unless it has been visited.
    #[inline]
    pub fn add(&mut self, parent: &Parent, child: &Child) -> Option<NodeId> {
        let parent = self.current.first + parent.index as NodeId;
        let Fate::New(id) =
            self.visited.insert(self.puzzle.key(&child.position), parent, (self.depth + 1).into())
        else {
            return None;
        };
        self.next.push(child.bound, &self.pairing);
        Some(id)
    }

    pub fn finish_layer(&mut self) {
        let next = Layer { first: self.visited.count(), ..Layer::default() };
        self.current = std::mem::replace(&mut self.next, next);
        self.depth += 1;
    }

    pub fn path_to(&self, id: NodeId) -> Vec<BoardMove> {
        self.visited.path_to(self.puzzle.board(), id)
    }

    pub fn memory(&self) -> u64 {
        let width = self.pairing.len();
        self.visited.memory() + self.current.memory(width) + self.next.memory(width)
    }
}

/// Reverses a line of moves, so that it goes from where it ended back to where it began.
pub fn backwards(moves: &[BoardMove]) -> Vec<BoardMove> {
    moves.iter().rev().map(|by| by.reversed()).collect()
}
