//! Numbered sliding tiles, as course files hold them: one board, a start and a goal, or many boards.

mod boards;
mod lines;
mod spelling;

use super::candidate::{Candidate, Fit, Verdict};
use super::digits::Digits;
use super::grids;
use super::numbers::{self, Numbers};
use super::paste::Paste;
use crate::message::{Code, Message};
use crate::notation::TileGoal;
use crate::notation::reading::Reading;
use crate::puzzle::{Movement, Puzzle, Setup, Symbol};
use boards::{Board, Boards};
use lines::Headings;

/// More rows of 0 and 1 than this are not worth a second look, which would double the time to read them.
const SURELY_BITS: usize = 1000;

pub fn read(paste: &Paste) -> Verdict {
    if paste.numbers().is_err_and(|error| numbers::is_too_many(&error)) {
        return Ok(Vec::new());
    }
    let bits = paste.numbers().ok().filter(|numbers| Digits::of(numbers) == Digits::MostlyBits);
    if bits.is_some_and(|numbers| numbers.rows.len() > SURELY_BITS) {
        return Ok(Vec::new());
    }
    let mut headings = Headings::default();
    let numbers = match Numbers::split(lines::of(paste, &mut headings)) {
        Ok(numbers) => numbers,
        Err(_) if bits.is_some() => return Ok(Vec::new()),
        Err(error) => return Err(error.into()),
    };
    match (Digits::of(&numbers), headings.stray) {
        (Digits::Varied, _) => {}
        (Digits::TooFew, Some(stray)) => {
            return Err(stray.place(Code::NotATile { symbol: stray.symbol }).into());
        }
        _ => return Ok(Vec::new()),
    }
    let Boards { boards, skipped, .. } = Boards::of(&numbers.rows)?;
    let Some(first) = boards.first().filter(|board| area(board) > 1) else { return Ok(Vec::new()) };

    let begin_reading = || {
        let mut reading = numbers.begin_reading();
        for (glyph, note) in [(headings.cut, Code::SkippedText), (skipped, Code::SkippedNumber)] {
            if let Some(glyph) = glyph {
                reading.note(glyph.place(note));
            }
        }
        let (rows, columns) = size(first);
        reading.note(Code::ReadAsTiles { rows, columns });
        reading
    };
    let fit = grids::accounted_for(paste, &numbers);
    let listed = each_to_the_usual_goal(&boards, begin_reading())?;
    let is_listed = is_counted(&boards)? || is_indexed(&boards) || headings.numbered > 1;
    Ok(match boards.as_slice() {
        [one, other] if !is_listed && size(one) == size(other) => {
            let mut pair = start_and_goal([one, other], &headings, begin_reading())?;
            pair.fit = fit.and(pair.fit);
            vec![pair, Candidate::new("tiles apart", Fit::Possible, listed)]
        }
        _ => vec![Candidate::new("tiles", fit, listed)],
    })
}

fn each_to_the_usual_goal(boards: &[Board], mut reading: Reading) -> Result<Reading, Message> {
    for board in boards {
        let (rows, columns) = size(board);
        reading.puzzles.push(puzzle(board, TileGoal::default().grid(rows, columns))?);
    }
    reading.assume_goal();
    Ok(reading)
}

/// Unless a heading says so, it is a guess that one board is the other's goal.
fn start_and_goal(
    [one, other]: [&Board; 2],
    headings: &Headings,
    mut reading: Reading,
) -> Result<Candidate, Message> {
    let is_reversed = headings.goal.zip(headings.start).is_some_and(|(goal, start)| goal < start);
    let (start, goal) = if is_reversed { (other, one) } else { (one, other) };
    let puzzle = puzzle(start, goal.cells.clone())?;
    let fit = if headings.goal.is_some() { Fit::Good } else { Fit::of_guess(&puzzle) };
    reading.puzzles.push(puzzle);
    reading.note(goal.first.place(Code::ReadAsGoal));
    Ok(Candidate::new("tiles", fit, reading))
}

fn size(board: &Board) -> (usize, usize) {
    (board.cells.len(), board.cells[0].len())
}

fn area(board: &Board) -> usize {
    size(board).0 * size(board).1
}

fn puzzle(start: &Board, goal: Vec<Vec<Symbol>>) -> Result<Puzzle, Message> {
    Ok(Puzzle::new(Setup::plain(Movement::Step, start.cells.clone(), goal))?)
}

/// Whether the first number counts the boards. Alone, it must otherwise be their size: 3, 8 or 9 for 3×3.
fn is_counted(boards: &[Board]) -> Result<bool, Message> {
    let Some(number) = boards[0].after.first() else { return Ok(false) };
    let found = boards.len();
    let is_size = [size(&boards[0]).0, area(&boards[0]) - 1, area(&boards[0])].contains(&number.value);
    // Each line of a list may have its index, and a list may be cut to any one of them.
    let is_index = number.first.line == boards[0].first.line || (found > 1 && !boards[1].after.is_empty());
    if number.value == found || is_index || (is_size && found <= 2) {
        return Ok(number.value == found);
    }
    Err(number.first.place(Code::WrongCount { announced: number.value, found }))
}

/// Whether each board follows a number of its own. The same number twice is their size.
fn is_indexed(boards: &[Board]) -> bool {
    let index = |board: &Board| board.after.last().map(|number| number.value);
    boards.iter().all(|board| index(board).is_some()) && boards.get(1).map(index) != Some(index(&boards[0]))
}
