//! Writing a graph as puzzle text.

use super::token::{LONGEST_BARE, is_name_symbol};
use crate::message::{Code, Message};
use crate::notation::{self, line};
use crate::puzzle::{AnySetup, Graph, GraphSetup, MAX_NAME};
use std::borrow::Cow;
use std::collections::BTreeSet;

fn is_bare(name: &str) -> bool {
    name.chars().count() <= LONGEST_BARE && name.chars().all(is_name_symbol)
}

fn quoted(name: &str) -> Cow<'_, str> {
    if is_bare(name) {
        name.into()
    } else {
        format!("\"{}\"", name.replace('\\', "\\\\").replace('"', "\\\"")).into()
    }
}

/// The text of a setup that came from a graph which was checked.
pub fn write(setup: &GraphSetup) -> String {
    let GraphSetup { title, nodes, edges, start, goals, costs } = setup;
    let mut lines = if title.is_empty() { Vec::new() } else { vec![format!("title: {title}")] };
    lines.extend(["format: 3".into(), "edges:".into()]);
    let mut alone: BTreeSet<&str> = nodes.iter().map(|node| &*node.name).collect();
    for edge in edges {
        let arrow = if edge.both_ways { "--" } else { "->" };
        let ends = [&*quoted(&edge.from), arrow, &quoted(&edge.to)].join(" ");
        lines.push(if *costs { format!("{ends} {}", edge.cost) } else { ends });
        alone.remove(&*edge.from);
        alone.remove(&*edge.to);
    }
    lines.extend(
        nodes.iter().filter(|node| alone.contains(&*node.name)).map(|node| quoted(&node.name).into()),
    );

    // An end that is not chosen keeps its key, or else a node named S or G would be taken for it.
    let list = |key: &str, items: Vec<String>| format!("{key}: {}", items.join(", ")).trim_end().to_owned();
    lines.push(list("start", start.iter().map(|name| quoted(name).into()).collect()));
    lines.push(list("goal", goals.iter().map(|name| quoted(name).into()).collect()));
    let estimates = nodes.iter().filter_map(|node| node.h.map(|h| format!("{}={h}", quoted(&node.name))));
    let places =
        nodes.iter().filter_map(|node| node.at.map(|[x, y]| format!("{}={x} {y}", quoted(&node.name))));
    for (key, items) in [("h", estimates.collect::<Vec<_>>()), ("at", places.collect())] {
        lines.extend((!items.is_empty()).then(|| list(key, items)));
    }
    lines.join("\n") + "\n"
}

/// The text of any setup and the graph that it reads as, or the reason why text would not read back as the setup.
pub fn write_checked(setup: GraphSetup) -> Result<(String, Graph), Message> {
    let title = notation::written::title(&setup.title)?.into();
    let graph = Graph::new(GraphSetup { title, ..setup })?;
    let text = write(graph.setup());
    let is_safe =
        |name: &str| is_bare(name) && line::fold(name, 1).iter().map(|glyph| glyph.symbol).eq(name.chars());
    let reads_back = || {
        notation::read_one(&text)
            .is_ok_and(|(read, _)| read.setup() == AnySetup::Graph(graph.setup().clone()))
    };
    if graph.setup().nodes.iter().all(|node| is_safe(&node.name)) || reads_back() {
        Ok((text, graph))
    } else {
        Err(Code::BadName { most: MAX_NAME }.into())
    }
}
