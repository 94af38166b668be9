//! One line as rows of cells, as a few numbers, or as prose.

use super::code;
use crate::notation::line::{self, Glyph};
use crate::notation::pasted::{numbers, prose};
use std::collections::BTreeSet;

/// A size and two cells take this many numbers.
const MOST_FIGURES: usize = 6;
/// A row is cut off here, which is past the widest that any reader takes.
const LONGEST_ROW: usize = 1024;
/// The letters that a row of a maze may be full of.
const MAZE_LETTERS: &str = "oxwsgeOXWSGE";
const START_WORDS: [&str; 7] = ["start", "begin", "source", "src", "entrance", "起点", "入口"];
const GOAL_WORDS: [&str; 9] = ["goal", "end", "target", "dest", "finish", "exit", "终点", "出口", "目标"];

/// How the grids that a reader looks for are written.
#[derive(Clone, Copy, PartialEq)]
pub enum Style {
    /// A space or a bar may be a cell, and a blank line ends a grid.
    Drawn,
    /// Spaces, bars, borders and blank lines are only layout, and a board of this size may be on one line.
    Lettered { rows: usize, columns: usize },
}

pub struct Row {
    /// Never empty.
    pub glyphs: Vec<Glyph>,
    pub is_listed: bool,
    pub is_prose: bool,
    /// Its numbers, if it has a few and nothing else, or calls them the start or the goal.
    pub figures: Option<Vec<usize>>,
    pub names_goal: bool,
}

impl Row {
    /// Its cells, if spaces are only between them.
    pub fn width(&self) -> usize {
        let words = line::words(&self.glyphs);
        let is_spaced = !self.is_listed && words.clone().all(|word| word.len() == 1);
        if is_spaced { words.count() } else { self.length() }
    }

    /// The glyphs from its first to its last, with the empty fields round them.
    pub fn length(&self) -> usize {
        if self.is_listed { self.glyphs.len() } else { line::trim(&self.glyphs).len() }
    }

    pub fn is_blank(&self) -> bool {
        line::trim(&self.glyphs).is_empty()
    }

    fn cells(mut glyphs: Vec<Glyph>, is_listed: bool, figures: Option<Vec<usize>>) -> Self {
        glyphs.truncate(LONGEST_ROW);
        glyphs.shrink_to_fit();
        Self { glyphs, is_listed, is_prose: false, figures, names_goal: false }
    }

    fn prose(glyphs: &[Glyph], figures: Option<Vec<usize>>) -> Self {
        Self {
            is_prose: true,
            ..Self::cells(glyphs[..glyphs.len().min(LONGEST_ROW)].to_vec(), false, figures)
        }
    }
}

/// A line with nothing in it has no rows.
pub fn rows_of(glyphs: &[Glyph], style: Style) -> Vec<Row> {
    if glyphs.is_empty() {
        return Vec::new();
    }
    if is_comment(line::trim(glyphs)) {
        return vec![Row::prose(glyphs, None)];
    }
    let split = |text: &[Glyph]| match style {
        Style::Drawn => drawn(text),
        Style::Lettered { rows, columns } => lettered(text, rows, columns),
    };
    let mut rows = match code::rows(glyphs) {
        Some(texts) => texts.iter().filter(|text| !text.is_empty()).flat_map(|text| split(text)).collect(),
        None => return with_named_end(split(glyphs), glyphs),
    };
    if Vec::is_empty(&rows) || rows.iter().all(|row| row.is_prose && row.figures.is_none()) {
        rows = vec![Row::prose(glyphs, None)];
    }
    with_named_end(rows, glyphs)
}

/// A comment in code, or the fence round it.
fn is_comment(glyphs: &[Glyph]) -> bool {
    matches!(glyphs, [one, other, ..] if one.symbol == other.symbol && "/`".contains(one.symbol))
}

/// Finds the coordinates in a line such as `Goal: 4 5`.
fn with_named_end(mut rows: Vec<Row>, glyphs: &[Glyph]) -> Vec<Row> {
    let [row] = rows.as_mut_slice() else { return rows };
    if !row.is_prose && (row.figures.is_none() || !glyphs.iter().any(Glyph::is_letter)) {
        return rows;
    }
    let [names_start, names_goal] =
        [&START_WORDS[..], &GOAL_WORDS].map(|words| line::mentions(glyphs, words));
    row.names_goal = names_goal && !names_start;
    let is_named_first = line::trim(glyphs).first().is_some_and(|first| !first.is_digit());
    if row.is_prose && is_named_first && (names_start || names_goal) {
        let values = glyphs.split(|glyph| !glyph.is_digit()).filter_map(numbers::value).take(MOST_FIGURES);
        row.figures = Some(values.collect::<Vec<_>>()).filter(|values| matches!(values.len(), 2 | 4));
    }
    rows
}

/// Nobody writes a size or a coordinate as `00` or `01`, so those are cells.
fn figures(text: &[Glyph]) -> Option<Vec<usize>> {
    let value = |word: &[Glyph]| numbers::value(word).filter(|_| word.len() == 1 || word[0].symbol != '0');
    let values: Vec<usize> = line::words(text).take(MOST_FIGURES + 1).map(value).collect::<Option<_>>()?;
    (1..=MOST_FIGURES).contains(&values.len()).then_some(values)
}

