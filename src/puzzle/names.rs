//! The names of cells, and the alphabetical order of names.

use super::{Place, Size};

/// A column's letters: a to z, then aa, ab, ….
pub fn file_name(column: u8) -> String {
    let letters = (column / 26).checked_sub(1).into_iter().chain([column % 26]);
    letters.map(|letter| char::from(b'a' + letter)).collect()
}

/// A cell in chess coordinates: a1 is at the bottom left.
pub fn cell_name(size: Size, [row, column]: [u8; 2]) -> String {
    file_name(column) + &(size.rows() - row).to_string()
}

/// Numbers come before text, and a number with fewer digits before one with more.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Run {
    Number { length: usize, digits: String },
    Text(String),
}

/// Sorts names ignoring case, with runs of digits as numbers: `a2`, `B1`, `b10`. Names that are then equal go by
/// their characters' codes.
pub fn alphabetical_key(name: &str) -> impl Ord + use<> {
    let symbols: Vec<char> = name.to_lowercase().chars().collect();
    let run = |symbols: &[char]| {
        let text = String::from_iter(symbols);
        let digits = text.trim_start_matches('0');
        if symbols[0].is_ascii_digit() {
            Run::Number { length: digits.len(), digits: digits.into() }
        } else {
            Run::Text(text)
        }
    };
    let runs = symbols.chunk_by(|one, next| one.is_ascii_digit() == next.is_ascii_digit());
    (runs.map(run).collect::<Vec<_>>(), name.to_owned())
}

/// For each cell in reading order, the place of its name in the alphabet.
pub(super) fn cell_ranks(size: Size) -> Vec<Place> {
    let mut columns: Vec<u8> = (0..size.columns()).collect();
    columns.sort_by_cached_key(|&column| file_name(column));
    let cells = columns.into_iter().flat_map(|column| (0..size.rows()).rev().map(move |row| [row, column]));
    let mut ranks = vec![0; size.area().into()];
    for (rank, place) in (0..).zip(cells.filter_map(|cell| size.place(cell))) {
        ranks[usize::from(place)] = rank;
    }
    ranks
}
