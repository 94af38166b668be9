//! A list of edges under a heading, such as `from,to,cost`, which says what each column holds.

use super::row::{Row, with_decimal_point};
use super::token::{self, Kind, Token, joined};
use crate::message::{Code, Message};
use crate::notation::line::Glyph;
use std::cell::LazyCell;

/// A title may take this many lines above the heading.
const LONGEST_TITLE: usize = 4;

const SOURCES: [&str; 12] =
    ["from", "source", "src", "origin", "start", "node", "node1", "node_1", "parent", "起点", "起始", "从"];
const TARGETS: [&str; 13] = [
    "to",
    "target",
    "dst",
    "dest",
    "destination",
    "end",
    "neighbour",
    "neighbor",
    "node2",
    "node_2",
    "child",
    "终点",
    "到",
];
const COSTS: [&str; 10] =
    ["cost", "weight", "distance", "length", "dist", "km", "代价", "权重", "距离", "权值"];

/// A cell that is empty is `None`.
type Cells = Vec<Option<Token>>;

/// A heading, and the index of each column that matters.
pub struct Heading {
    /// Its index among the lines of the text's body.
    pub line: usize,
    /// `None` if spaces separate the cells.
    separator: Option<char>,
    cells: Cells,
    from: usize,
    to: usize,
    cost: Option<usize>,
    /// Gephi's column `Type` says whether an edge is `Directed`.
    direction: Option<usize>,
}

fn cells_of(tokens: &[Token], separator: Option<char>) -> Cells {
    let Some(sign) = separator else {
        return tokens.iter().filter(|token| !token.is('\t')).cloned().map(Some).collect();
    };
    tokens.split(|token| token.is(sign)).map(|cell| (!cell.is_empty()).then(|| joined(cell))).collect()
}

/// The index and the tokens of each line that has a name or a number on it.
fn written_lines(body: &[Vec<Glyph>]) -> impl Iterator<Item = (usize, Vec<Token>)> {
    let lines = body.iter().map(|glyphs| token::tokens(glyphs)).enumerate();
    lines.filter(|(_, tokens)| tokens.iter().any(Token::is_name))
}

fn begins_as_name(cell: &Token) -> bool {
    cell.first.symbol == '"' || token::is_name_symbol(cell.first.symbol)
}

/// The first column whose heading begins with one of these words.
fn column(cells: &Cells, words: &[&str]) -> Option<usize> {
    let is_named = |cell: &Token| {
        let name = cell.text.to_lowercase();
        let first_word = name.split([' ', '(', '_']).next().unwrap_or_default();
        words.contains(&&*name) || words.contains(&first_word)
    };
    cells.iter().position(|cell| cell.as_ref().is_some_and(is_named))
}

impl Heading {
    pub fn find(body: &[Vec<Glyph>]) -> Option<Self> {
        let is_edge = |index: usize| {
            Row::of(&body[index])
                .is_ok_and(|row| row.is_some_and(|row| row.arrow.is_some() || row.has_numeric_cost()))
        };
        let mut first_lines = written_lines(body).take(LONGEST_TITLE + 1);
        let heading = first_lines.find_map(|(index, tokens)| Self::at(index, &tokens, body))?;
        // A title such as `Roads of 2024` reads as an edge, so a heading that leaves no doubt may follow one.
        let is_certain = heading.has_separator() && heading.names_ends();
        (is_certain || !(0..heading.line).any(is_edge)).then_some(heading)
    }

    /// The heading on the first line that is written, if that is one.
    pub fn at_top(body: &[Vec<Glyph>]) -> Option<Self> {
        let (index, tokens) = written_lines(body).next()?;
        Self::at(index, &tokens, body)
    }

