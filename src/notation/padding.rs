//! The rows and columns of bare separators that a spreadsheet saves below and beside a grid.

use super::grid::{EMPTY, Row};
use crate::message::{Code, Message};

/// Drops the padding that cannot be part of the board, and notes an edge that could be either.
pub fn trim(grids: &mut [Vec<Row>; 2]) -> Option<Message> {
    // Whoever writes `.` for an empty cell does not also mean a column of nothing.
    let mut is_marked = false;
    let mut width = 1;
    let heights = grids.each_ref().map(|rows| {
        let mut height = 1;
        for (y, row) in rows.iter().enumerate() {
            for (x, (text, place)) in row.iter().enumerate() {
                is_marked |= place.is_empty_mark();
                if text != EMPTY || place.is_empty_mark() {
                    (height, width) = (y + 1, width.max(x + 1));
                }
            }
        }
        height
    });
    let [start, goal] = [grids[0].len(), grids[1].len()];
    let filled = heights[0].max(heights[1]);
    let height = if is_marked && start != goal { filled } else { filled.max(start.min(goal)) };
    let mut note = (start.max(goal) > height).then_some(Code::SkippedPadding);
    let place = grids[0][0][0].1;
    if grids[0][0].len().max(grids[1][0].len()) > width {
        note = Some(if is_marked { Code::SkippedPadding } else { Code::EmptyEdge });
    }
    if height > filled {
        note = Some(Code::EmptyEdge);
    }
    for rows in grids {
        rows.truncate(height);
        if is_marked {
            rows.iter_mut().for_each(|row| row.truncate(width));
        }
    }
    note.map(|note| place.place(note))
}
