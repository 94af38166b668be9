//! Klotski: 5 rows of 4, with exactly one 2×2 block, which must reach the bottom centre.

use super::lot::{Block, Lot, Spot};
use super::shape_codes::{self, Cut, Shape};
use crate::message::{Code, Message};
use crate::notation::line::Glyph;
use crate::notation::pasted::candidate::{Candidate, Fault, Fit, Verdict};
use crate::notation::pasted::deck::Deck;
use crate::notation::pasted::grids::{self, Symbols};
use crate::notation::pasted::paste::Paste;
use crate::notation::reading::Reading;
use crate::puzzle::{EMPTY, Movement, Symbol, WALL};

const ROWS: usize = 5;
const COLUMNS: usize = 4;
const EXIT: [Spot; 4] = [[3, 1], [3, 2], [4, 1], [4, 2]];

pub fn read(paste: &Paste) -> Verdict {
    if paste.has_labels() { super::read_grids(paste, [ROWS, COLUMNS], read_grid) } else { Ok(Vec::new()) }
}

fn read_grid(symbols: &Symbols, deck: &mut Deck) -> Result<bool, Fault> {
    let rows = &symbols.rows;
    // Rows of 0 and 1 are toys or a maze.
    let has_labels = symbols.glyphs().any(|glyph| glyph.is_letter_or_number() && glyph.symbol > '1');
    let is_usual = |row: &&Vec<Glyph>| row.len() == COLUMNS;
    if !has_labels
        || !rows.len().is_multiple_of(ROWS)
        || 2 * rows.iter().filter(is_usual).count() < rows.len()
    {
        return Ok(false);
    }
    grids::shared_width(rows)?;
    for (index, board) in rows.chunks(ROWS).enumerate() {
        let ways = ways(&spelt(board))?;
        match (ways.is_empty(), index) {
            (true, 0) => return Ok(false),
            (true, _) => return Err(board[0][0].place(Code::NoBigBlock).into()),
            (false, _) => deck.add(board[0][0], ways)?,
        }
    }
    Ok(true)
}

/// A `0` or an `o` is empty only where no mark is. Both halves of a block of arrows get one symbol.
fn spelt(rows: &[Vec<Glyph>]) -> Lot {
    let is_mark = |glyph: &Glyph| glyph.is_empty_mark() || matches!(glyph.symbol, '@' | '-' | '·' | '□');
    let has_marks = rows.iter().flatten().any(is_mark);
    let has_arrows = rows.iter().flatten().any(|glyph| matches!(glyph.symbol, '^' | '<'));
    Lot::spelt(rows, |glyph| -> Symbol {
        match glyph.symbol {
            _ if is_mark(&glyph) => EMPTY.into(),
            '0' | 'o' if !has_marks => EMPTY.into(),
            '#' => WALL.into(),
            '>' => shape_codes::FLAT_ARROWS.into(),
            'v' | 'V' if has_arrows => shape_codes::UPRIGHT_ARROWS.into(),
            symbol => symbol.to_string().into(),
        }
    })
}

/// There are none if no way to cut the symbols into blocks has one big block.
fn ways(lot: &Lot) -> Result<Vec<Candidate>, Fault> {
    let symbols = lot.blocks();
    let is_plain = lot.has_empty_cell() && symbols.len() > COLUMNS;
    shape_codes::check_arrows(lot).map_err(Fault::plain)?;
    let cuts = shape_codes::cuts(&symbols);
    if cuts.is_empty() {
        // With a block for each symbol, the puzzle says which of them is in parts.
        let big = symbols.iter().find(|block| shape_codes::is_big(&block.spots) && lot.has_empty_cell());
        return match big.map(|big| lot.puzzle(Movement::Glide, &big.label, &EXIT)) {
            Some(Err(message)) => Err(Fault { message, is_plain }),
            _ => Ok(Vec::new()),
        };
    }
    let fit = |cut| if lot.has_empty_cell() { fit_among(cut, &cuts) } else { Fit::Possible };
    let ways = cuts.iter().map(|cut| way(lot, cut, fit(cut)));
    ways.collect::<Result<_, _>>().map_err(|message| Fault { message, is_plain })
}

/// The classic set of blocks fits. So does a block for each symbol, unless that makes one larger than the big one.
fn fit_among(cut: &Cut, cuts: &[Cut]) -> Fit {
    let has_usual_set = cuts.iter().any(Cut::is_usual_set);
    let fits_by_label = cut.is_by_label() && !(has_usual_set && cut.has_odd_block());
    if cut.is_usual_set() || cuts.len() == 1 || fits_by_label {
        Fit::Good
    } else if has_usual_set || cuts.iter().any(Cut::is_by_label) {
        Fit::Possible
    } else {
        Fit::doubtful(Code::DoubtShapes)
    }
}

fn way(lot: &Lot, cut: &Cut, fit: Fit) -> Result<Candidate, Message> {
    let mut relabelled = Lot { cells: lot.cells.clone() };
    let blocks = cut.blocks();
    for Block { label, spots } in &blocks {
        for &[row, column] in spots {
            relabelled.cells[row][column].text = label.clone();
        }
    }
    let big = blocks.iter().find(|block| shape_codes::is_big(&block.spots)).expect("a cut has one big block");
    let puzzle = relabelled.puzzle(Movement::Glide, &big.label, &EXIT)?;

    let mut name = String::from("klotski");
    let mut notes = vec![Code::ReadAsKlotski { label: big.label.to_string() }];
    for (code, shape) in cut.codes() {
        let code = code.to_string();
        let (word, note) = match shape {
            Shape::Single => ("single", Code::SymbolForSingles { code: code.clone() }),
            Shape::Flat => ("flat", Code::SymbolForFlats { code: code.clone() }),
            Shape::Upright => ("upright", Code::SymbolForUprights { code: code.clone() }),
        };
        name += &format!(" {code}={word}");
        notes.push(note);
    }
    Ok(Candidate::new(name, fit, Reading::of(puzzle, notes)))
}
