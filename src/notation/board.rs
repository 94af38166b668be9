//! A puzzle with its cells spelt out: what an editor holds, and what is written as puzzle text.

use super::grid::{self, EMPTY, WALL};
use super::limits::MAX_TITLE;
use super::line;
use super::moves::Moves;
use crate::message::{Code, Message};
use crate::puzzle::{Cell, Grid, Label, Movement, Setup, Square};
use serde::{Deserialize, Serialize};

/// The grids are lists of rows, and each cell is `.`, `#` or a label.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Board {
    pub title: String,
    pub movement: Movement,
    pub exceptions: Vec<(String, Movement)>,
    pub start: Vec<Vec<String>>,
    pub goal: Vec<Vec<String>>,
}

impl Board {
    pub fn of(setup: &Setup) -> Self {
        let rows = |squares: &[Square]| {
            let spell = |(cell, square): (Cell, &Square)| match square {
                Some(label) => setup.labels[usize::from(*label)].clone(),
                None => (if setup.grid.walls.has(cell) { WALL } else { EMPTY }).into(),
            };
            let cells: Vec<String> = (0..).zip(squares).map(spell).collect();
            cells.chunks(setup.grid.columns.into()).map(<[String]>::to_vec).collect()
        };
        Self {
            title: setup.title.clone(),
            movement: setup.movement,
            exceptions: setup.exceptions.clone(),
            start: rows(&setup.start),
            goal: rows(&setup.goal),
        }
    }

    /// The board as puzzle text, or the reason why text would not read back as this board.
    pub fn text(&self) -> Result<String, Message> {
        self.check_shape()?;
        for label in self.labels() {
            check_label(label)?;
            if self.start[0].len() == 1 && is_long(label) {
                return Err(Code::NarrowBoardLabel { label: label.clone() }.into());
            }
        }
        if self.zero_means_empty() {
            return Err(Code::ZeroOnFullBoard.into());
        }
        let mut moves = Moves::default();
        for (label, movement) in &self.exceptions {
            check_label(label)?;
            moves.except(label.clone(), *movement)?;
        }
        Ok(Self { title: title(&self.title)?.into(), exceptions: moves.exceptions, ..self.clone() }.written())
    }

    /// A board with no title, on which every piece moves alike.
    pub(super) fn plain(movement: Movement, start: Vec<Vec<String>>, goal: Vec<Vec<String>>) -> Self {
        Self { title: String::new(), movement, exceptions: Vec::new(), start, goal }
    }

    pub(super) fn written(&self) -> String {
        let mut text = if self.title.is_empty() { String::new() } else { format!("title: {}\n", self.title) };
        text += "moves: ";
        text += self.movement.name();
        for (label, movement) in &self.exceptions {
            text += &format!(", {label}={}", movement.name());
        }
        let separator = if self.labels().any(|label| is_long(label)) { " " } else { "" };
        for (key, rows) in [("\nstart:", &self.start), ("\ngoal:", &self.goal)] {
            text += key;
            for row in rows {
                text += "\n";
                text += &row.join(separator);
            }
        }
        text + "\n"
    }

    /// Checks that the grids are rectangles of one size, within the limits, with the same walls.
    pub(super) fn check_shape(&self) -> Result<(), Message> {
        let size = |key: &'static str, rows: &[Vec<String>]| {
            let width = rows.first().map_or(0, Vec::len);
            if width == 0 {
                return Err(Code::MissingRows { key }.into());
            }
            if let Some(row) = rows.iter().find(|row| row.len() != width) {
                return Err(Code::RaggedRow { width: row.len(), usual: width }.into());
            }
            grid::check_size(rows.len(), width).map(|()| [rows.len(), width])
        };
        let (start, goal) = (size("start", &self.start)?, size("goal", &self.goal)?);
        if start != goal {
            return Err(Code::SizesDiffer {
                rows: start[0],
                columns: start[1],
                goal_rows: goal[0],
                goal_columns: goal[1],
            }
            .into());
        }
        for (cell, pair) in self.start.iter().flatten().zip(self.goal.iter().flatten()).enumerate() {
            let (row, column) = (cell / start[1] + 1, cell % start[1] + 1);
            let error = match (pair.0 == WALL, pair.1 == WALL) {
                (true, false) => Code::WallInStartOnly { row, column },
                (false, true) => Code::WallInGoalOnly { row, column },
                _ => continue,
            };
            return Err(error.into());
        }
        Ok(())
    }

    pub(super) fn zero_means_empty(&self) -> bool {
        self.cells().all(|cell| cell != EMPTY) && self.cells().any(|cell| cell == "0")
    }

    /// The setup of a board that passes [`Self::check_shape`], with its exceptions sorted.
    pub(super) fn setup(self) -> Setup {
        let mut labels: Vec<String> = Vec::new();
        for label in self.labels() {
            if let Err(index) = labels.binary_search(label) {
                labels.insert(index, label.clone());
            }
        }
        let squares = |rows: &[Vec<String>]| {
            rows.iter()
                .flatten()
                .map(|cell| labels.binary_search(cell).ok().map(|index| index as Label))
                .collect()
        };
        let walls = (0..).zip(self.start.iter().flatten()).filter(|cell| cell.1 == WALL).map(|cell| cell.0);
        Setup {
            grid: Grid {
                rows: self.start.len() as u8,
                columns: self.start[0].len() as u8,
                walls: walls.collect(),
            },
            start: squares(&self.start),
            goal: squares(&self.goal),
            title: self.title,
            movement: self.movement,
            exceptions: self.exceptions,
            labels,
        }
    }

    fn cells(&self) -> impl Iterator<Item = &String> {
        self.start.iter().chain(&self.goal).flatten()
    }

    fn labels(&self) -> impl Iterator<Item = &String> {
        self.cells().filter(|cell| *cell != EMPTY && *cell != WALL)
    }
}

fn is_long(label: &str) -> bool {
    label.chars().nth(1).is_some()
}

/// A label must read back as itself, so one that folding would change is refused.
fn check_label(label: &str) -> Result<(), Message> {
    match grid::label(&line::fold(label, 1)) {
        Ok(read) if read == label && !label.is_empty() => Ok(()),
        _ => Err(Code::BadLabel { label: label.into() }.into()),
    }
}

/// A title as puzzle text holds it: one line, with no space round it.
pub(super) fn title(text: &str) -> Result<&str, Message> {
    let title = text.trim();
    if title.contains(['\n', '\r']) {
        Err(Code::TitleLineBreak.into())
    } else if title.chars().count() > MAX_TITLE {
        Err(Code::TitleTooLong { most: MAX_TITLE }.into())
    } else {
        Ok(title)
    }
}
