//! Which moves are legal, and where they lead.

use super::{Cell, Cells, Grid, Label, MAX_CELLS, Movement, Position, Step, position::Packing, rays::Rays};

/// The distance between cells that no sequence of moves joins.
pub const UNREACHABLE: u8 = u8::MAX;

/// A grid and a movement for each label, with the tables that make moves quick to list.
#[derive(Clone, Debug)]
pub struct Rules {
    grid: Grid,
    movements: Vec<Movement>,
    packing: Packing,
    /// `neighbours[movement][cell]`, for the movements in use.
    neighbours: [[Cells; MAX_CELLS]; Movement::ALL.len()],
    /// The same, for any of those movements.
    adjacent: [Cells; MAX_CELLS],
    rays: Rays,
}

impl Rules {
    pub(super) fn new(grid: Grid, movements: Vec<Movement>) -> Self {
        let mut neighbours = [[Cells::NONE; MAX_CELLS]; Movement::ALL.len()];
        let mut adjacent = [Cells::NONE; MAX_CELLS];
        for movement in Movement::ALL.into_iter().filter(|movement| movements.contains(movement)) {
            for cell in grid.floor() {
                let cells = movement.neighbours(grid, cell);
                neighbours[movement as usize][cell as usize] = cells;
                adjacent[cell as usize] |= cells;
            }
        }
        let rays = if movements.iter().any(|movement| movement.slides()) {
            Rays::new(grid)
        } else {
            Rays::default()
        };
        Self {
            grid,
            packing: Packing::new(grid.floor(), movements.len()),
            movements,
            neighbours,
            adjacent,
            rays,
        }
    }

    pub fn of_one_label(grid: Grid, movement: Movement) -> Self {
        Self::new(grid, vec![movement])
    }

    /// The freest movement whose [`Self::neighbours`] every piece can move to, if there is one.
    pub fn common_hop(&self) -> Option<Movement> {
        let is_shared =
            |hop: &Movement| self.movements.iter().all(|movement| movement.has_directions_of(*hop));
        [Movement::King, Movement::Step, Movement::Bishop, Movement::Knight].into_iter().find(is_shared)
    }

    pub fn grid(&self) -> Grid {
        self.grid
    }

    /// The movement of each label.
    pub fn movements(&self) -> &[Movement] {
        &self.movements
    }

    #[inline]
    pub fn movement(&self, label: Label) -> Movement {
        self.movements[usize::from(label)]
    }

    /// Whether every piece moves by `step`.
    pub fn all_step(&self) -> bool {
        self.movements().iter().all(|&movement| movement == Movement::Step)
    }

    pub fn labels(&self) -> impl Iterator<Item = Label> + use<> {
        0..self.movements.len() as Label
    }

    pub fn position(&self, pieces: impl IntoIterator<Item = (Cell, Label)>) -> Position {
        let mut position = Position::default();
        for (cell, label) in pieces {
            self.packing.toggle(&mut position, cell, label);
        }
        position
    }

    #[inline]
    pub fn label_at(&self, position: &Position, cell: Cell) -> Option<Label> {
        position.occupied().has(cell).then(|| self.packing.label(position, cell))
    }

    /// The label of the piece that has just made this step.
    #[inline]
    pub fn mover(&self, after: &Position, step: Step) -> Label {
        self.packing.label(after, step.to)
    }

    /// Every piece, in reading order.
    pub fn pieces<'a>(&'a self, position: &'a Position) -> impl Iterator<Item = (Cell, Label)> + 'a {
        position.occupied().map(|cell| (cell, self.packing.label(position, cell)))
    }

    pub fn cells_of(&self, position: &Position, label: Label) -> Cells {
        self.pieces(position).filter(|piece| piece.1 == label).map(|piece| piece.0).collect()
    }

    #[inline]
    pub fn empty(&self, position: &Position) -> Cells {
        self.grid.floor() - position.occupied()
    }

    /// The empty cell, if there is exactly one.
    pub fn blank(&self, position: &Position) -> Option<Cell> {
        let empty = self.empty(position);
        empty.first().filter(|_| empty.size() == 1)
    }

    /// The cells that a piece of this label reaches without passing over another cell. With one
    /// blank these are all its moves, since a slide has no second cell to go on to.
    #[inline]
    pub fn neighbours(&self, label: Label, cell: Cell) -> Cells {
        self.neighbours[self.movement(label) as usize][cell as usize % MAX_CELLS]
    }

    /// The [`Self::neighbours`] of a cell under any label.
    #[inline]
    pub fn adjacent(&self, cell: Cell) -> Cells {
        self.adjacent[cell as usize % MAX_CELLS]
    }

    #[inline]
    fn targets(&self, label: Label, from: Cell, empty: Cells) -> Cells {
        if self.movement(label).slides() {
            let slide = |first| self.rays.slide(from, first, empty);
            (self.neighbours(label, from) & empty).fold(Cells::NONE, |cells, first| cells | slide(first))
        } else {
            self.neighbours(label, from) & empty
        }
    }

    /// Appends the legal moves, by source cell and then target cell, in reading order.
    #[inline]
    pub fn legal_steps(&self, position: &Position, steps: &mut Vec<Step>) {
        let empty = self.empty(position);
        // Moves are reversible, so only a piece adjacent to an empty cell can have one.
        for from in self.beside(empty) & position.occupied() {
            for to in self.targets(self.packing.label(position, from), from, empty) {
                steps.push(Step { from, to });
            }
        }
    }

    /// The position after a legal move: two XORs.
    #[inline]
    pub fn after(&self, position: &Position, step: Step) -> Position {
        let mut next = *position;
        self.play(&mut next, step);
        next
    }

    /// The same, in place. Gives the label that moved.
    #[inline]
    pub fn play(&self, position: &mut Position, step: Step) -> Label {
        let label = self.packing.label(position, step.from);
        self.packing.toggle(position, step.from, label);
        self.packing.toggle(position, step.to, label);
        label
    }

    /// The label of the piece that a legal step would move.
    #[inline]
    pub fn piece_to_move(&self, position: &Position, step: Step) -> Label {
        self.packing.label(position, step.from)
    }

    /// The cells that a legal step of this label needs: its two ends, and those that it slides over.
    #[inline]
    pub fn way(&self, label: Label, step: Step) -> Cells {
        let ends = Cells::only(step.from) | Cells::only(step.to);
        if self.movement(label).slides() { ends | self.rays.between(step.from, step.to) } else { ends }
    }

    /// The moves that a lone piece of this label needs between `from` and each cell, round the walls.
    pub fn distances(&self, label: Label, from: Cell) -> [u8; MAX_CELLS] {
        spread(Cells::only(from), |cell| self.targets(label, cell, self.grid.floor()))
    }

    /// The same from the nearest of these cells, within others, if a slide went only one cell at a time.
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
        self.grid.floor().filter(|&cell| distances[cell as usize] != UNREACHABLE).collect()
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

    /// The words that tell this position from every other under these rules.
    #[inline]
    pub fn key<'a>(&self, position: &'a Position) -> &'a [u64] {
        self.packing.key(position)
    }

    pub fn unpack(&self, key: &[u64]) -> Position {
        self.packing.unpack(key)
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
