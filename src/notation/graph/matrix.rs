//! Recognises an adjacency matrix, in order to say that it is one.
//!
//! It is not read. Its numbers could as well be a maze's or a board's, and it names no start and no goal.

use super::token::{self, Kind, Token};
use crate::message::{Code, Message};
use crate::notation::line;

/// The matrix of a graph at the limits has fewer bytes than this.
const MOST_BYTES: usize = 1 << 18;
/// Fewer rows than this may look like a matrix by chance.
const FEWEST_NODES: usize = 3;

/// The entries of one row, without its name.
type Row = Vec<Token>;

fn is_entry(token: &Token) -> bool {
    let is_infinity = token.is_name() && ["inf", "infinity"].contains(&&*token.text.to_lowercase());
    token.is_numeral() || is_infinity || matches!(token.kind, Kind::Sign('-' | '∞'))
}

fn is_no_edge(entry: &Token) -> bool {
    !entry.is_numeral() || entry.text.parse() == Ok(0.0)
}

/// A row ends with its line, or with a bracket.
fn rows_of(text: &str) -> Vec<Row> {
    let mut rows: Vec<Row> = Vec::new();
    for (number, original) in line::numbered(text) {
        let tokens = token::tokens(&line::glyphs_of(original, number));
        let parts = tokens.split(|token| token.is(']') || token.is('}'));
        rows.extend(parts.map(|part| part.iter().filter(|token| is_entry(token)).cloned().collect()));
    }
    rows.retain(|row| row.len() >= FEWEST_NODES);
    rows
}

/// Whether the rows are a square in which no node has an edge to itself.
fn is_matrix(rows: &[Row]) -> bool {
    let nodes = rows.len();
    if !rows.iter().enumerate().all(|(node, row)| row.len() == nodes && is_no_edge(&row[node])) {
        return false;
    }
    let entries = || rows.iter().flatten();
    let are_bits = entries().all(|entry| ["0", "1"].contains(&&*entry.text));
    let is_symmetric = (0..nodes).all(|from| (0..from).all(|to| rows[from][to].text == rows[to][from].text));
    // Many a maze of bits is open along its diagonal, but few are also their own mirror images.
    !entries().all(is_no_edge) && (is_symmetric || !are_bits)
}

/// The message for a text that looks like an adjacency matrix.
pub fn refusal(text: &str) -> Option<Message> {
    let rows = if text.len() <= MOST_BYTES { rows_of(text) } else { Vec::new() };
    let first = rows.first()?.first()?;
    is_matrix(&rows).then(|| first.place(Code::AdjacencyMatrix))
}
