//! The kind of puzzle that the fast methods are proved for, made ready to search.

use super::{Cell, Cells, Label, Position, Puzzle, Rules, Setup, Square, Step, WALL};
use crate::search::{Cost, OneGoal, Problem, Space};
use std::rc::Rc;

/// A puzzle in which a piece is one cell, every move costs 1, the goal is one position, and there are
/// at most 64 cells. Each heuristic, table and shortcut takes one of these, and no other puzzle.
#[derive(Clone, Debug)]
pub struct Classic {
    /// Where the names come from. Its own start and goal play no part.
    written: Rc<Puzzle>,
    rules: Rc<Rules>,
    start: Position,
    goal: Position,
}

impl Classic {
    /// The only way to make one. It names every field of a puzzle and every kind of square, so
    /// a puzzle cannot gain costs, blocks or open goals until this says what becomes of them.
    pub fn of(puzzle: &Puzzle) -> Self {
        let Puzzle { title: _, labels: _, movement: _, exceptions: _, grid, start, goal } = puzzle;
        let rules = Rules::new(*grid, puzzle.movements().collect());
        let piece = |(cell, square): (Cell, &Square)| match *square {
            Square::Piece(label) => Some((cell, label)),
            Square::Empty | Square::Wall => None,
        };
        let start = rules.position((0..).zip(start).filter_map(piece));
        let goal = rules.position((0..).zip(goal).filter_map(piece));
        Self { written: Rc::new(puzzle.clone()), rules: Rc::new(rules), start, goal }
    }

    #[inline]
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    pub fn starting_at(&self, start: Position) -> Self {
        Self { start, ..self.clone() }
    }

    /// Where these legal moves lead.
    pub fn position_after(&self, from: Position, steps: &[Step]) -> Position {
        steps.iter().fold(from, |position, &step| self.apply(&position, step))
    }

    pub fn ending_at(&self, goal: Position) -> Self {
        Self { goal, ..self.clone() }
    }

    /// The same puzzle with walls on all but these cells, and without the labels that stood there.
    pub fn within(&self, cells: Cells) -> Self {
        let mut setup = self.setup();
        for rows in [&mut setup.start, &mut setup.goal] {
            for (_, square) in (0..).zip(rows.iter_mut().flatten()).filter(|&(cell, _)| !cells.has(cell)) {
                WALL.clone_into(square);
            }
        }
        Self::of(&Puzzle::new(setup).expect("both grids have the same new walls"))
    }

    /// Whether the two differ in their starts and their names at most.
    pub fn has_same_goal(&self, other: &Self) -> bool {
        self.goal == other.goal
            && self.rules.grid() == other.rules.grid()
            && self.rules.movements() == other.rules.movements()
    }

    pub fn name_of(&self, label: Label) -> &str {
        &self.written.labels[usize::from(label)]
    }

    /// `.`, `#` or a label.
    pub fn symbol_at(&self, position: &Position, cell: Cell) -> &str {
        self.written.symbol(self.square(position, cell))
    }

    /// A position as rows of `.`, `#` and labels.
    pub fn spell(&self, position: &Position) -> Vec<Vec<String>> {
        self.written.spell(&self.squares(position))
    }

    pub fn setup(&self) -> Setup {
        self.written.setup_with(&self.squares(&self.start), &self.squares(&self.goal))
    }

    fn squares(&self, position: &Position) -> Vec<Square> {
        (0..self.rules.grid().area()).map(|cell| self.square(position, cell)).collect()
    }

    fn square(&self, position: &Position, cell: Cell) -> Square {
        match self.rules.label_at(position, cell) {
            Some(label) => Square::Piece(label),
            None if self.rules.grid().walls().has(cell) => Square::Wall,
            None => Square::Empty,
        }
    }
}

/// The rules follow from what was written.
impl PartialEq for Classic {
    fn eq(&self, other: &Self) -> bool {
        self.start == other.start && self.goal == other.goal && self.written == other.written
    }
}

impl Space for Classic {
    type State = Position;
    type Move = Step;

    #[inline]
    fn moves(&self, state: &Position, moves: &mut Vec<Step>) {
        self.rules.legal_steps(state, moves);
    }

    #[inline]
    fn apply(&self, state: &Position, by: Step) -> Position {
        self.rules.after(state, by)
    }

    #[inline]
    fn reverse(&self, by: Step) -> Step {
        by.reversed()
    }

    #[inline]
    fn key<'a>(&self, state: &'a Position) -> &'a [u64] {
        self.rules.key(state)
    }

    #[inline]
    fn unpack(&self, key: &[u64]) -> Position {
        self.rules.unpack(key)
    }
}

impl Problem for Classic {
    #[inline]
    fn start(&self) -> Position {
        self.start
    }

    #[inline]
    fn is_goal(&self, state: &Position) -> bool {
        self.key(state).iter().eq(self.key(&self.goal))
    }

    #[inline]
    fn cost(&self, _: &Position, _: Step) -> Cost {
        1
    }
}

impl OneGoal for Classic {
    #[inline]
    fn goal(&self) -> Position {
        self.goal
    }
}
