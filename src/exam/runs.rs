//! What the searches do on a graph, under the rule for ties that graphs have.

use crate::catalogue::{Algorithm, HeuristicName, Ties};
use crate::puzzle::{Decimal, Game, Graph, Place};
use crate::search::{Action, Node, Observer, SearchResult};
use crate::solver::{Method, Prepared, Repeats, SearchBuilder, Settings, TableCache};

const BY_PRIORITY: [Algorithm; 3] = [Algorithm::Ucs, Algorithm::BestFirst, Algorithm::Astar];

#[derive(Default)]
struct Run {
    taken: Vec<Node<Game>>,
    cost: Option<Decimal>,
    has_tie: bool,
}

impl Observer<Game> for Run {
    fn taken(&mut self, _: Action, node: impl FnOnce() -> Node<Game>) {
        self.taken.push(node());
    }
}

pub struct Runs(Prepared);

impl Runs {
    pub fn on(graph: &Graph) -> Self {
        let game = Game::of(graph).in_alphabetical_order().expect("a graph names its nodes");
        Self(
            Prepared::new(&game, &mut TableCache::default())
                .expect("only a search shows a graph to be impossible"),
        )
    }

    fn run(&self, algorithm: Algorithm, repeats: Repeats) -> Run {
        let settings =
            Settings { repeats, ties: Some(Ties::Alphabetical), ..Settings::with(HeuristicName::Given) };
        let method = Method::new(algorithm, settings, self.0.game());
        let built = SearchBuilder::new(method, &self.0).and_then(|mut builder| builder.advance());
        let (mut search, _) = built.expect("these searches fit every graph, and need no tables");
        let mut run = Run::default();
        loop {
            match search.step(&mut run) {
                Some(SearchResult::Found(moves)) => {
                    return Run { cost: Some(self.0.game().cost_along(&moves)), ..run };
                }
                Some(SearchResult::Exhausted { .. }) => return run,
                None => {}
            }
            if let [first, second] = &search.frontier(2)[..] {
                run.has_tie |= method.f(first.g, first.h) == method.f(second.g, second.h);
            }
        }
    }

    fn is_dearer(&self, algorithm: Algorithm, repeats: Repeats) -> bool {
        self.run(algorithm, repeats).cost > self.run(Algorithm::Ucs, Repeats::Checked).cost
    }

    pub fn misleads_greedy(&self) -> bool {
        self.is_dearer(Algorithm::BestFirst, Repeats::Checked)
    }

    pub fn needs_reopening(&self) -> bool {
        self.is_dearer(Algorithm::Astar, Repeats::NeverReopened)
    }

    pub fn have_different_orders(&self) -> bool {
        let order = |algorithm| -> Vec<Place> {
            self.run(algorithm, Repeats::Checked)
                .taken
                .iter()
                .map(|node| self.0.game().place(&node.state))
                .collect()
        };
        let orders: Vec<_> =
            [Algorithm::Bfs, Algorithm::Dfs].into_iter().chain(BY_PRIORITY).map(order).collect();
        orders.iter().enumerate().all(|(index, order)| !orders[..index].contains(order))
    }

    pub fn has_ties(&self) -> bool {
        BY_PRIORITY.into_iter().any(|algorithm| self.run(algorithm, Repeats::Checked).has_tie)
    }
}
