//! One grid of blocks, whose goal and movement go without saying: cars, and Klotski.

mod cars;
mod klotski;
mod lot;
mod shape_codes;

use super::candidate::{Fault, Fit, Verdict};
use super::deck::Deck;
use super::grids::{self, Passage, Style, Symbols};
use super::paste::Paste;
use crate::message::Code;
use crate::notation::line::{self, Glyph};
pub use cars::read as read_cars;
pub use klotski::read as read_klotski;

/// Reads every grid of a text with `read_grid`, which adds its boards to the deck and says whether it had any.
/// A grid that is left unread puts the readings in doubt, if it could be a board or a part of one.
fn read_grids(
    paste: &Paste,
    [rows, columns]: [usize; 2],
    read_grid: impl Fn(&Symbols, &mut Deck) -> Result<bool, Fault>,
) -> Verdict {
    let mut deck = Deck::default();
    let mut unread = None;
    for passage in grids::passages(paste, Style::Lettered { rows, columns }) {
        match passage {
            Passage::Prose(first) => deck.note(first, Code::SkippedText),
            Passage::Figures(figures) => deck.note(figures.first, Code::SkippedNumber),
            Passage::Grid(mut symbols) => {
                if let Some(first) = take_headings(&mut symbols, rows) {
                    deck.note(first, Code::SkippedText);
                }
                if read_grid(&symbols, &mut deck)? {
                    continue;
                }
                deck.note(symbols.first(), Code::SkippedText);
                let has_empty_cell = symbols.glyphs().any(|glyph| matches!(glyph.symbol, '.' | '0'));
                let is_long = symbols.glyphs().count() > rows * columns / 2;
                if (has_empty_cell && symbols.rows[0].len() >= columns) || is_long {
                    unread.get_or_insert(Fit::Doubtful(symbols.first().place(Code::DoubtSkipped)));
                }
            }
        }
    }
    let mut candidates = deck.finish();
    for candidate in &mut candidates {
        candidate.fit = unread.clone().unwrap_or(Fit::Good).and(candidate.fit.clone());
    }
    Ok(candidates)
}

/// A word such as "maze" or "输入样例" may be as long as a row. Where a grid has rows to spare, this takes out
/// those of letters that the rows next to them do not have, and gives the place of the first.
fn take_headings(symbols: &mut Symbols, height: usize) -> Option<Glyph> {
    let rows = &symbols.rows;
    let is_heading = |index: usize| {
        let mut near = [index.wrapping_sub(1), index + 1].into_iter().filter_map(|near| rows.get(near));
        let is_word = rows[index].iter().all(Glyph::is_letter)
            && rows[index].windows(2).all(|pair| pair[0].symbol != pair[1].symbol);
        is_word && near.all(|near| rows[index].iter().all(|glyph| !line::has(near, glyph.symbol)))
    };
    let headings: Vec<bool> = (0..rows.len()).map(is_heading).collect();
    let left = headings.iter().filter(|&&is_heading| !is_heading).count();
    let first = rows[headings.iter().position(|&is_heading| is_heading)?][0];
    if left == 0 || !left.is_multiple_of(height) {
        return None;
    }
    let mut headings = headings.into_iter();
    symbols.rows.retain(|_| headings.next() == Some(false));
    Some(first)
}
