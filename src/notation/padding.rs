//! The rows and columns of bare separators that a spreadsheet saves below and beside a grid.

use super::grid::{PlacedCell, Row};
use crate::message::{Code, Message};

/// Drops the padding that cannot be part of the board, and notes an edge that could be either.
/// Each grid is a rectangle with at least one cell.
pub fn trim(start: &mut Vec<Row>, goal: &mut Vec<Row>) -> Option<Message> {
    // Whoever writes `.` for an empty cell does not also mean a column of nothing.
    let is_marked = start.iter().chain(goal.iter()).flatten().any(|cell| cell.first.is_empty_mark());
    let written_height = written_height(start).max(written_height(goal));
    let written_width = written_width(start).max(written_width(goal));
    let height = if is_marked && start.len() != goal.len() {
        written_height
    } else {
        written_height.max(start.len().min(goal.len()))
    };

    let has_spare_rows = start.len().max(goal.len()) > height;
    let has_spare_columns = start[0].len().max(goal[0].len()) > written_width;
    let note = if height > written_height || (has_spare_columns && !is_marked) {
        Some(Code::EmptyEdge)
    } else if has_spare_rows || has_spare_columns {
        Some(Code::SkippedPadding)
    } else {
        None
    };

    let first = start[0][0].first;
    for rows in [start, goal] {
        rows.truncate(height);
        if is_marked {
            rows.iter_mut().for_each(|row| row.truncate(written_width));
        }
    }
    note.map(|note| first.place(note))
}

/// Whether the cell is more than nothing between two separators.
pub fn is_written(cell: &PlacedCell) -> bool {
    !cell.is_empty() || cell.first.is_empty_mark()
}

fn written_height(rows: &[Row]) -> usize {
    let last = rows.iter().rposition(|row| row.iter().any(is_written));
    last.unwrap_or(0) + 1
}

fn written_width(rows: &[Row]) -> usize {
    let last = rows.iter().filter_map(|row| row.iter().rposition(is_written)).max();
    last.unwrap_or(0) + 1
}
