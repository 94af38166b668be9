//! A grid of labelled blocks, and the puzzle of bringing one of them to a place.

use crate::message::Message;
use crate::notation::grid::{self, PlacedCell, Row};
use crate::notation::line::Glyph;
use crate::puzzle::{ANY, EMPTY, Movement, Pieces, Puzzle, Setup, Symbol, WALL};

/// `[row, column]`, from 0 at the top left.
pub type Spot = [usize; 2];

/// A rectangle in which each cell is empty, a wall, or a block's label.
pub struct Lot {
    pub cells: Vec<Row>,
}

/// All the cells of one label, in reading order.
pub struct Block {
    pub label: Symbol,
    pub spots: Vec<Spot>,
}

impl Lot {
    /// `spell` gives what each symbol stands for.
    pub fn spelt(rows: &[Vec<Glyph>], spell: impl Fn(Glyph) -> Symbol) -> Self {
        let cell = |&first: &Glyph| PlacedCell { text: spell(first), first };
        Self { cells: rows.iter().map(|row| row.iter().map(cell).collect()).collect() }
    }

    pub fn rows(&self) -> usize {
        self.cells.len()
    }

    pub fn columns(&self) -> usize {
        self.cells[0].len()
    }

    pub fn first(&self) -> Glyph {
        self.cells[0][0].first
    }

    pub fn glyph_at(&self, [row, column]: Spot) -> Glyph {
        self.cells[row][column].first
    }

    pub fn has_empty_cell(&self) -> bool {
        self.cells.iter().flatten().any(PlacedCell::is_empty)
    }

    /// In the order of their first cells.
    pub fn blocks(&self) -> Vec<Block> {
        let mut blocks: Vec<Block> = Vec::new();
        for (row, cells) in self.cells.iter().enumerate() {
            for (column, cell) in
                cells.iter().enumerate().filter(|(_, cell)| cell.text != EMPTY && cell.text != WALL)
            {
                match blocks.iter_mut().find(|block| block.label == cell.text) {
                    Some(block) => block.spots.push([row, column]),
                    None => blocks.push(Block { label: cell.text.clone(), spots: vec![[row, column]] }),
                }
            }
        }
        blocks
    }

    /// The goal shows one block, on these cells, and leaves the rest open.
    pub fn puzzle(&self, movement: Movement, label: &Symbol, home: &[Spot]) -> Result<Puzzle, Message> {
        if let Some(cell) = self.cells.iter().flatten().find(|cell| is_bad_label(cell)) {
            return Err(grid::bad_symbol(cell.first));
        }
        let mut goal = vec![vec![Symbol::from(ANY); self.columns()]; self.rows()];
        for &[row, column] in home {
            goal[row][column] = label.clone();
        }
        let setup =
            Setup { pieces: Pieces::Blocks, ..Setup::plain(movement, grid::texts(&self.cells), goal) };
        Puzzle::new(setup).map_err(|invalid| grid::placed(invalid, &self.cells, &self.cells))
    }
}

fn is_bad_label(cell: &PlacedCell) -> bool {
    cell.text != EMPTY
        && cell.text != WALL
        && !cell.text.chars().all(|symbol| cell.first.respelt(symbol).is_letter_or_number())
}

impl Block {
    /// Whether it is two cells or more, in an unbroken line along a row.
    pub fn is_flat(&self) -> bool {
        self.runs_along([0, 1])
    }

    pub fn is_upright(&self) -> bool {
        self.runs_along([1, 0])
    }

    fn runs_along(&self, [down, right]: Spot) -> bool {
        self.spots.len() > 1
            && self.spots.windows(2).all(|pair| [pair[0][0] + down, pair[0][1] + right] == pair[1])
    }
}
