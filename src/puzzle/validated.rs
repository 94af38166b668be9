//! A setup that has been checked, in a form small enough to hold 20,000 of.

use super::{Cell, EMPTY, Grid, Label, Movement, Setup, WALL};
use crate::message::{Code, Message};

/// What a cell of a [`Puzzle`] holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Square {
    Wall,
    Empty,
    Piece(Label),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub(super) title: String,
    pub(super) grid: Grid,
    pub(super) movement: Movement,
    pub(super) exceptions: Vec<(String, Movement)>,
    pub(super) labels: Vec<String>,
    pub(super) start: Vec<Square>,
    pub(super) goal: Vec<Square>,
}

impl Puzzle {
    /// Refuses grids that are not rectangles of one size, within the limits and with the same walls,
    /// and a label that is given two movements.
    pub fn new(setup: Setup) -> Result<Self, Message> {
        let grid = shared_grid(&setup)?;
        let mut labels: Vec<String> = Vec::new();
        for label in setup.pieces() {
            if let Err(index) = labels.binary_search(label) {
                labels.insert(index, label.clone());
            }
        }
        let start = squares(&setup.start, &labels);
        let goal = squares(&setup.goal, &labels);
        let exceptions = sorted_by_label(setup.exceptions)?;
        Ok(Self { title: setup.title, grid, movement: setup.movement, exceptions, labels, start, goal })
    }

    pub fn title(&self) -> &str {
        &self.title
    }

    pub fn grid(&self) -> Grid {
        self.grid
    }

    /// The labels on either grid, sorted. A [`Label`] is an index here.
    pub fn labels(&self) -> &[String] {
        &self.labels
    }

    /// The labels that have a movement of their own, sorted. They need not be on the board.
    pub fn exceptions(&self) -> &[(String, Movement)] {
        &self.exceptions
    }

    /// The movement of each label.
    pub fn movements(&self) -> impl Iterator<Item = Movement> {
        self.labels.iter().map(|label| {
            let exception = self.exceptions.iter().find(|(name, _)| name == label);
            exception.map_or(self.movement, |&(_, movement)| movement)
        })
    }

    /// In reading order.
    pub fn goal(&self) -> &[Square] {
        &self.goal
    }

    /// The setup that [`Self::new`] turns into this puzzle.
    pub fn setup(&self) -> Setup {
        self.setup_with(&self.start, &self.goal)
    }

    pub(super) fn setup_with(&self, start: &[Square], goal: &[Square]) -> Setup {
        Setup {
            title: self.title.clone(),
            movement: self.movement,
            exceptions: self.exceptions.clone(),
            start: self.spell(start),
            goal: self.spell(goal),
        }
    }

    pub(super) fn symbol(&self, square: Square) -> &str {
        match square {
            Square::Wall => WALL,
            Square::Empty => EMPTY,
            Square::Piece(label) => &self.labels[usize::from(label)],
        }
    }

    pub(super) fn spell(&self, squares: &[Square]) -> Vec<Vec<String>> {
        let spell = |&square: &Square| self.symbol(square).to_owned();
        squares.chunks(self.grid.columns().into()).map(|row| row.iter().map(spell).collect()).collect()
    }
}

/// The grid that the start and the goal must both have.
fn shared_grid(setup: &Setup) -> Result<Grid, Message> {
    let start = grid_of("start", &setup.start)?;
    let goal = grid_of("goal", &setup.goal)?;
    if (start.rows(), start.columns()) != (goal.rows(), goal.columns()) {
        let [rows, columns, goal_rows, goal_columns] =
            [start.rows(), start.columns(), goal.rows(), goal.columns()].map(usize::from);
        return Err(Code::SizesDiffer { rows, columns, goal_rows, goal_columns }.into());
    }
    let odd_walls = (start.walls() - goal.walls()) | (goal.walls() - start.walls());
    let Some(cell) = odd_walls.first() else { return Ok(start) };
    let [row, column] = start.coordinates(cell).map(|index| usize::from(index) + 1);
    if start.walls().has(cell) {
        Err(Code::WallInStartOnly { row, column }.into())
    } else {
        Err(Code::WallInGoalOnly { row, column }.into())
    }
}

fn grid_of(key: &'static str, rows: &[Vec<String>]) -> Result<Grid, Message> {
    let width = rows.first().map_or(0, Vec::len);
    if width == 0 {
        return Err(Code::MissingRows { key }.into());
    }
    if let Some(row) = rows.iter().find(|row| row.len() != width) {
        return Err(Code::RaggedRow { width: row.len(), usual: width }.into());
    }
    let is_wall = |cell: Cell| rows[usize::from(cell) / width][usize::from(cell) % width] == WALL;
    Ok(Grid::new(rows.len(), width)?.with_walls(is_wall))
}

fn squares(rows: &[Vec<String>], labels: &[String]) -> Vec<Square> {
    let square = |cell: &String| match labels.binary_search(cell) {
        Ok(index) => Square::Piece(index as Label),
        Err(_) if cell == WALL => Square::Wall,
        Err(_) => Square::Empty,
    };
    let mut squares: Vec<Square> = rows.iter().flatten().map(square).collect();
    squares.shrink_to_fit();
    squares
}

/// Each is put in its place, since there are few, and `sort` would add kilobytes to the wasm.
fn sorted_by_label(exceptions: Vec<(String, Movement)>) -> Result<Vec<(String, Movement)>, Message> {
    let mut sorted: Vec<(String, Movement)> = Vec::new();
    for (label, movement) in exceptions {
        match sorted.binary_search_by(|(other, _)| other.cmp(&label)) {
            Ok(_) => return Err(Code::RepeatedMovement { label }.into()),
            Err(place) => sorted.insert(place, (label, movement)),
        }
    }
    Ok(sorted)
}
