//! In many files of Klotski a symbol names a shape and not a block: every single block is `7`, or every flat
//! one is `<>`. Blocks of one shape that touch then look like one, and have to be cut apart.

use super::lot::{Block, Lot, Spot};
use crate::message::{Code, Message};
use crate::puzzle::Symbol;

pub const FLAT_ARROWS: &str = "<";
pub const UPRIGHT_ARROWS: &str = "^";
/// The classic set has this many single blocks, and this many of two cells.
const USUAL_SINGLES: usize = 4;
const USUAL_PAIRS: usize = 5;

#[derive(Clone, Copy, PartialEq)]
pub enum Shape {
    Single,
    Flat,
    Upright,
}

impl Shape {
    const ALL: [Self; 3] = [Self::Single, Self::Flat, Self::Upright];

    /// The blocks of this shape that exactly cover the cells, if there are any.
    fn cover(self, spots: &[Spot]) -> Option<Vec<Vec<Spot>>> {
        let mut left = spots.to_vec();
        let mut blocks = Vec::new();
        while let Some(&[row, column]) = left.first() {
            let block = match self {
                Self::Single => vec![[row, column]],
                Self::Flat => vec![[row, column], [row, column + 1]],
                Self::Upright => vec![[row, column], [row + 1, column]],
            };
            if !block.iter().all(|spot| left.contains(spot)) {
                return None;
            }
            left.retain(|spot| !block.contains(spot));
            blocks.push(block);
        }
        Some(blocks)
    }
}

/// One way to cut the symbols into blocks. A symbol with no shape is the label of one block.
#[derive(Clone, Default)]
pub struct Cut<'a> {
    symbols: Vec<(&'a Block, Option<Shape>)>,
}

/// Every cut that has exactly one big block, and in which no shape has both a code and another symbol.
pub fn cuts(symbols: &[Block]) -> Vec<Cut<'_>> {
    let mut cuts = vec![Cut::default()];
    for symbol in symbols {
        let meanings = meanings(symbol, symbols);
        let extended = cuts.iter().flat_map(|cut| meanings.iter().map(|&shape| cut.with(symbol, shape)));
        cuts = extended.filter(Cut::has_one_symbol_a_code).collect();
    }
    cuts.retain(|cut| {
        cut.symbols.iter().filter(|(symbol, shape)| shape.is_none() && is_big(&symbol.spots)).count() == 1
    });
    cuts
}

/// What a symbol can stand for. Two touching cells are one block, unless the symbol is a well-known code.
fn meanings(symbol: &Block, all: &[Block]) -> Vec<Option<Shape>> {
    let has = |label: &str| all.iter().any(|other| other.label == label);
    let has_big_one = all.iter().any(|other| other.label == "1" && is_big(&other.spots));
    let has_own_singles = all.iter().any(|other| other.label != symbol.label && other.spots.len() == 1);
    let is_code_of_singles = match &*symbol.label {
        "2" => has(FLAT_ARROWS) || has(UPRIGHT_ARROWS),
        "7" => has_big_one && !has_own_singles && !has("8") && !has("9"),
        _ => false,
    };
    match &*symbol.label {
        FLAT_ARROWS => vec![Some(Shape::Flat)],
        UPRIGHT_ARROWS => vec![Some(Shape::Upright)],
        _ if is_code_of_singles && has_big_one && symbol.spots.len() > 1 => vec![Some(Shape::Single)],
        _ if symbol.spots.len() <= 2 && is_joined(&symbol.spots) => vec![None],
        _ => {
            let codes = Shape::ALL.into_iter().filter(|shape| shape.cover(&symbol.spots).is_some());
            is_joined(&symbol.spots).then_some(None).into_iter().chain(codes.map(Some)).collect()
        }
    }
}

