//! Puzzles as text: Fewest's own format, the judges' formats, and both as people paste them.

mod binary;
mod costs;
mod entry;
mod full_board;
mod graph;
mod grid;
mod judge;
mod keyed;
mod level;
mod limits;
mod line;
#[cfg(test)]
mod maze_tests;
mod moves;
mod padding;
mod pasted;
mod pieces;
mod plain_maze;
mod reading;
mod run_length;
mod slides;
#[cfg(test)]
mod tests;
mod tile_goal;
#[cfg(test)]
mod tile_tests;
mod total;
mod typed;
mod unicode;
mod written;

use crate::message::{Code, Message};
use crate::puzzle::{AnyPuzzle, AnySetup, Puzzle};
pub use crate::puzzle::{cell_name, file_name};
use graph::Likeness;
pub use graph::{read_cost, read_estimate, read_names, write_checked as write_graph};
pub use judge::Judge;
use keyed::Keys;
pub use level::position_text;
pub use limits::{MAX_BYTES, MAX_PUZZLES, input_too_large};
pub use pasted::{Candidate, with_read_line};
pub use reading::{Reading, cells_counted};
pub use slides::{Slide, Sliders, TypedSlide, names_cells, read_slides};
pub use tile_goal::TileGoal;
pub use total::{Total, split_totals};
pub use typed::{TypedCell, moves_of_report, read_moves};
pub use written::{write, write_checked};

/// The puzzles of a text. Text that can be read in several ways, or only doubtfully, gives a question as its error.
pub fn read(text: &str) -> Result<Reading<AnyPuzzle>, Message> {
    read_expecting(text, None)
}

/// Reads text for a caller that knows which form pasted text should have, such as `toys`.
pub fn read_expecting(text: &str, form: Option<&str>) -> Result<Reading<AnyPuzzle>, Message> {
    read_unchecked(text, form)?.finished()
}

/// Reads text for an editor, which also takes a level that has more boxes than targets, or fewer.
pub fn read_drafts(text: &str) -> Result<Reading<AnyPuzzle>, Message> {
    read_unchecked(text, None)
}

fn read_unchecked(text: &str, form: Option<&str>) -> Result<Reading<AnyPuzzle>, Message> {
    check(text)?;
    let keys = keyed::keys_in(text);
    // A Sokoban file has lines such as `Author: Ann` and `Moves: 33`, which look like a graph's or a board's.
    let is_level_file = || !keyed::has_puzzle_key(text) && pasted::shows_levels(text);
    let read_keyed = || {
        keyed::read(text).or_else(|error| if is_level_file() { pasted::read(text, form) } else { Err(error) })
    };
    if keys == Keys::Telling {
        return read_keyed();
    }
    let boards = || match keys {
        Keys::None => pasted::read(text, form),
        _ => pasted::read_under_headings(text)?.map_or_else(read_keyed, Ok),
    };
    match graph::form_of(text) {
        Some(_) if is_level_file() => pasted::read(text, form),
        Some((graph, Likeness::Plain)) => graph.read(text),
        Some((graph, Likeness::Faint)) => {
            boards().or_else(|error| if error.is(Code::WhichReading) { Err(error) } else { graph.read(text) })
        }
        None if keys == Keys::None && form.is_none() => boards().map_err(|error| blame_matrix(text, error)),
        None => boards(),
    }
}

/// What is wrong with an adjacency matrix as a board is beside the point. A question is kept, since the text may
/// yet be one of the boards that it lists.
fn blame_matrix(text: &str, mut error: Message) -> Message {
    match graph::matrix_refusal(text) {
        Some(refusal) if error.is(Code::WhichReading) => error.details.push(refusal),
        Some(refusal) => error = refusal,
        None => {}
    }
    error
}

/// Every way to read a pasted text, the likeliest first. Puzzle text or a graph means one thing, and has none.
pub fn candidates(text: &str) -> Result<Vec<Candidate>, Message> {
    check(text)?;
    let is_graph = || matches!(graph::form_of(text), Some((_, Likeness::Plain)));
    Ok(if keyed::keys_in(text) == Keys::Telling || is_graph() {
        Vec::new()
    } else {
        pasted::candidates(text)
    })
}

fn check(text: &str) -> Result<(), Message> {
    binary::refuse(text)?;
    limits::check_length(text)
}

pub fn read_one(text: &str) -> Result<(AnyPuzzle, Vec<Message>), Message> {
    read(text)?.into_one()
}

/// The text of a setup that came from a puzzle which was read.
pub fn write_any(setup: &AnySetup) -> String {
    match setup {
        AnySetup::Grid(setup) => write(setup),
        AnySetup::Graph(setup) => graph::write(setup),
    }
}

/// Reads puzzles on grids, for the tests of their readers.
#[cfg(test)]
pub fn read_grids(text: &str) -> Result<Reading, Message> {
    let any = read(text)?;
    let mut grids = Reading::default();
    grids.puzzles = any.puzzles.into_iter().map(AnyPuzzle::into_grid).collect::<Result<_, _>>()?;
    grids.notes = any.notes;
    Ok(grids)
}

/// Reads one puzzle, and refuses a graph.
pub fn read_grid(text: &str) -> Result<(Puzzle, Vec<Message>), Message> {
    let (puzzle, notes) = read_one(text)?;
    Ok((puzzle.into_grid()?, notes))
}
