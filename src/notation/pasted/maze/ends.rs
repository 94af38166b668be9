//! Where a maze starts and ends, once its walls are known.

use super::figures::{Given, Pair};
use super::plan::Plan;
use crate::message::{Code, Message};
use crate::notation::pasted::candidate::Fit;

/// A border of this many cells is not nearly all one symbol by chance.
const LONG_BORDER: usize = 20;

/// One choice of a start and a goal.
pub struct Ends {
    pub cells: [usize; 2],
    /// What the reading's name gains by this choice.
    pub words: String,
    /// The note that says how they were found.
    pub note: Code,
    pub fit: Fit,
    /// Whether nothing in the text points to them.
    pub are_made_up: bool,
}

/// A plan, and which of its cells are walls.
pub struct Floor<'a> {
    pub plan: &'a Plan,
    pub walls: Vec<bool>,
}

impl Ends {
    fn sure(cells: [usize; 2], note: Code) -> Self {
        Self { cells, words: String::new(), note, fit: Fit::Good, are_made_up: false }
    }
}

impl Floor<'_> {
    pub fn marked(&self, cells: [usize; 2]) -> Ends {
        let [start, goal] = cells.map(|cell| self.plan.cells[cell].symbol);
        Ends::sure(cells.map(|cell| self.room_at(cell)), Code::ReadAsMaze { start, goal })
    }

    /// Coordinates count from 0 or from 1, and nearly always give the row first.
    pub fn numbered(&self, pairs: [Pair; 2]) -> Result<Vec<Ends>, Message> {
        let mut found: Vec<Ends> = Vec::new();
        for is_row_first in [true, false] {
            let fit = match (is_row_first, found.is_empty()) {
                (true, _) => Fit::Good,
                (false, true) => Fit::doubtful(Code::DoubtColumnFirst),
                (false, false) => Fit::Possible,
            };
            for base in [0, 1] {
                let [Some(start), Some(goal)] = pairs.map(|pair| self.floor_at(pair, base, is_row_first))
                else {
                    continue;
                };
                let (order, note) = if is_row_first {
                    ("", Code::EndsRowFirst { base })
                } else {
                    (" column-first", Code::EndsColumnFirst { base })
                };
                let words = format!(" from={base}{order}");
                found.push(Ends { words, fit: fit.clone(), ..Ends::sure([start, goal], note) });
            }
        }
        if found.is_empty() { Err(pairs[0].first.place(Code::EndsOffFloor)) } else { Ok(found) }
    }

    /// The two gaps of a border that is otherwise all wall, or else the first and the last cell of floor.
    /// Those are the corners, which a size line or a grid of costs is enough to ask for.
    pub fn unsaid(&self, given: &Given, has_costs: bool) -> Option<Ends> {
        let floor = || (0..self.walls.len()).filter(|&cell| !self.walls[cell]);
        let gaps: Vec<usize> = floor().filter(|&cell| self.plan.is_on_border(cell)).take(3).collect();
        let rooms = || floor().filter(|&cell| self.room_at(cell) == cell);
        let outermost = [rooms().next()?, rooms().next_back()?];
        let are_corners = outermost == [0, self.walls.len() - 1].map(|cell| self.room_at(cell));
        if let &[one, other] = gaps.as_slice()
            && self.plan.rows().min(self.plan.columns) > 2
            && !self.are_adjacent(one, other)
        {
            return Some(Ends::sure([one, other].map(|gap| self.room_at(gap)), Code::EndsAtGaps));
        }
        let note = if are_corners { Code::EndsAtCorners } else { Code::EndsAtFirstAndLast };
        let ends = Ends::sure(outermost, note);
        if are_corners && (given.is_sized || has_costs) {
            Some(ends)
        } else {
            let doubt = Message::from(Code::DoubtNoEnds).with_details(vec![Code::HowToGiveEnds.into()]);
            let made_up = Ends { fit: Fit::Doubtful(doubt), are_made_up: true, ..ends };
            (outermost[0] != outermost[1]).then_some(made_up)
        }
    }

    /// Whether steps lead from one cell to the other.
    pub fn joins(&self, [start, goal]: [usize; 2]) -> bool {
        let columns = self.plan.columns;
        let mut is_closed = self.walls.clone();
        let mut waiting = vec![start];
        while let Some(cell) = waiting.pop() {
            if !std::mem::replace(&mut is_closed[cell], true) {
                let near = [cell.wrapping_sub(columns), cell.wrapping_sub(1), cell + 1, cell + columns];
                waiting.extend(
                    near.into_iter().filter(|&next| next < is_closed.len() && self.are_adjacent(cell, next)),
                );
            }
        }
        is_closed[goal]
    }

    /// Whether the border is floor, but for two cells at most. If this is the unusual reading, it is the wall.
    pub fn has_open_border(&self) -> bool {
        let border = || (0..self.walls.len()).filter(|&cell| self.plan.is_on_border(cell));
        let walls = border().filter(|&cell| self.walls[cell]).count();
        walls == 0 || (walls <= 2 && border().count() >= LONG_BORDER)
    }

    fn are_adjacent(&self, one: usize, other: usize) -> bool {
        let ([row, column], [other_row, other_column]) =
            (self.plan.coordinates(one), self.plan.coordinates(other));
        row.abs_diff(other_row) + column.abs_diff(other_column) == 1
    }

    /// Among rooms, a door or a gap in the border stands for the room next to it.
    fn room_at(&self, cell: usize) -> usize {
        if !self.plan.has_rooms {
            return cell;
        }
        let [row, column] = self.plan.coordinates(cell);
        let inside = |index: usize, cells: usize| (index | 1).min(cells - 2);
        inside(row, self.plan.rows()) * self.plan.columns + inside(column, self.plan.columns)
    }

    fn floor_at(
        &self,
        Pair { values: [one, other], .. }: Pair,
        base: usize,
        is_row_first: bool,
    ) -> Option<usize> {
        let index = |value: usize, cells: usize| {
            let index = value.checked_sub(base)?;
            let index = if self.plan.has_rooms { index.checked_mul(2)?.checked_add(1)? } else { index };
            (index < cells).then_some(index)
        };
        let (row, column) = if is_row_first { (one, other) } else { (other, one) };
        let cell = index(row, self.plan.rows())? * self.plan.columns + index(column, self.plan.columns)?;
        (!self.walls[cell]).then_some(cell)
    }
}
