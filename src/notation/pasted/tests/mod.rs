//! Random puzzles, written in each pasted form with ordinary untidiness, must read back as themselves or be
//! asked about. No text may come back as another puzzle.

mod blocks;
mod examples;
mod mazes;
mod numbers;
mod untidy;

use crate::message::{Code, Message};
use crate::notation::{read_grids as read, with_read_line};
use crate::puzzle::{Pieces, Puzzle, Square};
use crate::search::Side;
use fastrand::Rng;

const SEEDS: u64 = 300;

/// A text, and the puzzles that it was written from, as puzzle text.
struct Written {
    text: String,
    puzzles: Vec<String>,
}

impl Written {
    fn one(text: String, puzzle: String) -> Self {
        Self { text, puzzles: vec![puzzle] }
    }
}

/// A puzzle without the names of its pieces, where those are of the reader's choosing.
fn essence(puzzle: &Puzzle) -> String {
    let mut setup = puzzle.setup();
    if puzzle.pieces() == Pieces::Blocks || puzzle.labels().len() == 1 {
        let mut order: Vec<&str> = Vec::new();
        for label in puzzle.squares(Side::Start).iter().copied().filter_map(Square::label) {
            let name = &*puzzle.labels()[usize::from(label)];
            if !order.contains(&name) {
                order.push(name);
            }
        }
        for cell in setup.start.iter_mut().chain(&mut setup.goal).flatten() {
            if let Some(index) = order.iter().position(|name| cell == name) {
                *cell = index.to_string().into();
            }
        }
    }
    format!("{setup:?}")
}

fn essences(text: &str) -> Result<Vec<String>, Message> {
    Ok(read(text)?.puzzles.iter().map(essence).collect())
}

/// What a text was read as.
#[derive(PartialEq)]
enum Read {
    Rightly,
    /// It was asked about, and one of the lines on offer gives the right puzzles.
    AfterAQuestion,
}

fn check(Written { text, puzzles }: &Written) -> Read {
    let meant = essences(&puzzles.join("\n---\n")).unwrap_or_else(|error| panic!("{puzzles:?}: {error}"));
    match essences(text) {
        Ok(found) => {
            assert!(found == meant, "another puzzle was read from\n{text}\n{:?}", read(text).unwrap().notes);
            Read::Rightly
        }
        Err(question) if question.is(Code::WhichReading) => {
            let settles = |line: &Message| essences(&with_read_line(text, &line.values[0])).unwrap() == meant;
            assert!(
                question.details.iter().any(settles),
                "the right reading is not offered for\n{text}\n{question}"
            );
            Read::AfterAQuestion
        }
        Err(error) => panic!("{error}\n{text}"),
    }
}

/// At least `percent` of the texts must need no question.
fn assert_reads_back(percent: u64, write: impl Fn(&mut Rng) -> Written) {
    let results = (0..SEEDS).map(|seed| {
        let mut rng = Rng::with_seed(seed);
        let Written { text, puzzles } = write(&mut rng);
        check(&Written { text: untidy::text(&text, &mut rng), puzzles })
    });
    let answered = results.filter(|read| *read == Read::Rightly).count() as u64;
    assert!(100 * answered >= percent * SEEDS, "only {answered} of {SEEDS} were answered");
}

/// A slip in one line of a board must never go unnoticed. `is_row` picks the lines to spoil.
fn assert_slips_are_noticed(write: impl Fn(&mut Rng) -> Written, is_row: impl Fn(&str) -> bool) {
    for seed in 0..SEEDS {
        let mut rng = Rng::with_seed(seed);
        let Written { text, puzzles } = write(&mut rng);
        let spoilt = untidy::with_slip(&text, &is_row, &mut rng);
        let meant = essences(&puzzles.join("\n---\n")).unwrap();
        match essences(&spoilt) {
            Ok(found) => assert!(found == meant, "another puzzle was read from\n{spoilt}"),
            Err(error) => assert!(!error.is(Code::NoBoard), "no board was found in\n{spoilt}"),
        }
    }
}

fn joined(rows: &[Vec<char>], between_cells: &str, between_rows: &str) -> String {
    let row = |row: &Vec<char>| row.iter().map(char::to_string).collect::<Vec<_>>().join(between_cells);
    rows.iter().map(row).collect::<Vec<_>>().join(between_rows)
}

fn pick<T: Copy>(rng: &mut Rng, choices: &[T]) -> T {
    choices[rng.usize(..choices.len())]
}
