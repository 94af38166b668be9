//! Graphs from outside: orders and costs against separate programs, and what is called a proof.

use crate::program::fewest;
use fastrand::Rng;
use fewest::{Options, Outcome, Solver};
use serde_json::{Value, json};

const ROMANIA: &str = include_str!("../../www/presets/romania.txt");
const TOO_SOON: &str = include_str!("../../www/presets/too-soon.txt");

fn json_lines(command: &str, puzzle: &str) -> Vec<Value> {
    let (status, out, err) = fewest(&format!("{command} --json").split(' ').collect::<Vec<_>>(), puzzle);
    assert_eq!(status, 0, "{err}");
    out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn order(flags: &str, puzzle: &str) -> String {
    let rows = json_lines(&format!("trace --algorithm {flags}"), puzzle);
    rows.iter().map(|row| row["position"].as_str().unwrap()).collect::<Vec<_>>().join(" ")
}

#[test]
fn every_case_has_its_cost_and_its_orders() {
    for line in include_str!("../cases/graphs.jsonl").lines() {
        let case: Value = serde_json::from_str(line).unwrap();
        let puzzle = case["puzzle"].as_str().unwrap();
        let answer = &json_lines("solve", puzzle)[0];
        assert_eq!(answer["cost"].as_f64(), case["cost"].as_f64(), "{puzzle}");
        for (ties, orders) in case["taken"].as_object().unwrap() {
            for (algorithm, taken) in orders.as_object().unwrap() {
                assert_eq!(
                    order(&format!("{algorithm} --ties {ties}"), puzzle),
                    *taken,
                    "{algorithm} {ties}\n{puzzle}"
                );
            }
        }
    }
}

#[test]
fn romania_is_searched_as_in_the_textbook() {
    assert_eq!(order("astar", ROMANIA), "Arad Sibiu Rimnicu Vilcea Fagaras Pitesti Bucharest");
    let answer = &json_lines("solve --algorithm astar", ROMANIA)[0];
    let path = json!(["Arad", "Sibiu", "Rimnicu Vilcea", "Pitesti", "Bucharest"]);
    let expected = [json!(418), json!(4), json!(true), json!([]), path, json!("given")];
    assert_eq!(
        ["cost", "length", "optimal", "moves", "path", "heuristic"].map(|key| answer[key].clone()),
        expected
    );
    assert_eq!(json_lines("solve --algorithm best-first", ROMANIA)[0]["cost"], 450);
    assert!(
        fewest(&["solve"], ROMANIA).1.ends_with("\nArad → Sibiu → Rimnicu Vilcea → Pitesti → Bucharest\n")
    );
}

/// A graph with small whole costs, so that ties are common, and an h that is often wrong.
struct Random {
    edges: Vec<(usize, usize, u32)>,
    estimates: Vec<u32>,
}

impl Random {
    const NODES: usize = 7;
    const GOAL: usize = Self::NODES - 1;

    fn new(rng: &mut Rng) -> Self {
        let (is_two_way, dearest, boldest) = (rng.u8(..4) == 0, rng.u32(1..=5), rng.u32(0..=6));
        let mut edges = Vec::new();
        for (from, to) in (0..Self::NODES).flat_map(|from| (0..Self::NODES).map(move |to| (from, to))) {
            if rng.u8(..4) == 0 && !(is_two_way && from >= to) {
                edges.push((from, to, rng.u32(1..=dearest)));
                edges.extend(is_two_way.then(|| (to, from, rng.u32(1..=dearest))));
            }
        }
        rng.shuffle(&mut edges);
        Self {
            edges,
            estimates: (0..Self::NODES)
                .map(|node| rng.u32(0..=boldest) * u32::from(node != Self::GOAL))
                .collect(),
        }
    }

    fn text(&self) -> String {
        let nodes: String = (0..Self::NODES).map(|node| format!("n{node}\n")).collect();
        let edges: String =
            self.edges.iter().map(|(from, to, cost)| format!("n{from} -> n{to} {cost}\n")).collect();
        let estimates: String =
            self.estimates.iter().enumerate().map(|(node, h)| format!("n{node}={h}, ")).collect();
        format!("edges:\n{nodes}{edges}start: n0\ngoal: n{}\nh: {estimates}", Self::GOAL)
    }

    /// By Bellman and Ford.
    fn costs_to_goal(&self) -> Vec<Option<u32>> {
        let mut costs = vec![None; Self::NODES];
        costs[Self::GOAL] = Some(0);
        for &(from, to, cost) in (0..Self::NODES).flat_map(|_| &self.edges) {
            costs[from] = costs[from].into_iter().chain(costs[to].map(|rest| rest + cost)).min();
        }
        costs
    }

    fn cost_of(&self, path: &[String]) -> Option<u32> {
        let nodes: Vec<usize> = path.iter().map(|name| name[1..].parse().unwrap()).collect();
        let cost =
            |pair: &[usize]| self.edges.iter().find(|edge| [edge.0, edge.1] == pair).map(|edge| edge.2);
        nodes
            .windows(2)
            .map(cost)
            .sum::<Option<u32>>()
            .filter(|_| (nodes[0], nodes.last()) == (0, Some(&Self::GOAL)))
    }
}

#[test]
fn every_search_agrees_with_bellman_ford_on_what_it_claims() {
    let mut rng = Rng::with_seed(1);
    let (mut proved, mut dearer) = (0, 0);
    for _ in 0..300 {
        let graph = Random::new(&mut rng);
        let (text, costs) = (graph.text(), graph.costs_to_goal());
        let is_admissible =
            costs.iter().zip(&graph.estimates).all(|(cost, h)| cost.is_none_or(|cost| *h <= cost));
        for algorithm in
            ["auto", "bfs", "dfs", "bidirectional", "iddfs", "ucs", "astar", "idastar", "best-first"]
        {
            let mut options = Options::default();
            options.algorithm = Some(algorithm.into());
            options.ties = rng.bool().then(|| "oldest".into());
            options.early_goal = Some(rng.u8(..4) == 0);
            options.no_reopen = Some(rng.bool());
            options.tree_search = Some(rng.u8(..4) == 0 && matches!(algorithm, "bfs" | "ucs" | "astar"));
            let answer = match Solver::new().solve(&text, &options) {
                Err(error) if error.code == "needs-reversible" => continue,
                answer => answer.unwrap(),
            };
            let Outcome::Solved { cost, optimal, path, moves, .. } = answer.outcome else {
                assert!(
                    matches!(answer.outcome, Outcome::Impossible { .. }) && costs[0].is_none(),
                    "{options:?}\n{text}"
                );
                continue;
            };
            assert_eq!((graph.cost_of(&path.unwrap()), moves.len()), (Some(cost), 0), "{options:?}\n{text}");
            assert!(!optimal || Some(cost) == costs[0], "{options:?}\n{text}");
            assert!(!optimal || is_admissible || answer.heuristic.is_none(), "{options:?}\n{text}");
            assert!(optimal || algorithm != "auto");
            proved += u32::from(optimal);
            dearer += u32::from(Some(cost) > costs[0]);
        }
    }
    assert!(proved > 500 && dearer > 50, "{proved} {dearer}");
}

#[test]
fn sums_are_exact_at_both_ends_of_the_range() {
    assert_eq!(order("ucs", "edges:\nS -> A 0.1\nA -> B 0.2\nS -> C 0.3\nC -> G 1"), "S A B C G");
    let chain: String = (1..199).map(|node| format!("n{node} -> n{} 1000000\n", node + 1)).collect();
    let far = format!("edges:\nS -> n1 0.0001\n{chain}goal: n199\nh: S=1000000");
    for algorithm in ["auto", "astar", "idastar", "dfs"] {
        assert_eq!(json_lines(&format!("solve --algorithm {algorithm}"), &far)[0]["cost"], 198_000_000.000_1);
    }
    let answer = Solver::new().solve("edges:\nS -> G 2.5", &Options::default()).unwrap();
    let Outcome::Solved { cost, exact_cost, .. } = answer.outcome else { panic!("{answer:?}") };
    assert_eq!((cost, f64::from(exact_cost)), (3, 2.5));
    assert!(fewest(&["solve", "--algorithm", "astar", "--weight", "1000"], &far).2.contains("922"));
}

#[test]
fn an_early_goal_test_stops_at_generation_and_proves_only_what_it_can() {
    assert_eq!([order("ucs", TOO_SOON), order("ucs --early-goal", TOO_SOON)], ["S A B C G", "S A"]);
    let hasty = &json_lines("solve --algorithm ucs --early-goal", TOO_SOON)[0];
    assert_eq!((&hasty["cost"], &hasty["optimal"]), (&json!(9), &json!(false)));
    let tiles = |flag| json_lines(&format!("solve --algorithm bfs{flag}"), "1 2 3\n0 4 6\n7 5 8").remove(0);
    let (early, late) = (tiles(" --early-goal"), tiles(""));
    assert_eq!((&early["length"], &early["optimal"]), (&late["length"], &json!(true)));
    assert!(early["stats"]["expanded"].as_u64() < late["stats"]["expanded"].as_u64());
}

#[test]
fn the_frontier_is_listed_in_the_order_that_it_would_be_taken() {
    let rows = json_lines("trace --algorithm astar --list-frontier", TOO_SOON);
    let waiting = json!([{ "position": "B", "g": 3, "f": 6.0 }, { "position": "G", "g": 9, "f": 9.0 }]);
    assert_eq!(rows[1]["waiting"], waiting);
    let (_, table, _) = fewest(&["trace", "--algorithm", "astar", "--list-frontier"], TOO_SOON);
    assert!(
        table.starts_with("step\tposition\tg\th\tf\tfrontier\twaiting\n1\tS\t0\t4\t4\t2\tA(4), B(6)\n"),
        "{table}"
    );
}

#[test]
fn a_maze_takes_its_ties_by_the_names_of_its_cells() {
    let field = format!("S{}\n{}G", ".".repeat(39), ".".repeat(39));
    assert!(order("bfs", &field).starts_with("a2 b2 a1 c2 b1"));
    assert!(order("ucs --ties alphabetical", &field).starts_with("a2 a1 b2 b1 c2"));
    assert!(order("ucs --ties alphabetical", &field).contains("y1 z2 aa2 z1 aa1 ab2"));
    let (status, _, error) = fewest(&["solve", "--ties", "alphabetical"], "1 2 3\n0 4 6\n7 5 8");
    assert!(status == 2 && error.contains("Use oldest"), "{error}");
}

#[test]
fn a_path_is_checked_by_its_names() {
    let check = |path| fewest(&["check", "--solution", path], TOO_SOON).1;
    assert!(check("S B C G").starts_with("optimal at cost 6"));
    assert!(check("A, G").starts_with("longer by 3 in cost"));
    assert!(check("S-B").starts_with("unfinished after 1 legal move, at cost 3: the goal costs 3 more"));
    assert_eq!(check("S B G"), "illegal at move 2, B–G.\nLine 1, column 5: No edge leads from B to G.\n");
}

#[test]
fn what_a_graph_lacks_or_cannot_do_is_said() {
    for (command, puzzle, cause) in [
        ("solve", "A B 1\nB C 2", "no start and no goal"),
        ("trace --algorithm bfs", "S B 1\nB C 2", "no goal"),
        ("solve --algorithm astar --heuristic manhattan", TOO_SOON, "not for graphs"),
        ("solve --algorithm bidirectional", TOO_SOON, "one-way"),
        ("atlas", TOO_SOON, "not for graphs"),
        ("random --moves 2", TOO_SOON, "not for graphs"),
    ] {
        let (status, _, error) = fewest(&command.split(' ').collect::<Vec<_>>(), puzzle);
        assert!(status == 2 && error.contains(cause), "{command}: {error}");
    }
}

#[test]
fn stored_text_of_format_three_still_opens() {
    let stored = include_str!("../inputs/graph-3.txt");
    let answer = &json_lines("solve --algorithm astar", stored)[0];
    assert_eq!((&answer["cost"], &answer["path"]), (&json!(9.5), &json!(["S", "A", "B", "Far \"end\""])));
    assert_eq!(json_lines("trace --algorithm astar", stored)[0]["h"], 5);
}
