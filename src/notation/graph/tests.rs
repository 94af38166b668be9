//! Every form of a graph reads as the same graph, and every fault has its cause and its place.

use super::write_checked;
use crate::notation::{read, read_names, read_one, write_any};
use crate::puzzle::{AnyPuzzle, EdgeSetup, Graph, GraphSetup, NodeSetup};
use proptest::prelude::*;

fn graph(text: &str) -> Graph {
    match read_one(text) {
        Ok((AnyPuzzle::Graph(graph), _)) => graph,
        other => panic!("{other:?} from\n{text}"),
    }
}

/// Its edges in alphabetical order, then its start and its goals.
fn essence(text: &str) -> String {
    let graph = graph(text);
    let mut edges: Vec<_> = graph
        .edges()
        .map(|(by, cost)| format!("{}>{} {cost}", graph.name(by.from), graph.name(by.to)))
        .collect();
    edges.sort();
    let GraphSetup { start, goals, .. } = graph.setup();
    format!("{}; {} to {}", edges.join(", "), start.as_deref().unwrap_or("?"), goals.join("+"))
}

fn notes(text: &str) -> Vec<&'static str> {
    read_one(text).unwrap().1.iter().map(|note| note.code).collect()
}

#[test]
fn one_way_forms_give_the_same_graph() {
    for text in [
        "edges:\nS -> A 1\nA -> G 2.5\nstart: S\ngoal: G",
        "\u{FEFF}Edges：\r\n  S→A\r\n  A –> G: 2.50  # last\r\nSTART:\r\nS\r\n",
        "```\nedges: S->A (1)\n- A -> G, 2.5\n```",
        "edges:,,\nS -> A 1,,\nA -> G 2.5,,\n\"goal: G, G\",,",
        "S -> A 1\nA -> G 2.5",
        "// roads\nstrict digraph \"x\"\n{ rankdir=LR /* a -> b */ node [shape=box]\nS -> A; A -> G [label=\"2.5\" color=red] }",
        "digraph { edge [weight=2.5]; A -> {G}; A -> S [dir=back, label=1] }",
        "graph = {'S': {'A': 1}, 'A': {'G': 2.5}, 'G': {}}",
        "import heapq\ng = {\n  \"S\": ['A'],  # it's first\n  \"A\": [(2.5, 'G')],\n  'G': None,\n}\ndef f(): return {1: x + 1}",
        "{\"S\": {\"A\": {\"weight\": 1}}, \"A\": [[\"G\", 2.5]]}",
        "g = dict(S=set(['A']), A=('G', 2.5))",
        "S: A\nA: G(2.5)\nG:",
        "S: (A, 1)\nA:\tG=2.5",
        "1. S -> A = 1\n2. A -> G = 2.5",
        "directed\nS A 1\nA G 2.5",
        "g = DirectedGraph()\ng.add_edge('S', 'A', 1)\ng.add_edge('A', 'G', 2.5)",
        "G = nx.DiGraph()\nG.add_edge('S', 'A')\nG.add_edge('A', 'G', weight=2.5)",
        "G = nx.DiGraph()\nG.add_edges_from([('S', 'A'),\n  ('A', 'G', {'weight': 2.5})])",
        "g = Graph(directed=True)\nfor u, v, w in [('S', 'A', 1), ('A', 'G', 2.5)]:\n  g.add_edge(u, v, w)",
        "Source,Target,Type,Weight\nS,A,Directed,1\nA,G,Directed,2.5",
        "digraph { S -> A [xlabel=1]; A -> G [cost=2.5] }",
        "def f(g):\n  d = {n: float('inf') for n in g}\n  e = {s: x + 1}\ng = {'S': ['A'], 'A': [('G', 2.5)]}",
        "{\"graph\": {\"S\": {\"A\": 1}, \"A\": {\"G\": 2.5}}}",
        "class: \"Test\"\ngraph: \"\"\"\nstart_state: S\ngoal_states: G\nS 0:S->A A\nA Up G 2.5\n\"\"\"\n# done\nx: \"y\"",
    ] {
        assert_eq!(essence(text), "A>G 2.5, S>A 1; S to G", "{text}");
    }
}

