//! Puzzle text: sections of `key: value` lines, with `---` between them.

use super::board::{self, Board};
use super::grid::{self, EMPTY, Row, WALL};
use super::line::{self, Glyph, Line};
use super::moves::Moves;
use super::{MAX_PUZZLES, Reading, padding, too_many_puzzles};
use crate::message::{Code, Message};
use crate::puzzle::{MAX_SIDE, Movement, Setup};

const KEYS: [&str; 5] = ["start", "goal", "moves", "title", "format"];
const START: usize = 0;
const GOAL: usize = 1;
const MOVES: usize = 2;
const TITLE: usize = 3;

/// The index of a line's colon, and of the key before it in [`KEYS`] if it is one.
fn key_of(glyphs: &[Glyph]) -> Option<(usize, Option<usize>)> {
    let colon = glyphs.iter().position(|glyph| glyph.symbol == ':')?;
    let name = line::word(line::trim(&glyphs[..colon]));
    Some((colon, KEYS.iter().position(|key| key.eq_ignore_ascii_case(&name))))
}

pub fn is_puzzle_text(text: &str) -> bool {
    line::lines(text).any(|line| matches!(key_of(&line.glyphs), Some((_, Some(START | GOAL | MOVES)))))
}

pub fn read(text: &str) -> Result<Reading, Message> {
    let mut reading = Reading::default();
    let mut section = Section::default();
    for line in line::lines(text) {
        let content = line::unpadded(&line.glyphs);
        let word = line::word(content);
        if word == "---" {
            std::mem::take(&mut section).finish(&mut reading)?;
        } else if word.starts_with("```") || word.starts_with("~~~") {
            reading.note(content[0].place(Code::SkippedText));
        } else {
            section.take(&line)?;
        }
    }
    section.finish(&mut reading)?;
    Ok(reading)
}

#[derive(Default)]
struct Section {
    /// Where each of [`KEYS`] stands.
    keys: [Option<Glyph>; KEYS.len()],
    title: String,
    moves: Moves,
    grids: [Vec<Vec<Glyph>>; 2],
    /// The grid that a line with no key belongs to.
    open: Option<usize>,
}

impl Section {
    fn take(&mut self, line: &Line) -> Result<(), Message> {
        let glyphs = &line.glyphs[..];
        let Some((colon, key)) = key_of(glyphs) else { return self.take_rows(glyphs) };
        let first = line::trim(glyphs)[0];
        let Some(key) = key else {
            let name = line::word(line::trim(&glyphs[..colon]));
            return Err(first.place(Code::UnknownKey { name, known: KEYS.join(", ") }));
        };
        if self.keys[key].replace(first).is_some() {
            return Err(first.place(Code::RepeatedKey { key: KEYS[key] }));
        }
        self.open = (key <= GOAL).then_some(key);
        let rest = &glyphs[colon + 1..];
        let value = line::unpadded(rest);
        match key {
            START | GOAL if value.is_empty() => {}
            START | GOAL => self.take_rows(&rest[usize::from(rest[0].is_space())..])?,
            MOVES => self.moves = Moves::read(value)?,
            TITLE => {
                // A spreadsheet that quotes the key also puts a quote and padding after the title.
                let end = if line.original.starts_with('"') {
                    value.last().map_or(0, |last| last.column)
                } else {
                    u32::MAX
                };
                let after = glyphs[colon].column;
                let mut title = String::new();
                for (symbol, column) in line.original.chars().zip(1..) {
                    if column > after && column <= end {
                        title.push(symbol);
                    }
                }
                self.title = board::title(&title).map_err(|error| first.place(error))?.into();
            }
            _ if line::word(value) == "1" => {}
            _ => return Err(first.place(Code::UnknownFormat { format: line::word(value) })),
        }
        Ok(())
    }

    fn take_rows(&mut self, glyphs: &[Glyph]) -> Result<(), Message> {
        let Some(open) = self.open else {
            let stray = line::unpadded(glyphs).first();
            return stray.map_or(Ok(()), |first| Err(first.place(Code::ExpectedKey)));
        };
        let rows = &mut self.grids[open];
        for row in glyphs.split(|glyph| glyph.symbol == '/') {
            // A line of tabs is blank or a row of empty cells, and only the whole grid tells which.
            // Keeping twice the tallest board is enough to tell a board that is too tall.
            let blank = line::trim(row).is_empty();
            if blank && (!line::has(row, '\t') || rows.len() > 2 * MAX_SIDE) {
                continue;
            }
            if rows.len() > 4 * MAX_SIDE {
                return Err(row[0].place(grid::too_large()));
            }
            rows.push(row.to_vec());
        }
        Ok(())
    }

    fn finish(self, reading: &mut Reading) -> Result<(), Message> {
        let Some(first) = self.keys.into_iter().flatten().min_by_key(|key| key.line) else { return Ok(()) };
        if reading.setups.len() == MAX_PUZZLES {
            return Err(first.place(too_many_puzzles()));
        }
        let place =
            |key: usize| self.keys[key].ok_or_else(|| first.place(Code::MissingKey { key: KEYS[key] }));
        let rows = |key: usize| match (place(key)?, grid::read(&self.grids[key])?) {
            (place, rows) if rows.is_empty() => Err(place.place(Code::MissingRows { key: KEYS[key] })),
            (_, rows) => Ok(rows),
        };
        let (moves_key, mut grids) = (place(MOVES)?, [rows(START)?, rows(GOAL)?]);
        if let Some(note) = padding::trim(&mut grids) {
            reading.note(note);
        }
        let [start, goal] = grids;
        let mut board = Board {
            title: self.title.clone(),
            movement: self.moves.movement.unwrap_or(Movement::Step),
            exceptions: self.moves.exceptions.clone(),
            start: grid::texts(&start),
            goal: grid::texts(&goal),
        };
        board.check_shape().map_err(|error| odd_wall(&start, &goal).unwrap_or(goal[0][0].1).place(error))?;
        if board.zero_means_empty() {
            for cell in board.start.iter_mut().chain(&mut board.goal).flatten().filter(|cell| *cell == "0") {
                *cell = EMPTY.into();
            }
            reading.note(start[0][0].1.place(Code::ZeroIsEmpty));
        }
        let setup = board.setup();
        if self.moves.movement.is_none() && !names_every_label(&setup) {
            return Err(moves_key.place(Code::MissingMovement));
        }
        if let Some((label, _)) = setup.exceptions.iter().find(|(label, _)| !setup.labels.contains(label)) {
            reading.note(moves_key.place(Code::UnusedMovement { label: label.clone() }));
        }
        reading.setups.push(setup);
        Ok(())
    }
}

fn names_every_label(setup: &Setup) -> bool {
    let named = |label: &String| setup.exceptions.iter().any(|exception| exception.0 == *label);
    !setup.exceptions.is_empty() && setup.labels.iter().all(named)
}

/// The first wall that only one of two grids of the same size has.
fn odd_wall(start: &[Row], goal: &[Row]) -> Option<Glyph> {
    if (start.len(), start[0].len()) != (goal.len(), goal[0].len()) {
        return None;
    }
    let mut pairs = start.iter().flatten().zip(goal.iter().flatten());
    let (one, other) = pairs.find(|(one, other)| (one.0 == WALL) != (other.0 == WALL))?;
    Some(if one.0 == WALL { one.1 } else { other.1 })
}
