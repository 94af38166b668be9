//! The least cost from each state to a goal: Dijkstra's algorithm, run backwards from the goals.
//!
//! Going backwards needs the moves that lead to a state. If moves can be taken back, those are the reverses of
//! its own. If not, the table first lists all that the start leads to, and keeps every move. A state from which
//! no goal can be reached is dead, and gets no cost.
//!
//! So a table cannot begin at the goal unless moves can be taken back:
//!
//! ```compile_fail,E0308
//! use fewest::search::{CostTable, Graph};
//!
//! let graph = Graph::one_way(&[('S', 'G', 1)]);
//! CostTable::from_goal(graph.clone(), &graph);
//! ```

use super::open_list::{OpenList, Priority};
use super::reversible::Reverse;
use super::{Cost, Fate, NodeId, NodeTable, OneGoal, Problem, ROOT, Reversible};

/// How the moves that lead to a state are found.
enum WayBack<P: Problem> {
    Reversed(Reverse<P>),
    /// For each state of the component: the states that have a move to it, and what that costs.
    Listed(Vec<Vec<(NodeId, Cost)>>),
}

/// The states that the start leads to.
struct Component {
    states: NodeTable,
    /// How many of them have been expanded, and how many moves those have.
    expanded: NodeId,
    moves: usize,
}

impl Component {
    fn is_listed(&self) -> bool {
        self.expanded == self.states.count()
    }
}

pub struct CostTable<P: Problem> {
    problem: P,
    way_back: WayBack<P>,
    /// The states that the start leads to. They are dropped once the table has no more use for them.
    component: Option<Component>,
    open: OpenList,
    nodes: NodeTable,
    /// The nodes whose cost is final, cheapest first.
    settled: Vec<NodeId>,
    moves: Vec<P::Move>,
}

impl<P: Problem> CostTable<P> {
    /// Begins a table of every state that can reach the goal.
    pub fn from_goal(problem: Reversible<P>, end: &impl OneGoal<P>) -> Self {
        let mut table = Self { component: None, ..Self::from_start(problem) };
        table.reach(&end.goal(), 0);
        table
    }

    /// Begins a table of the states that the start leads to. It has to see them all to know which are goals.
    pub fn from_start(problem: Reversible<P>) -> Self {
        let (problem, reverse) = problem.into_parts();
        Self { way_back: WayBack::Reversed(reverse), ..Self::forwards(problem) }
    }

    /// Builds the table for any problem, even one with one-way moves, at the price of keeping every move.
    pub fn forwards(problem: P) -> Self {
        let start = problem.start();
        let states = NodeTable::rooted_at(&problem, &start);
        Self {
            way_back: WayBack::Listed(Vec::new()),
            component: Some(Component { states, expanded: 0, moves: 0 }),
            open: OpenList::default(),
            nodes: NodeTable::for_space(&problem, &start),
            settled: Vec::new(),
            moves: Vec::new(),
            problem,
        }
    }

    /// Expands one state, or returns false if the table is whole.
    pub fn advance(&mut self) -> bool {
        if self.is_listing() {
            self.look_for_goals();
            return true;
        }
        let Some((_, id)) = self.open.pop() else { return false };
        if !self.nodes.is_closed(id) {
            self.settle(id);
        }
        true
    }

    fn is_listing(&self) -> bool {
        self.component.as_ref().is_some_and(|component| !component.is_listed())
    }

    /// Expands the next state that the start leads to, and gives it a cost of 0 if it is a goal.
    fn look_for_goals(&mut self) {
        let Self { problem, component: Some(component), way_back, moves, .. } = self else { return };
        let from = component.expanded;
        let state = component.states.state(problem, from);
        match way_back {
            WayBack::Reversed(_) => component.states.list_moves(problem, &state, 0, moves, &mut ()),
            WayBack::Listed(_) => problem.moves(&state, moves),
        }
        for by in moves.drain(..) {
            let fate = component.states.insert(problem.key(&problem.apply(&state, by)), ROOT, 0);
            if let (WayBack::Listed(arrivals), Fate::New(to) | Fate::Seen(to)) = (&mut *way_back, fate) {
                arrivals.resize_with(component.states.count() as usize, Vec::new);
                arrivals[to as usize].push((from, problem.cost(&state, by)));
                component.moves += 1;
            }
        }
        component.expanded += 1;
        if component.is_listed() && matches!(way_back, WayBack::Reversed(_)) {
            self.component = None;
        }
        if self.problem.is_goal(&state) {
            self.reach(&state, 0);
        }
    }