#[test]
fn two_way_forms_give_the_same_graph() {
    for text in [
        "edges:\nS -- A 1\nG <-> A 2.5",
        "S A 1\nA G 2.5",
        "S A 1\nA S 1\nA G 2.5\nG A 2.5",
        "from,to,cost\nS,A,\n\"A\",\"G\",\"2.5\"",
        "Source;Target;Weight\nS;A;1\nA;G;2,5",
        "S\tA\t1\nA\tG\t2.5\n",
        "| from | to | km |\n|---|---|---|\n| S | A | 1 |\n| A | G | 2.5 |",
        "sep=;\nRoads of 2024;;\n\nfrom;to;cost\nS;A;1\nA;G;2,5",
        "My roads\nS A 1\nA G 2.5",
        "[('S','A',1), ('A','G',2.5)]",
        "edges = [[\"S\", \"A\", 1], [\"A\", \"S\", 1],\n  [\"A\", \"G\", 2.5],\n]",
        "Graph g;\ng.addEdge(\"S\", \"A\", 1);\ng.addEdge(\"A\", \"G\", 2.5);",
        "3\nS A 1\nA G 2.5",
        "weight,note,target,source\n1,new,A,S\n2.5,,G,A",
        ",source,target,weight\n0,S,A,1\n1,A,G,2.5",
        "Откуда;Куда;Стоимость\nS;A;1\nA;G;2,5",
        "edges:\nfrom,to,cost\nS,A,1\nA,G,2.5",
        "S A {}\nA G {'weight': 2.5}",
        "edges = [\n  ('S', 'A', 1),\n  ('A', 'G', 2.5),\n]",
        "start:\nS\ngoal:\nG\nS A 1\nA G 2.5",
        "graph { S -- A -- {} ; A -- G [weight=2.5] }",
        "m = UndirectedGraph(dict(S=dict(A=1), A=dict(G=2.5)))",
    ] {
        assert_eq!(essence(text), "A>G 2.5, A>S 1, G>A 2.5, S>A 1; S to G", "{text}");
    }
}

#[test]
fn ends_and_estimates_may_follow_any_form() {
    for edges in
        ["x y 1\ny z 1", "digraph { x -> y -> z }", "{'x': ['y'], 'y': ['z']}", "edges:\nx -> y\ny -> z"]
    {
        let read = graph(&format!("{edges}\nstart: x\ngoal: y, z\nh: x=2, y = 0.5\n z=0"));
        assert_eq!((read.start(), read.goals()), (Some(0), &[1, 2][..]), "{edges}");
        assert_eq!(
            read.places().map(|place| read.h(place).to_string()).collect::<Vec<_>>(),
            ["2", "0.5", "0"]
        );
        assert!(graph(edges).check_ends().is_err(), "{edges}");
    }
    let program =
        graph("g = {'x': ['y'], 'y': []}\nh = {'x': 3, 'y': 0}\nstart, n = 1, 2\nstart = 'x'\ngoal = 'y'");
    assert_eq!((program.start(), program.goals(), program.h(0)), (Some(0), &[1][..], 3.into()));
    let cities =
        "Arad,Rimnicu Vilcea,80\nRimnicu Vilcea,Cluj-Napoca,9\nstart: Rimnicu Vilcea\ngoal: Cluj-Napoca";
    assert!(essence(cities).ends_with("; Rimnicu Vilcea to Cluj-Napoca"));
    assert_eq!(essence("3 2\n1 2 5\n2 3 5\nstart: 1\ngoal: 3"), "1>2 5, 2>1 5, 2>3 5, 3>2 5; 1 to 3");
}

#[test]
fn ends_that_are_written_another_way_are_not_taken_for_s_and_g() {
    let dict = "g = {'S': ['A'], 'A': ['G'], 'G': ['B']}\nprint(g, end='')";
    let list = "S -> A\nA -> G\nG -> B";
    for (edges, ends) in [
        (dict, "print(a_star(g, 'A', 'B'))"),
        (dict, "start, goal = 'A', 'B'"),
        (dict, "source = 'A'\ntarget = 'B'"),
        (dict, "bfs(g, start='A', goal='B')"),
        (list, "start = A\ngoal = B"),
        (list, "start,A\ngoal,B"),
    ] {
        assert_eq!(essence(&format!("{edges}\n{ends}")), "A>G 1, G>B 1, S>A 1; A to B", "{ends}");
    }
}

