//! A lot as a list with a line for each car: a table with a heading, codes such as `A21V`, or lines such as `0 2 h 2`.

use super::{SIDE, red_car};
use crate::message::{Code, Message};
use crate::notation::grid::PlacedCell;
use crate::notation::line::{self, Glyph};
use crate::notation::pasted::blocks::lot::Lot;
use crate::notation::pasted::candidate::{Candidate, Fault, Fit, Verdict};
use crate::notation::pasted::deck::Deck;
use crate::notation::pasted::paste::Paste;
use crate::notation::pasted::{numbers, prose};
use crate::puzzle::MAX_CELLS;

/// The names that a heading may give to the label, the direction, the column, the row and the length.
const HEADINGS: [&[&str]; 5] = [
    &["car", "id", "name", "vehicle", "label", "letter"],
    &["orientation", "direction", "dir", "orient"],
    &["col", "column", "x"],
    &["row", "y"],
    &["length", "len", "size"],
];
/// A code gives no length. On the cards, these letters are the lorries.
const LORRIES: &str = "OPQR";
/// Where a list gives no labels, its first car is the red one.
const LABELS_IN_TURN: &str = "XABCDEFGHIJKLMNOPQRSTUVWYZabcdef";
/// A list with fewer cars than this may be some other text that looks like one.
const FEWEST_CARS: usize = 2;

const MOST_FIELDS: usize = 12;

struct Car {
    label: String,
    is_upright: bool,
    column: usize,
    row: usize,
    length: usize,
    first: Glyph,
}

/// How a line gives a car.
#[derive(Clone, Copy)]
enum Form {
    /// Which field holds each of [`HEADINGS`].
    Table([usize; 5]),
    Code,
    Unlabelled,
}

/// The cars of one lot, and the side that a lone number above them gave.
#[derive(Default)]
struct List {
    cars: Vec<Car>,
    side: Option<usize>,
}

pub fn read(paste: &Paste) -> Verdict {
    let mut form = None;
    let mut deck = Deck::default();
    let mut list = List::default();
    for line in paste.lines() {
        let Some(&first) = line::unpadded(&line.glyphs).first() else { continue };
        let words = fields(&line.glyphs);
        if let Some(fields) = heading(&words) {
            list.finish(&mut deck, form)?;
            form = Some(Form::Table(fields));
            continue;
        }
        let forms = form.map_or(vec![Form::Code, Form::Unlabelled], |form| vec![form]);
        let car = forms.iter().find_map(|&form| Some((form, form.car(&words, list.cars.len())?)));
        match (car, form) {
            (Some((found, car)), _) if list.cars.len() < MAX_CELLS => {
                form = Some(found);
                list.cars.push(car);
            }
            (_, Some(form)) if form.is_like_a_car(&words) => {
                return Err(Fault::plain(first.place(Code::NotACar)));
            }
            // Only lists with no labels come several to a file, each under its name and its side.
            (_, Some(Form::Table(_) | Form::Code)) => deck.note(first, Code::SkippedText),
            _ => {
                list.finish(&mut deck, form)?;
                list.side = numbers::value(words[0]).filter(|_| words.len() == 1);
                deck.note(first, Code::SkippedText);
            }
        }
    }
    list.finish(&mut deck, form)?;
    Ok(deck.finish())
}

/// A spreadsheet's fields, the empty ones among them too, or else the words of the line.
fn fields(glyphs: &[Glyph]) -> Vec<&[Glyph]> {
    let fields: Vec<&[Glyph]> =
        prose::fields(line::unpadded(glyphs)).map(line::trim).take(MOST_FIELDS).collect();
    if fields.len() > 1 { fields } else { line::words(glyphs).take(MOST_FIELDS).collect() }
}

/// A spreadsheet may write 3 as `3.0`.
fn number(field: &[Glyph]) -> Option<usize> {
    numbers::value(numbers::whole_part(field).unwrap_or(field))
}

fn heading(words: &[&[Glyph]]) -> Option<[usize; 5]> {
    let field =
        |names: &[&str]| words.iter().position(|word| names.contains(&&*line::word(word).to_lowercase()));
    if words.len() < HEADINGS.len() {
        return None;
    }
    HEADINGS.into_iter().map(field).collect::<Option<Vec<_>>>()?.try_into().ok()
}

fn is_upright(direction: &[Glyph]) -> Option<bool> {
    match &*line::word(direction).to_lowercase() {
        "v" | "vertical" => Some(true),
        "h" | "horizontal" => Some(false),
        _ => None,
    }
}

