//! Every search on graphs whose edges go one way, against Bellman and Ford.

use fastrand::Rng;
use fewest::search::*;
use std::collections::BTreeMap;

const VERTICES: &str = "SABCDEFG";

type Edges = Vec<(char, char, Cost)>;

/// Every third graph has no cycle, so that the deepening searches end on it even without a solution.
fn random_edges(seed: u64) -> Edges {
    let mut rng = Rng::with_seed(seed);
    let mut edges = Vec::new();
    for (first, from) in VERTICES.char_indices() {
        for (second, to) in VERTICES.char_indices() {
            let is_allowed = if is_acyclic(seed) { first < second } else { first != second };
            if is_allowed && rng.u8(..10) < 3 {
                edges.push((from, to, rng.u32(1..=6).into()));
            }
        }
    }
    edges
}

fn is_acyclic(seed: u64) -> bool {
    seed.is_multiple_of(3)
}

/// The least that `price` adds up to from each vertex that can reach `end`.
fn least_to(end: char, edges: &Edges, price: impl Fn(Cost) -> Cost) -> BTreeMap<char, Cost> {
    let mut least = BTreeMap::from([(end, 0)]);
    for &(from, to, cost) in edges.iter().cycle().take(edges.len() * VERTICES.len()) {
        if let Some(through) = least.get(&to).map(|rest| rest + price(cost)) {
            least.entry(from).and_modify(|known| *known = through.min(*known)).or_insert(through);
        }
    }
    least
}

fn reachable(edges: &Edges) -> Vec<char> {
    VERTICES.chars().filter(|&vertex| least_to(vertex, edges, |_| 1).contains_key(&'S')).collect()
}

/// The moves and the cost of a search's solution, once that is seen to be one.
fn solve(edges: &Edges, mut search: impl Search<Graph, ()>) -> Option<(Cost, Cost)> {
    let moves = match search.run(&mut ()).unwrap() {
        SearchResult::Found(moves) => moves,
        SearchResult::Exhausted { positions, .. } => {
            assert_eq!(positions, reachable(edges).len() as u64, "{edges:?}");
            return None;
        }
    };
    let (mut here, mut total) = ('S', 0);
    for &(from, to) in &moves {
        assert_eq!(from, here);
        total += edges.iter().find(|edge| (edge.0, edge.1) == (from, to)).expect("it is an edge").2;
        here = to;
    }
    assert_eq!(here, 'G');
    Some((moves.len() as Cost, total))
}

#[test]
fn every_search_finds_its_optimum() {
    let (mut solved, mut impossible) = (0, 0);
    for seed in 0..600 {
        let edges = &random_edges(seed);
        let graph = || Graph::one_way(edges);
        let exact = least_to('G', edges, |cost| cost);
        let cheapest = exact.get(&'S').copied();
        let fewest = least_to('G', edges, |_| 1).get(&'S').copied();
        // It is admissible, and seldom consistent.
        let mut rng = Rng::with_seed(seed);
        let table: Vec<_> =
            exact.iter().map(|(&vertex, &cost)| (vertex, rng.u32(..=cost as u32).into())).collect();
        let heuristic = || Graph::heuristic(&table);
        let moves = |found: Option<(Cost, Cost)>| found.map(|found| found.0);
        let cost = |found: Option<(Cost, Cost)>| found.map(|found| found.1);

        assert_eq!(moves(solve(edges, Bfs::new(graph()))), fewest, "{seed}");
        assert_eq!(cost(solve(edges, uniform_cost(graph()))), cheapest, "{seed}");
        assert_eq!(cost(solve(edges, AStar::new(graph(), heuristic(), Weight::ONE))), cheapest, "{seed}");
        assert_eq!(solve(edges, Dfs::new(graph())).is_some(), fewest.is_some(), "{seed}");
        assert_eq!(solve(edges, BestFirst::new(graph(), heuristic())).is_some(), fewest.is_some(), "{seed}");
        if fewest.is_some() || is_acyclic(seed) {
            assert_eq!(moves(solve(edges, Iddfs::new(graph()))), fewest, "{seed}");
            assert_eq!(
                cost(solve(edges, IdaStar::new(graph(), heuristic(), Weight::ONE))),
                cheapest,
                "{seed}"
            );
            let mut tree_search = uniform_cost(graph());
            Search::<Graph, ()>::forget_visits(&mut tree_search);
            assert_eq!(cost(solve(edges, tree_search)), cheapest, "{seed}");
        }
        solved += u32::from(fewest.is_some());
        impossible += u32::from(fewest.is_none() && is_acyclic(seed));
    }
    assert!(solved > 300 && impossible > 30, "{solved} {impossible}");
}

#[test]
fn a_forward_table_has_the_cost_of_every_state_but_the_dead() {
    let mut dead = 0;
    for edges in (0..300).map(random_edges) {
        let exact = least_to('G', &edges, |cost| cost);
        let mut table = CostTable::forwards(Graph::one_way(&edges));
        while table.advance() {}
        assert!(table.is_whole());
        for vertex in reachable(&edges) {
            assert_eq!(table.cost_of(&vertex.into()), exact.get(&vertex).copied(), "{edges:?}");
            dead += u32::from(!exact.contains_key(&vertex));
        }
    }
    assert!(dead > 100, "{dead}");
}

#[test]
fn a_graph_is_reversible_only_if_every_edge_has_one_back() {
    assert!(Graph::one_way(&[('S', 'G', 1), ('G', 'S', 5)]).reversible().is_some());
    assert!(Graph::one_way(&[('S', 'G', 1), ('G', 'A', 1), ('A', 'S', 1)]).reversible().is_none());
}
