//! Text with no keys: finds the lines of numbers among the prose, and the form that they are in.

use super::grid::{self, EMPTY, Row};
use super::line::{self, Glyph};
use super::{MAX_PUZZLES, Reading, binary, tiles};
use crate::message::{Code, Message};

/// Room for the most boards an input may have, each with its answer.
const MAX_NUMBERS: usize = 27 * MAX_PUZZLES;

/// Numbers that stand together: a line, or its part between slashes or brackets.
pub struct Run {
    /// Never empty. Marks for an empty cell read as [`EMPTY`], and an empty field has no text.
    pub words: Vec<Word>,
    /// Whether a blank line or prose comes before it.
    pub after_gap: bool,
}

pub struct Word {
    pub glyphs: Vec<Glyph>,
    pub place: Glyph,
}

impl Word {
    /// The word as a row of one character a cell.
    pub fn cells(&self) -> Row {
        if self.glyphs.is_empty() {
            return vec![(EMPTY.into(), self.place)];
        }
        let text = |glyph: &Glyph| if glyph.is_empty_mark() { EMPTY.into() } else { glyph.symbol.into() };
        self.glyphs.iter().map(|glyph| (text(glyph), *glyph)).collect()
    }

    /// Its value, if it is all digits. One too large to hold reads as the largest.
    pub fn number(&self) -> Option<usize> {
        self.glyphs.first()?;
        self.glyphs.iter().try_fold(0_usize, |value, glyph| {
            Some(value.saturating_mul(10).saturating_add(glyph.symbol.to_digit(10)? as usize))
        })
    }
}

pub fn read(text: &str) -> Result<Reading, Message> {
    let mut reading = Reading::default();
    let (mut runs, mut numbers, mut after_gap) = (Vec::new(), 0, false);
    // Skipped lines that may be rows with a slip in them, by the odd symbol and the line's length.
    let mut slips: Vec<(Glyph, usize)> = Vec::new();
    let mut lengths: Vec<(u32, usize)> = Vec::new();
    for line in line::lines(text) {
        let content = line::trim(&line.glyphs);
        let data = data_of(&line.glyphs);
        // A spreadsheet's row is measured in fields, and any other in symbols.
        let (count, odd_field) = fields(content);
        let length = if count > 2 { count } else { content.len() };
        if data.len() < line.glyphs.len() && !content.is_empty() {
            reading.note(content[0].place(Code::SkippedText));
            if let Some(glyph) = slip(content).or(odd_field.copied().filter(|_| data.is_empty())) {
                slips.push((glyph, length));
            }
        }
        if !data.iter().any(is_digit) {
            after_gap |= !data.iter().any(is_row_end);
            continue;
        }
        lengths.push((data[0].line, length));
        // In `1 2; 3 0` and `1,2;3,0` a semicolon ends a row; in `1;2` it ends a cell.
        let nested =
            line::has(data, ',') || data.windows(2).any(|pair| is_digit(&pair[0]) && pair[1].is_space());
        for part in data.split(|glyph| is_row_end(glyph) || (nested && glyph.symbol == ';')) {
            if !line::unpadded(part).is_empty() {
                runs.push(Run {
                    words: words(part, &mut numbers)?,
                    after_gap: std::mem::take(&mut after_gap),
                });
            }
        }
    }
    let is_beside_row = |&&(glyph, length): &&(Glyph, usize)| {
        [glyph.line - 1, glyph.line + 1].iter().any(|&line| lengths.binary_search(&(line, length)).is_ok())
    };
    if let Some(&(glyph, _)) = slips.iter().find(is_beside_row) {
        return Err(not_a_number(glyph));
    }
    read_runs(runs, &mut reading)?;
    Ok(reading)
}

fn read_runs(mut runs: Vec<Run>, reading: &mut Reading) -> Result<(), Message> {
    drop_padding(&mut runs);
    let all = || runs.iter().flat_map(|run| &run.words).flat_map(|word| &word.glyphs);
    // Tiles are all different, so at most two thirds of their digits are 0 or 1.
    match (all().filter(|glyph| matches!(glyph.symbol, '2'..='9')).count(), all().count()) {
        (_, 0..=2) => Err(Code::NoBoard.into()),
        (high, total) if 10 * high < 3 * total => binary::read(&runs, reading),
        _ => tiles::read(&runs, reading),
    }
}

pub fn not_a_number(glyph: Glyph) -> Message {
    glyph.place(Code::UnexpectedSymbol { symbol: glyph.symbol })
}

fn is_digit(glyph: &Glyph) -> bool {
    glyph.symbol.is_ascii_digit()
}