/// Each `<` needs its `>`, and each `^` its `v`.
pub fn check_arrows(lot: &Lot) -> Result<(), Message> {
    let halves = [(FLAT_ARROWS, Shape::Flat), (UPRIGHT_ARROWS, Shape::Upright)];
    for (symbol, (arrows, shape)) in lot.blocks().iter().flat_map(|symbol| halves.map(|half| (symbol, half)))
    {
        let opens = |spot: &Spot| arrows.starts_with(lot.glyph_at(*spot).symbol);
        let is_paired =
            |blocks: Vec<Vec<Spot>>| blocks.iter().all(|block| opens(&block[0]) && !opens(&block[1]));
        if symbol.label == arrows && !shape.cover(&symbol.spots).is_some_and(is_paired) {
            return Err(lot.glyph_at(symbol.spots[0]).place(Code::UnpairedArrows));
        }
    }
    Ok(())
}

pub fn is_big(spots: &[Spot]) -> bool {
    let [row, column] = spots[0];
    spots == [[row, column], [row, column + 1], [row + 1, column], [row + 1, column + 1]]
}

fn is_joined(spots: &[Spot]) -> bool {
    let mut joined = vec![spots[0]];
    let touches = |one: &Spot, other: &Spot| one[0].abs_diff(other[0]) + one[1].abs_diff(other[1]) == 1;
    while let Some(&next) =
        spots.iter().find(|spot| !joined.contains(spot) && joined.iter().any(|other| touches(spot, other)))
    {
        joined.push(next);
    }
    joined.len() == spots.len()
}

impl<'a> Cut<'a> {
    fn with(&self, symbol: &'a Block, shape: Option<Shape>) -> Self {
        Self { symbols: [self.symbols.as_slice(), &[(symbol, shape)]].concat() }
    }

    fn has_one_symbol_a_code(&self) -> bool {
        let has_shape = |&(symbol, code): &(&Block, Option<Shape>), shape: Shape| match code {
            Some(code) => code == shape,
            None => shape.cover(&symbol.spots).is_some_and(|blocks| blocks.len() == 1),
        };
        let mut codes = self.symbols.iter().filter_map(|&(_, code)| code);
        codes.all(|code| self.symbols.iter().filter(|symbol| has_shape(symbol, code)).count() == 1)
    }

    /// The symbols that stand for a shape. Arrows need no explaining.
    pub fn codes(&self) -> impl Iterator<Item = (&Symbol, Shape)> {
        let codes = self.symbols.iter().filter_map(|&(symbol, code)| Some((&symbol.label, code?)));
        codes.filter(|(label, _)| ![FLAT_ARROWS, UPRIGHT_ARROWS].contains(&&***label))
    }

    pub fn is_by_label(&self) -> bool {
        self.symbols.iter().all(|(_, code)| code.is_none())
    }

    /// Whether a block is larger than the big one.
    pub fn has_odd_block(&self) -> bool {
        self.blocks().iter().any(|block| block.spots.len() > 4)
    }

    pub fn is_usual_set(&self) -> bool {
        let blocks = self.blocks();
        let count = |cells: usize| blocks.iter().filter(|block| block.spots.len() == cells).count();
        count(1) == USUAL_SINGLES && count(2) == USUAL_PAIRS
    }

    /// The blocks of a code get letters that the board does not use.
    pub fn blocks(&self) -> Vec<Block> {
        let is_unused =
            |letter: &char| self.symbols.iter().all(|(symbol, _)| !symbol.label.starts_with(*letter));
        let mut letters = ('A'..='Z').chain('a'..='z').filter(is_unused);
        let mut blocks = Vec::new();
        for &(symbol, code) in &self.symbols {
            match code.and_then(|shape| shape.cover(&symbol.spots)) {
                None => blocks.push(Block { label: symbol.label.clone(), spots: symbol.spots.clone() }),
                Some(cover) => {
                    let labelled = cover.into_iter().zip(&mut letters);
                    blocks.extend(
                        labelled.map(|(spots, letter)| Block { label: letter.to_string().into(), spots }),
                    );
                }
            }
        }
        blocks
    }
}
