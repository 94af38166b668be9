//! Knight Spirit as a contest program keeps it. The baselines share this, and nothing with Fewest.
//!
//! A position is one 32-bit word, and a move is a few bit operations.

pub const CELLS: usize = 25;
const ALL: u32 = (1 << CELLS) - 1;

/// A bit for each black knight, in reading order, and above those the blank's cell.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Knights(pub u32);

pub const GOAL: Knights = Knights(12 << CELLS | 0b00000_10000_11000_11110_11111);

/// The cells a knight's move from each cell.
pub const JUMPS: [u32; CELLS] = {
    let (mut jumps, mut pair) = ([0; CELLS], 0);
    while pair < CELLS * CELLS {
        let (from, to) = (pair / CELLS, pair % CELLS);
        if (from / 5).abs_diff(to / 5) * (from % 5).abs_diff(to % 5) == 2 {
            jumps[from] |= 1 << to;
        }
        pair += 1;
    }
    jumps
};

pub fn cells(mut mask: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let cell = (mask != 0).then(|| mask.trailing_zeros() as usize)?;
        mask &= mask - 1;
        Some(cell)
    })
}

impl Knights {
    /// The start of a puzzle that [`Self::text`] wrote.
    pub fn read(text: &str) -> Self {
        let symbols = text.chars().filter(|symbol| "01.".contains(*symbol)).take(CELLS);
        Self(symbols.zip(0..).fold(0, |board, (symbol, cell)| match symbol {
            '1' => board | 1 << cell,
            '.' => board | cell << CELLS,
            _ => board,
        }))
    }

    pub fn text(self) -> String {
        format!("moves: knight\nstart:\n{}goal:\n{}", self.grid(), GOAL.grid())
    }

    fn grid(self) -> String {
        let symbol = |cell| if cell == self.blank() { '.' } else { ['0', '1'][self.0 as usize >> cell & 1] };
        (0..5).flat_map(|row| (5 * row..5 * row + 5).map(symbol).chain(['\n'])).collect()
    }

    pub fn blank(self) -> usize {
        self.0 as usize >> CELLS
    }

    pub fn black(self) -> u32 {
        self.0 & ALL
    }

    pub fn white(self) -> u32 {
        ALL ^ self.black() ^ 1 << self.blank()
    }

    pub fn successors(self) -> impl Iterator<Item = Self> {
        cells(JUMPS[self.blank()]).map(move |from| {
            let colour = self.0 >> from & 1;
            Self(self.black() ^ colour << from ^ colour << self.blank() | (from as u32) << CELLS)
        })
    }

    /// k − 1, where k cells differ from the goal.
    pub fn textbook_bound(self) -> u32 {
        let blanks = 1 << self.blank() ^ 1 << GOAL.blank();
        (self.black() ^ GOAL.black() | blanks).count_ones().saturating_sub(1)
    }
}
