//! Picks the tiles out of each line of a course file: from before a comment, after a heading, or inside code.

use super::spelling;
use crate::notation::line::{self, Glyph};
use crate::notation::pasted::paste::Paste;
use crate::notation::pasted::{numbers, prose};
use crate::puzzle::MAX_CELLS;

const START_WORDS: [&str; 5] = ["start", "init", "begin", "初始", "起始"];
const GOAL_WORDS: [&str; 4] = ["goal", "target", "final", "目标"];
/// After any lead-in, this many different cells are a board and not figures in a sentence.
const FEWEST_CELLS: usize = 9;

/// What the words of an input say about its boards.
#[derive(Default)]
pub struct Headings {
    /// The lines of the last heading of each kind.
    pub start: Option<u32>,
    pub goal: Option<u32>,
    /// How many headings count from 1, as `Case 1` and `Case 2` do.
    pub numbered: usize,
    /// Where the first text begins that was cut from a row.
    pub cut: Option<Glyph>,
    /// The first symbol that keeps a line long enough for a whole board from being one.
    pub stray: Option<Glyph>,
}

/// The input's lines, with nothing but plain numbers left in those that hold tiles.
pub fn of<'a>(paste: &'a Paste, headings: &'a mut Headings) -> impl Iterator<Item = Vec<Glyph>> + 'a {
    let in_hex = uses_hex(paste);
    paste.lines().filter(|line| !prose::is_border(&line.glyphs)).map(move |line| {
        let uncommented = without_comment(&line.glyphs);
        if let Some(&marker) = line.glyphs.get(uncommented.len()) {
            headings.cut.get_or_insert(marker);
        }
        tiles_in(apart_from_index(spelling::plain(uncommented, in_hex)), headings)
    })
}

/// Tiles in hex have each of the letters A to F equally often.
fn uses_hex(paste: &Paste) -> bool {
    let mut counts = [0_usize; 16];
    for line in paste.lines() {
        let glyphs = without_comment(&line.glyphs);
        if spelling::could_be_hex(glyphs) {
            glyphs
                .iter()
                .filter_map(|glyph| glyph.symbol.to_digit(16))
                .for_each(|digit| counts[digit as usize] += 1);
        }
    }
    counts[10..].iter().all(|&count| count > 0 && count == counts[10])
}

/// A `#` that begins a field, as a spreadsheet's `#N/A` does, is a fault in its row and no comment.
fn without_comment(glyphs: &[Glyph]) -> &[Glyph] {
    let symbol = |index: usize| glyphs.get(index).map_or(' ', |glyph| glyph.symbol);
    let begins_comment = |index: usize| match (symbol(index), symbol(index + 1)) {
        ('#' | '%', ' ') | ('/', '*') | ('/', '/') => true,
        ('#' | '%', next) => {
            index > 0 && !matches!(symbol(index - 1), ',' | ';' | '\t') && !next.is_ascii_digit()
        }
        _ => false,
    };
    &glyphs[..(0..glyphs.len()).find(|&index| begins_comment(index)).unwrap_or(glyphs.len())]
}

/// Makes a leading `12.` or `12:` a row of its own.
fn apart_from_index(mut glyphs: Vec<Glyph>) -> Vec<Glyph> {
    let indent = glyphs.iter().take_while(|glyph| glyph.is_space()).count();
    let end = indent + glyphs[indent..].iter().take_while(|glyph| glyph.is_digit()).count();
    if let [mark, space, rest @ ..] = &mut glyphs[end..]
        && end > indent
        && matches!(mark.symbol, '.' | ':')
        && space.is_space()
        && cell_count(rest) >= FEWEST_CELLS
    {
        mark.symbol = '/';
    }
    glyphs
}

/// A word of three digits or more can only be a row or a board, with a digit for each cell.
fn cell_count(run: &[Glyph]) -> usize {
    let words = run.split(|glyph| !glyph.is_digit() && !glyph.is_empty_mark());
    words.map(|word| if word.len() > 2 { word.len() } else { word.len().min(1) }).sum()
}

