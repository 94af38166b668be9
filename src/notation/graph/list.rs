//! A list of edges, one a line: under `edges:`, or pasted from a file or a spreadsheet.

use super::row::Row;
use super::table::Heading;
use super::token::{self, Kind, Token};
use super::{Parts, Sketch};
use crate::message::{Code, Message};
use crate::notation::line::Glyph;
use std::cell::LazyCell;
use std::collections::BTreeSet;

fn rows_of(lines: &[Vec<Glyph>]) -> Result<Vec<Row>, Message> {
    lines.iter().filter_map(|glyphs| Row::of(glyphs).transpose()).collect()
}

/// Reads the lines under `edges:`. They have no title, but a table may have been pasted there.
pub fn read_rows(parts: &Parts, sketch: &mut Sketch) -> Result<(), Message> {
    match Heading::at_top(&parts.body).filter(Heading::is_telling) {
        Some(heading) => read_table(&heading, parts, sketch),
        None => add_rows(&rows_of(&parts.body)?, sketch),
    }
}

/// Reads a pasted list, which may begin with a title, a heading, or a contest's counts of nodes and edges.
pub fn read(parts: &Parts, sketch: &mut Sketch) -> Result<(), Message> {
    if let Some(heading) = Heading::find(&parts.body) {
        return read_table(&heading, parts, sketch);
    }
    let mut rows = rows_of(&parts.body)?;
    if rows.split_first().is_some_and(|(first, rest)| is_preamble(first, rest)) {
        let preamble = rows.remove(0);
        if preamble.from.is_word("directed") {
            rows.iter_mut().for_each(|row| row.arrow = row.arrow.or(Some(Kind::OneWay)));
        } else {
            sketch.note(preamble.from.place(Code::SkippedText));
        }
    }
    add_rows(&rows, sketch)
}

fn first_token(lines: &[Vec<Glyph>]) -> Option<Token> {
    lines.iter().flat_map(|glyphs| token::tokens(glyphs)).find(Token::is_name)
}

fn read_table(heading: &Heading, parts: &Parts, sketch: &mut Sketch) -> Result<(), Message> {
    let title = first_token(&parts.body[..heading.line]);
    if let Some(skipped) = title.as_ref().or(heading.unused()) {
        sketch.note(skipped.place(Code::SkippedText));
    }
    let rows = parts.body[heading.line + 1..].iter().filter_map(|glyphs| heading.row(glyphs).transpose());
    add_rows(&rows.collect::<Result<Vec<_>, _>>()?, sketch)
}

/// Whether the first line is a title or a count, and no part of the graph.
fn is_preamble(first: &Row, rest: &[Row]) -> bool {
    if !first.is_bare() || rest.is_empty() {
        return false;
    }
    let nodes: BTreeSet<&str> = rest.iter().flat_map(Row::names).collect();
    let differs_from_edges = first.to.is_none() || rest.iter().all(|row| !row.is_bare());
    let is_count = |count: &Token| count.text == rest.len().to_string();
    let has_room = first.from.text.parse().is_ok_and(|count: usize| count >= nodes.len());
    let are_counts = has_room && first.to.as_ref().is_some_and(is_count);
    let is_number = first.from.is_numeral();
    let is_title = first.names().all(|name| !nodes.contains(name) && !["S", "G"].contains(&name));
    are_counts || differs_from_edges && (is_title || is_number && first.to.is_none())
}

fn add_rows(rows: &[Row], sketch: &mut Sketch) -> Result<(), Message> {
    // Among edges with arrows or costs, a line of two bare words may be something else.
    let are_marked = rows.iter().any(|row| !row.is_bare());
    let nodes: LazyCell<BTreeSet<&str>, _> = LazyCell::new(|| rows.iter().flat_map(Row::names).collect());
    let mut lacks_arrows = false;
    for row @ Row { from, to, arrow, cost, .. } in rows {
        let Some(to) = to else {
            sketch.node(from)?;
            continue;
        };
        let stands_out = are_marked && row.is_bare();
        // It is a row of a table of h, or an edge that has lost a name.
        let is_name_and_number = stands_out && to.is_numeral() && !from.is_numeral();
        // `0 -> 1, 2` may be one edge that costs 2, or two edges.
        let is_ambiguous =
            row.may_list_neighbours && cost.as_ref().is_some_and(|cost| nodes.contains(&*cost.text));
        if stands_out && from.is_word("start") {
            sketch.start.get_or_insert_default().push(to.clone());
        } else if stands_out && from.is_word("goal") {
            sketch.goals.get_or_insert_default().push(to.clone());
        } else if is_name_and_number || is_ambiguous {
            return Err(from.place(Code::BadEdge));
        } else {
            lacks_arrows |= arrow.is_none();
            sketch.edge([from, to], cost.as_ref(), *arrow != Some(Kind::OneWay))?;
        }
    }
    if lacks_arrows {
        sketch.note(Code::EdgesBothWays);
        sketch.merge_mirrored_edges();
    }
    Ok(())
}
