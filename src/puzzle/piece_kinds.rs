//! Which written labels a search need not tell apart, and how its pieces get their names back.
//!
//! Pieces whose label an open goal never shows are interchangeable if their shape and movement agree.
//! They make one kind, which is one [`Label`] to the rules. Every other written label is a kind of its own.

use super::{Cell, Cells, Grid, Label, Position, Puzzle, Rules, Square};
use crate::search::Side;

#[derive(Debug, PartialEq)]
pub(super) struct Kinds {
    /// The kind of each written label.
    kinds: Vec<Label>,
    /// For each kind, the written label of each of its pieces in turn. The last stands for any more.
    names: Vec<Vec<Label>>,
}

impl Kinds {
    /// The kinds and their rules. Unless it may `merge`, every written label is a kind.
    pub fn of(puzzle: &Puzzle, grid: Grid, merge: bool) -> (Self, Rules) {
        let merge = merge && puzzle.goal.contains(&Square::Any);
        let mut movements = Vec::new();
        let mut shapes = Vec::new();
        let mut own = Self { kinds: Vec::new(), names: Vec::new() };
        let mut unshown: Vec<usize> = Vec::new();
        for (label, movement) in (0..).zip(puzzle.movements()) {
            let shape = puzzle.shape(label);
            let is_free = merge && !puzzle.goal.contains(&Square::Piece(label));
            let is_alike = |&kind: &usize| is_free && (movements[kind], shapes[kind]) == (movement, shape);
            let kind = unshown.iter().copied().find(is_alike).unwrap_or(movements.len());
            if kind == movements.len() {
                movements.push(movement);
                shapes.push(shape);
                own.names.push(vec![label]);
                unshown.extend(is_free.then_some(kind));
            }
            own.kinds.push(kind as Label);
        }
        let rules = Rules::new(grid, movements, shapes);
        let start = own.position(puzzle, Side::Start, &rules);
        for kind in unshown {
            let pieces = in_naming_order(&rules, &start, kind as Label);
            own.names[kind] = pieces.filter_map(|cell| puzzle.start[usize::from(cell)].label()).collect();
        }
        (own, rules)
    }

    /// The pieces that one of the written grids shows.
    pub fn position(&self, puzzle: &Puzzle, side: Side, rules: &Rules) -> Position {
        let mut pieces = Vec::new();
        let mut covered = Cells::NONE;
        for (cell, square) in (0..).zip(puzzle.squares(side)) {
            if let Some(label) = square.label().filter(|_| !covered.has(cell)) {
                let kind = self.kinds[usize::from(label)];
                covered |= rules.shape(kind).at(cell);
                pieces.push((cell, kind));
            }
        }
        rules.position(pieces)
    }

    /// The written label of a kind's first piece.
    pub fn first_name(&self, kind: Label) -> Label {
        self.names[usize::from(kind)][0]
    }

    /// What each cell holds, with written labels. The written start comes back as it was written.
    pub fn squares(&self, rules: &Rules, position: &Position) -> Vec<Square> {
        let grid = rules.grid();
        let bare = |cell| if grid.walls().has(cell) { Square::Wall } else { Square::Empty };
        let mut squares: Vec<Square> = (0..grid.area()).map(bare).collect();
        for (kind, names) in (0..).zip(&self.names) {
            for (index, first) in in_naming_order(rules, position, kind).enumerate() {
                for cell in rules.shape(kind).at(first) {
                    squares[usize::from(cell)] = Square::Piece(names[index.min(names.len() - 1)]);
                }
            }
        }
        squares
    }
}

/// The pieces of a kind by rows, or by columns if they are upright. Cars never leave their lanes or pass
/// each other, so in this order each keeps its name.
fn in_naming_order(rules: &Rules, position: &Position, kind: Label) -> impl Iterator<Item = Cell> + use<> {
    let grid = rules.grid();
    let pieces = rules.cells_of(position, kind);
    let by_columns = rules.shape(kind).is_upright();
    let cell = move |index: u8| {
        if by_columns { index % grid.rows() * grid.columns() + index / grid.rows() } else { index }
    };
    (0..grid.area()).map(cell).filter(move |&cell| pieces.has(cell))
}
