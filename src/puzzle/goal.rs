//! What a position must be like to end a solution.

use super::{Board, Cells, Label, Position, Rules};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Goal {
    /// Each of these pieces must stand where it is shown.
    pub shown: Position,
    /// The cells written `?`. The pieces that are not shown must lie within them.
    pub free: Cells,
    /// Whether there are any such pieces. If not, the goal is one position, however it was written.
    pub is_open: bool,
}

impl Goal {
    pub fn closed(position: Position) -> Self {
        Self { shown: position, free: Cells::NONE, is_open: false }
    }

    /// For the pieces of this start.
    pub fn new(rules: &Rules, shown: Position, free: Cells, start: &Position) -> Self {
        let has_spares = |label| rules.cells_of(start, label).size() > rules.cells_of(&shown, label).size();
        Self { shown, free, is_open: !free.is_empty() && rules.labels().any(has_spares) }
    }

    #[inline]
    pub fn is_met(&self, rules: &Rules, position: &Position) -> bool {
        if self.is_open {
            self.is_met_if_open(rules, position)
        } else {
            rules.key(position).iter().eq(rules.key(&self.shown))
        }
    }

    fn is_met_if_open(&self, rules: &Rules, position: &Position) -> bool {
        self.shown.occupied().all(|cell| rules.label_at(position, cell) == rules.label_at(&self.shown, cell))
            && (self.cleared(rules) - rules.empty(position)).is_empty()
    }

    /// The cells that must be empty.
    pub fn cleared(&self, rules: &Rules) -> Cells {
        rules.empty(&self.shown) - self.free
    }

    /// The cells on which a piece of this label that is not shown may end.
    pub fn spare_places(&self, rules: &Rules, label: Label) -> Cells {
        rules.shape(label).fitting(rules.places(label), self.free)
    }
}

/// A board whose goal is one position.
#[derive(Clone, Copy)]
pub struct ClosedGoal<'a>(&'a Board);

impl<'a> ClosedGoal<'a> {
    pub fn of(board: &'a Board) -> Option<Self> {
        (!board.has_open_goal()).then_some(Self(board))
    }

    pub fn goal(self) -> Position {
        self.0.shown()
    }
}
