//! Where the pieces stand, packed small enough to store by the million.

use super::{Cell, Cells, MAX_CELLS, Place};

/// A kind of piece, as its index among a board's kinds. Pieces with one label are interchangeable.
pub type Label = u8;

/// Enough for 64 cells of 7 bits, none of them split between two words.
const MAX_WORDS: usize = 8;

/// A few words, which only the kind of puzzle can read.
///
/// A board has a few bits for each cell: 0, or the label plus one of the piece that stands there. A block stands
/// on its first cell alone. A [`Packing`] reads them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Position {
    words: [u64; MAX_WORDS],
    occupied: Cells,
}

impl Position {
    /// The first cell of each piece.
    pub fn occupied(&self) -> Cells {
        self.occupied
    }

    /// For a kind of puzzle whose position is just the place of its one piece.
    #[inline]
    pub(super) fn at_place(place: Place) -> Self {
        let mut position = Self::default();
        position.words[0] = place.into();
        position
    }

    /// The place that [`Self::at_place`] was given.
    #[inline]
    pub(super) fn place(&self) -> Place {
        self.words[0] as Place
    }

    /// For a kind of puzzle that has no use for [`Self::occupied`].
    #[inline]
    pub(super) fn of_words(words: &[u64]) -> Self {
        let mut position = Self::default();
        position.words[..words.len()].copy_from_slice(words);
        position
    }

    #[inline]
    pub(super) fn word(&self, index: usize) -> u64 {
        self.words[index]
    }

    #[inline]
    pub(super) fn word_mut(&mut self, index: usize) -> &mut u64 {
        &mut self.words[index]
    }

    #[inline]
    pub(super) fn words(&self, count: usize) -> &[u64] {
        &self.words[..count]
    }
}

/// Where each cell's bits lie in a [`Position`]. Toys, knights and the fifteen-puzzle take one word.
#[derive(Clone, Debug)]
pub(super) struct Packing {
    /// The word and the shift of each cell.
    places: [(u8, u8); MAX_CELLS],
    mask: u64,
    floor: Cells,
    width: usize,
}

impl Packing {
    pub fn new(floor: Cells, labels: usize) -> Self {
        let bits = (usize::BITS - labels.leading_zeros()).max(1) as usize;
        let per_word = 64 / bits;
        let mut places = [(0, 0); MAX_CELLS];
        for (index, cell) in floor.enumerate() {
            places[cell as usize] = ((index / per_word) as u8, (index % per_word * bits) as u8);
        }
        let width = (floor.size() as usize).div_ceil(per_word).max(1);
        Self { places, mask: (1 << bits) - 1, floor, width }
    }

    #[inline]
    fn value(&self, position: &Position, cell: Cell) -> u64 {
        let (word, shift) = self.places[cell as usize % MAX_CELLS];
        position.words[word as usize % MAX_WORDS] >> shift & self.mask
    }

    /// The label on a cell that is known to be occupied.
    #[inline]
    pub fn label(&self, position: &Position, cell: Cell) -> Label {
        self.value(position, cell) as Label - 1
    }

    /// Puts a piece on an empty cell, or takes that same piece off again.
    #[inline]
    pub fn toggle(&self, position: &mut Position, cell: Cell, label: Label) {
        let (word, shift) = self.places[cell as usize % MAX_CELLS];
        position.words[word as usize % MAX_WORDS] ^= u64::from(label + 1) << shift;
        position.occupied ^= Cells::only(cell);
    }

    #[inline]
    pub fn key<'a>(&self, position: &'a Position) -> &'a [u64] {
        position.words(self.width)
    }

    pub fn unpack(&self, key: &[u64]) -> Position {
        let mut position = Position::of_words(key);
        let filled = |cell| u64::from(self.value(&position, cell) != 0) << cell;
        position.occupied = Cells(self.floor.map(filled).sum());
        position
    }
}
