//! A Python dict, or JSON, that gives each node its neighbours.
//!
//! ```text
//! graph = {'S': {'A': 1, 'B': 4}, 'A': [('G', 6)], 'B': ['G']}
//! h = {'S': 5, 'A': 4}
//! start = 'S'
//! ```
//!
//! The code round them is not run. `program` looks in it for the start and the goal.

use super::token::{self, Cursor, Kind, Token};
use super::{Likeness, Parts, Sketch, program};
use crate::message::{Code, Message};
use crate::notation::line;

/// No graph nests more deeply.
const DEEPEST: usize = 6;
/// The `for` of a comprehension comes within this many tokens of its brace.
const LONGEST_COMPREHENSION: usize = 32;
/// A graph at the limits has fewer bytes than this, however it is indented.
pub const MOST_BYTES: usize = 1 << 20;

enum Value<'a> {
    /// A name or a number.
    Plain(&'a Token),
    /// A list, a tuple or a set.
    List(Vec<Value<'a>>),
    Dict(Vec<(&'a Token, Value<'a>)>),
}

fn opens_dict(tokens: &[Token]) -> bool {
    match tokens {
        [brace, key, colon, ..] if brace.is('{') => key.is_name() && colon.is(':'),
        [call, bracket, key, equals, ..] => {
            call.is_word("dict") && bracket.is('(') && key.is_name() && equals.is('=')
        }
        _ => false,
    }
}

fn value<'a>(cursor: &mut Cursor<'a>, depth: usize) -> Result<Value<'a>, Message> {
    let is_dict = opens_dict(&cursor.tokens[cursor.index..]);
    // A call such as `set([...])` stands for what it is given.
    let name = cursor.take_if(Token::is_name);
    let brackets = [('{', '}'), ('[', ']'), ('(', ')')];
    let Some((_, closing)) =
        brackets.into_iter().find(|&(opening, _)| depth < DEEPEST && cursor.take_sign(opening))
    else {
        return name.map(Value::Plain).ok_or_else(|| cursor.fault(Code::BadDict));
    };
    let (mut entries, mut items) = (Vec::new(), Vec::new());
    while !cursor.take_sign(closing) {
        if is_dict {
            let key =
                cursor.take_if(Token::is_name).filter(|_| cursor.take_sign(':') || cursor.take_sign('='));
            entries.push((key.ok_or_else(|| cursor.fault(Code::BadDict))?, value(cursor, depth + 1)?));
        } else {
            items.push(value(cursor, depth + 1)?);
        }
        if !cursor.take_sign(',') && !cursor.peek().is_some_and(|token| token.is(closing)) {
            return Err(cursor.fault(Code::BadDict));
        }
    }
    Ok(match items.len() {
        _ if is_dict => Value::Dict(entries),
        1 if name.is_some() => items.remove(0),
        _ => Value::List(items),
    })
}

/// A dict of the text, and the index of its first token.
type Found<'a> = (usize, Vec<(&'a Token, Value<'a>)>);

/// A program's other dicts may hold any expression, so only a fault in the graph or in h is an error.
fn dicts_in(tokens: &[Token]) -> Result<Vec<Found<'_>>, Message> {
    let mut cursor = Cursor { tokens, index: 0 };
    let mut dicts = Vec::new();
    let mut has_graph = false;
    let has_functions = tokens.iter().any(|token| token.is_word("def"));
    while let Some(start) = (cursor.index..tokens.len()).find(|&index| opens_dict(&tokens[index..])) {
        cursor.index = start;
        // The key of a comprehension, as in `{node: 0 for node in graph}`, is a variable.
        let is_comprehension = || {
            let mut inside =
                tokens[start..].iter().take_while(|token| !token.is('}')).take(LONGEST_COMPREHENSION);
            inside.any(|token| token.is_word("for"))
        };
        let is_in_program = || tokens[start + 1].kind == Kind::Word && has_functions;
        match value(&mut cursor, 0) {
            Ok(Value::Dict(entries)) if !wraps_graph(&entries) => {
                has_graph |= is_graph(&entries);
                dicts.push((start, entries));
            }
            Err(error) if !is_comprehension() && program::names_h(&tokens[..start]) => return Err(error),
            Err(error) if !has_graph && !is_comprehension() && !is_in_program() => return Err(error),
            _ => cursor.index = start + 1,
        }
    }
    Ok(dicts)
}

/// Whether the graph is one of its fields, as in `{"graph": {…}, "start": "S"}`.
fn wraps_graph(entries: &[(&Token, Value)]) -> bool {
    entries.iter().any(|(_, field)| matches!(field, Value::Dict(inner) if is_graph(inner)))
}

/// A neighbour, and the cost of going there.
type Neighbour<'a> = (&'a Token, Option<&'a Token>);