#[test]
fn estimates_are_found_however_they_are_written_and_a_node_may_be_named_h() {
    let dict = "g = {'S': ['H'], 'H': ['G']}";
    for text in [
        "edges:\nS -> H\nH -> G\nh:\nS: 2\nH: 1",
        "S -> H\nH -> G\nh(S) = 2\nh(H) = 1",
        "S: H\nH: G\nh: S 2, H 1",
        "g = {\n  S: {H: 1},\n  H: {G: 1},\n}\nh: S=2, H=1",
        "digraph { S [label=\"S\\nh=2\"]; H [heuristic=1]; S -> H -> G }",
        &format!("{dict}\nh: dict[str, int] = {{'S': 2, 'H': 1}}"),
        &format!("def heuristic(n):\n  return {{'S': 2, 'H': 1}}[n]\n{dict}"),
        "{\"graph\": {\"S\": [\"H\"], \"H\": [\"G\"]}, \"heuristic\": {\"S\": 2, \"H\": 1}}",
    ] {
        let read = graph(text);
        let estimates: Vec<String> = read.places().map(|place| read.h(place).to_string()).collect();
        assert_eq!(essence(text), "H>G 1, S>H 1; S to G", "{text}");
        assert_eq!(estimates, ["0", "1", "2"], "{text}");
    }
    assert_eq!(graph("S,New York,1\nNew York,G,1\nh:\nNew York,7").h(1), 7.into());
}

#[test]
fn lists_and_tables_tell_names_from_costs() {
    for (text, edges) in [
        ("S: A G\nA: G", "A>G 1, S>A 1, S>G 1"),
        ("S -> A, G\nA -> G", "A>G 1, S>A 1, S>G 1"),
        ("S: New York 2, G 9\nNew York: G 3", "New York>G 3, S>G 9, S>New York 2"),
        ("0: 1 2\n1: 2\n2:\nstart: 0", "0>1 1, 0>2 1, 1>2 1"),
        ("0: 1(4) 2(3)\n1: 2 5\nstart: 0", "0>1 4, 0>2 3, 1>2 5"),
        ("from,to\nS,Room 1", "Room 1>S 1, S>Room 1 1"),
        ("Node,Neighbour\nS,G", "G>S 1, S>G 1"),
        (",source,target\n0,1,2", "1>2 1, 2>1 1"),
        ("1 2\n2 3\n3 4\nstart: 1", "1>2 1, 2>1 1, 2>3 1, 3>2 1, 3>4 1, 4>3 1"),
    ] {
        assert_eq!(essence(text).split_once(';').unwrap().0, edges, "{text}");
    }
}

#[test]
fn what_was_assumed_is_noted() {
    assert_eq!(notes("S A 1\nA G 2"), ["read-as-edges", "edges-both-ways", "start-is-s", "goal-is-g"]);
    assert_eq!(notes("edges:\nS -> G\nstart: S\ngoal: G\nh: S=1"), ["estimates-missing"]);
    assert_eq!(notes("edges:\nS -> G\nstart:\ngoal:"), [""; 0]);
}

#[test]
fn boards_and_prose_are_no_graphs() {
    for text in
        ["1 2 3\n4 0 6\n7 5 8", "S 1 2\n3 4 5\n6 7 G", "e2 e4\ne4 e2\na1 e2", "{\"board\": [[1,2],[3,0]]}"]
    {
        assert!(!read(text).is_ok_and(|reading| reading.puzzles[0].grid().is_none()), "{text}");
    }
    for text in [
        "Find a way from start to end\n#####\n#S.G#\n#####",
        "Start at S, end at G\n#####\n#S.G#\n#####",
        "Start to goal\n1 2 3\n4 0 6\n7 5 8",
        "Minimum total cost\n1 2 3\n4 0 6\n7 5 8",
        "Start End\ne2 e4\na1 b2\nh8 c3",
    ] {
        assert!(read(text).unwrap().puzzles[0].grid().is_some(), "{text}");
    }
    assert_eq!(read("hello world").unwrap_err().code, "no-board");
}

