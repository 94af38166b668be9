//! What the page asks about graphs: pictures of a search, the coach, the audit, layouts and exam graphs.

use super::coach::{Change, CoachTask};
use super::graph_audit::GraphAuditTask;
use super::testing::{finish, game_of};
use super::trace::{Destination, SearchCache, SeekTask};
use super::{Options, Outcome, Solver};
use crate::exam::{Lesson, Measure, Tied, Wish, exam_graph, with_estimates};
use crate::layout::{Point, crosses, distance, lay_out};
use crate::notation::write_any;
use crate::puzzle::{AnySetup, Decimal, Graph};
use crate::solver::TableCache;

const SECOND_LOOK: &str = include_str!("../../www/presets/second-look.txt");
const ROMANIA: &str = include_str!("../../www/presets/romania.txt");

fn graph_of(text: &str) -> Graph {
    game_of(text).graph().unwrap().clone()
}

fn named(algorithm: &str) -> Options {
    Options { algorithm: Some(algorithm.into()), ..Options::default() }
}

/// Each step's frontier, as `SAC 3 reopened`, and then any entries that it dropped.
fn frontiers(text: &str, algorithm: &str) -> Vec<String> {
    let (tables, game) = (&mut TableCache::default(), game_of(text));
    let all = Destination { step: 99, count: 100, finish: false };
    let mut task =
        SeekTask::new(game.clone(), &named(algorithm), all, &mut SearchCache::default(), tables).unwrap();
    let frames = finish(&mut task, tables).unwrap().frames;
    let step = |picture: super::trace::GraphPicture| {
        let entries = picture
            .frontier
            .iter()
            .map(|entry| (entry, ""))
            .chain(picture.replaced.iter().map(|entry| (entry, "-")));
        let words = entries.map(|(entry, sign)| {
            let path: String = entry.path.iter().map(|&place| game.graph().unwrap().name(place)).collect();
            format!(
                "{sign}{path} {} {}",
                entry.node.f,
                entry.news.map_or(String::new(), |news| format!("{news:?}"))
            )
        });
        words.map(|word| word.trim().to_owned()).collect::<Vec<_>>().join(", ")
    };
    frames.into_iter().map(|frame| step(frame.graph.unwrap())).collect()
}

#[test]
fn a_picture_tells_a_reopened_entry_from_a_replaced_one() {
    let steps = [
        "S 2",
        "SB 2 New, SA 6 New",
        "SBC 5 New, SA 6",
        "SA 6, SBCG 8 New",
        "SAC 3 Reopened, SBCG 8",
        "SACG 6 Cheaper, -SBCG 8",
        "",
    ];
    assert_eq!(frontiers(SECOND_LOOK, "astar"), steps);
    assert_eq!(frontiers(SECOND_LOOK, "dfs")[..3], ["S 0", "SA 1 New, SB 1 New", "SAC 2 New, SB 1"]);
    assert_eq!(frontiers(SECOND_LOOK, "idastar")[1..3], ["SA 6, SB 2", "SB 2"]);
}

#[test]
fn the_coach_knows_a_dead_end() {
    let tables = &mut TableCache::default();
    let game = game_of("edges:\nS -> G 0.5\nS -> A 0.25\nA -> G 1\nS -> Pit");
    let mut coach =
        CoachTask::new(&game, Decimal::parse("0.5").unwrap(), &Options::default(), tables).unwrap();
    let grades: Vec<_> =
        finish(&mut coach, tables).unwrap().moves.iter().map(|one| (one.change, one.extra)).collect();
    assert_eq!(
        grades,
        [
            (Change::Closer, Decimal::parse("0")),
            (Change::Further, Decimal::parse("0.75")),
            (Change::Lost, None)
        ]
    );
}

#[test]
fn the_audit_lists_every_flaw() {
    let game = game_of("edges:\nS -> A 1\nA -> G 1\nS -> B 1\nFar -> G 1\nh: S=2, A=2, B=0, Far=5, G=0");
    let graph = game.graph().unwrap();
    let audit =
        finish(&mut GraphAuditTask::new(&game, graph, "given").unwrap(), &mut TableCache::default()).unwrap();
    let flaws = audit.graph.unwrap();
    assert_eq!(flaws.overestimates.iter().map(|&place| graph.name(place)).collect::<Vec<_>>(), ["A", "Far"]);
    let edges = flaws
        .inconsistencies
        .iter()
        .map(|by| [by.from, by.to].map(|[_, node]| graph.name(node.into())).join(">"));
    assert_eq!(edges.collect::<Vec<_>>(), ["A>G", "Far>G", "S>B"]);
    assert!(audit.overestimate.unwrap().puzzle.contains("start: A\n"));
}

