//! Where a piece could get to if it were alone, and how the cells of a board hang together.

use super::{Cell, Cells, Label, MAX_CELLS, Rules};

/// The distance between cells that no sequence of moves joins.
pub const UNREACHABLE: u8 = u8::MAX;

impl Rules {
    /// The moves that a lone piece of this label needs between `from` and each cell, round the walls.
    pub fn distances(&self, label: Label, from: Cell) -> [u8; MAX_CELLS] {
        self.distances_from_any(label, Cells::only(from))
    }

    /// The distances of a label from the nearest of these cells.
    pub fn distances_from_any(&self, label: Label, from: Cells) -> [u8; MAX_CELLS] {
        spread(from, |cell| self.targets(label, cell, self.places(label)))
    }

    /// The distances within some cells, if a slide or a glide went only one cell at a time.
    pub fn hops(&self, label: Label, from: Cells, within: Cells) -> [u8; MAX_CELLS] {
        spread(from, |cell| self.neighbours(label, cell) & within)
    }

    /// A shortest way in hops from a cell to one whose distance is 0, both ends included.
    pub fn route(&self, label: Label, from: Cell, distances: &[u8; MAX_CELLS]) -> Vec<Cell> {
        let nearer = |&cell: &Cell| {
            self.neighbours(label, cell).find(|&next| distances[next as usize] < distances[cell as usize])
        };
        std::iter::successors(Some(from), nearer).collect()
    }

    /// The cells that a piece of this label could ever reach from `from`.
    pub fn region(&self, label: Label, from: Cell) -> Cells {
        let distances = self.distances(label, from);
        self.grid().floor().filter(|&cell| distances[cell as usize] != UNREACHABLE).collect()
    }

    /// The cells of `within` that [`Self::adjacent`] joins to `from`, without leaving them.
    pub fn part(&self, from: Cell, within: Cells) -> Cells {
        let mut part = Cells::NONE;
        let mut edge = Cells::only(from);
        while !edge.is_empty() {
            part |= edge;
            edge = self.beside(edge) & (within - part);
        }
        part
    }

    /// These cells, split into parts that no piece can pass between without leaving them.
    pub fn parts(&self, mut cells: Cells) -> impl Iterator<Item = Cells> {
        std::iter::from_fn(move || {
            let part = self.part(cells.first()?, cells);
            cells = cells - part;
            Some(part)
        })
    }

    /// The cells adjacent to any of these.
    #[inline]
    pub fn beside(&self, cells: Cells) -> Cells {
        cells.fold(Cells::NONE, |beside, cell| beside | self.adjacent(cell))
    }

    /// Colours the cells joined to `from` so that [`Self::adjacent`] cells differ: first the side of
    /// `from`, then the other. There is no such colouring if they hold a cycle of odd length.
    pub fn sides(&self, from: Cell) -> Option<[Cells; 2]> {
        let mut sides = [Cells::only(from), Cells::NONE];
        loop {
            let grown = [sides[0] | self.beside(sides[1]), sides[1] | self.beside(sides[0])];
            if grown == sides {
                return (sides[0] & sides[1]).is_empty().then_some(sides);
            }
            sides = grown;
        }
    }
}

/// The distance of each cell from the nearest of `from`, by breadth-first search.
fn spread(from: Cells, targets: impl Fn(Cell) -> Cells) -> [u8; MAX_CELLS] {
    let mut distances = [UNREACHABLE; MAX_CELLS];
    let mut seen = Cells::NONE;
    let mut layer = from;
    let mut distance = 0;
    while !layer.is_empty() {
        seen |= layer;
        let mut next = Cells::NONE;
        for cell in layer {
            distances[cell as usize] = distance;
            next |= targets(cell);
        }
        layer = next - seen;
        distance += 1;
    }
    distances
}