/// The two numbers of `6x8` or `6 × 8`.
fn size_with_times(text: &[Glyph]) -> Option<Vec<usize>> {
    let at = text.iter().position(|glyph| matches!(glyph.symbol, 'x' | '×'))?;
    let side = |side: &[Glyph]| numbers::value(line::trim(side)).filter(|&cells| cells > 1);
    Some(vec![side(&text[..at])?, side(&text[at + 1..])?]).filter(|_| text.len() <= "200 x 200".len())
}

/// Numbers such as `12 40`, which are no row, since a cell is one symbol.
fn are_long_figures(text: &[Glyph], figures: Option<&Vec<usize>>) -> bool {
    figures.is_some_and(|values| values.len() > 1) && line::words(text).any(|word| word.len() > 1)
}

fn drawn(text: &[Glyph]) -> Vec<Row> {
    if let Some(size) = size_with_times(text) {
        return vec![Row::prose(text, Some(size))];
    }
    let figures = figures(text);
    if are_long_figures(text, figures.as_ref()) || is_prose(text) {
        return vec![Row::prose(text, figures)];
    }
    let parts = line::trim(text).split(|glyph| glyph.symbol == '/');
    let first_length = parts.clone().next().map_or(0, <[_]>::len);
    if line::has(text, '/') && first_length > 1 && parts.clone().all(|part| part.len() == first_length) {
        return parts.take(LONGEST_ROW).flat_map(drawn).collect();
    }
    let text = &text[..text.len().min(4 * LONGEST_ROW)];
    let is_listed = line::has_separating_tab(text) || line::has(text, ',') || line::has(text, ';');
    vec![Row::cells(if is_listed { fields(text) } else { text.to_vec() }, is_listed, figures)]
}

/// A glyph for each field, and a space for an empty one.
fn fields(text: &[Glyph]) -> Vec<Glyph> {
    let mut cells = Vec::new();
    for field in text.split(|glyph| matches!(glyph.symbol, ',' | ';' | '\t')).map(line::trim) {
        if field.is_empty() {
            cells.push(text[0].respelt(' '));
        }
        cells.extend(field);
    }
    cells
}

/// Whether a line has a word, or is a heading such as `a,b,c`.
fn is_prose(text: &[Glyph]) -> bool {
    let letters = |glyphs: &[Glyph]| -> BTreeSet<char> {
        glyphs.iter().filter(|glyph| glyph.is_letter()).map(|glyph| glyph.symbol).collect()
    };
    let is_varied = |letters: &BTreeSet<char>| {
        letters.iter().filter(|&&letter| !MAZE_LETTERS.contains(letter)).count() >= 2
    };
    let is_statement = line::has(text, ':') || line::words(text).any(|word| line::word(word) == "=");
    let is_word = |run: &[Glyph]| {
        let shortest = if run.iter().all(|glyph| glyph.symbol.is_ascii()) { 3 } else { 2 };

        run.len() >= shortest && (is_statement || is_varied(&letters(run)))
    };
    let symbols = line::words(text).flatten();
    let is_heading = || {
        let all = letters(text);
        all.len() >= 3 && all.len() == symbols.clone().count() && is_varied(&all)
    };
    text.split(|glyph| !glyph.is_letter()).any(is_word) || is_heading()
}

fn lettered(text: &[Glyph], rows: usize, columns: usize) -> Vec<Row> {
    if prose::is_border(text) && !line::words(text).flatten().all(|glyph| glyph.symbol == '-') {
        return Vec::new();
    }
    let separates = |glyph: &Glyph| glyph.is_separator() || prose::is_bar(glyph) || glyph.symbol == '/';
    let words = text.split(separates).filter(|word| !word.is_empty());
    let row = |cells: &[Glyph]| Row::cells(cells.to_vec(), true, None);
    let area = rows * columns;

    let is_board = |word: &&[Glyph]| word.len() == area && !is_capitalised(word) && !line::has(word, ':');
    if words.clone().any(|word| is_board(&word)) {
        return words.filter(is_board).flat_map(|word| word.chunks(columns)).map(row).collect();
    }
    let figures = figures(text);
    let is_number = |word: &&[Glyph]| numbers::value(word).is_some();
    let mut long_words = words.clone().filter(|word| word.len() == columns || !is_number(word));
    let length = long_words.next().map_or(0, <[_]>::len);
    if words.clone().any(is_capitalised) || line::has(text, ':') {
        vec![Row::prose(text, None)]
    } else if words.clone().all(|word| word.len() == 1) {
        let cells: Vec<Glyph> = words.flatten().take(LONGEST_ROW).copied().collect();
        match cells.len() {
            0 => Vec::new(),
            count if count == area => cells.chunks(columns).map(row).collect(),
            _ => vec![Row::cells(cells, true, figures)],
        }
    } else if length >= columns.min(4) && long_words.all(|word| word.len() == length) {
        words.filter(|word| word.len() == length).take(super::passages::MOST_ROWS).map(row).collect()
    } else {
        vec![Row::prose(text, figures)]
    }
}

/// A word such as "Puzzle" or "Easy" is as long as a row. In a row, `o` is empty, `x` is a wall, and the red
/// car may have a small letter.
fn is_capitalised(word: &[Glyph]) -> bool {
    let rest = || word[1..].iter().map(|glyph| glyph.symbol);
    let mut letters = rest().filter(|symbol| !matches!(symbol, 'o' | 'x'));
    word[0].symbol.is_ascii_uppercase()
        && rest().all(|symbol| symbol.is_ascii_lowercase())
        && letters.next().is_some_and(|first| letters.any(|other| other != first))
}
