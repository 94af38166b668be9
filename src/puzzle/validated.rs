//! A setup that has been checked, in a form small enough to hold 20,000 of.

use super::{ANY, Cell, EMPTY, Grid, Invalid, Label, Movement, Pieces, Setup, WALL};
use crate::message::{Code, Message};
use crate::search::Side;

/// What a cell of a [`Puzzle`] holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Square {
    Wall,
    Empty,
    /// Anything or nothing. Only a goal has it.
    Any,
    Piece(Label),
}

impl Square {
    pub fn label(self) -> Option<Label> {
        if let Self::Piece(label) = self { Some(label) } else { None }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub(super) title: String,
    pub(super) grid: Grid,
    pub(super) pieces: Pieces,
    pub(super) movement: Movement,
    pub(super) exceptions: Vec<(String, Movement)>,
    pub(super) labels: Vec<String>,
    pub(super) start: Vec<Square>,
    pub(super) goal: Vec<Square>,
}

impl Puzzle {
    /// Refuses grids that are not rectangles of one size, within the limits and with the same walls;
    /// a label that is given two movements; and a block or a car of an impossible shape.
    pub fn new(mut setup: Setup) -> Result<Self, Invalid> {
        keep_walls_under_any(&mut setup);
        let grid = shared_grid(&setup)?;
        let mut labels: Vec<String> = Vec::new();
        for label in setup.labels() {
            if let Err(index) = labels.binary_search(label) {
                labels.insert(index, label.clone());
            }
        }
        let start = squares(&setup.start, &labels);
        let goal = squares(&setup.goal, &labels);
        let exceptions = sorted_by_label(setup.exceptions)?;
        let Setup { title, pieces, movement, .. } = setup;
        let puzzle = Self { title, grid, pieces, movement, exceptions, labels, start, goal };
        if let Some(cell) = puzzle.cells_with(Side::Start, Square::Any).first() {
            return Err(Invalid::at(Side::Start, cell, grid, |row, column| Code::AnyInStart { row, column }));
        }
        puzzle.check_shapes()?;
        Ok(puzzle)
    }

    pub fn title(&self) -> &str {
        &self.title
    }

    pub fn grid(&self) -> Grid {
        self.grid
    }

    pub fn pieces(&self) -> Pieces {
        self.pieces
    }

    /// The labels on either grid, sorted. A [`Square::Piece`] has an index here.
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
    pub fn squares(&self, side: Side) -> &[Square] {
        if side == Side::Start { &self.start } else { &self.goal }
    }

    /// The setup that [`Self::new`] turns into this puzzle.
    pub fn setup(&self) -> Setup {
        self.setup_with(&self.start, &self.goal)
    }

    pub(super) fn setup_with(&self, start: &[Square], goal: &[Square]) -> Setup {
        Setup {
            title: self.title.clone(),
            pieces: self.pieces,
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
            Square::Any => ANY,
            Square::Piece(label) => &self.labels[usize::from(label)],
        }
    }

    pub(super) fn spell(&self, squares: &[Square]) -> Vec<Vec<String>> {
        let spell = |&square: &Square| self.symbol(square).to_owned();
        squares.chunks(self.grid.columns().into()).map(|row| row.iter().map(spell).collect()).collect()
    }
}

/// A `?` in the goal over a wall of the start is that wall.
fn keep_walls_under_any(setup: &mut Setup) {
    for (start, goal) in setup.start.iter().flatten().zip(setup.goal.iter_mut().flatten()) {
        if start == WALL && goal == ANY {
            goal.clone_from(start);
        }
    }
}

/// The grid that the start and the goal must both have.
fn shared_grid(setup: &Setup) -> Result<Grid, Invalid> {
    let start = grid_of("start", &setup.start)?;
    let goal = grid_of("goal", &setup.goal)?;
    if (start.rows(), start.columns()) != (goal.rows(), goal.columns()) {
        let [rows, columns, goal_rows, goal_columns] =
            [start.rows(), start.columns(), goal.rows(), goal.columns()].map(usize::from);
        return Err(Code::SizesDiffer { rows, columns, goal_rows, goal_columns }.into());
    }
    let odd_walls = (start.walls() - goal.walls()) | (goal.walls() - start.walls());
    let Some(cell) = odd_walls.first() else { return Ok(start) };
    if start.walls().has(cell) {
        Err(Invalid::at(Side::Start, cell, start, |row, column| Code::WallInStartOnly { row, column }))
    } else {
        Err(Invalid::at(Side::Goal, cell, start, |row, column| Code::WallInGoalOnly { row, column }))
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
        Err(_) if cell == ANY => Square::Any,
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
