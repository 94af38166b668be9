//! Knight Spirit and UVa 10422: perhaps a count, and then boards of 0, 1 and one blank.

use super::bits::{self, BitRow, Bits, Spacing};
use super::candidate::{Candidate, Fault, Fit, Verdict};
use super::paste::Paste;
use super::{grids, numbers};
use crate::message::{Code, Message};
use crate::notation::grid::{self, PlacedCell};
use crate::notation::judge::{KNIGHTS_GOAL, KNIGHTS_SIDE as SIDE};
use crate::notation::limits::{MAX_PUZZLES, too_many_puzzles};
use crate::notation::line::Glyph;
use crate::notation::reading::Reading;
use crate::puzzle::{EMPTY, Movement, Puzzle, Setup};

/// The number of boards that the first row announces.
#[derive(Clone, Copy)]
struct Count {
    announced: usize,
    first: Glyph,
}

pub fn read(paste: &Paste) -> Verdict {
    let numbers = paste.numbers()?;
    let mut reading = numbers.begin_reading();
    let Some(bits) = Bits::of(numbers, &mut reading).filter(is_knights) else { return Ok(Vec::new()) };
    let is_plain = bits.rows.iter().any(BitRow::has_blank);
    let reading = read_boards(bits, reading).map_err(|message| Fault { message, is_plain })?;
    // Where no board marks its blank, a short row may be a slip in some other grid of 0 and 1.
    let is_guessed = !is_plain && reading.puzzles.iter().all(Puzzle::has_unequal_counts);
    let fit = if is_guessed { Fit::doubtful(Code::DoubtCounts) } else { Fit::Good };
    Ok(vec![Candidate::new("knights", fit.and(grids::accounted_for(paste, numbers)), reading)])
}

fn read_boards(mut bits: Bits, mut reading: Reading) -> Result<Reading, Message> {
    bits.refuse_side_by_side(|shared| shared < SIDE)?;

    let count = count(&bits.rows);
    let rows = if count.is_some() { &mut bits.rows[1..] } else { &mut bits.rows[..] };
    let found = rows.len().div_ceil(SIDE);
    if found > MAX_PUZZLES || count.is_some_and(|count| count.announced > MAX_PUZZLES) {
        let first = count.map_or(rows[0].first(), |count| count.first);
        return Err(first.place(too_many_puzzles()));
    }
    bits::allow_only(&["0", "1", EMPTY], rows)?;

    let goal =
        KNIGHTS_GOAL.map(|row| row.chars().map(|symbol| symbol.to_string().into()).collect::<Vec<_>>());
    for board in rows.chunks_mut(SIDE) {
        restore_blank(board, &mut reading);
        check_board(board)?;
        reading.puzzles.push(Puzzle::new(Setup::plain(Movement::Knight, grid::texts(board), goal.to_vec()))?);
    }
    if let Some(Count { announced, first }) = count
        && announced != found
    {
        return Err(first.place(Code::WrongCount { announced, found }));
    }
    reading.note(if rows.iter().any(marks_blank) {
        Code::ReadAsKnights { boards: found }
    } else {
        Code::ReadAsUva { boards: found }
    });
    Ok(reading)
}

/// Knight Spirit writes the blank as `*`. UVa leaves a space, and its cell then has the glyph of a neighbour.
fn marks_blank(row: &BitRow) -> bool {
    row.cells.iter().any(|cell| cell.is_empty() && !matches!(cell.first.symbol, '0' | '1'))
}

/// Rows five wide could also be two grids with no blank.
fn is_knights(Bits { rows, usual_width }: &Bits) -> bool {
    if *usual_width != SIDE {
        return false;
    }
    if rows.iter().any(BitRow::has_blank) {
        return true;
    }
    // A short row may have lost its blank, and two boards of knights would have one each.
    let short_rows = rows.iter().filter(|row| row.cells.len() == SIDE - 1).count();
    let is_two_squares = rows.len() == 2 * SIDE && short_rows < 2;
    let is_two_grids = rows.len() % 2 == 0 && short_rows == 0 && rows[0].cells.len() == SIDE;
    !is_two_squares && !is_two_grids
}

fn count(rows: &[BitRow]) -> Option<Count> {
    let head = &rows[0];
    if head.spacing == Spacing::Spaced || head.has_blank() {
        return None;
    }
    // A count such as 1000 looks like a row, and is told by being one row too many.
    let is_like_row = (SIDE - 1..=SIDE).contains(&head.cells.len()) && !head.has_digit_above_one();
    let is_spare = rows.len() % SIDE == 1 && head.cells[0].text == "1";
    if is_like_row && !is_spare {
        return None;
    }
    let digits: Vec<Glyph> = head.cells.iter().map(|cell| cell.first).collect();
    Some(Count { announced: numbers::value(&digits)?, first: head.first() })
}

/// Puts back a blank that was a space at either end of its row.
fn restore_blank(board: &mut [BitRow], reading: &mut Reading) {
    if board.iter().any(BitRow::has_blank) {
        return;
    }
    let margin = board.iter().map(|row| row.first().column).min().unwrap_or(1);
    let is_short = |row: &&mut BitRow| row.cells.len() == SIDE - 1 && row.spacing == Spacing::Joined;
    let Some(row) = board.iter_mut().find(is_short) else { return };
    let first = row.first();
    if first.column > margin {
        row.cells.insert(0, PlacedCell::empty(first));
        reading.note(first.place(Code::BlankFirst));
    } else {
        row.cells.push(PlacedCell::empty(first));
        reading.note(first.place(Code::BlankLast));
    }
}

fn check_board(board: &[BitRow]) -> Result<(), Message> {
    if let Some(row) = board.iter().find(|row| row.cells.len() != SIDE) {
        return Err(row.first().place(Code::RaggedRow { width: row.cells.len(), usual: SIDE }));
    }
    let first = board[0].first();
    if board.len() != SIDE {
        return Err(first.place(Code::ShortBoard { rows: board.len() }));
    }
    let blanks = board.iter().flat_map(|row| &row.cells).filter(|cell| cell.is_empty()).count();
    if blanks != 1 {
        return Err(first.place(Code::BlankCount { blanks }));
    }
    Ok(())
}