impl Form {
    /// `earlier` is how many cars the lot has so far.
    fn car(self, words: &[&[Glyph]], earlier: usize) -> Option<Car> {
        let (label, direction, column, row, length) = match (self, words) {
            (Self::Table(fields), _) => {
                let [label, direction, column, row, length] = fields.map(|field| words.get(field).copied());
                (line::word(label?), direction?, column?, row?, number(length?)?)
            }
            (Self::Code, &[code @ [label, _, _, _]]) if label.symbol.is_ascii_uppercase() => {
                let length = if LORRIES.contains(label.symbol) { 3 } else { 2 };
                (label.symbol.into(), &code[3..], &code[1..2], &code[2..3], length)
            }
            (Self::Unlabelled, &[column, row, direction, length]) => {
                (LABELS_IN_TURN.chars().nth(earlier)?.into(), direction, column, row, number(length)?)
            }
            _ => return None,
        };
        let (is_upright, column, row) = (is_upright(direction)?, number(column)?, number(row)?);
        let first = *words.iter().find_map(|word| word.first())?;
        (length > 0 && !label.is_empty()).then_some(Car { label, is_upright, column, row, length, first })
    }

    /// A line that was meant as a car is refused, since the lot without it would be another puzzle.
    fn is_like_a_car(self, words: &[&[Glyph]]) -> bool {
        let with_digits = words.iter().filter(|word| word.iter().any(Glyph::is_digit)).count();
        match self {
            Self::Table(_) | Self::Unlabelled => {
                with_digits >= 2 || words.iter().any(|word| is_upright(word).is_some())
            }
            Self::Code => {
                with_digits == 1
                    && words.len() == 1
                    && (3..=5).contains(&words[0].len())
                    && !line::has(words[0], '-')
            }
        }
    }
}

impl Car {
    /// `[row, column]` of one of its cells, as the list counts them.
    fn cell(&self, index: usize) -> [usize; 2] {
        let (down, right) = if self.is_upright { (index, 0) } else { (0, index) };
        [self.row.saturating_add(down), self.column.saturating_add(right)]
    }
}

impl List {
    /// Adds the lot to the deck, and begins another. Only a table may count from 1.
    fn finish(&mut self, deck: &mut Deck, form: Option<Form>) -> Result<(), Fault> {
        let list = std::mem::take(self);
        if list.cars.len() < FEWEST_CARS && !matches!((form, &*list.cars), (Some(Form::Table(_)), [_])) {
            return Ok(());
        }
        let has_zero = list.cars.iter().any(|car| car.row == 0 || car.column == 0);
        let bases: &[usize] = if matches!(form, Some(Form::Table(_))) && !has_zero { &[1, 0] } else { &[0] };
        let mut ways = list.ways(bases[0]).map_err(Fault::plain)?;
        ways.extend(bases[1..].iter().flat_map(|&base| list.ways(base)).flatten());
        deck.add(list.cars[0].first, ways).map_err(Fault::plain)
    }

    /// Few lists give their size, so the lot is the usual one, or the least that holds every car.
    fn ways(&self, base: usize) -> Result<Vec<Candidate>, Message> {
        let furthest = self.cars.iter().flat_map(|car| car.cell(car.length - 1)).max().unwrap_or(0);
        let side = (furthest - base).saturating_add(1).max(self.side.unwrap_or(SIDE));
        let first = self.cars[0].first;
        red_car::refuse_too_large(side, side).map_err(|error| first.place(error))?;
        let mut lot = Lot { cells: vec![vec![PlacedCell::empty(first); side]; side] };
        for car in &self.cars {
            for [row, column] in (0..car.length).map(|index| car.cell(index)) {
                let cell = &mut lot.cells[row - base][column - base];
                if !cell.is_empty() {
                    return Err(car.first.place(Code::CarsOverlap {
                        label: car.label.clone(),
                        other: cell.text.to_string(),
                    }));
                }
                *cell = PlacedCell { text: car.label.clone().into(), first: car.first };
            }
        }
        let mut ways = red_car::ways(&lot)?;
        for way in &mut ways {
            way.name += &format!(" from={base}");
            way.reading.note(Code::LotFromList { side, base });
            way.fit = way.fit.clone().and(self.fit_of_size(&lot, side));
        }
        Ok(ways)
    }

    /// The size and the counting are right if they put the red car in the exit's row.
    fn fit_of_size(&self, lot: &Lot, side: usize) -> Fit {
        let red = lot.blocks().into_iter().find(|car| car.label == "X");
        let is_in_place =
            red.map_or(red_car::has_car_in_exit_row(lot), |car| car.spots[0][0] == (side - 1) / 2);
        let is_sure = side == self.side.unwrap_or(SIDE);
        if is_in_place && is_sure { Fit::Good } else { Fit::doubtful(Code::DoubtLotSize) }
    }
}