fn crossings(graph: &Graph, points: &[Point]) -> usize {
    let lines: Vec<_> =
        graph.edges().map(|(by, _)| [by.from, by.to].map(|end| points[usize::from(end)])).collect();
    lines.iter().map(|&one| lines.iter().filter(|&&other| crosses(one, other)).count()).sum()
}

#[test]
fn a_layout_keeps_nodes_apart_and_romania_has_no_crossings() {
    let romania = graph_of(ROMANIA.split_once("\nat:").unwrap().0);
    assert_eq!(crossings(&romania, &lay_out(&romania)), 0);
    let case = |line| {
        serde_json::from_str::<serde_json::Value>(line).unwrap()["puzzle"].as_str().unwrap().to_owned()
    };
    let cases = include_str!("../../tests/cases/graphs.jsonl").lines().map(case);
    for text in cases.chain([
        "edges:\nA".into(),
        "edges:\nA\nB\nC".into(),
        "edges:\nA -> B\nB -> C\nat: A=5 5".into(),
    ]) {
        let points = lay_out(&graph_of(&text));
        for (index, &point) in points.iter().enumerate() {
            assert!(point.iter().all(|coordinate| coordinate.is_finite()), "{text}");
            assert!(points[..index].iter().all(|&other| distance(point, other) > 0.2), "{text}");
        }
    }
}

#[test]
fn a_filled_in_h_is_admissible_and_consistent() {
    for text in [ROMANIA, SECOND_LOOK, "edges:\nS -> A 0.25\nA -> G 1.5\nA -> Pit 0.5\nPit -> Pit"] {
        for measure in [Measure::TrueCost, Measure::StraightLine] {
            let graph = Graph::new(with_estimates(&graph_of(text), measure).unwrap()).unwrap();
            assert!(
                graph.overestimates().is_empty() && graph.inconsistencies().is_empty(),
                "{measure:?} on {text}"
            );
            assert!(graph.h(graph.start().unwrap()) > Decimal::ZERO, "{measure:?} on {text}");
        }
    }
}

/// Whether some step of a search leaves two nodes of the lowest f at the front of the frontier.
fn has_tie(steps: &[String]) -> bool {
    let f_of = |entry: &str| entry.split(' ').nth(1).map(String::from).filter(|_| !entry.starts_with('-'));
    let is_tied = |step: &String| matches!(step.split(", ").collect::<Vec<_>>()[..], [one, two, ..] if f_of(one) == f_of(two));
    steps[..steps.len() - 1].iter().any(is_tied)
}

#[test]
fn an_exam_graph_grants_its_wish() {
    for lesson in [Lesson::Any, Lesson::DifferentOrders, Lesson::Inconsistent, Lesson::GreedyFails] {
        for (tied, seed) in [Tied::Either, Tied::Never, Tied::Sometimes]
            .into_iter()
            .flat_map(|tied| (0..8).map(move |seed| (tied, seed)))
        {
            let wish = Wish { lesson, tied, seed };
            let graph = exam_graph(wish).unwrap();
            assert_eq!(exam_graph(wish).unwrap(), graph);
            assert_eq!(
                (crossings(&graph, &lay_out(&graph)), graph.overestimates().len()),
                (0, 0),
                "{wish:?}"
            );
            assert_eq!(graph.inconsistencies().is_empty(), lesson != Lesson::Inconsistent, "{wish:?}");

            let text = write_any(&AnySetup::Graph(graph.setup().clone()));
            let cost = |options: Options| match Solver::new().solve(&text, &options).unwrap().outcome {
                Outcome::Solved { cost, .. } => cost,
                other => panic!("{other:?}"),
            };
            let is_dearer = |options| cost(options) > cost(named("auto"));
            assert!(lesson != Lesson::GreedyFails || is_dearer(named("best-first")), "{text}");
            assert!(
                lesson != Lesson::Inconsistent
                    || is_dearer(Options { no_reopen: Some(true), ..named("astar") }),
                "{text}"
            );

            let runs =
                ["bfs", "dfs", "ucs", "best-first", "astar"].map(|algorithm| frontiers(&text, algorithm));
            let node_of = |step: &String| step.split(' ').next().and_then(|path| path.chars().last());
            let order =
                |steps: &Vec<String>| steps[..steps.len() - 1].iter().filter_map(node_of).collect::<String>();
            let orders: std::collections::BTreeSet<String> = runs.iter().map(order).collect();
            assert!(lesson != Lesson::DifferentOrders || orders.len() == 5, "{text}");
            assert!(
                tied == Tied::Either
                    || runs[2..].iter().any(|steps| has_tie(steps)) == (tied == Tied::Sometimes),
                "{wish:?}"
            );
        }
    }
}
