//! A setup that has been checked, in a form small enough to hold 20,000 of.

use super::{Costs, Grid, Invalid, Label, MAX_CELLS, Mark, Movement, Pieces, Place, Setup, Size, Symbol};
use crate::message::{Code, Message};
use crate::search::Side;
use std::collections::BTreeSet;

/// Two grids of a board hold no more labels than this. A maze with so many is refused, so the rest need no number.
const MOST_LABELS: usize = 2 * MAX_CELLS;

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

impl From<Mark> for Square {
    fn from(mark: Mark) -> Self {
        match mark {
            Mark::Wall => Self::Wall,
            Mark::Empty => Self::Empty,
            Mark::Any => Self::Any,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub(super) title: String,
    pub(super) size: Size,
    /// There is no grid if the puzzle is too large for a board, or its piece strides. It is then a maze, with one piece.
    pub(super) grid: Option<Grid>,
    pub(super) pieces: Pieces,
    pub(super) movement: Movement,
    pub(super) exceptions: Vec<(String, Movement)>,
    pub(super) labels: Vec<String>,
    pub(super) start: Vec<Square>,
    pub(super) goal: Vec<Square>,
    pub(super) costs: Option<Costs>,
}

impl Puzzle {
    /// Refuses grids that are not rectangles of one size, within the limits and with the same walls;
    /// a label that is given two movements; a block or a car of an impossible shape; and costs with blocks.
    pub fn new(setup: Setup) -> Result<Self, Invalid> {
        let size = shared_size(&setup)?;
        let grid = Grid::new(size.rows().into(), size.columns().into()).ok().filter(|_| !setup.has_stride());
        let labels = sorted_labels(&setup);
        let start = squares(&setup.start, size, &labels);
        let mut goal = squares(&setup.goal, size, &labels);
        if grid.is_none() {
            let why = if setup.has_stride() { Code::StrideNeedsOnePiece.into() } else { Size::too_large() };
            check_is_maze(&start, &goal, size, &labels, &why)?;
        }
        share_walls(&start, &mut goal, size)?;
        let grid = grid.map(|grid| grid.with_walls(|cell| start[usize::from(cell)] == Square::Wall));
        let Setup { title, pieces, movement, exceptions, costs, .. } = setup;
        let exceptions = sorted_by_label(exceptions)?;
        if costs.is_some() && pieces == Pieces::Blocks {
            return Err(Code::CostsWithBlocks.into());
        }
        let costs = costs.map(|rows| Costs::new(&rows, size)).transpose()?;
        check_start_is_definite(&start, size)?;
        let puzzle = Self { title, size, grid, pieces, movement, exceptions, labels, start, goal, costs };
        puzzle.check_shapes()?;
        Ok(puzzle)
    }

    /// Makes a maze that is too large for a board, with the checks of [`Self::new`]. Its grids must have this size,
    /// and show its piece as `Square::Piece(0)`.
    pub(crate) fn maze(
        title: String,
        movement: Movement,
        size: Size,
        label: String,
        start: Vec<Square>,
        mut goal: Vec<Square>,
    ) -> Result<Self, Invalid> {
        let labels = vec![label];
        check_is_maze(&start, &goal, size, &labels, &Size::too_large())?;
        share_walls(&start, &mut goal, size)?;
        check_start_is_definite(&start, size)?;
        let pieces = Pieces::Cells;
        let exceptions = Vec::new();
        let puzzle =
            Self { title, size, grid: None, pieces, movement, exceptions, labels, start, goal, costs: None };
        puzzle.check_shapes()?;
        Ok(puzzle)
    }

    pub fn title(&self) -> &str {
        &self.title
    }

    pub fn size(&self) -> Size {
        self.size
    }

    /// Whether it is more than format 1 can hold: larger than a board, or with costs.
    pub fn is_large_or_costed(&self) -> bool {
        self.grid.is_none() || self.costs.is_some()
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

    /// The squares of one side, in reading order.
    pub fn squares(&self, side: Side) -> &[Square] {
        if side == Side::Start { &self.start } else { &self.goal }
    }

    /// Whether the start shows all that the goal asks for.
    pub fn is_solved(&self) -> bool {
        self.start.iter().zip(&self.goal).all(|(start, goal)| *goal == Square::Any || start == goal)
    }

    /// Whether a goal that shows every cell has more or fewer of some label than the start.
    pub fn has_unequal_counts(&self) -> bool {
        let count =
            |squares: &[Square], label| squares.iter().filter(|square| square.label() == Some(label)).count();
        let differs = |label| count(&self.start, label) != count(&self.goal, label);
        !self.goal.contains(&Square::Any) && (0..self.labels.len() as Label).any(differs)
    }

    pub(super) fn first_piece(&self, side: Side) -> Option<Place> {
        self.squares(side).iter().position(|square| square.label().is_some()).map(|place| place as Place)
    }

    /// The setup that [`Self::new`] turns into this puzzle.
    pub fn setup(&self) -> Setup {
        let costs = self.costs.as_ref().map(|costs| costs.rows(self.size));
        Setup { costs, ..self.setup_with(&self.start, &self.goal) }
    }

    /// It has no costs.
    pub(super) fn setup_with(&self, start: &[Square], goal: &[Square]) -> Setup {
        Setup {
            title: self.title.clone(),
            pieces: self.pieces,
            movement: self.movement,
            exceptions: self.exceptions.clone(),
            start: self.spell(start),
            goal: self.spell(goal),
            costs: None,
            rules: None,
        }
    }

    pub(super) fn symbol(&self, square: Square) -> Symbol {
        match square {
            Square::Wall => Symbol::Mark(Mark::Wall),
            Square::Empty => Symbol::Mark(Mark::Empty),
            Square::Any => Symbol::Mark(Mark::Any),
            Square::Piece(label) => Symbol::Label(self.labels[usize::from(label)].clone()),
        }
    }

    fn spell(&self, squares: &[Square]) -> Vec<Vec<Symbol>> {
        let spell = |&square: &Square| self.symbol(square);
        squares.chunks(self.size.columns().into()).map(|row| row.iter().map(spell).collect()).collect()
    }
}

/// The size that the start and the goal must both have.
pub(super) fn shared_size(setup: &Setup) -> Result<Size, Message> {
    let start = size_of_grid("start", &setup.start)?;
    let goal = size_of_grid("goal", &setup.goal)?;
    if start != goal {
        let [rows, columns, goal_rows, goal_columns] =
            [start.rows(), start.columns(), goal.rows(), goal.columns()].map(usize::from);
        return Err(Code::SizesDiffer { rows, columns, goal_rows, goal_columns }.into());
    }
    Ok(start)
}

fn size_of_grid(key: &'static str, rows: &[Vec<Symbol>]) -> Result<Size, Message> {
    let width = rows.first().map_or(0, Vec::len);
    if width == 0 {
        return Err(Code::MissingRows { key }.into());
    }
    if let Some(row) = rows.iter().find(|row| row.len() != width) {
        return Err(Code::RaggedRow { width: row.len(), usual: width }.into());
    }
    Size::new(rows.len(), width)
}

/// A maze has one piece, and a goal that shows that piece or leaves it free.
fn check_is_maze(
    start: &[Square],
    goal: &[Square],
    size: Size,
    labels: &[String],
    not_one_piece: &Message,
) -> Result<(), Invalid> {
    let at = |side, place, message| Invalid { message, place: Some((side, size.coordinates(place))) };
    let only_piece = |side, squares: &[Square]| {
        let mut piece = None;
        for (place, square) in squares.iter().enumerate() {
            if let Square::Piece(label) = *square
                && piece.replace((place as Place, label)).is_some()
            {
                return Err(at(side, place as Place, not_one_piece.clone()));
            }
        }
        Ok(piece)
    };
    let (_, label) = only_piece(Side::Start, start)?.ok_or(at(Side::Start, 0, not_one_piece.clone()))?;
    match only_piece(Side::Goal, goal)? {
        Some((_, shown)) if shown == label => Ok(()),
        None if start.contains(&Square::Any) || goal.contains(&Square::Any) => Ok(()),
        other => {
            let code = Code::MazeGoal { label: labels[usize::from(label)].clone() };
            Err(at(Side::Goal, other.map_or(0, |(place, _)| place), code.into()))
        }
    }
}

/// Only a goal may have a `?`.
fn check_start_is_definite(start: &[Square], size: Size) -> Result<(), Invalid> {
    let Some(place) = start.iter().position(|&square| square == Square::Any) else { return Ok(()) };
    Err(Invalid::at(Side::Start, place as Place, size, |row, column| Code::AnyInStart { row, column }))
}

/// The two must have the same walls. A `?` in the goal over a wall of the start is that wall.
fn share_walls(start: &[Square], goal: &mut [Square], size: Size) -> Result<(), Invalid> {
    let differing = (0..).zip(start.iter().zip(goal)).filter(|(_, (start, goal))| start != goal);
    for (place, (&start, goal)) in differing {
        match (start, *goal) {
            (Square::Wall, Square::Any) => *goal = Square::Wall,
            (Square::Wall, _) => {
                return Err(Invalid::at(Side::Start, place, size, |row, column| Code::WallInStartOnly {
                    row,
                    column,
                }));
            }
            (_, Square::Wall) => {
                return Err(Invalid::at(Side::Goal, place, size, |row, column| Code::WallInGoalOnly {
                    row,
                    column,
                }));
            }
            _ => {}
        }
    }
    Ok(())
}

fn sorted_labels(setup: &Setup) -> Vec<String> {
    let labels: BTreeSet<&str> = setup.labels().collect();
    labels.into_iter().take(MOST_LABELS).map(String::from).collect()
}

fn squares(rows: &[Vec<Symbol>], size: Size, labels: &[String]) -> Vec<Square> {
    let mut squares = Vec::with_capacity(size.area().into());
    for row in rows {
        squares.extend(row.iter().map(|cell| match cell {
            Symbol::Mark(mark) => Square::from(*mark),
            Symbol::Label(label) => Square::Piece(labels.partition_point(|known| known < label) as Label),
        }));
    }
    squares
}

fn sorted_by_label(mut exceptions: Vec<(String, Movement)>) -> Result<Vec<(String, Movement)>, Message> {
    exceptions.sort_by(|(one, _), (other, _)| one.cmp(other));
    match exceptions.windows(2).find(|pair| pair[0].0 == pair[1].0) {
        Some(pair) => Err(Code::RepeatedMovement { label: pair[0].0.clone() }.into()),
        None => Ok(exceptions),
    }
}
