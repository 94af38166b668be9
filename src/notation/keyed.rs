//! Puzzle text: sections of `key: value` lines, with `---` between them.

use super::costs;
use super::entry::{self, Entry};
use super::full_board;
use super::graph;
use super::grid::{self, Row};
use super::level;
use super::limits::{MAX_PUZZLES, too_many_puzzles};
use super::line::{self, Glyph, Line, Source};
use super::moves::Moves;
use super::padding;
use super::pieces;
use super::plain_maze::PlainMaze;
use super::reading::Reading;
use crate::message::{Code, Message};
use crate::puzzle::{AnyPuzzle, EMPTY, MAX_MAZE_SIDE, Movement, Pieces, Puzzle, Setup, Size};

#[derive(Clone, Copy, PartialEq)]
enum Key {
    Start,
    Goal,
    Costs,
    Moves,
    Pieces,
    Title,
    Format,
}

impl Key {
    const ALL: [Self; 7] =
        [Self::Start, Self::Goal, Self::Costs, Self::Moves, Self::Pieces, Self::Title, Self::Format];

    fn name(self) -> &'static str {
        match self {
            Self::Start => "start",
            Self::Goal => "goal",
            Self::Costs => "costs",
            Self::Moves => "moves",
            Self::Pieces => "pieces",
            Self::Title => "title",
            Self::Format => "format",
        }
    }

    fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|key| key.name().eq_ignore_ascii_case(name))
    }
}

/// Which of the keys that make puzzle text a text has.
#[derive(PartialEq)]
pub enum Keys {
    None,
    GridsAlone,
    /// `moves:`, `edges:` or `rules:`, which only puzzle text has.
    Telling,
}

pub fn keys_in(text: &str) -> Keys {
    let mut keys = Keys::None;
    for line in line::lines(text) {
        let Some(entry) = Entry::of(&line.glyphs) else { continue };
        match Key::named(&entry.name) {
            Some(Key::Moves) => return Keys::Telling,
            None if ["edges", "rules"].iter().any(|key| entry.name.eq_ignore_ascii_case(key)) => {
                return Keys::Telling;
            }
            Some(Key::Start | Key::Goal) => keys = Keys::GridsAlone,
            _ => {}
        }
    }
    keys
}

/// Whether it has a key that only a puzzle has, and no file of levels.
pub fn has_puzzle_key(text: &str) -> bool {
    let is_one =
        |entry: Entry| ["start", "edges", "rules"].iter().any(|key| entry.name.eq_ignore_ascii_case(key));
    line::lines(text).any(|line| Entry::of(&line.glyphs).is_some_and(is_one))
}

pub fn read(text: &str) -> Result<Reading<AnyPuzzle>, Message> {
    let mut reading = Reading::default();
    let lines: Vec<Source> = line::numbered(text).collect();
    let is_divider = |&(number, original): &Source| {
        !original.contains(|symbol: char| symbol.is_ascii_alphanumeric() || symbol == '.')
            && entry::is_divider(&Line::new(original, number).glyphs)
    };
    let ends_section = |&index: &usize| {
        is_divider(&lines[index]) && !level::goes_on_after(&lines[..index], &lines[index + 1..])
    };
    let mut start = 0;
    for end in (0..lines.len()).filter(ends_section).chain([lines.len()]) {
        let section = &lines[start..end];
        start = end + 1;
        match section.iter().find(|&&source| graph::is_edges_line(source)) {
            Some(&(number, _)) if reading.puzzles.len() == MAX_PUZZLES => {
                return Err(too_many_puzzles().at(number, 1));
            }
            Some(_) => graph::read_section(section, &mut reading)?,
            None if level::is_section(section) => level::read_section(section, &mut reading)?,
            None => read_grids(section, &mut reading)?,
        }
    }
    Ok(reading)
}

