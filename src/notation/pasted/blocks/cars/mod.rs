//! Cars, as Rush Hour's cards and solvers write them: a grid of letters, a grid with an exit marked, or a list.

mod exit;
mod list;
mod red_car;

use super::lot::{Block, Lot};
use crate::message::Code;
use crate::notation::line::{self, Glyph};
use crate::notation::pasted::candidate::{Fault, Verdict};
use crate::notation::pasted::deck::Deck;
use crate::notation::pasted::grids::{self, Symbols};
use crate::notation::pasted::numbers;
use crate::notation::pasted::paste::Paste;
use crate::puzzle::{EMPTY, Symbol, WALL};

/// The side of the usual lot.
const SIDE: usize = 6;
/// No lot has a side shorter than this, or longer.
const SIDES: std::ops::RangeInclusive<usize> = 4..=16;
/// Digits are cars only where there are this many, since two digits make a maze.
const FEWEST_NUMBERED_CARS: usize = 3;

pub fn read(paste: &Paste) -> Verdict {
    if !paste.has_labels() {
        return Ok(Vec::new());
    }
    for read_form in [list::read, exit::read] {
        let candidates = read_form(paste)?;
        if !candidates.is_empty() {
            return Ok(candidates);
        }
    }
    let candidates = super::read_grids(paste, [SIDE, SIDE], read_grid)?;
    if !candidates.is_empty() {
        refuse_fuel(paste)?;
    }
    Ok(candidates)
}

/// Square lots may stand one above another with nothing between them.
fn read_grid(symbols: &Symbols, deck: &mut Deck) -> Result<bool, Fault> {
    let rows = &symbols.rows;
    let side = rows[0].len();
    let height = if rows.len().is_multiple_of(side) || rows.len() > *SIDES.end() { side } else { rows.len() };
    let first_lot = spelt(&rows[..height.min(rows.len())]);
    if !SIDES.contains(&side) || !SIDES.contains(&first_lot.rows()) || !could_be_cars(&first_lot) {
        return Ok(false);
    }
    let is_plain =
        is_mostly_cars(&first_lot.blocks()) && first_lot.rows().abs_diff(side) <= 1 && side >= SIDE;
    let as_fault = |message| Fault { message, is_plain };
    grids::shared_width(rows).map_err(as_fault)?;
    for lot in rows.chunks(height).map(spelt) {
        deck.add(lot.first(), red_car::ways(&lot).map_err(as_fault)?).map_err(as_fault)?;
    }
    Ok(true)
}

/// Among capitals, `o` is empty and `x` is a wall, as solvers have it. Among small letters they may be cars.
fn spelt(rows: &[Vec<Glyph>]) -> Lot {
    let has = |test: &dyn Fn(&Glyph) -> bool| rows.iter().flatten().any(test);
    let has_capitals = has(&|glyph| glyph.symbol.is_ascii_uppercase());
    let is_marked_empty = |glyph: &Glyph| glyph.is_empty_mark() || matches!(glyph.symbol, '-' | '·');
    let has_marks = has(&is_marked_empty);
    let spell = |x_is_wall: bool| {
        Lot::spelt(rows, |glyph| -> Symbol {
            match glyph.symbol {
                _ if is_marked_empty(&glyph) => EMPTY.into(),
                'o' if has_capitals || !has_marks => EMPTY.into(),
                '0' if !has_marks => EMPTY.into(),
                '#' => WALL.into(),
                'x' if x_is_wall => WALL.into(),
                symbol => symbol.to_string().into(),
            }
        })
    };
    let lot = spell(has_capitals);
    if has_capitals && has(&|glyph| glyph.symbol == 'x') && !red_car::has_car_in_exit_row(&lot) {
        Some(spell(false)).filter(red_car::has_car_in_exit_row).unwrap_or(lot)
    } else {
        lot
    }
}

fn is_car(block: &Block) -> bool {
    block.is_flat() || block.is_upright()
}

fn is_mostly_cars(blocks: &[Block]) -> bool {
    2 * blocks.iter().filter(|block| is_car(block)).count() > blocks.len()
}

/// A lot of the usual size is given the benefit of the doubt, so that its faults are named.
fn could_be_cars(lot: &Lot) -> bool {
    let blocks = lot.blocks();
    let has_letters = blocks.iter().any(|block| lot.glyph_at(block.spots[0]).is_letter());
    let is_usual = (lot.rows(), lot.columns()) == (SIDE, SIDE) && has_letters && blocks.iter().any(is_car);
    let is_varied = has_letters || blocks.len() >= FEWEST_NUMBERED_CARS;
    lot.has_empty_cell() && (is_usual || (is_varied && is_mostly_cars(&blocks)))
}

/// One course writes `C0 F2` after a board, to limit how far those cars may go.
fn refuse_fuel(paste: &Paste) -> Result<(), Fault> {
    for line in paste.lines() {
        let after_board = line::words(&line.glyphs).skip_while(|word| word.len() != SIDE * SIDE);
        let is_fuel = |word: &&[Glyph]| word[0].is_letter() && numbers::value(&word[1..]).is_some();
        if let Some(fuel) = after_board.skip(1).find(is_fuel) {
            return Err(Fault::plain(fuel[0].place(Code::FuelLimits)));
        }
    }
    Ok(())
}