    /// Makes a node's cost final, and offers a cost to each state that has a move to it.
    fn settle(&mut self, id: NodeId) {
        self.settled.push(id);
        let (state, cost) = (self.nodes.state(&self.problem, id), self.nodes.g(id));
        match self.way_back {
            WayBack::Reversed(reverse) => self.reach_by_reverses(&state, cost, reverse),
            WayBack::Listed(_) => {
                for (earlier, price) in self.listed_arrivals(&state) {
                    self.reach(&earlier, cost + price);
                }
            }
        }
    }

    /// A neighbour comes here by the reverse of the move that leads to it, which has a cost of its own.
    fn reach_by_reverses(&mut self, state: &P::State, cost: Cost, reverse: Reverse<P>) {
        // In a clique, coming here costs every neighbour the same.
        let cost_of_entering = self.problem.cliques(state).map_or(0, |cliques| cliques.cost_of_entering);
        let mut moves = std::mem::take(&mut self.moves);
        self.nodes.list_moves(&self.problem, state, cost + cost_of_entering, &mut moves, &mut ());
        for by in moves.drain(..) {
            let neighbour = self.problem.apply(state, by);
            self.reach(&neighbour, cost + self.problem.cost(&neighbour, reverse(by)));
        }
        self.moves = moves;
    }

    fn listed_arrivals(&self, state: &P::State) -> Vec<(P::State, Cost)> {
        let (WayBack::Listed(arrivals), Some(Component { states, .. })) = (&self.way_back, &self.component)
        else {
            return Vec::new();
        };
        let here = states.find(self.problem.key(state)).and_then(|id| arrivals.get(id as usize));
        here.into_iter().flatten().map(|&(from, cost)| (states.state(&self.problem, from), cost)).collect()
    }

    /// Gives a state this cost, unless it already has one that is no higher.
    fn reach(&mut self, state: &P::State, cost: Cost) {
        let key = self.problem.key(state);
        match self.nodes.find(key) {
            Some(older) if self.nodes.g(older) <= cost => return,
            Some(older) => self.nodes.close(older),
            None => {}
        }
        self.open.push(Priority { f: cost, tie: 0 }, self.nodes.replace(key, ROOT, cost));
    }

    pub fn is_whole(&self) -> bool {
        !self.is_listing() && self.open.is_empty()
    }

    /// How many states have their final cost.
    pub fn count(&self) -> usize {
        self.settled.len()
    }

    /// One of the states whose cost is final, with that cost. They are numbered in order of cost.
    pub fn get(&self, index: usize) -> (P::State, Cost) {
        let id = self.settled[index];
        (self.nodes.state(&self.problem, id), self.nodes.g(id))
    }

    /// A state's cost, if that is final. In a whole table, one that has none is dead.
    pub fn cost_of(&self, state: &P::State) -> Option<Cost> {
        let cost = self.nodes.g(self.nodes.find(self.problem.key(state))?);
        (cost <= self.farthest()).then_some(cost)
    }

    /// How many states have a final cost that is less than this.
    pub fn count_below(&self, cost: Cost) -> usize {
        self.settled.partition_point(|&id| self.nodes.g(id) < cost)
    }

    /// The highest cost that is final. Unless the table is whole, more states may cost as much.
    pub fn farthest(&self) -> Cost {
        self.settled.last().map_or(0, |&id| self.nodes.g(id))
    }

    /// How many states have each final cost, from 0 up.
    pub fn layers(&self) -> Vec<u64> {
        let count = |cost| (self.count_below(cost + 1) - self.count_below(cost)) as u64;
        if self.settled.is_empty() { Vec::new() } else { (0..self.farthest() + 1).map(count).collect() }
    }

    /// The nodes that it holds, final or not.
    pub fn stored(&self) -> u64 {
        u64::from(self.nodes.count()) + self.component.as_ref().map_or(0, |all| all.states.count().into())
    }

    pub fn memory(&self) -> u64 {
        let component = self.component.as_ref().map_or(0, |all| all.states.memory());
        let arrivals = match (&self.way_back, &self.component) {
            (WayBack::Listed(lists), Some(all)) => {
                size_of_val(lists.as_slice()) + all.moves * size_of::<(NodeId, Cost)>()
            }
            _ => 0,
        };
        component
            + arrivals as u64
            + self.nodes.memory()
            + self.open.memory()
            + size_of_val(self.settled.as_slice()) as u64
    }
}