/// A large maze that is plainly written, and has nothing to note. Its heading is read as any other is.
fn read_plain_maze(lines: &[Source]) -> Option<Puzzle> {
    let maze = PlainMaze::of(lines)?;
    let mut heading = Section::default();
    for &(number, original) in maze.heading {
        heading.take(&Line::new(original, number)).ok()?;
    }
    let is_usual = |placed: &PlacedKey| matches!(placed.key, Key::Moves | Key::Title | Key::Format);
    if !heading.keys.iter().all(is_usual) || !heading.moves.exceptions.is_empty() {
        return None;
    }
    maze.puzzle(heading.title, heading.moves.movement?)
}

fn read_grids(lines: &[Source], reading: &mut Reading<AnyPuzzle>) -> Result<(), Message> {
    if reading.puzzles.len() < MAX_PUZZLES
        && let Some(maze) = read_plain_maze(lines)
    {
        reading.puzzles.push(AnyPuzzle::Grid(maze));
        return Ok(());
    }
    let mut section = Section::default();
    for line in lines.iter().map(|&(number, original)| Line::new(original, number)) {
        if entry::is_fence(&line.glyphs) {
            reading.note(line::trim(&line.glyphs)[0].place(Code::SkippedText));
        } else {
            section.take(&line)?;
        }
    }
    section.finish(reading)
}

#[derive(Default)]
struct Section {
    /// In the order of the text. A line with no key belongs to the last.
    keys: Vec<PlacedKey>,
    title: String,
    pieces: Pieces,
    moves: Moves,
    start: Vec<Vec<Glyph>>,
    goal: Vec<Vec<Glyph>>,
    costs: Vec<Vec<Glyph>>,
}

struct PlacedKey {
    key: Key,
    first: Glyph,
}

impl Section {
    fn take(&mut self, line: &Line) -> Result<(), Message> {
        let Some(entry) = Entry::of(&line.glyphs) else { return self.take_rows(&line.glyphs) };
        let first = line::trim(&line.glyphs)[0];
        let Some(key) = Key::named(&entry.name) else {
            let known = Key::ALL.map(Key::name).join(", ");
            return Err(first.place(Code::UnknownKey { name: entry.name, known }));
        };
        if self.find(key).is_some() {
            return Err(first.place(Code::RepeatedKey { key: key.name() }));
        }
        self.keys.push(PlacedKey { key, first });
        match key {
            Key::Start | Key::Goal | Key::Costs if entry.value().is_empty() => {}
            Key::Start | Key::Goal | Key::Costs => {
                // The first space or tab belongs to the colon. A second tab is an empty cell.
                let rows = if entry.rest[0].is_space() { &entry.rest[1..] } else { entry.rest };
                self.take_rows(rows)?;
            }
            Key::Moves => self.moves = Moves::read(entry.value())?,
            Key::Pieces => self.pieces = pieces::read(entry.value(), first)?,
            Key::Title => self.title = entry.title(line.original).map_err(|error| first.place(error))?,
            Key::Format => entry::check_format(entry.value()).map_err(|error| first.place(error))?,
        }
        Ok(())
    }

    fn take_rows(&mut self, glyphs: &[Glyph]) -> Result<(), Message> {
        let rows = match self.keys.last().map(|last| last.key) {
            Some(Key::Start) => &mut self.start,
            Some(Key::Goal) => &mut self.goal,
            Some(Key::Costs) => &mut self.costs,
            _ => {
                let stray = line::unpadded(glyphs).first();
                return stray.map_or(Ok(()), |first| Err(first.place(Code::ExpectedKey)));
            }
        };
        for row in glyphs.split(|glyph| glyph.symbol == '/') {
            // A line of tabs is blank or a row of empty cells, and only the whole grid tells which.
            // Keeping twice the tallest board is enough to tell a board that is too tall.
            let blank = line::trim(row).is_empty();
            if blank && (!line::has(row, '\t') || rows.len() > 2 * MAX_MAZE_SIDE) {
                continue;
            }
            if rows.len() > 4 * MAX_MAZE_SIDE {
                return Err(row[0].place(Size::too_large()));
            }
            rows.push(row.to_vec());
        }
        Ok(())
    }