/// The part of a run that is a list, if it has one: `[1, 2]`, but not `[3][3]`, `(0, 9)` or `(2024)`.
fn list_in(run: &[Glyph]) -> Option<&[Glyph]> {
    let between = |open: &[char], close: &[char]| {
        let first = run.iter().position(|glyph| open.contains(&glyph.symbol))?;
        let last = run.iter().rposition(|glyph| close.contains(&glyph.symbol)).filter(|&last| last > first);
        Some(&run[first..=last.unwrap_or(run.len() - 1)])
    };
    let (list, fewest) = match between(&['[', '{'], &[']', '}']) {
        Some(list) => (list, 2),
        None => (between(&['('], &[')'])?, 3),
    };
    let is_row = |row: &[Glyph]| {
        let numbers = row.split(|glyph| !glyph.is_digit()).filter(|word| !word.is_empty()).count();
        numbers >= fewest || cell_count(row) >= FEWEST_CELLS
    };
    list.split(prose::is_row_end).any(is_row).then_some(list)
}

/// Whether the numbers of a run are all different, as a board's are and a solution's seldom are.
fn is_whole_board(run: &[Glyph]) -> bool {
    let numbers: Vec<usize> =
        run.split(|glyph| !glyph.is_digit()).filter_map(numbers::value).take(MAX_CELLS).collect();
    let repeats = (1..numbers.len()).any(|index| numbers[..index].contains(&numbers[index]));
    let has_blank = numbers.contains(&0) || numbers.len() == 1 || run.iter().any(Glyph::is_empty_mark);
    cell_count(run) >= FEWEST_CELLS && has_blank && !repeats
}

/// Whether a run has each number from 0 up exactly once, which nothing but a board does.
fn is_permutation(run: &[Glyph]) -> bool {
    let words = run.split(|glyph| !glyph.is_digit()).filter(|word| !word.is_empty());
    let cells = words.flat_map(|word| word.chunks(if word.len() > 2 { 1 } else { 2 }));
    let tiles: Vec<usize> = cells.filter_map(numbers::value).take(MAX_CELLS + 1).collect();
    tiles.len() >= FEWEST_CELLS && (0..tiles.len()).all(|tile| tiles.contains(&tile))
}

/// Notes what a line's words announce. Returns whether that is a start or a goal.
fn note_heading(glyphs: &[Glyph], headings: &mut Headings) -> bool {
    let is_start = line::mentions(glyphs, &START_WORDS);
    let is_goal = line::mentions(glyphs, &GOAL_WORDS);
    match (is_start, is_goal) {
        (true, false) => headings.start = Some(glyphs[0].line),
        (false, true) => headings.goal = Some(glyphs[0].line),
        _ => {}
    }
    let number = glyphs.split(|glyph| !glyph.is_digit()).find_map(numbers::value);
    headings.numbered += usize::from(number == Some(headings.numbered + 1) && !is_start && !is_goal);
    is_start || is_goal
}

/// A line that holds no tiles comes back as it is, to be skipped as prose or refused as a mistyped row.
fn tiles_in(glyphs: Vec<Glyph>, headings: &mut Headings) -> Vec<Glyph> {
    let words = glyphs.iter().filter(|glyph| !prose::is_data(glyph)).count();
    if words == 0 {
        return glyphs;
    }
    let is_headed = note_heading(&glyphs, headings);
    let mut tiles = Vec::new();
    let mut from = 0;
    for run in glyphs.split(|glyph| !prose::is_data(glyph)) {
        let has_lead_in = from > 0 && matches!(glyphs[from - 1].symbol, ':' | '=');
        let is_last = from + run.len() == glyphs.len();
        let numbers = run.split(|glyph| !glyph.is_digit()).filter(|word| !word.is_empty()).count();
        let before_remark = from == 0 && words > 1 && numbers >= 3 && !run[run.len() - 1].is_digit();
        let after_heading =
            has_lead_in && is_last && (is_whole_board(run) || is_headed && cell_count(run) > 2);
        let is_tiles = before_remark || after_heading || is_permutation(run);
        if let Some(kept) = list_in(run).or(is_tiles.then_some(run)) {
            tiles.extend(kept);
            tiles.push(Glyph { symbol: '/', ..kept[kept.len() - 1] });
        }
        from += run.len() + 1;
    }
    if tiles.is_empty() {
        let stray =
            prose::odd_symbol(line::trim(&glyphs)).filter(|_| cell_count(&glyphs) >= FEWEST_CELLS - 1);
        headings.stray = headings.stray.or(stray);
        return glyphs;
    }
    headings.cut.get_or_insert(glyphs[0]);
    tiles
}
