//! Rows of 0 and 1: the two grids of Moving Toys, or the boards of Knight Spirit and UVa 10422.

use super::grid::{self, EMPTY, Row};
use super::judge::KNIGHTS_GOAL;
use super::line::Glyph;
use super::pasted::{self, Run, Word};
use super::{Board, MAX_PUZZLES, Reading, too_many_puzzles};
use crate::message::{Code, Message};
use crate::puzzle::Movement;

const SIDE: usize = KNIGHTS_GOAL.len();

/// How a row was written, which decides where a missing cell can have been.
#[derive(Clone, Copy, PartialEq)]
enum Layout {
    /// One word, alone in its run.
    Word,
    /// A word for each cell.
    Spaced,
    /// One word among this many in its run.
    Shared(usize),
}

#[derive(Default)]
struct Rows {
    cells: Vec<Row>,
    layouts: Vec<Layout>,
    /// The rows that have a gap before them.
    gaps: Vec<usize>,
}

pub fn read(runs: &[Run], reading: &mut Reading) -> Result<(), Message> {
    let mut rows = Rows::default();
    runs.iter().for_each(|run| rows.add(run));
    let widths: Vec<usize> = rows.cells.iter().map(Vec::len).collect();
    // The first row may be a count.
    let width = grid::usual_width(&widths[usize::from(widths.len() > 2)..]);
    let is_answer = |row: &mut Row| {
        let is_short = row.len() < width.min(4) || row.iter().any(|cell| cell.0.as_str() > "1");
        is_short && row.len() < 4 && (row.len() == 1 || !matches!(&*row[0].0, "0" | EMPTY))
    };
    while let Some(answer) = rows.cells.pop_if(is_answer) {
        reading.note(pasted::skipped_number(answer[0].1));
    }
    if rows.cells.len() < 2 {
        return Err(Code::NoBoard.into());
    }
    let blanks = rows.cells.iter().filter(|row| row.len() == SIDE - 1 || row.iter().any(is_blank)).count();
    let height = rows.cells.len();
    let is_toys = match rows.cells.iter().flatten().any(is_blank) {
        true => false,
        // Two boards of knights would have a blank each.
        false => (height == 2 * SIDE && blanks < 2) || (blanks == 0 && height % 2 == 0 && widths[0] == SIDE),
    };
    if width == SIDE && !is_toys { knights(rows, reading) } else { toys(rows, reading) }
}

fn is_blank(cell: &(String, Glyph)) -> bool {
    cell.0 == EMPTY
}

impl Rows {
    fn add(&mut self, run: &Run) {
        let words = &run.words[..];
        let length = |word: &Word| word.glyphs.len();
        let is_spaced = words.len() > 1 && words.iter().all(|word| length(word) <= 1);
        if run.after_gap && !self.cells.is_empty() {
            self.gaps.push(self.cells.len());
        }
        let mut push = |cells, layout| {
            self.cells.push(cells);
            self.layouts.push(layout);
        };
        match words {
            [word] => push(word.cells(), Layout::Word),
            _ if is_spaced => push(words.iter().flat_map(Word::cells).collect(), Layout::Spaced),
            // UVa writes the blank as a space.
            [left, right] if length(left) + length(right) == SIDE - 1 && length(left) * length(right) > 0 => {
                push([left.cells(), vec![(EMPTY.into(), right.place)], right.cells()].concat(), Layout::Word);
            }
            _ => words.iter().for_each(|word| push(word.cells(), Layout::Shared(words.len()))),
        }
    }

    /// Rows that share a line are read in turn, which would shuffle boards that stand side by side.
    fn refuse_shared(&self, is_ambiguous: impl Fn(usize) -> bool) -> Result<(), Message> {
        let mut rows = self.cells.iter().zip(&self.layouts);
        match rows.find(|row| matches!(*row.1, Layout::Shared(count) if is_ambiguous(count))) {
            Some((row, _)) => Err(row[0].1.place(Code::SideBySide)),
            None => Ok(()),
        }
    }
}

fn refuse_symbols(rows: &[Row], allowed: &[&str]) -> Result<(), Message> {
    let odd = rows.iter().flatten().find(|cell| !allowed.contains(&&*cell.0));
    odd.map_or(Ok(()), |cell| Err(pasted::not_a_number(cell.1)))
}

