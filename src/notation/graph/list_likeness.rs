//! Telling a pasted list of edges from a board, a list of moves, or prose.

use super::keys::{Key, KeyLine};
use super::row::Row;
use super::table::Heading;
use super::token::{self, Kind};
use super::{Likeness, Parts};
use crate::notation::line::{self, Glyph};

/// The first lines of a text.
struct Sample {
    /// How many are not blank.
    lines: usize,
    /// Those that can be read as an edge.
    edges: Vec<Row>,
}

impl Sample {
    fn of(body: &[Vec<Glyph>]) -> Self {
        let rows: Vec<_> = body.iter().filter_map(|glyphs| Row::of(glyphs).transpose()).collect();
        Self { lines: rows.len(), edges: rows.into_iter().flatten().filter(|row| row.to.is_some()).collect() }
    }

    fn most_are(&self, test: impl Fn(&Row) -> bool) -> bool {
        2 * self.edges.iter().filter(|row| test(row)).count() > self.lines
    }

    fn names(&self) -> Vec<&str> {
        self.edges.iter().flat_map(Row::names).collect()
    }

    /// Whether two edges share a node.
    fn is_joined(&self) -> bool {
        let names = self.names();
        names.iter().enumerate().any(|(index, name)| names[..index].contains(name))
    }
}

/// Rows of numbers are a graph only under a heading, or with one node as their start. Otherwise they are a board's.
pub fn likeness(text: &str) -> Option<Likeness> {
    let body = Parts::sample(text).body;
    let sample = Sample::of(&body);
    let heading = Heading::find(&body).filter(Heading::is_telling);
    // Two words such as `Start End` may also stand over a maze's coordinates, or a knight's trips.
    if heading.as_ref().is_some_and(|heading| heading.has_separator() || heading.has_cost()) {
        return Some(Likeness::Plain);
    }
    if !sample.most_are(|_| true) {
        // The lines may be edges that are written in some other way, and the error should then say so.
        let with_arrows = body.iter().filter(|glyphs| has_arrow_to_name(glyphs)).count();
        return (2 * with_arrows > sample.lines).then_some(Likeness::Faint);
    }
    let has_node = |name| sample.names().contains(&name);
    let are_arrows =
        sample.most_are(|row| row.arrow.is_some() && (row.has_numeric_cost() || !is_square(&row.from.text)));
    let are_costed_steps = sample.most_are(|row| is_step(row) && row.has_numeric_cost());
    let are_steps = sample.most_are(|row| is_step(row) && (row.cost.is_none() || row.has_numeric_cost()));
    let has_start = || words_after_start(text).is_some_and(|words| words == 1 || are_steps && words > 0);

    let is_written_as_graph = (are_arrows || are_costed_steps) && (sample.is_joined() || has_node("S"));
    let has_usual_ends = are_steps && has_node("S") && has_node("G");
    if is_written_as_graph || has_usual_ends || has_start() {
        Some(Likeness::Plain)
    } else {
        (heading.is_some() || are_steps && sample.is_joined()).then_some(Likeness::Faint)
    }
}

/// Whether it is an edge between two different names that are no numbers.
fn is_step(row: &Row) -> bool {
    !row.from.is_numeral() && row.to.as_ref().is_some_and(|to| !to.is_numeral() && to.text != row.from.text)
}

/// A list of chess moves has arrows too.
fn is_square(name: &str) -> bool {
    matches!(name.as_bytes(), [b'a'..=b'h', b'1'..=b'8'])
}

fn has_arrow_to_name(glyphs: &[Glyph]) -> bool {
    token::tokens(glyphs).windows(2).any(|pair| {
        pair[0].kind == Kind::OneWay
            && pair[1].is_name()
            && !pair[1].is_numeral()
            && !is_square(&pair[1].text)
    })
}

/// How many words follow `start:`, if the text has that key.
fn words_after_start(text: &str) -> Option<usize> {
    let keyed = line::numbered(text).filter_map(KeyLine::of).find(|line| line.key == Key::Start)?;
    Some(token::tokens(&keyed.value).iter().filter(|token| token.is_name()).count())
}
