//! Edges as a program gives them: in a list of tuples, or one a call.
//!
//! ```text
//! edges = [('S', 'A', 3), ('A', 'B', 1)]
//! graph.add_edge('B', 'G', weight=2)
//! ```
//!
//! The code is not run. Edges go both ways unless it says `DiGraph`, `DirectedGraph` or `directed=True`.

use super::token::{self, Kind, Token};
use super::{Likeness, Parts, Sketch, dict, program};
use crate::message::{Code, Message};
use crate::notation::line;

/// The longest edge, `('A', 'B', {'weight': 3})`, has this many tokens.
const LONGEST_EDGE: usize = 11;

struct Edge<'a> {
    ends: [&'a Token; 2],
    cost: Option<&'a Token>,
}

/// A word with no quotes is a variable, unless it is a number.
fn is_literal(token: &Token) -> bool {
    token.kind == Kind::Quoted || token.is_numeral()
}

/// The edge in the brackets that these tokens begin with, and the tokens after it.
fn edge_at(tokens: &[Token]) -> Option<(Edge<'_>, &[Token])> {
    let closing = match tokens.first()?.kind {
        Kind::Sign('(') => ')',
        Kind::Sign('[') => ']',
        _ => return None,
    };
    let end = tokens.iter().take(LONGEST_EDGE).position(|token| token.is(closing))?;
    let [from, comma, to, more @ ..] = &tokens[1..end] else { return None };
    let names_cost = |key: &Token| ["weight", "cost"].contains(&&*key.text);
    let cost = match more {
        [] => None,
        [comma, cost] if comma.is(',') => Some(cost),
        [_, key, equals, cost] if names_cost(key) && equals.is('=') => Some(cost),
        [_, brace, key, _, cost, _] if brace.is('{') && names_cost(key) => Some(cost),
        _ => return None,
    };
    let is_edge = is_literal(from) && comma.is(',') && is_literal(to) && cost.is_none_or(Token::is_numeral);
    is_edge.then_some((Edge { ends: [from, to], cost }, &tokens[end + 1..]))
}

/// Whether these tokens begin with a list whose first item is an edge.
fn opens_list(tokens: &[Token]) -> bool {
    tokens[0].is('[') && edge_at(&tokens[1..]).is_some()
}

/// The edges of the list that these tokens begin with. The error is at the first item that is no edge.
fn list_at(tokens: &[Token]) -> Result<Vec<Edge<'_>>, Message> {
    let mut edges = Vec::new();
    let mut rest = &tokens[1..];
    while let Some(first) = rest.first().filter(|first| !first.is(']')) {
        let (edge, after) = edge_at(rest).ok_or_else(|| first.place(Code::EdgesNeedRunning))?;
        edges.push(edge);
        rest = &after[after.iter().take_while(|token| token.is(',')).count()..];
    }
    Ok(edges)
}

/// Where each list begins that the code calls edges, as in `edges = [` or `add_edges_from([`.
fn named_lists(tokens: &[Token]) -> Vec<usize> {
    let is_named = |index: usize| tokens[index - 2].text.to_lowercase().contains("edge");
    (2..tokens.len()).filter(|&index| opens_list(&tokens[index..]) && is_named(index)).collect()
}

/// The edges of the first list, if they join names. A list of numbers alone is more likely a board.
fn unnamed_list(tokens: &[Token]) -> Option<Vec<Edge<'_>>> {
    let first = (0..tokens.len()).find(|&index| opens_list(&tokens[index..]))?;
    let edges = list_at(&tokens[first..]).ok()?;
    let is_name = |end: &&Token| end.text.starts_with(char::is_alphabetic);
    edges.iter().all(|edge| edge.ends.iter().all(is_name)).then_some(edges)
}

/// The index of the name in each `add_edge(` or `addEdge(`.
fn calls(tokens: &[Token]) -> Vec<usize> {
    let is_call =
        |pair: &[Token]| (pair[0].is_word("add_edge") || pair[0].is_word("addEdge")) && pair[1].is('(');
    (0..).zip(tokens.windows(2)).filter(|(_, pair)| is_call(pair)).map(|(index, _)| index).collect()
}

fn is_directed(tokens: &[Token]) -> bool {
    let says_so =
        |three: &[Token]| three[0].is_word("directed") && three[1].is('=') && three[2].is_word("true");
    let is_digraph = |token: &Token| {
        let name = token.text.to_lowercase().replace('_', "");
        name.contains("digraph") || name.starts_with("directedgraph")
    };
    tokens.iter().any(is_digraph) || tokens.windows(3).any(says_so)
}

pub fn likeness(text: &str) -> Option<Likeness> {
    if !text.contains('(') && !text.contains('[') || text.len() > dict::MOST_BYTES {
        return None;
    }
    let lines: Vec<_> =
        line::numbered(text).map(|(number, original)| line::glyphs_of(original, number)).collect();
    let tokens = token::tokens_of_all(&lines);
    if !calls(&tokens).is_empty() || !named_lists(&tokens).is_empty() {
        return Some(Likeness::Plain);
    }
    let edges = unnamed_list(&tokens)?;
    let has_node = |name: &str| edges.iter().flat_map(|edge| edge.ends).any(|end| end.text == name);
    let is_plain = edges.iter().all(|edge| edge.cost.is_some()) || has_node("S") && has_node("G");
    Some(if is_plain { Likeness::Plain } else { Likeness::Faint })
}

/// Every edge that the code adds. It is refused if only running it would tell.
fn edges_in(tokens: &[Token]) -> Result<Vec<Edge<'_>>, Message> {
    let calls = calls(tokens);
    let mut edges = Vec::new();
    for index in named_lists(tokens) {
        edges.extend(list_at(&tokens[index..])?);
    }
    let has_written_call = calls.iter().any(|&index| edge_at(&tokens[index + 1..]).is_some());
    if edges.is_empty() && !has_written_call {
        edges = unnamed_list(tokens).unwrap_or_default();
    }
    // One call may have variables for its ends: that of the loop which adds the list.
    let mut may_loop = !edges.is_empty();
    for index in calls {
        // A program's own `add_edge` may make its edges go one way or both.
        let is_definition =
            index > 0 && ["def", "void", "function"].iter().any(|word| tokens[index - 1].is_word(word));
        let has_variable_first = tokens.get(index + 2).is_some_and(|first| !is_literal(first));
        match edge_at(&tokens[index + 1..]) {
            Some((edge, _)) => edges.push(edge),
            None if may_loop && has_variable_first && !is_definition => may_loop = false,
            None => return Err(tokens[index].place(Code::EdgesNeedRunning)),
        }
    }
    Ok(edges)
}

pub fn read(parts: &Parts, sketch: &mut Sketch) -> Result<(), Message> {
    let tokens = token::tokens_of_all(&parts.body);
    let both_ways = !is_directed(&tokens);
    for Edge { ends, cost } in edges_in(&tokens)? {
        sketch.edge(ends, cost, both_ways)?;
    }
    if both_ways {
        sketch.note(Code::EdgesBothWays);
        sketch.merge_mirrored_edges();
    }
    dict::read_estimates(&tokens, sketch)?;
    program::choose_ends(&tokens, sketch);
    Ok(())
}
