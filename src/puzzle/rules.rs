//! Which moves are legal, and where they lead.

use super::position::Packing;
use super::rays::Rays;
use super::{BoardMove, Cell, Cells, Grid, Label, MAX_CELLS, Movement, Position, Shape};

/// A grid, and a movement and a shape for each label, with the tables that make moves quick to list.
///
/// A block moves as its first cell would, among the first cells that leave room for the rest of it.
#[derive(Clone, Debug)]
pub struct Rules {
    grid: Grid,
    movements: Vec<Movement>,
    shapes: Vec<Shape>,
    has_blocks: bool,
    packing: Packing,
    /// The places of each label.
    places: Vec<Cells>,
    /// The neighbours of each cell, by label and then by cell.
    neighbours: Vec<[Cells; MAX_CELLS]>,
    /// Likewise, the cells that a block newly covers in going to those. Empty if no piece is a block.
    surroundings: Vec<[Cells; MAX_CELLS]>,
    /// The neighbours under any label.
    adjacent: [Cells; MAX_CELLS],
    rays: Rays,
}

impl Rules {
    pub(super) fn new(grid: Grid, movements: Vec<Movement>, shapes: Vec<Shape>) -> Self {
        let slides = movements.iter().any(|movement| movement.slides());
        let mut rules = Self {
            grid,
            has_blocks: shapes.iter().any(|&shape| shape != Shape::CELL),
            packing: Packing::new(grid.floor(), movements.len()),
            movements,
            shapes,
            places: Vec::new(),
            neighbours: Vec::new(),
            surroundings: Vec::new(),
            adjacent: [Cells::NONE; MAX_CELLS],
            rays: if slides { Rays::new(grid) } else { Rays::default() },
        };
        for label in rules.labels() {
            rules.add_tables(label);
            if rules.has_blocks {
                rules.add_surroundings(label);
            }
        }
        rules
    }

    /// Most labels of a board move as the one before does, and can copy its tables.
    fn add_tables(&mut self, label: Label) {
        let movement = self.movement(label);
        let shape = self.shape(label);
        if let Some(last) = label.checked_sub(1)
            && (self.movement(last), self.shape(last)) == (movement, shape)
        {
            self.places.push(self.places(last));
            self.neighbours.push(self.neighbours[usize::from(last)]);
            return;
        }
        let places = shape.places(self.grid);
        let mut neighbours = [Cells::NONE; MAX_CELLS];
        for cell in places {
            neighbours[cell as usize] = movement.neighbours(shape, self.grid, cell) & places;
            self.adjacent[cell as usize] |= neighbours[cell as usize];
        }
        self.places.push(places);
        self.neighbours.push(neighbours);
    }

    fn add_surroundings(&mut self, label: Label) {
        let shape = self.shape(label);
        let mut surroundings = [Cells::NONE; MAX_CELLS];
        for cell in self.places(label) {
            for neighbour in self.neighbours(label, cell) {
                surroundings[cell as usize] |= shape.at(neighbour) - shape.at(cell);
            }
        }
        self.surroundings.push(surroundings);
    }

