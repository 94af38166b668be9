//! Dynamic programming across the maze, which finds a shortest walk if the maze is narrow, however many dots it has.
//!
//! An edge joins two neighbouring spots. Count how often a walk takes each. The edges that it takes are connected,
//! they touch every dot, and every spot has an even number of them but for the start and the last dot. By Euler's
//! theorem, any counts like that are those of some walk. No count need be over 2, since taking 2 from it keeps all
//! of this true. So the fewest steps are the least sum of such counts.
//!
//! The sweep decides the counts an edge at a time. Two sets of decisions with the same [`Frontier`] can be completed
//! in the same ways, so only the one with fewer steps is kept.

mod frontier;
mod layer;
mod plan;
mod trail;

use crate::puzzle::{Floor, GameMove, Spot};
use crate::search::Counts;
use crate::solver::run::Finding;
use frontier::{Frontier, Role};
use layer::{Entry, Layer, Link};
use plan::{Edge, Plan};

/// Frontiers expanded in one slice.
const SLICE: usize = 4096;
/// A wider layer would take too long to be of use.
const MAX_LAYER: usize = 1 << 18;
/// How often an edge may be walked.
const TIMES: [u8; 3] = [0, 1, 2];

pub struct Sweep {
    start: Spot,
    /// By spot.
    roles: Vec<Role>,
    edges: Vec<Edge>,
    /// For each edge that is decided, the links of the layer after it.
    links: Vec<Vec<Link>>,
    link_count: usize,
    layer: Layer,
    /// How many of `layer`'s entries have their children in `next`.
    expanded: usize,
    next: Layer,
    counts: Counts,
}

impl Sweep {
    /// There is none if the floor is too wide. There must be a dot, and the player must be able to reach them all.
    pub fn new(floor: &Floor, start: Spot, dots: &[Spot]) -> Option<Self> {
        let edges = Plan::new(floor, start)?.edges;
        let mut roles = vec![Role::Empty; floor.area()];
        dots.iter().for_each(|&dot| roles[usize::from(dot)] = Role::Dot);
        roles[usize::from(start)] = Role::Start;
        let mut layer = Layer::default();
        layer.offer(Entry { frontier: Frontier::EMPTY, steps: 0, link: Link::new(0, 0) });
        Some(Self {
            start,
            roles,
            links: Vec::with_capacity(edges.len()),
            edges,
            link_count: 0,
            layer,
            expanded: 0,
            next: Layer::default(),
            counts: Counts::default(),
        })
    }

    pub fn counts(&self) -> Counts {
        self.counts
    }

    pub fn stored(&self) -> usize {
        self.link_count + self.next.entries().len()
    }

    pub fn memory(&self) -> u64 {
        let by_edge = self.edges.capacity() * (size_of::<Edge>() + size_of::<Vec<Link>>());
        let links = self.link_count * size_of::<Link>();
        (self.roles.len() + by_edge + links) as u64 + self.layer.memory() + self.next.memory()
    }

    /// Does a slice of work. It gives up sooner than grow past `bytes`.
    pub fn advance(&mut self, floor: &Floor, bytes: u64) -> Option<Finding<GameMove>> {
        for _ in 0..SLICE {
            let Some(&edge) = self.edges.get(self.links.len()) else {
                return Some(Finding::Solution(self.walk(floor)));
            };
            if self.expanded == 0 && !self.begin_layer(bytes) {
                return Some(Finding::GaveUp);
            }
            self.expand(edge);
            if self.expanded == self.layer.entries().len() {
                self.end_layer();
            }
        }
        None
    }

    /// Says whether there is room for the next layer and its links.
    fn begin_layer(&mut self, bytes: u64) -> bool {
        let most = TIMES.len() * self.layer.entries().len();
        let needed = Layer::memory_for(most) + (most * size_of::<Link>()) as u64;
        let has_room = self.layer.entries().len() <= MAX_LAYER && self.memory() + needed <= bytes;
        if has_room {
            self.next = Layer::with_capacity(most);
        }
        has_room
    }

    fn expand(&mut self, edge: Edge) {
        let parent = self.layer.entries()[self.expanded];
        for times in TIMES {
            let mut child = parent.frontier.walking(edge.map(|end| end.slot), times);
            for end in edge.iter().filter(|end| end.leaves) {
                child = child.and_then(|child| child.without(end.slot, self.roles[usize::from(end.spot)]));
            }
            if let Some(frontier) = child {
                let steps = parent.steps + u32::from(times);
                self.next.offer(Entry { frontier, steps, link: Link::new(self.expanded, times) });
                self.counts.generated += 1;
            }
        }
        self.expanded += 1;
        self.counts.taken += 1;
        self.counts.expanded += 1;
    }

    fn end_layer(&mut self) {
        self.layer = std::mem::take(&mut self.next);
        self.expanded = 0;
        self.links.push(self.layer.entries().iter().map(|entry| entry.link).collect());
        self.link_count += self.layer.entries().len();
    }

    /// Once every spot has left, one frontier remains, and its links lead back through a shortest walk's counts.
    /// That walk's last step eats a dot, or it would be shorter without it.
    fn walk(&self, floor: &Floor) -> Vec<GameMove> {
        let mut taken = Vec::new();
        let mut index = 0;
        for ([from, to], links) in self.edges.iter().zip(&self.links).rev() {
            taken.extend(std::iter::repeat_n((from.spot, to.spot), links[index].times().into()));
            index = links[index].parent();
        }
        floor.moves_through(&trail::euler_trail(floor, self.start, &taken))
    }
}