    fn at(line: usize, tokens: &[Token], body: &[Vec<Glyph>]) -> Option<Self> {
        let separator = token::SEPARATORS.into_iter().find(|&sign| tokens.iter().any(|token| token.is(sign)));
        let cells = cells_of(tokens, separator);
        // Most lines can be seen to be no heading without reading the thousands of rows below them.
        let rows: LazyCell<Vec<Cells>, _> = LazyCell::new(|| {
            written_lines(&body[line + 1..]).map(|(_, tokens)| cells_of(&tokens, separator)).collect()
        });
        let filled: Vec<usize> = (0..cells.len()).filter(|&index| cells[index].is_some()).collect();
        let holds_numbers = |index: usize| {
            let is_number = |cell: &Token| token::is_numeral(&with_decimal_point(&cell.text));
            let numbers =
                rows.iter().filter_map(|row| row.get(index)?.as_ref()).filter(|cell| is_number(cell));
            2 * numbers.count() > rows.len()
        };
        let text = |index: usize| cells[index].as_ref().map_or("", |cell| &cell.text);

        let named_cost = column(&cells, &COSTS);
        let (from, to, cost) = match (column(&cells, &SOURCES), column(&cells, &TARGETS), &filled[..]) {
            (Some(from), Some(to), _) => {
                let last = filled.last().copied().filter(|&last| filled.len() == 3 && last > from.max(to));
                (from, to, named_cost.or(last.filter(|&last| holds_numbers(last))))
            }
            // In any language, a word above a column of numbers is a heading.
            (.., &[from, to, cost]) => {
                let is_word = text(cost).starts_with(char::is_alphabetic);
                let is_cost = named_cost == Some(cost) || is_word && holds_numbers(cost);
                is_cost.then_some((from, to, Some(cost)))?
            }
            _ => return None,
        };
        let fits = |row: &&Cells| {
            let has_name =
                |index: usize| row.get(index).is_some_and(|cell| cell.as_ref().is_some_and(begins_as_name));
            has_name(from) && has_name(to) && row.iter().skip(cells.len()).all(Option::is_none)
        };
        // A heading that names a source and a cost is no prose, and the rows below it get their own errors.
        let is_no_prose =
            separator.is_some() && named_cost.is_some() && column(&cells, &SOURCES) == Some(from);
        let most_fit = !rows.is_empty() && 2 * rows.iter().filter(fits).count() >= rows.len();
        if !is_no_prose && !most_fit {
            return None;
        }
        let is_node = |index| rows.iter().flatten().flatten().any(|cell| cell.text == text(index));
        let is_heading = named_cost.is_some() || !is_node(from) && !is_node(to);
        let direction = column(&cells, &["type"]);
        is_heading.then_some(Self { line, separator, cells, from, to, cost, direction })
    }

    pub fn has_separator(&self) -> bool {
        self.separator.is_some()
    }

    pub fn has_cost(&self) -> bool {
        self.cost.is_some()
    }

    fn names_ends(&self) -> bool {
        column(&self.cells, &SOURCES).is_some() && column(&self.cells, &TARGETS).is_some()
    }

    /// Whether it names its columns as only a list of edges would. A sentence may have `from` and `to` in it too.
    pub fn is_telling(&self) -> bool {
        let names_cost = column(&self.cells, &COSTS).is_some();
        if self.has_separator() {
            self.names_ends() || names_cost
        } else {
            self.names_ends() && self.cells.len() == 2 + usize::from(names_cost)
        }
    }

    /// The heading of the first column that is not read.
    pub fn unused(&self) -> Option<&Token> {
        let used = [Some(self.from), Some(self.to), self.cost, self.direction];
        (0..)
            .zip(&self.cells)
            .find_map(|(index, cell)| cell.as_ref().filter(|_| !used.contains(&Some(index))))
    }

    /// Reads a line below the heading. `None` for a blank line, a comment, or the rule of a Markdown table.
    pub fn row(&self, glyphs: &[Glyph]) -> Result<Option<Row>, Message> {
        let tokens = token::tokens(glyphs);
        let Some(first) = tokens.iter().find(|token| token.is_name()) else { return Ok(None) };
        let cells = cells_of(&tokens, self.separator);
        let has_columns = cells.len() > self.from.max(self.to);
        let is_aligned_by_tabs = self.separator == Some('\t') && cells.len() != self.cells.len();
        let is_in_usual_order = self.from < self.to && self.unused().is_none() && self.direction.is_none();
        let is_typed_edge = tokens.iter().any(Token::is_arrow) && self.separator.is_none();
        if is_in_usual_order && (!has_columns || is_aligned_by_tabs || is_typed_edge) {
            return Row::of(glyphs);
        }
        let cell = |index: usize| cells.get(index).cloned().flatten();
        let overflows = cells.iter().skip(self.cells.len()).any(Option::is_some);
        let to = cell(self.to);
        let cost =
            self.cost.and_then(cell).map(|cost| Token { text: with_decimal_point(&cost.text), ..cost });
        let is_whole = !overflows && (to.is_some() || cost.is_none());
        let from = cell(self.from).filter(|_| is_whole).ok_or_else(|| first.place(Code::BadEdge))?;
        let is_directed =
            self.direction.and_then(cell).is_some_and(|way| way.text.eq_ignore_ascii_case("directed"));
        Ok(Some(Row {
            from,
            to,
            arrow: is_directed.then_some(Kind::OneWay),
            cost,
            may_list_neighbours: false,
        }))
    }
}
