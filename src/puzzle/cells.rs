//! Sets of cells, as bit masks.

use std::ops::{BitAnd, BitOr, BitOrAssign, BitXorAssign, Sub};

/// A cell's number in reading order, from 0 at the top left.
pub type Cell = u8;

/// A set of cells. Iterating gives them in reading order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cells(pub u64);

impl Cells {
    pub const NONE: Self = Self(0);
    pub const ALL: Self = Self(!0);

    pub fn only(cell: Cell) -> Self {
        Self(1 << cell)
    }

    pub fn has(self, cell: Cell) -> bool {
        self.0 >> cell & 1 == 1
    }

    pub fn size(self) -> u32 {
        self.0.count_ones()
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn first(self) -> Option<Cell> {
        (!self.is_empty()).then(|| self.0.trailing_zeros() as Cell)
    }

    /// The last in reading order.
    pub fn highest(self) -> Option<Cell> {
        self.0.checked_ilog2().map(|cell| cell as Cell)
    }
}

impl Iterator for Cells {
    type Item = Cell;

    fn next(&mut self) -> Option<Cell> {
        let cell = self.first()?;
        self.0 &= self.0 - 1;
        Some(cell)
    }
}

impl FromIterator<Cell> for Cells {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        cells.into_iter().fold(Self::NONE, |set, cell| set | Self::only(cell))
    }
}

impl BitAnd for Cells {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for Cells {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Sub for Cells {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl BitOrAssign for Cells {
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}

impl BitXorAssign for Cells {
    fn bitxor_assign(&mut self, other: Self) {
        self.0 ^= other.0;
    }
}