fn is_row_end(glyph: &Glyph) -> bool {
    matches!(glyph.symbol, '/' | '[' | ']' | '(' | ')' | '{' | '}' | '【' | '】')
}

fn is_data(glyph: &Glyph) -> bool {
    is_digit(glyph)
        || glyph.is_separator()
        || glyph.is_empty_mark()
        || is_row_end(glyph)
        || glyph.symbol == '|'
}

/// The part of a line that holds cells: all, nothing, or what follows a lead-in such as `board =`.
fn data_of(glyphs: &[Glyph]) -> &[Glyph] {
    let Some(last) = glyphs.iter().rposition(|glyph| !is_data(glyph)) else {
        let only_marks = glyphs.iter().any(Glyph::is_empty_mark) && !glyphs.iter().any(is_digit);
        return if only_marks { &[] } else { glyphs };
    };
    let tail = line::trim(&glyphs[last + 1..]);
    let count = |digits: &[char]| tail.iter().filter(|glyph| digits.contains(&glyph.symbol)).count();
    let is_board = line::has(tail, '[') || count(&['0', '1']) >= 12;
    if matches!(glyphs[last].symbol, ':' | '=') && is_board { tail } else { &[] }
}

/// The one symbol that keeps a line from being a row.
fn slip(glyphs: &[Glyph]) -> Option<Glyph> {
    let mut odd = glyphs.iter().filter(|glyph| !is_data(glyph));
    let first = *odd.next()?;
    let is_negative = first.symbol == '-' && first.column == glyphs[0].column;
    (odd.next().is_none() && !is_negative && glyphs.iter().filter(|glyph| is_digit(glyph)).count() >= 2)
        .then_some(first)
}

/// How many fields a line has, and the symbol in the one field, such as `#N/A`, that keeps it from
/// being a spreadsheet's row.
fn fields(glyphs: &[Glyph]) -> (usize, Option<&Glyph>) {
    let (mut count, mut numbers, mut others, mut odd) = (0, 0, 0, None);
    for field in glyphs.split(|glyph| matches!(glyph.symbol, ',' | ';' | '\t')) {
        count += 1;
        match field.iter().find(|glyph| !is_data(glyph)) {
            None => numbers += usize::from(field.iter().any(is_digit)),
            found => (others, odd) = (others + 1, found),
        }
    }
    (count, odd.filter(|_| others == 1 && numbers >= 2))
}

fn words(part: &[Glyph], numbers: &mut usize) -> Result<Vec<Word>, Message> {
    let tabs = line::has_separating_tab(part);
    let mut words = Vec::new();
    let mut from = 0;
    for field in part.split(|glyph| matches!(glyph.symbol, ',' | ';') || (tabs && glyph.symbol == '\t')) {
        let empty = line::trim(field).is_empty().then_some(&field[..0]);
        let filled =
            field.split(|glyph| glyph.is_space() || glyph.symbol == '|').filter(|word| !word.is_empty());
        for glyphs in filled.chain(empty) {
            let place = *glyphs.first().unwrap_or(&part[from.min(part.len() - 1)]);
            *numbers += glyphs.len().max(1);
            if *numbers > MAX_NUMBERS {
                return Err(place.place(Code::TooManyCells { boards: MAX_PUZZLES }));
            }
            words.push(Word { glyphs: glyphs.to_vec(), place });
        }
        from += field.len() + 1;
    }
    if words.is_empty() { Err(not_a_number(line::trim(part)[0])) } else { Ok(words) }
}

/// Drops the empty fields that pad a lone number, and a separator that ends every row.
fn drop_padding(runs: &mut [Run]) {
    for run in runs.iter_mut().filter(|run| run.words.len() > 2) {
        if run.words[1..].iter().all(|word| word.glyphs.is_empty()) {
            run.words.truncate(1);
        }
    }
    let is_padded =
        |run: &Run| run.words.len() > 1 && run.words.last().is_some_and(|word| word.glyphs.is_empty());
    let padded = runs.iter().filter(|run| is_padded(run)).count();
    if padded >= 2 && padded + 1 >= runs.iter().filter(|run| run.words.len() > 1).count() {
        for run in runs.iter_mut().filter(|run| is_padded(run)) {
            run.words.pop();
        }
    }
}

/// Refuses a grid of this height whose rows differ in width or are too many, and gives its width.
pub fn width_of(rows: &[Row], height: usize) -> Result<usize, Message> {
    let width = grid::rectangle(rows)?;
    grid::check_size(height, width).map_err(|error| rows[0][0].1.place(error))?;
    Ok(width)
}

pub fn skipped_number(place: Glyph) -> Message {
    place.place(Code::SkippedNumber)
}