    fn finish(&self, reading: &mut Reading<AnyPuzzle>) -> Result<(), Message> {
        let Some(opening) = self.keys.first() else { return Ok(()) };
        if reading.puzzles.len() == MAX_PUZZLES {
            return Err(opening.first.place(too_many_puzzles()));
        }
        let required = |key: Key| {
            self.find(key).ok_or_else(|| opening.first.place(Code::MissingKey { key: key.name() }))
        };
        let moves_key = required(Key::Moves)?;
        let start_key = required(Key::Start)?;
        let goal_key = required(Key::Goal)?;
        let fen = full_board::spelt_from_fen(&self.start).zip(full_board::spelt_from_fen(&self.goal));
        if fen.is_some() {
            reading.note(start_key.first.place(Code::DigitsAreEmpty));
        }
        let (start, goal) = fen.as_ref().map_or((&self.start, &self.goal), |(start, goal)| (start, goal));
        let start = read_grid(start_key, start)?;
        let goal = read_grid(goal_key, goal)?;
        let puzzle = self.puzzle(start, goal, reading)?;
        if self.moves.movement.is_none() && !names_every_label(&puzzle) {
            return Err(moves_key.first.place(Code::MissingMovement));
        }
        if let Some((label, _)) =
            puzzle.exceptions().iter().find(|(label, _)| !puzzle.labels().contains(label))
        {
            reading.note(moves_key.first.place(Code::UnusedMovement { label: label.clone() }));
        }
        if self.find(Key::Pieces).is_none() && pieces::look_like_blocks(&puzzle) {
            reading.note(start_key.first.place(Code::LooksLikeBlocks));
        }
        reading.puzzles.push(AnyPuzzle::Grid(puzzle));
        Ok(())
    }

    fn puzzle(
        &self,
        mut start: Vec<Row>,
        mut goal: Vec<Row>,
        reading: &mut Reading<AnyPuzzle>,
    ) -> Result<Puzzle, Message> {
        if let Some(note) = padding::trim(&mut start, &mut goal) {
            reading.note(note);
        }
        let mut setup = Setup {
            title: self.title.clone(),
            pieces: self.pieces,
            movement: self.moves.movement.unwrap_or(Movement::Step),
            exceptions: self.moves.exceptions.clone(),
            start: grid::texts(&start),
            goal: grid::texts(&goal),
            costs: self.find(Key::Costs).map(|key| self.read_costs(key, &start)).transpose()?,
            rules: None,
        };
        if let Some((blank, note)) = full_board::blank_label(&setup) {
            for cell in setup.start.iter_mut().chain(&mut setup.goal).flatten().filter(|cell| *cell == blank)
            {
                *cell = EMPTY.into();
            }
            reading.note(start[0][0].first.place(note));
        } else if setup.cells().all(|cell| cell != EMPTY) {
            reading.note(start[0][0].first.place(Code::NoEmptyCell));
        }
        Puzzle::new(setup).map_err(|invalid| grid::placed(invalid, &start, &goal))
    }

    fn read_costs(&self, key: &PlacedKey, board: &[Row]) -> Result<Vec<Vec<u8>>, Message> {
        if self.pieces == Pieces::Blocks {
            return Err(key.first.place(Code::CostsWithBlocks));
        }
        costs::read(read_grid(key, &self.costs)?, board)
    }

    fn find(&self, key: Key) -> Option<&PlacedKey> {
        self.keys.iter().find(|placed| placed.key == key)
    }
}

/// The grid after a key, which must have rows.
fn read_grid(placed: &PlacedKey, lines: &[Vec<Glyph>]) -> Result<Vec<Row>, Message> {
    let rows = grid::read(lines)?;
    if rows.is_empty() {
        return Err(placed.first.place(Code::MissingRows { key: placed.key.name() }));
    }
    Ok(rows)
}

fn names_every_label(puzzle: &Puzzle) -> bool {
    let is_named = |label: &String| puzzle.exceptions().iter().any(|(named, _)| named == label);
    !puzzle.exceptions().is_empty() && puzzle.labels().iter().all(is_named)
}
