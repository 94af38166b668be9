//! A list of edges, one a line: under `edges:`, or pasted from a file or a spreadsheet.

use super::keys::{Key, KeyLine};
use super::row::Row;
use super::token::{self, Kind, Token};
use super::{Likeness, Parts, Sketch};
use crate::message::{Code, Message};
use crate::notation::entry;
use crate::notation::line;

/// A text is judged by this many of its first lines.
const SAMPLE: usize = 24;
/// No edge needs a longer line, in bytes.
const LONGEST_LINE: usize = 1000;

const SOURCE_HEADINGS: [&str; 9] =
    ["from", "source", "src", "origin", "node1", "node_1", "起点", "起始", "从"];
const COST_HEADINGS: [&str; 10] =
    ["cost", "weight", "distance", "length", "dist", "km", "代价", "权重", "距离", "权值"];

fn is_heading(row: &Row) -> bool {
    let begins = |name: &Token, words: &[&str]| {
        let first = name.text.split([' ', '(']).next().unwrap_or_default().to_lowercase();
        words.contains(&&*first)
    };
    match &row.cost {
        _ if row.arrow.is_some() || row.to.is_none() => false,
        Some(cost) if token::is_numeral(&cost.text) => false,
        Some(cost) => {
            begins(cost, &COST_HEADINGS) || begins(&row.from, &SOURCE_HEADINGS) || cost.is_word("w")
        }
        None => begins(&row.from, &SOURCE_HEADINGS) && row.to.as_ref().is_some_and(is_target_heading),
    }
}

fn is_target_heading(name: &Token) -> bool {
    ["to", "target", "dst", "dest", "destination", "node2", "node_2", "终点", "到"]
        .contains(&&*name.text.to_lowercase())
}

/// How many words follow a key, if the text has it.
fn words_after(text: &str, key: Key) -> Option<usize> {
    let keyed = line::numbered(text).filter_map(KeyLine::of).find(|line| line.key == key)?;
    Some(token::tokens(&keyed.value).iter().filter(|token| token.is_name()).count())
}

/// Rows of numbers are a graph only under a heading, or with one node as their start. Otherwise they are a board's.
pub fn likeness(text: &str) -> Option<Likeness> {
    let lines = line::numbered(text).filter(|&source| KeyLine::of(source).is_none());
    let lines = lines.filter(|(_, original)| !original.trim().is_empty()).take(SAMPLE);
    let read = |(number, original): (u32, &str)| {
        if original.len() > LONGEST_LINE {
            return Some(Err(Code::BadEdge.into()));
        }
        let glyphs = line::glyphs_of(original, number);
        if entry::is_fence(&glyphs) { None } else { Row::of(&glyphs).transpose() }
    };
    let rows: Vec<Result<Row, Message>> = lines.filter_map(read).collect();
    let edges: Vec<&Row> = rows.iter().flatten().filter(|row| row.to.is_some()).collect();
    let most_are =
        |test: &dyn Fn(&Row) -> bool| 2 * edges.iter().filter(|row| test(row)).count() > rows.len();
    if !most_are(&|_| true) {
        return None;
    }
    let names: Vec<&str> =
        edges.iter().flat_map(|row| row.to.iter().chain([&row.from])).map(|name| &*name.text).collect();
    let is_joined = names.iter().enumerate().any(|(index, name)| names[..index].contains(name));
    let is_step = |row: &Row| row.is_lettered() && row.to.as_ref().is_some_and(|to| to.text != row.from.text);
    let has_cost = |row: &Row| row.cost.as_ref().is_some_and(|cost| token::is_numeral(&cost.text));
    let are_steps = most_are(&|row| is_step(row) && (row.cost.is_none() || has_cost(row)));
    let has_start =
        || words_after(text, Key::Start).is_some_and(|words| words == 1 || are_steps && words > 0);
    let is_plain = rows[0].as_ref().is_ok_and(is_heading)
        || most_are(&|row| row.arrow.is_some() && (has_cost(row) || !is_square(&row.from.text)))
            && (is_joined || names.contains(&"S"))
        || most_are(&|row| is_step(row) && has_cost(row)) && (is_joined || names.contains(&"S"))
        || are_steps && names.contains(&"S") && names.contains(&"G")
        || has_start();
    if is_plain { Some(Likeness::Plain) } else { (are_steps && is_joined).then_some(Likeness::Faint) }
}

/// A list of chess moves has arrows too.
fn is_square(name: &str) -> bool {
    matches!(name.as_bytes(), [b'a'..=b'h', b'1'..=b'8'])
}

fn rows_of(parts: &Parts) -> Result<Vec<Row>, Message> {
    parts.body.iter().filter_map(|glyphs| Row::of(glyphs).transpose()).collect()
}

/// Reads the lines under `edges:`.
pub fn read_rows(parts: &Parts, sketch: &mut Sketch) -> Result<(), Message> {
    add_rows(&rows_of(parts)?, sketch)
}

/// Reads a pasted list, which may begin with a heading, or with a contest's counts of nodes and edges.
pub fn read(parts: &Parts, sketch: &mut Sketch) -> Result<(), Message> {
    let rows = rows_of(parts)?;
    let Some((first, rest)) = rows.split_first() else { return Ok(()) };
    let counts_edges = first.to.as_ref().is_some_and(|count| count.text == rest.len().to_string());
    if first.from.is_numeral() && first.arrow.is_none() && first.cost.is_none() && counts_edges {
        sketch.note(first.from.place(Code::SkippedText));
        return add_rows(rest, sketch);
    }
    add_rows(if is_heading(first) { rest } else { &rows }, sketch)
}

fn add_rows(rows: &[Row], sketch: &mut Sketch) -> Result<(), Message> {
    let has_costs = rows.iter().any(|row| row.cost.is_some());
    for Row { from, to, arrow, cost } in rows {
        match to {
            None => sketch.node(from)?,
            // It is a row of a table of h, or an edge that has lost a name.
            Some(to)
                if arrow.is_none()
                    && cost.is_none()
                    && has_costs
                    && to.is_numeral()
                    && !from.is_numeral() =>
            {
                return Err(from.place(Code::BadEdge));
            }
            Some(to) => sketch.edge([from, to], cost.as_ref(), *arrow != Some(Kind::OneWay))?,
        }
    }
    if rows.iter().any(|row| row.to.is_some() && row.arrow.is_none()) {
        sketch.note(Code::EdgesBothWays);
        sketch.merge_mirrored_edges();
    }
    Ok(())
}
