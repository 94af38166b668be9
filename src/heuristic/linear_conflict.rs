//! The Manhattan distance, plus 2 for each of the fewest tiles that must leave a row or a column for
//! the rest to pass.
//!
//! Take the tiles in a row whose goal cells are in that row. Those that never leave it keep their order,
//! so their goal columns must already increase from left to right. At most a longest increasing
//! subsequence can stay, and each of the others makes two vertical moves, out and back, which its
//! Manhattan distance does not count. Columns add horizontal moves in the same way, so no move is
//! counted twice: admissible.
//!
//! Counting the pairs that are out of order would overestimate: `3 2 1` has three, and two tiles leave.

use super::manhattan::manhattan;
use super::piece_sum::PieceSum;
use crate::puzzle::{Board, BoardMove, MAX_CELLS, Position, Tiles};
use crate::search::Heuristic;

#[derive(Clone, Copy)]
enum Line {
    Row(u8),
    Column(u8),
}

impl Line {
    /// The coordinates of the line's cell at this place, from the left or the top.
    fn at(self, place: u8) -> [u8; 2] {
        match self {
            Self::Row(row) => [row, place],
            Self::Column(column) => [place, column],
        }
    }

    /// The place along the line of these coordinates, if they are on it.
    fn place_of(self, [row, column]: [u8; 2]) -> Option<u8> {
        match self {
            Self::Row(own) => (row == own).then_some(column),
            Self::Column(own) => (column == own).then_some(row),
        }
    }
}

pub struct LinearConflict {
    puzzle: Board,
    manhattan: PieceSum,
    /// The coordinates of each tile's goal cell, by label.
    homes: [[u8; 2]; MAX_CELLS],
    /// The tiles that must leave, over all lines, at each depth of the path.
    totals: Vec<u32>,
}

impl LinearConflict {
    pub fn new(puzzle: &Tiles) -> Self {
        let rules = puzzle.rules();
        let mut homes = [[0; 2]; MAX_CELLS];
        for (cell, label) in rules.pieces(&puzzle.goal()) {
            homes[usize::from(label)] = rules.grid().coordinates(cell);
        }
        Self { puzzle: Board::clone(puzzle), manhattan: manhattan(puzzle), homes, totals: Vec::new() }
    }

    /// The fewest tiles that must leave a line, by patience sorting. Each goal place goes on the pile with
    /// the lowest top above it, or else begins a pile. There are as many piles as a longest increasing
    /// subsequence has tiles, so each tile that joins a pile is one more that must leave.
    #[inline(never)]
    fn must_leave(&self, position: &Position, line: Line) -> u32 {
        let rules = self.puzzle.rules();
        // Bit n is set if n is the top of a pile.
        let mut tops = 0_u32;
        let mut leaving = 0;
        for cell in (0..).map_while(|place| rules.grid().cell(line.at(place))) {
            let Some(label) = rules.label_at(position, cell) else { continue };
            let Some(place) = line.place_of(self.homes[usize::from(label)]) else { continue };
            let higher = tops & (u32::MAX << place);
            if higher != 0 {
                tops -= 1 << higher.trailing_zeros();
                leaving += 1;
            }
            tops |= 1 << place;
        }
        leaving
    }
}

impl Heuristic<Board, u32> for LinearConflict {
    fn estimate(&mut self, position: &Position) -> u32 {
        let grid = self.puzzle.rules().grid();
        let mut total = 0;
        for row in 0..grid.rows() {
            total += self.must_leave(position, Line::Row(row));
        }
        for column in 0..grid.columns() {
            total += self.must_leave(position, Line::Column(column));
        }
        self.totals.clear();
        self.totals.push(total);
        self.manhattan.estimate(position) + 2 * total
    }

    /// A step along a line changes no order in it. It takes the tile out of one line across it and into
    /// the next, and of those only the tile's own goal line counts it.
    fn estimate_child(&mut self, parent_depth: usize, by: BoardMove, child: &Position) -> u32 {
        let rules = self.puzzle.rules();
        let [home_row, home_column] = self.homes[usize::from(rules.mover(child, by))];
        let is_horizontal = by.from.abs_diff(by.to) == 1;
        let line = if is_horizontal { Line::Column(home_column) } else { Line::Row(home_row) };
        let parent = rules.after(child, by.reversed());
        let total = self.totals[parent_depth] + self.must_leave(child, line) - self.must_leave(&parent, line);
        self.totals.truncate(parent_depth + 1);
        self.totals.push(total);
        self.manhattan.estimate_child(parent_depth, by, child) + 2 * total
    }
}