#[test]
fn a_fault_has_its_cause_and_its_place() {
    let chain =
        |count: usize| (0..count).map(|node| format!("n{node} -> n{}\n", node + 1)).collect::<String>();
    let dense: String = (0..2001).map(|edge| format!("a{} -> b{}\n", edge / 50, edge % 50)).collect();
    for (edges, code, place) in [
        ("S -> G -1", "cost-not-positive", (2, 8)),
        ("S -> G 0.0", "cost-not-positive", (2, 8)),
        ("S -> G 0.00001", "bad-number", (2, 8)),
        ("S -> G 1000000.0001", "bad-number", (2, 8)),
        ("S -> G far", "bad-number", (2, 8)),
        ("S -> G 2,5", "bad-edge", (2, 1)),
        ("S -> G 1\nG -- S 2", "doubled-edge", (3, 1)),
        ("S -> G\ngoal: G, X", "unknown-node", (3, 10)),
        ("S -> G\nstart: S, G", "several-starts", (3, 11)),
        ("S -> G\nh: s=1", "unknown-node", (3, 4)),
        ("S -> G\nh: S=-1", "negative-estimate", (3, 6)),
        ("S -> G\nh: S=1, S=2", "repeated-value", (3, 9)),
        ("S -> G\nh: S=", "bad-estimates", (3, 4)),
        ("S -> G\nat: S=1", "bad-places", (3, 5)),
        ("S -> G\nheuristic: S=5", "unknown-key", (3, 1)),
        ("S G 1\nS 5", "bad-edge", (3, 1)),
        ("\"New York -> G", "unclosed-quote", (2, 1)),
        ("S -> A'", "bad-edge", (2, 1)),
        ("S -> G\nS 5", "bad-edge", (3, 1)),
        ("0 -> 1, 2\n1 -> 2", "bad-edge", (2, 1)),
        ("1,2,3\n2,,4", "bad-edge", (3, 1)),
        ("New York -> G", "bad-edge", (2, 1)),
        (&chain(200), "too-many-nodes", (201, 9)),
        (&dense, "too-many-edges", (2002, 1)),
    ] {
        let error = read(&format!("edges:\n{edges}")).unwrap_err();
        assert_eq!((error.code, error.line.zip(error.column)), (code, Some(place)), "{edges}");
    }
    for (text, code, place) in [
        ("S A 1\nA G -2", "cost-not-positive", (2, 5)),
        ("S A 1\nA G 1\nG A 2", "doubled-edge", (3, 1)),
        ("digraph {\n S -> G [label=\"3 km\"]\n}", "bad-number", (2, 16)),
        ("digraph {\n S -> G -> \n}", "bad-dot", (3, 1)),
        ("from,to,cost\nS,,1\nA,,2", "bad-edge", (2, 1)),
        ("from,to,cost\n1,2,3\n2,,4", "bad-edge", (3, 1)),
        ("from,to,cost\nS,A,1\nA,G,2,5", "bad-edge", (3, 1)),
        ("S -3-> A\nA -2-> G", "bad-edge", (1, 1)),
        ("S: A\nA: G\ngoals: A, G", "unknown-key", (3, 1)),
        ("S -> A 1\nA -> G 1\ngoals: A, G", "unknown-key", (3, 1)),
        ("g = {'S': ['G']}\nh = {'S': 3 'G': 0}", "bad-dict", (2, 13)),
        ("{'S': {'G': 0}}", "cost-not-positive", (1, 13)),
        ("{'S': {'G': 1}\n 'G': {}}", "bad-dict", (2, 2)),
    ] {
        let error = read(text).unwrap_err();
        assert_eq!((error.code, error.line.zip(error.column)), (code, Some(place)), "{text}");
    }
}

#[test]
fn a_deck_may_mix_graphs_and_boards() {
    let deck =
        read("edges:\nS -> G\n---\nmoves: step\nstart: 1.\ngoal: .1\n---\ntitle: Last\nedges:\nS -- G")
            .unwrap();
    let kinds: Vec<_> = deck.puzzles.iter().map(|puzzle| (puzzle.grid().is_some(), puzzle.title())).collect();
    assert_eq!(kinds, [(false, ""), (true, ""), (false, "Last")]);
}

#[test]
fn nodes_are_in_alphabetical_order_with_numbers_by_size() {
    let read = graph("edges:\nb10\nB9\n10\n9\na\nब्र\n北京");
    assert_eq!(
        read.places().map(|place| read.name(place)).collect::<Vec<_>>(),
        ["9", "10", "a", "B9", "b10", "ब्र", "北京"]
    );
}

