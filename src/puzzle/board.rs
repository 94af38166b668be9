//! A puzzle made ready to search.

use super::goal::Goal;
use super::piece_kinds::Kinds;
use super::{BoardMove, Cells, Label, Position, Puzzle, Rules, Setup, Square, Symbol};
use crate::search::{Cost, Problem, Side, Space};
use std::rc::Rc;

/// A puzzle of at most 64 cells in which every move costs 1. Its pieces may be blocks, and its goal open.
#[derive(Clone, Debug)]
pub struct Board {
    written: Rc<Written>,
    rules: Rc<Rules>,
    start: Position,
    goal: Goal,
}

/// Where the names come from. The puzzle's own start and goal play no other part.
#[derive(Debug, PartialEq)]
struct Written {
    puzzle: Puzzle,
    kinds: Kinds,
}

impl Board {
    /// `None` for a puzzle that has costs, or is too large.
    pub fn of(puzzle: &Puzzle) -> Option<Self> {
        Self::without_costs(puzzle, true).filter(|_| puzzle.costs.is_none())
    }

    /// With `merge`, pieces that the goal does not tell apart share a label. It names every field of a puzzle,
    /// so one cannot gain a rule until this says what becomes of it.
    pub(super) fn without_costs(puzzle: &Puzzle, merge: bool) -> Option<Self> {
        let Puzzle {
            title: _,
            size: _,
            grid,
            pieces: _,
            movement: _,
            exceptions: _,
            labels: _,
            start: _,
            goal: _,
            costs: _,
        } = puzzle;
        let (kinds, rules) = Kinds::of(puzzle, (*grid)?, merge);
        let start = kinds.position(puzzle, Side::Start, &rules);
        let shown = kinds.position(puzzle, Side::Goal, &rules);
        let goal = Goal::new(&rules, shown, puzzle.cells_with(Side::Goal, Square::Any), &start);
        let written = Written { puzzle: puzzle.clone(), kinds };
        Some(Self { written: Rc::new(written), rules: Rc::new(rules), start, goal })
    }

    #[inline]
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// If the goal is open, the new start must have the pieces of the old.
    pub fn starting_at(&self, start: Position) -> Self {
        Self { start, ..self.clone() }
    }

    pub fn ending_at(&self, goal: Position) -> Self {
        Self { goal: Goal::closed(goal), ..self.clone() }
    }

    /// Where these legal moves lead.
    pub fn position_after(&self, from: Position, moves: &[BoardMove]) -> Position {
        moves.iter().fold(from, |position, &by| self.apply(&position, by))
    }

    /// Whether the goal leaves some pieces free, and so may be many positions.
    pub fn has_open_goal(&self) -> bool {
        self.goal.is_open
    }

    /// Whether the goal is all `?`, so that every position meets it.
    pub fn goal_asks_nothing(&self) -> bool {
        self.goal.shown.occupied().is_empty() && self.cleared().is_empty()
    }

    /// The pieces that the goal shows.
    #[inline]
    pub fn shown(&self) -> Position {
        self.goal.shown
    }

    /// A position with all the pieces: the goal, unless it is open, and then the start.
    pub fn origin(&self) -> Position {
        if self.goal.is_open { self.start } else { self.goal.shown }
    }

    /// The cells on which the goal shows a label.
    pub fn homes(&self, label: Label) -> Cells {
        self.rules.cells_of(&self.goal.shown, label)
    }

    /// How many pieces of a label the goal leaves free.
    pub fn spares(&self, label: Label) -> u32 {
        self.rules.cells_of(&self.origin(), label).size().saturating_sub(self.homes(label).size())
    }

    /// The cells on which those may end, if there are any.
    pub fn spare_places(&self, label: Label) -> Cells {
        if self.spares(label) == 0 { Cells::NONE } else { self.goal.spare_places(&self.rules, label) }
    }

    /// The cells on which a piece of a label may end. From any other it has to move.
    pub fn resting_places(&self, label: Label) -> Cells {
        self.homes(label) | self.spare_places(label)
    }

    /// The cells that the goal needs empty.
    pub fn cleared(&self) -> Cells {
        self.goal.cleared(&self.rules)
    }

    /// Whether the two differ in their starts and their names at most.
    pub fn has_same_goal(&self, other: &Self) -> bool {
        self.goal == other.goal && self.rules.is_like(&other.rules)
    }

    /// The written label of its first piece.
    pub fn name_of(&self, label: Label) -> &str {
        &self.written.puzzle.labels[usize::from(self.written.kinds.first_name(label))]
    }

    /// A position as `.`, `#` and written labels, in reading order.
    pub fn symbols(&self, position: &Position) -> Vec<Symbol> {
        self.squares(position).into_iter().map(|square| self.written.puzzle.symbol(square)).collect()
    }

    pub fn setup(&self) -> Setup {
        let mut goal = self.squares(&self.goal.shown);
        for cell in self.goal.free {
            goal[usize::from(cell)] = Square::Any;
        }
        self.written.puzzle.setup_with(&self.squares(&self.start), &goal)
    }

    fn squares(&self, position: &Position) -> Vec<Square> {
        self.written.kinds.squares(&self.rules, position)
    }
}

/// The rules follow from what was written.
impl PartialEq for Board {
    fn eq(&self, other: &Self) -> bool {
        self.start == other.start && self.goal == other.goal && self.written == other.written
    }
}

impl Space for Board {
    type State = Position;
    type Move = BoardMove;

    #[inline]
    fn moves(&self, state: &Position, moves: &mut Vec<BoardMove>) {
        self.rules.legal_moves(state, moves);
    }

    #[inline(always)]
    fn apply(&self, state: &Position, by: BoardMove) -> Position {
        self.rules.after(state, by)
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

impl Problem for Board {
    #[inline]
    fn start(&self) -> Position {
        self.start
    }

    #[inline]
    fn is_goal(&self, state: &Position) -> bool {
        self.goal.is_met(&self.rules, state)
    }

    #[inline]
    fn cost(&self, _: &Position, _: BoardMove) -> Cost {
        1
    }
}
