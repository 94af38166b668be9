//! One knight that must get from one square to another, as judges set it: pairs of squares on a chessboard
//! (UVa 439), or a count and then each board's side and two coordinates (POJ 1915).

use super::candidate::{Candidate, Fault, Fit, Verdict};
use super::deck::Deck;
use super::numbers;
use super::paste::Paste;
use crate::message::{Code, Message};
use crate::notation::limits::MAX_PUZZLES;
use crate::notation::line::{self, Glyph};
use crate::notation::reading::Reading;
use crate::puzzle::{EMPTY, Movement, Puzzle, Setup, Size, Symbol};

const NAME: &str = "knight-trips";
const KNIGHT: &str = "N";
const CHESSBOARD: usize = 8;
/// On a smaller board a knight has squares that it cannot reach.
const LEAST_SIDE: usize = 4;
/// A side, and two pairs of coordinates.
const NUMBERS_A_CASE: usize = 5;

/// `[row, column]`, from 0 at the top left.
type Square = [usize; 2];

pub fn read(paste: &Paste) -> Verdict {
    let by_squares = squares(paste)?;
    if by_squares.is_empty() { sized_cases(paste) } else { Ok(by_squares) }
}

fn trip(side: usize, ends: [Square; 2]) -> Result<Puzzle, Message> {
    Size::new(side, side)?;
    let [start, goal] = ends.map(|[row, column]| {
        let mut rows = vec![vec![Symbol::from(EMPTY); side]; side];
        rows[row][column] = KNIGHT.into();
        rows
    });
    Ok(Puzzle::new(Setup::plain(Movement::Knight, start, goal))?)
}

fn square(word: &[Glyph]) -> Option<Square> {
    let [file, rank] = word else { return None };
    let column = "abcdefgh".find(file.symbol.to_ascii_lowercase())?;
    Some(["87654321".find(rank.symbol)?, column])
}

fn squares(paste: &Paste) -> Verdict {
    let mut deck = Deck::default();
    let mut mistyped = None;
    let mut is_all_one_move = true;
    for line in paste.lines() {
        let words: Vec<&[Glyph]> = line::words(&line.glyphs).take(3).collect();
        match (words.as_slice(), words.iter().filter_map(|word| square(word)).collect::<Vec<_>>().as_slice())
        {
            ([], _) => {}
            ([first, _], &[start, goal]) => {
                let puzzle = trip(CHESSBOARD, [start, goal])?;
                is_all_one_move &= start[0].abs_diff(goal[0]) * start[1].abs_diff(goal[1]) <= 2;
                deck.add(
                    first[0],
                    vec![Candidate::new(NAME, Fit::Good, Reading::of(puzzle, [Code::ReadAsKnightTrips]))],
                )?;
            }
            ([first, ..], [_, ..]) if first.len() <= 3 => mistyped = mistyped.or(Some(first[0])),
            ([number], _) if number.len() <= 3 && numbers::value(number).is_some() => {
                deck.note(number[0], Code::SkippedNumber)
            }
            ([first, ..], _) if is_sentence(&line.glyphs) => deck.note(first[0], Code::SkippedText),
            _ => return Ok(Vec::new()),
        }
    }
    if let Some(first) = mistyped.filter(|_| deck.boards() > 0) {
        return Err(Fault::plain(first.place(Code::NotTwoSquares)));
    }
    let mut candidates = deck.finish();
    for candidate in candidates.iter_mut().filter(|_| is_all_one_move) {
        candidate.fit = Fit::doubtful(Code::DoubtMoveList);
    }
    Ok(candidates)
}

fn is_sentence(glyphs: &[Glyph]) -> bool {
    let marks = line::words(glyphs).flatten();
    marks.clone().all(|glyph| glyph.symbol == '`')
        || 2 * marks.clone().filter(|glyph| glyph.is_letter()).count() > marks.count()
}

/// A number of the input, and whether it is the first on its line.
struct Number {
    value: usize,
    first: Glyph,
    opens_line: bool,
}

fn sized_cases(paste: &Paste) -> Verdict {
    let Some(numbers) = only_numbers(paste) else { return Ok(Vec::new()) };
    let Some((count, rest)) = numbers.split_first() else { return Ok(Vec::new()) };
    let (cases, left_over) = rest.as_chunks::<NUMBERS_A_CASE>();
    let is_case = |[side, cells @ ..]: &[Number; NUMBERS_A_CASE]| {
        let is_alone = side.opens_line && cells[0].opens_line && !cells[1].opens_line && !cells[3].opens_line;
        is_alone && side.value >= LEAST_SIDE && cells.iter().all(|cell| cell.value <= side.value)
    };
    if cases.len() != count.value || !left_over.is_empty() || !cases.iter().all(is_case) {
        return Ok(Vec::new());
    }
    let mut candidates = Vec::new();
    for base in [0, 1] {
        let is_on_board = |[side, cells @ ..]: &[Number; NUMBERS_A_CASE]| {
            cells.iter().all(|cell| (base..base + side.value).contains(&cell.value))
        };
        if cases.iter().all(is_on_board) {
            candidates.extend(counted_from(base, cases).map_err(Fault::plain)?);
        }
    }
    Ok(candidates)
}

fn counted_from(base: usize, cases: &[[Number; NUMBERS_A_CASE]]) -> Result<Vec<Candidate>, Message> {
    let mut deck = Deck::default();
    for [side, cells @ ..] in cases {
        let [row, column, goal_row, goal_column] = cells.each_ref().map(|cell| cell.value - base);
        let puzzle = trip(side.value, [[row, column], [goal_row, goal_column]])
            .map_err(|error| side.first.place(error))?;
        let reading = Reading::of(puzzle, [Code::ReadAsKnightTrips, Code::CountedFrom { base }]);
        deck.add(side.first, vec![Candidate::new(format!("{NAME} from={base}"), Fit::Good, reading)])?;
    }
    Ok(deck.finish())
}

/// `None` unless every line is numbers or a sentence, and there are few enough numbers.
fn only_numbers(paste: &Paste) -> Option<Vec<Number>> {
    let mut numbers = Vec::new();
    for line in paste.lines().filter(|line| !is_sentence(&line.glyphs)) {
        for (index, word) in line::words(&line.glyphs).enumerate() {
            if index >= NUMBERS_A_CASE || numbers.len() > NUMBERS_A_CASE * MAX_PUZZLES {
                return None;
            }
            numbers.push(Number { value: numbers::value(word)?, first: word[0], opens_line: index == 0 });
        }
    }
    Some(numbers)
}
