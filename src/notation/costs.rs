//! The grid after `costs:`.

use super::grid::{PlacedCell, Row};
use super::padding::is_written;
use crate::message::{Code, Message};
use crate::puzzle::{COSTS, WALL};

/// The cost of each cell of a board. A wall's is never paid, and is given as 1.
pub fn read(mut rows: Vec<Row>, board: &[Row]) -> Result<Vec<Vec<u8>>, Message> {
    let first = rows[0][0].first;
    let height = board.len();
    let width = board[0].len();
    // A spreadsheet pads every grid to the widest line, and may add rows of nothing.
    while rows.len() > height && rows.pop_if(|row| !row.iter().any(is_written)).is_some() {}
    if rows.iter().all(|row| !row.iter().skip(width).any(is_written)) {
        rows.iter_mut().for_each(|row| row.truncate(width));
    }
    if (rows.len(), rows[0].len()) != (height, width) {
        let cost_rows = rows.len();
        let cost_columns = rows[0].len();
        return Err(first.place(Code::CostsSize { rows: height, columns: width, cost_rows, cost_columns }));
    }
    let mut costs = vec![Vec::new(); height];
    for ((costs, row), squares) in costs.iter_mut().zip(&rows).zip(board) {
        for (cell, square) in row.iter().zip(squares) {
            costs.push(cost(cell, square.text == WALL).map_err(|error| cell.first.place(error))?);
        }
    }
    Ok(costs)
}

fn cost(cell: &PlacedCell, is_wall: bool) -> Result<u8, Code> {
    let cost = match cell.text.as_bytes() {
        b"#" if is_wall => 1,
        b"#" => return Err(Code::WallInCostsOnly),
        // In other grids this is a way to write an empty cell.
        _ if cell.first.symbol == '-' => return Err(Code::BadCost { text: "-1".into() }),
        b"." => 1,
        [digit] if COSTS.contains(&digit.wrapping_sub(b'0')) => digit - b'0',
        _ => return Err(Code::BadCost { text: cell.text.to_string() }),
    };
    Ok(if is_wall { 1 } else { cost })
}