#[test]
fn typed_names_are_read_as_people_write_them() {
    let typed = |edges: &str, text: &str| {
        let graph = graph(&format!("edges:\n{edges}"));
        let found = read_names(text, &graph).map_err(|error| (error.code, error.column))?;
        Ok(found.iter().map(|&(place, _)| graph.name(place)).collect::<Vec<_>>().join("/"))
    };
    for text in ["S A G", "s,a,g", "SAG", "S → A -> G.", "['S', 'A', 'G']", "1. S\n2. A\n3. G"] {
        assert_eq!(typed("S -> A\nA -> G", text), Ok("S/A/G".into()), "{text}");
    }
    assert_eq!(typed("\"New York\" -> New\n\"0,0\"", "new york New, 0,0"), Ok("New York/New/0,0".into()));
    assert_eq!(typed("Arad -> A", "A Arid"), Err(("unknown-node", Some(3))));
}

#[test]
fn code_with_a_list_of_edges_gives_its_ends_and_its_h() {
    let text = "edges = [(0, 1, 4), (1, 2, 3)]\nh = {0: 7, 1: 3, 2: 0}\nprint(astar(edges, 0, 2))";
    assert_eq!(essence(text), "0>1 4, 1>0 4, 1>2 3, 2>1 3; 0 to 2");
    assert_eq!(graph(text).setup().nodes[0].h, Some(7.into()));
}

#[test]
fn code_that_would_have_to_be_run_is_refused_where_that_shows() {
    for (text, line) in [
        ("class Graph:\n  def add_edge(self, u, v):\n    self.out[u].append(v)\ng.add_edge('S', 'G')", 2),
        ("g.add_edge('S', 'A', 1)\ng.add_edge('A', 'G', 2 * far)", 2),
        ("g.add_edge('S', 'G')\nfor i in range(9):\n  g.add_edge(i, i + 1)", 3),
        ("edges = [('S', 'A', 1),\n  ('A', 'G', far)]", 2),
    ] {
        let error = read(text).unwrap_err();
        assert_eq!((error.code, error.line), ("edges-need-running", Some(line)), "{text}");
    }
}

#[test]
fn an_adjacency_matrix_is_called_one() {
    for text in [
        "0 3 0 7\n3 0 2 0\n0 2 0 1\n7 0 1 0",
        ",S,A,G\nS,0,3,9\nA,3,0,2\nG,9,2,0",
        "  S A B G\nS 0 1 4 -\nA - 0 2 6\nB - - 0 1\nG - - - 0",
        "graph = [[0, 5, INF], [float('inf'), 0, 3], [INF, INF, 0]]",
        "4\n0 10 15 20\n10 0 35 25\n15 35 0 30\n20 25 30 0",
    ] {
        assert_eq!(read(text).unwrap_err().code, "adjacency-matrix", "{text}");
    }
    let question = read("0 1 1 0\n1 0 0 1\n1 0 0 1\n0 1 1 0").unwrap_err();
    assert_eq!([question.code, question.details.last().unwrap().code], ["which-reading", "adjacency-matrix"]);
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: proptest::test_runner::RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn a_graph_with_any_names_reads_back_as_itself(
        names in prop::collection::btree_set("[a-cS1 :=,#<>&'\"\\\\|é北.-]{1,6}|start|edges|S|G", 2..6),
        cost in 1..u32::MAX,
    ) {
        let names: Vec<String> = names.into_iter().filter(|name| !name.trim().is_empty()).collect();
        prop_assume!(names.len() > 1);
        let cost = crate::puzzle::Decimal::of_units(cost.into());
        let node = |name: &String| NodeSetup { name: name.clone(), h: Some(cost), at: Some([-1.5, 1e7]) };
        let setup = GraphSetup {
            nodes: names.iter().map(node).collect(),
            edges: vec![EdgeSetup { from: names[1].clone(), to: names[0].clone(), cost, both_ways: false }],
            goals: names[1..].to_vec(),
            ..GraphSetup::default()
        };
        let (text, written) = write_checked(setup.clone()).unwrap();
        prop_assert_eq!(read_one(&text).unwrap(), (AnyPuzzle::Graph(written), Vec::new()));
        prop_assert_eq!(graph(&text), Graph::new(setup).unwrap());
        prop_assert_eq!(write_any(&read_one(&text).unwrap().0.setup()), text);
    }

    #[test]
    fn no_text_panics(text in "(edges:|digraph|start_state: |h:|at:|dict|from,to|h\\(|start|add_edge\\(|edges=|[ASG1 \n\t\"',:=.(){}\\[\\]>-]|->){0,40}") {
        if let Ok(reading) = read(&text) {
            prop_assert!(!reading.puzzles.is_empty());
        }
    }
}