fn toys(rows: Rows, reading: &mut Reading) -> Result<(), Message> {
    let (total, first) = (rows.cells.len(), rows.cells[0][0].1);
    let height = total / 2;
    let width = pasted::width_of(&rows.cells, height)?;
    refuse_symbols(&rows.cells, &["0", "1"])?;
    rows.refuse_shared(|count| count < height || (count == 2 && total > 2))?;
    let gaps: Vec<usize> = rows.gaps.into_iter().filter(|&row| row < total).collect();
    // With no gap to go by, a square is more likely one grid than two flat ones.
    let halves = if gaps.is_empty() || gaps.len() == total - 1 {
        total != width || total == 2
    } else {
        gaps == [height]
    };
    if total % 2 == 1 || !halves {
        return Err(first.place(Code::NotTwoGrids { rows: total }));
    }
    let mut start = grid::texts(&rows.cells);
    start.iter_mut().flatten().filter(|cell| *cell == "0").for_each(|cell| *cell = EMPTY.into());
    let goal = start.split_off(height);
    reading.setups.push(Board::plain(Movement::Step, start, goal).setup());
    reading.note(Code::ReadAsToys { rows: height, columns: width });
    Ok(())
}

fn knights(mut rows: Rows, reading: &mut Reading) -> Result<(), Message> {
    rows.refuse_shared(|count| count < SIDE)?;
    // A count such as 1000 looks like a row, and is told by being one row too many.
    let head = &rows.cells[0];
    let is_like_row = matches!(head.len(), 4 | 5) && head.iter().all(|cell| cell.0.as_str() <= "1");
    let is_count = rows.layouts[0] != Layout::Spaced
        && !head.iter().any(is_blank)
        && (!is_like_row || (rows.cells.len() % SIDE == 1 && head[0].0 == "1"));
    let count = is_count.then(|| Word { glyphs: head.iter().map(|cell| cell.1).collect(), place: head[0].1 });
    let skip = usize::from(is_count);
    let boards = &mut rows.cells[skip..];
    let found = boards.len().div_ceil(SIDE);
    if found.max(count.as_ref().and_then(Word::number).unwrap_or(0)) > MAX_PUZZLES {
        return Err(count.map_or(boards[0][0].1, |count| count.place).place(too_many_puzzles()));
    }
    refuse_symbols(boards, &["0", "1", EMPTY])?;
    let goal = KNIGHTS_GOAL.map(|row| row.chars().map(String::from).collect::<Vec<_>>());
    for (board, layouts) in boards.chunks_mut(SIDE).zip(rows.layouts[skip..].chunks(SIDE)) {
        restore_blank(board, layouts, reading)?;
        reading.setups.push(Board::plain(Movement::Knight, grid::texts(board), goal.to_vec()).setup());
    }
    if let Some(count) = count.filter(|count| count.number() != Some(found)) {
        return Err(count.place.place(Code::WrongCount { announced: count.number().unwrap_or(0), found }));
    }
    reading.note(Code::ReadAsKnights { boards: found });
    Ok(())
}

/// Puts back a blank that was a space at either end of its row, and checks that the board is whole.
fn restore_blank(board: &mut [Row], layouts: &[Layout], reading: &mut Reading) -> Result<(), Message> {
    let first = board[0][0].1;
    let margin = board.iter().map(|row| row[0].1.column).min().unwrap_or(1);
    let mut blanks = board.iter().flatten().filter(|cell| is_blank(cell)).count();
    for (row, &layout) in board.iter_mut().zip(layouts) {
        let place = row[0].1;
        if row.len() == SIDE - 1 && blanks == 0 && layout == Layout::Word {
            let leads = place.column > margin;
            row.insert(if leads { 0 } else { SIDE - 1 }, (EMPTY.into(), place));
            reading.note(place.place(if leads { Code::BlankFirst } else { Code::BlankLast }));
            blanks = 1;
        }
        if row.len() != SIDE {
            return Err(grid::ragged(place, row.len(), SIDE));
        }
    }
    match (board.len(), blanks) {
        (SIDE, 1) => Ok(()),
        (SIDE, _) => Err(first.place(Code::BlankCount { blanks })),
        (rows, _) => Err(first.place(Code::ShortBoard { rows })),
    }
}
