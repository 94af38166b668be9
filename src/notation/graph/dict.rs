//! A Python dict, or JSON, that gives each node its neighbours.
//!
//! ```text
//! graph = {'S': {'A': 1, 'B': 4}, 'A': [('G', 6)], 'B': ['G']}
//! h = {'S': 5, 'A': 4}
//! start = 'S'
//! ```
//!
//! Any other code round them is passed over.

use super::token::{self, Cursor, Kind, Token};
use super::{Likeness, Parts, Sketch};
use crate::message::{Code, Message};
use crate::notation::line;

/// No graph nests more deeply.
const DEEPEST: usize = 6;
/// A graph at the limits has fewer bytes than this, however it is indented.
const MOST_BYTES: usize = 1 << 20;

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

fn dicts_in(tokens: &[Token]) -> Result<Vec<Found<'_>>, Message> {
    let mut cursor = Cursor { tokens, index: 0 };
    let mut dicts = Vec::new();
    while let Some(start) = (cursor.index..tokens.len()).find(|&index| opens_dict(&tokens[index..])) {
        cursor.index = start;
        match value(&mut cursor, 0) {
            Ok(Value::Dict(entries)) => dicts.push((start, entries)),
            // A program's other dicts may hold any expression.
            Err(error) if !dicts.iter().any(|(_, entries)| is_graph(entries)) => return Err(error),
            _ => cursor.index = start + 1,
        }
    }
    Ok(dicts)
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
        } else if sketch.estimates.is_empty() && is_table_of_h(&tokens[..start]) {
            for (name, value) in entries {
                let Value::Plain(h) = value else { return Err(name.place(Code::BadEstimates)) };
                sketch.estimates.push((name.clone(), h.estimate()?));
            }
        } else {
            sketch.note(tokens[start].place(Code::SkippedText));
        }
    }
    sketch.start = assigned(&tokens, &["start", "start_node"], sketch);
    sketch.goals = assigned(&tokens, &["goal", "goals", "goal_node"], sketch);
    Ok(())
}

/// Whether these tokens end by assigning to a name such as `h`, `H_dist` or `heuristics`.
fn is_table_of_h(before: &[Token]) -> bool {
    let [.., name, equals] = before else { return false };
    let name = name.text.to_lowercase();
    equals.is('=') && (name.split('_').any(|part| part == "h" || part == "sld") || name.contains("heur"))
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

/// The nodes that a line such as `start = 'S'` names.
fn assigned(tokens: &[Token], variables: &[&str], sketch: &Sketch) -> Option<Vec<Token>> {
    let names_at = |index: usize| {
        let is_variable = variables.iter().any(|variable| tokens[index].is_word(variable));
        let mut cursor = Cursor { tokens, index: index + 1 };
        let names = match (is_variable && cursor.take_sign('=')).then(|| value(&mut cursor, 0))?.ok()? {
            Value::Plain(name) => vec![name],
            list => neighbours(&list)?.into_iter().map(|(name, _)| name).collect(),
        };
        // A word with no quotes is another variable, unless it is a node's number.
        let are_names =
            names.iter().all(|name| name.kind == Kind::Quoted || name.is_numeral() && sketch.has(&name.text));
        are_names.then(|| names.into_iter().cloned().collect())
    };
    (0..tokens.len()).find_map(names_at)
}