    pub fn of_one_label(grid: Grid, movement: Movement) -> Self {
        Self::new(grid, vec![movement], vec![Shape::CELL])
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

    #[inline]
    pub fn shape(&self, label: Label) -> Shape {
        self.shapes[usize::from(label)]
    }

    /// Whether any piece is larger than a cell.
    pub fn has_blocks(&self) -> bool {
        self.has_blocks
    }

    /// The cells that a lone piece of this label can stand on.
    #[inline]
    pub fn places(&self, label: Label) -> Cells {
        self.places[usize::from(label)]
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

    /// The label of the piece that has just made this move.
    #[inline]
    pub fn mover(&self, after: &Position, by: BoardMove) -> Label {
        self.packing.label(after, by.to)
    }

    /// Every piece, in reading order.
    pub fn pieces<'a>(&'a self, position: &'a Position) -> impl Iterator<Item = (Cell, Label)> + 'a {
        position.occupied().map(|cell| (cell, self.packing.label(position, cell)))
    }

    pub fn cells_of(&self, position: &Position, label: Label) -> Cells {
        self.pieces(position).filter(|&(_, own)| own == label).map(|(cell, _)| cell).collect()
    }

    /// The piece that covers a cell, as its first cell and its label.
    pub fn piece_on(&self, position: &Position, cell: Cell) -> Option<(Cell, Label)> {
        self.pieces(position).find(|&(first, label)| self.shape(label).at(first).has(cell))
    }

    #[inline]
    pub fn empty(&self, position: &Position) -> Cells {
        let covered = if self.has_blocks { self.covered(position) } else { position.occupied() };
        self.grid.floor() - covered
    }

    fn covered(&self, position: &Position) -> Cells {
        let cover = |first| self.shape(self.packing.label(position, first)).at(first);
        position.occupied().fold(Cells::NONE, |cells, first| cells | cover(first))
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
        self.neighbours[usize::from(label)][cell as usize % MAX_CELLS]
    }

    /// The [`Self::neighbours`] of a cell under any label.
    #[inline]
    pub fn adjacent(&self, cell: Cell) -> Cells {
        self.adjacent[cell as usize % MAX_CELLS]
    }

    /// The cells that the piece on `from` could stand on, with the others where they are.
    #[inline(always)]
    pub(super) fn room_for(&self, label: Label, from: Cell, empty: Cells) -> Cells {
        let shape = self.shape(label);
        shape.fitting(self.places(label), empty | shape.at(from))
    }

    /// Where a piece on `from` can go in one move, when it has room on exactly these cells.
    #[inline(always)]
    pub(super) fn targets(&self, label: Label, from: Cell, room: Cells) -> Cells {
        let firsts = self.neighbours(label, from) & room;
        if self.movement(label).hops() {
            firsts
        } else if self.movement(label).slides() {
            firsts.fold(Cells::NONE, |cells, first| cells | self.rays.slide(from, first, room))
        } else {
            self.glide(label, firsts, room - Cells::only(from))
        }
    }

    /// The cells of `room` that steps lead to from some of them, those included.
    fn glide(&self, label: Label, mut edge: Cells, room: Cells) -> Cells {
        let mut reached = Cells::NONE;
        while let Some(cell) = edge.next() {
            reached |= Cells::only(cell);
            edge |= self.neighbours(label, cell) & (room - reached);
        }
        reached
    }

    /// Appends the legal moves, by source cell and then target cell, in reading order.
    #[inline]
    pub fn legal_moves(&self, position: &Position, moves: &mut Vec<impl From<BoardMove>>) {
        if self.has_blocks {
            return self.legal_moves_of_blocks(position, moves);
        }
        let empty = self.grid.floor() - position.occupied();
        // Moves are reversible, so only a piece adjacent to an empty cell can have one.
        for from in self.beside(empty) & position.occupied() {
            for to in self.targets(self.packing.label(position, from), from, empty) {
                moves.push(BoardMove { from, to }.into());
            }
        }
    }

    fn legal_moves_of_blocks(&self, position: &Position, moves: &mut Vec<impl From<BoardMove>>) {
        let empty = self.empty(position);
        for from in position.occupied() {
            let label = self.packing.label(position, from);
            if (self.surroundings[usize::from(label)][from as usize % MAX_CELLS] & empty).is_empty() {
                continue;
            }
            for to in self.targets(label, from, self.room_for(label, from, empty)) {
                moves.push(BoardMove { from, to }.into());
            }
        }
    }

    /// The cells that a legal move takes its piece through, both ends included. A slide has just those.
    pub fn waypoints(&self, position: &Position, by: BoardMove) -> Vec<Cell> {
        let label = self.piece_to_move(position, by);
        if self.movement(label) != Movement::Glide {
            return vec![by.from, by.to];
        }
        let room = self.room_for(label, by.from, self.empty(position));
        self.route(label, by.from, &self.hops(label, Cells::only(by.to), room))
    }

    /// The position after a legal move: two XORs.
    #[inline(always)]
    pub fn after(&self, position: &Position, by: BoardMove) -> Position {
        let mut next = *position;
        self.play(&mut next, by);
        next
    }

    /// Makes a move in place, and gives the label that moved.
    #[inline(always)]
    pub fn play(&self, position: &mut Position, by: BoardMove) -> Label {
        let label = self.packing.label(position, by.from);
        self.packing.toggle(position, by.from, label);
        self.packing.toggle(position, by.to, label);
        label
    }

    /// The label of the piece that a legal move would move.
    #[inline]
    pub fn piece_to_move(&self, position: &Position, by: BoardMove) -> Label {
        self.packing.label(position, by.from)
    }

    /// The cells that a piece's first cell needs for a hop or a slide: the two ends, and those between.
    #[inline(always)]
    pub fn way(&self, label: Label, by: BoardMove) -> Cells {
        let ends = Cells::only(by.from) | Cells::only(by.to);
        if self.movement(label).slides() { ends | self.rays.between(by.from, by.to) } else { ends }
    }

    /// Whether the same moves are legal under both.
    pub fn is_like(&self, other: &Self) -> bool {
        self.grid == other.grid && self.movements == other.movements && self.shapes == other.shapes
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
