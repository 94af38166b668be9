//! A small graph with a letter for each vertex, on which the searches show their examples.

use super::{
    Action, Cost, Heuristic, Node, Observer, OneGoal, Problem, Reversible, Search, SearchResult, Space,
};

/// The problem of getting from `S` to `G`. Moves come in alphabetical order.
#[derive(Clone)]
pub struct Graph {
    edges: Vec<(char, char, Cost)>,
}

/// What a search did on a [`Graph`].
#[derive(Default)]
pub struct Report {
    /// The vertices in the order taken.
    pub taken: String,
    /// The vertices of the solution, or nothing if there is none.
    pub path: String,
    pub cost: Cost,
}

impl Graph {
    /// Every edge goes both ways.
    pub fn new(edges: &[(char, char, Cost)]) -> Self {
        let both: Vec<_> = edges.iter().flat_map(|&(a, b, cost)| [(a, b, cost), (b, a, cost)]).collect();
        Self::one_way(&both)
    }

    /// Every edge goes from its first vertex to its second.
    pub fn one_way(edges: &[(char, char, Cost)]) -> Self {
        let mut edges = edges.to_vec();
        edges.sort_unstable();
        Self { edges }
    }

    /// The graph as a reversible one, if every edge has another that goes back.
    pub fn reversible(&self) -> Option<Reversible<Self>> {
        let has_edge = |ends| self.edges.iter().any(|&(from, to, _)| (from, to) == ends);
        let is_reversible = self.edges.iter().all(|&(from, to, _)| has_edge((to, from)));
        is_reversible.then(|| Reversible::new(self.clone(), |(from, to)| (to, from)))
    }

    /// A heuristic from a table. It is 0 for a vertex that the table leaves out.
    pub fn heuristic(table: &[(char, Cost)]) -> Box<dyn Heuristic<Self>> {
        let table = table.to_vec();
        Box::new(move |state: &u64| {
            table.iter().find(|(vertex, _)| *vertex == letter(*state)).map_or(0, |&(_, h)| h)
        })
    }

    /// Runs a search of this graph to its end.
    pub fn watch(&self, mut search: impl Search<Self, Report>) -> Report {
        let mut report = Report::default();
        if let Some(SearchResult::Found(moves)) = search.run(&mut report) {
            report.path.push('S');
            for (from, to) in moves {
                report.path.push(to);
                report.cost += self.cost(&from.into(), (from, to));
            }
        }
        report
    }
}

fn letter(state: u64) -> char {
    char::from_u32(state as u32).unwrap_or_default()
}

impl Space for Graph {
    /// A letter's code.
    type State = u64;
    type Move = (char, char);

    fn moves(&self, state: &u64, moves: &mut Vec<(char, char)>) {
        let leaving = self.edges.iter().filter(|(from, ..)| *from == letter(*state));
        moves.extend(leaving.map(|&(from, to, _)| (from, to)));
    }

    fn apply(&self, _: &u64, (_, to): (char, char)) -> u64 {
        to.into()
    }

    fn key<'a>(&self, state: &'a u64) -> &'a [u64] {
        std::slice::from_ref(state)
    }

    fn unpack(&self, key: &[u64]) -> u64 {
        key[0]
    }
}

impl Problem for Graph {
    fn start(&self) -> u64 {
        'S'.into()
    }

    fn is_goal(&self, state: &u64) -> bool {
        *state == self.goal()
    }

    fn cost(&self, _: &u64, by: (char, char)) -> Cost {
        let edge = self.edges.iter().find(|&&(from, to, _)| (from, to) == by);
        let &(_, _, cost) = edge.expect("a move is an edge");
        cost
    }
}

impl OneGoal<Self> for Graph {
    fn goal(&self) -> u64 {
        'G'.into()
    }
}

impl Observer<Graph> for Report {
    fn taken(&mut self, _: Action, node: impl FnOnce() -> Node<Graph>) {
        self.taken.push(letter(node().state));
    }
}