fn pair<'a>(items: &[Value<'a>]) -> Option<Neighbour<'a>> {
    match *items {
        [Value::Plain(cost), Value::Plain(name)] if cost.is_numeral() && !name.is_numeral() => {
            Some((name, Some(cost)))
        }
        [Value::Plain(name), Value::Plain(cost)] => Some((name, Some(cost))),
        _ => None,
    }
}

/// `None` if the value is no collection of neighbours.
fn neighbours<'a>(value: &Value<'a>) -> Option<Vec<Neighbour<'a>>> {
    let weighted = |&(name, ref cost): &(&'a Token, Value<'a>)| match cost {
        Value::Plain(cost) => Some((name, Some(*cost))),
        // NetworkX gives each edge a dict of its own.
        Value::Dict(fields) => fields.iter().find_map(|(key, cost)| match (&*key.text, cost) {
            ("weight" | "cost", Value::Plain(cost)) => Some((name, Some(*cost))),
            _ => None,
        }),
        Value::List(fields) => fields.is_empty().then_some((name, None)),
    };
    let listed = |item: &Value<'a>| match item {
        Value::Plain(name) => Some((*name, None)),
        Value::List(items) => pair(items),
        Value::Dict(_) => None,
    };
    match value {
        Value::Plain(none) => (none.is_word("None") || none.is_word("null")).then(Vec::new),
        Value::Dict(entries) => entries.iter().map(weighted).collect(),
        Value::List(items) => match pair(items) {
            Some(only @ (name, Some(cost))) if name.kind == Kind::Quoted && cost.is_numeral() => {
                Some(vec![only])
            }
            _ => items.iter().map(listed).collect(),
        },
    }
}

/// Whether it leads from node to node. The rows of a board, or the places of nodes, lead to no key.
fn is_graph(entries: &[(&Token, Value)]) -> bool {
    let leads_on =
        |(name, _): Neighbour| name.text == "G" || entries.iter().any(|(key, _)| key.text == name.text);
    entries.iter().filter_map(|(_, value)| neighbours(value)).flatten().any(leads_on)
}

pub fn likeness(text: &str) -> Option<Likeness> {
    if !text.contains('{') && !text.contains("dict(") || text.len() > MOST_BYTES {
        return None;
    }
    let lines: Vec<_> =
        line::numbered(text).map(|(number, original)| line::glyphs_of(original, number)).collect();
    match dicts_in(&token::tokens_of_all(&lines)) {
        Ok(dicts) => dicts.iter().any(|(_, entries)| is_graph(entries)).then_some(Likeness::Plain),
        Err(_) => Some(Likeness::Faint),
    }
}

pub fn read(parts: &Parts, sketch: &mut Sketch) -> Result<(), Message> {
    let tokens = token::tokens_of_all(&parts.body);
    let mut has_graph = false;
    for (start, entries) in dicts_in(&tokens)? {
        if !has_graph && is_graph(&entries) {
            has_graph = true;
            // AIMA's code writes each edge of such a graph once.
            let both_ways = start >= 2 && tokens[start - 2].is_word("UndirectedGraph");
            add_edges(&entries, both_ways, sketch)?;
        } else if sketch.estimates.is_empty() && program::names_h(&tokens[..start]) {
            add_estimates(&entries, sketch)?;
        } else {
            sketch.note(tokens[start].place(Code::SkippedText));
        }
    }
    program::choose_ends(&tokens, sketch);
    Ok(())
}

/// Takes h from its dict, if the code has one, for a graph that is written in some other way.
pub fn read_estimates(tokens: &[Token], sketch: &mut Sketch) -> Result<(), Message> {
    let opens_h = |&index: &usize| opens_dict(&tokens[index..]) && program::names_h(&tokens[..index]);
    let Some(index) = (0..tokens.len()).find(opens_h) else { return Ok(()) };
    match value(&mut Cursor { tokens, index }, 0)? {
        Value::Dict(entries) => add_estimates(&entries, sketch),
        _ => Ok(()),
    }
}

fn add_estimates(entries: &[(&Token, Value)], sketch: &mut Sketch) -> Result<(), Message> {
    for &(name, ref value) in entries {
        let Value::Plain(h) = value else { return Err(name.place(Code::BadEstimates)) };
        sketch.estimates.push((name.clone(), h.estimate()?));
    }
    Ok(())
}

fn add_edges(entries: &[(&Token, Value)], both_ways: bool, sketch: &mut Sketch) -> Result<(), Message> {
    for (from, value) in entries {
        sketch.node(from)?;
        for (to, cost) in neighbours(value).ok_or_else(|| from.place(Code::BadDict))? {
            sketch.edge([from, to], cost, both_ways)?;
        }
    }
    sketch.merge_mirrored_edges();
    Ok(())
}
