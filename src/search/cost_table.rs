//! The least cost from each state to a goal: Dijkstra's algorithm, run backwards from the goals.

use super::open_list::{OpenList, Priority};
use super::{Cost, NodeId, NodeTable, OneGoal, Problem, ROOT};

pub struct CostTable<P: Problem> {
    problem: P,
    /// While the goals are being looked for: the states that the start leads to, and the next to expand.
    component: Option<(NodeTable, NodeId)>,
    open: OpenList,
    nodes: NodeTable,
    /// The nodes whose cost is final, cheapest first.
    settled: Vec<NodeId>,
    moves: Vec<P::Move>,
}

impl<P: Problem> CostTable<P> {
    /// Of every state that can reach the goal.
    pub fn from_goal(ends: &impl OneGoal<P>) -> Self {
        let mut table = Self { component: None, ..Self::from_start(ends.problem()) };
        table.reach(&ends.goal(), 0);
        table
    }

    /// Of the states that the start leads to. It has to see them all before it knows which are goals.
    pub fn from_start(problem: P) -> Self {
        let start = problem.start();
        let component = Some((NodeTable::with_root(problem.key(&start)), ROOT));
        let nodes = NodeTable::new(problem.key(&start).len());
        Self { problem, component, open: OpenList::default(), nodes, settled: Vec::new(), moves: Vec::new() }
    }

    /// Expands one state, or returns false if the table is whole.
    pub fn advance(&mut self) -> bool {
        if self.component.is_some() {
            self.look_for_goals();
            return true;
        }
        let Some((_, id)) = self.open.pop() else { return false };
        if !self.nodes.is_closed(id) {
            self.settle(id);
        }
        true
    }

    fn look_for_goals(&mut self) {
        let Self { problem, component: Some((seen, next)), moves, .. } = self else { return };
        let state = seen.state(problem, *next);
        seen.list_moves(problem, &state, 0, moves, &mut ());
        for by in moves.drain(..) {
            seen.insert(problem.key(&problem.apply(&state, by)), ROOT, 0);
        }
        *next += 1;
        if *next == seen.count() {
            self.component = None;
        }
        if self.problem.is_goal(&state) {
            self.reach(&state, 0);
        }
    }

    /// A neighbour comes here by the reverse of the move that leads to it, which has a cost of its own.
    fn settle(&mut self, id: NodeId) {
        self.settled.push(id);
        let state = self.nodes.state(&self.problem, id);
        self.moves.clear();
        // In a clique, coming here costs every neighbour the same.
        let cost_of_entering = self.problem.cliques(&state).map_or(0, |cliques| cliques.cost_of_entering);
        let offered = self.nodes.g(id) + cost_of_entering;
        self.nodes.list_moves(&self.problem, &state, offered, &mut self.moves, &mut ());
        for index in 0..self.moves.len() {
            let by = self.moves[index];
            let neighbour = self.problem.apply(&state, by);
            self.reach(
                &neighbour,
                self.nodes.g(id) + self.problem.cost(&neighbour, self.problem.reverse(by)),
            );
        }
    }

    fn reach(&mut self, state: &P::State, cost: Cost) {
        let key = self.problem.key(state);
        match self.nodes.find(key) {
            Some(older) if self.nodes.g(older) <= cost => return,
            Some(older) => self.nodes.close(older),
            None => {}
        }
        self.open.push(Priority { f: cost.into(), h: 0 }, self.nodes.replace(key, ROOT, cost));
    }

    pub fn is_whole(&self) -> bool {
        self.component.is_none() && self.open.is_empty()
    }

    /// How many states have their final cost.
    pub fn count(&self) -> usize {
        self.settled.len()
    }

    /// One of those, with its cost. They are in order of cost.
    pub fn get(&self, index: usize) -> (P::State, Cost) {
        let id = self.settled[index];
        (self.nodes.state(&self.problem, id), self.nodes.g(id))
    }

    /// A state's cost, if that is final.
    pub fn cost_of(&self, state: &P::State) -> Option<Cost> {
        let cost = self.nodes.g(self.nodes.find(self.problem.key(state))?);
        (cost <= self.farthest()).then_some(cost)
    }

    /// How many of the final ones cost less than this.
    pub fn count_below(&self, cost: Cost) -> usize {
        self.settled.partition_point(|&id| self.nodes.g(id) < cost)
    }

    /// The highest of their costs. Unless the table is whole, more states may cost as much.
    pub fn farthest(&self) -> Cost {
        self.settled.last().map_or(0, |&id| self.nodes.g(id))
    }

    /// How many of them there are at each cost, from 0.
    pub fn layers(&self) -> Vec<u64> {
        let count = |cost| (self.count_below(cost + 1) - self.count_below(cost)) as u64;
        if self.settled.is_empty() { Vec::new() } else { (0..self.farthest() + 1).map(count).collect() }
    }

    /// The nodes that it holds, final or not.
    pub fn stored(&self) -> u64 {
        u64::from(self.nodes.count()) + self.component.as_ref().map_or(0, |(seen, _)| seen.count().into())
    }

    pub fn memory(&self) -> u64 {
        let component = self.component.as_ref().map_or(0, |(seen, _)| seen.memory());
        component + self.nodes.memory() + self.open.memory() + size_of_val(self.settled.as_slice()) as u64
    }
}
