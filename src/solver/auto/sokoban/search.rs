//! Best-first search over pushes, a slice at a time, for solutions that are shorter than the best so far.

use super::order::{Child, Order};
use super::pushes::{Push, Pushes};
use crate::puzzle::{Game, Position};
use crate::search::{Counts, Fate, NodeId, NodeTable, OpenList, Priority, Problem, ROOT, Space};

/// A slice's work, in units of one spot flooded. It takes about a millisecond, on a small level or a large one.
const WORK_A_SLICE: usize = 120_000;
/// Taking a node is this much work, and one more for each entry of the pattern table that is read.
const WORK_A_NODE: usize = 32;
/// A successor's work is this much, and more for each box.
const WORK_A_PUSH: usize = 16;
const WORK_A_BOX: usize = 3;

/// What a slice ends with.
pub enum Progress {
    Unfinished,
    /// The start, and the position after each push of a solution that is shorter than the best so far.
    Found(Vec<Position>),
    /// No position is waiting.
    Exhausted,
}

pub struct Search {
    game: Game,
    order: Order,
    /// A node is closed here when a shorter way to its position takes its place.
    nodes: NodeTable,
    open: OpenList,
    /// The highest f that it has taken.
    highest_f: u64,
    listed: Vec<Push>,
}

impl Search {
    pub fn new(game: &Game, order: Order) -> Self {
        let nodes = NodeTable::with_root(game.key(&game.start()));
        let mut open = OpenList::default();
        open.push(Priority { f: 0, tie: 0 }, ROOT);
        Self { game: game.clone(), order, nodes, open, highest_f: 0, listed: Vec::new() }
    }

    /// Does a slice of the search for a solution of fewer than `limit` steps.
    pub fn advance(&mut self, pushes: &mut Pushes, limit: u32, counts: &mut Counts) -> Progress {
        let work_a_push = WORK_A_PUSH + WORK_A_BOX * pushes.level().targets().len();
        let work_a_node = WORK_A_NODE + pushes.lookups();
        let mut work = 0;
        while work < WORK_A_SLICE {
            let Some((priority, id)) = self.open.pop() else { return Progress::Exhausted };
            work += work_a_node;
            if self.nodes.is_closed(id) {
                continue;
            }
            self.highest_f = self.highest_f.max(priority.f);
            let position = self.nodes.state(&self.game, id);
            counts.taken += 1;
            // The table is read only now. Many nodes are never taken, and a better table may have come meanwhile.
            let g = self.nodes.depth(id);
            let Some(h) = pushes.pattern_bound(&position).filter(|h| g + h < limit) else { continue };
            if let Some(later) = self.order.postponed(priority, g, h) {
                self.open.push(later, id);
                continue;
            }
            work += pushes.list(&position, &mut self.listed) + self.listed.len() * work_a_push;
            counts.expanded += 1;
            counts.generated += self.listed.len() as u64;
            if let Some(goal) = self.add_children(pushes, id, &position, priority, limit) {
                return Progress::Found(self.line_to(goal));
            }
        }
        Progress::Unfinished
    }

    /// Makes nodes for the pushes that have been listed, and gives the best of them that is a goal.
    fn add_children(
        &mut self,
        pushes: &mut Pushes,
        id: NodeId,
        position: &Position,
        parent: Priority,
        mut limit: u32,
    ) -> Option<NodeId> {
        let mut goal = None;
        for &by in &self.listed {
            let position = &pushes.level().after_push(position, by.from, by.to);
            let g = self.nodes.depth(id) + by.steps;
            let key = self.game.key(position);
            let child = match self.nodes.insert(key, id, g.into()) {
                Fate::New(child) => child,
                Fate::Seen(old) if g < self.nodes.depth(old) && self.order.reopens() => {
                    self.nodes.close(old);
                    self.nodes.replace(key, id, g.into())
                }
                _ => continue,
            };
            // The bound is never too high, so no solution that goes this way is under the limit.
            let Some(bound) = pushes.bound_after(by).filter(|bound| g + bound.steps() < limit) else {
                continue;
            };
            if bound.is_goal() {
                (goal, limit) = (Some(child), g);
            } else {
                let reached = Child { position, by, g, bound, parent };
                self.open.push(self.order.priority(&self.game, pushes.level(), &reached), child);
            }
        }
        goal
    }

    fn line_to(&self, end: NodeId) -> Vec<Position> {
        let ids = std::iter::successors(Some(end), |&id| self.nodes.parent_id(id));
        let mut line: Vec<Position> = ids.map(|id| self.nodes.state(&self.game, id)).collect();
        line.reverse();
        line
    }

    /// Under [`Order::Shortest`], any solution with fewer steps than this has been found, unless a limit ruled it out.
    /// Otherwise a node on its way would be waiting with a lower f.
    pub fn highest_f(&self) -> u32 {
        self.highest_f as u32
    }

    /// How many different positions it has reached.
    pub fn positions(&self) -> u64 {
        self.nodes.count_states()
    }

    pub fn stored(&self) -> u64 {
        self.nodes.count().into()
    }

    pub fn memory(&self) -> u64 {
        self.nodes.memory() + self.open.memory() + self.order.memory()
    }
}
