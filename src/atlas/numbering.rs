//! Numbers the positions of two labels and one blank so that a move only swaps two bits.
//!
//! Each live cell has a slot, and a word has a bit for each slot: the label on that cell. The blank
//! needs no bit, so its slot holds the label of the cell in the last slot, which is then dropped.
//! The count of ones never changes, so its parity gives the slot before the last, dropped as well.
//! What remains is the index of the position in the bitset for its blank.

use super::block::Shuffle;
use crate::puzzle::{Cell, Cells, Classic, Label, MAX_CELLS, Position, Rules};

/// Two planes for 27 cells take 216 MB, and each further cell doubles that.
const MOST_CELLS: u32 = 27;
/// The bits of an index that lie within one vector, and the slot given by parity.
const COSTLY_SLOTS: usize = 8;

/// A position, as the slot of its blank and an index.
#[derive(Clone, Copy)]
pub struct Place(u32);

impl Place {
    const INDEX_BITS: u32 = MOST_CELLS - 2;

    pub fn new(blank: usize, index: u32) -> Self {
        Self((blank as u32) << Self::INDEX_BITS | index)
    }

    pub fn blank(self) -> usize {
        (self.0 >> Self::INDEX_BITS) as usize
    }

    pub fn index(self) -> u32 {
        self.0 & ((1 << Self::INDEX_BITS) - 1)
    }
}

pub struct Numbering {
    /// The cells that the blank can get to. The pieces on the others never move.
    pub live: Cells,
    /// The cell in each slot.
    pub cells: Vec<Cell>,
    /// If every move changes the blank's side: the cells an odd number of moves from its goal.
    pub odd_side: Option<Cells>,
    pub goal: Place,
    slots: [u8; MAX_CELLS],
    /// Where label 1 stands in the goal.
    ones: Cells,
    /// The cells that a move joins to each slot.
    neighbours: Vec<Cells>,
}

impl Numbering {
    pub fn new(puzzle: &Classic) -> Option<Self> {
        let rules = puzzle.rules();
        let goal = &puzzle.goal();
        let blank = rules.blank(goal).filter(|_| rules.movements().len() == 2)?;
        let live = rules.region(0, blank);
        let alike = { live }.all(|cell| rules.neighbours(0, cell) == rules.neighbours(1, cell));
        if !alike || !(3..=MOST_CELLS).contains(&live.size()) {
            return None;
        }
        let cells = slot_order(rules, live);
        let mut slots = [0; MAX_CELLS];
        for (slot, &cell) in (0..).zip(&cells) {
            slots[cell as usize] = slot;
        }
        let neighbours = cells.iter().map(|&cell| rules.adjacent(cell)).collect();
        let odd_side = rules.sides(blank).map(|sides| sides[1]);
        let ones = rules.cells_of(goal, 1);
        let mut numbering = Self { live, cells, odd_side, goal: Place(0), slots, ones, neighbours };
        numbering.goal = numbering.place(rules, goal)?;
        Some(numbering)
    }

    pub fn index_bits(&self) -> usize {
        self.cells.len() - 2
    }

    fn parity(&self) -> u32 {
        (self.ones & self.live).size() & 1
    }

    /// `None` if the pieces, or the frozen cells, are not those of the goal.
    pub fn place(&self, rules: &Rules, position: &Position) -> Option<Place> {
        let blank = rules.blank(position).filter(|&blank| self.live.has(blank))?;
        let ones = rules.cells_of(position, 1);
        if ones - self.live != self.ones - self.live || ones.size() != self.ones.size() {
            return None;
        }
        let blank = self.slots[blank as usize].into();
        let word = (ones & self.live).fold(0u32, |word, cell| word | 1 << self.slots[cell as usize]);
        let word = word | (word >> (self.index_bits() + 1)) << blank;
        Some(Place::new(blank, word & ((1 << self.index_bits()) - 1)))
    }

    pub fn position(&self, rules: &Rules, place: Place) -> Position {
        let bits = self.index_bits();
        let blank = place.blank();
        let word = place.index() | (place.index().count_ones() & 1 ^ self.parity()) << bits;
        let word = word | (word >> blank & 1) << (bits + 1);
        let label = |cell| match self.live.has(cell) {
            true => (word >> self.slots[cell as usize] & 1) as Label,
            false => self.ones.has(cell).into(),
        };
        let filled = rules.grid().floor() - Cells::only(self.cells[blank]);
        rules.position(filled.map(|cell| (cell, label(cell))))
    }

    /// Each slot that the blank can come to `slot` from, and what that move does to an index.
    pub fn moves_into(&self, slot: usize) -> impl Iterator<Item = (usize, Shuffle)> {
        let bits = self.index_bits();
        self.neighbours[slot].map(move |cell| {
            let from = usize::from(self.slots[cell as usize]);
            let low = 1 << slot.min(from);
            let high = slot.max(from);
            let shuffle = if high > bits {
                // The last cell's label is in the blank's slot before the move, and so in place after it.
                Shuffle::new(0, 0, 0)
            } else if high == bits {
                // The implied bit differs from `low` just where the other bits have the wrong parity.
                Shuffle::new(low, ((1 << bits) - 1) ^ low, self.parity())
            } else {
                Shuffle::new(low | 1 << high, low | 1 << high, 0)
            };
            (from, shuffle)
        })
    }
}

/// Moves of the last slot are free, so it goes to the busiest cell. The costly slots go to quiet
/// cells with no move between them, where there are such. The rest follow from busy to quiet, so
/// that most moves stay within a short stretch of a bitset, and in the cache.
fn slot_order(rules: &Rules, live: Cells) -> Vec<Cell> {
    let last: Cells = live.max_by_key(|&cell| rules.adjacent(cell).size()).into_iter().collect();
    let mut order = Vec::new();
    let mut rest = live - last;
    let mut costly = Cells::NONE;
    loop {
        let shunned = if order.len() < COSTLY_SLOTS { costly } else { Cells::NONE };
        let cost = |cell| (rules.adjacent(cell) - last).size() + 4 * (rules.adjacent(cell) & shunned).size();
        let Some(cell) = rest.min_by_key(|&cell| cost(cell)) else { break };
        order.push(cell);
        costly |= Cells::only(cell);
        rest = rest - costly;
    }
    if let Some(rest) = order.get_mut(COSTLY_SLOTS..) {
        rest.reverse();
    }
    let implied = order.remove(0);
    order.push(implied);
    order.extend(last);
    order
}
