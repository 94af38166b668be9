//! Half the arrangements of distinct pieces round one blank cannot be reached.

use super::{Cell, Cells, DistinctPieces, MAX_CELLS};
use crate::search::Problem;

impl DistinctPieces {
    /// Each move is one swap with the blank, and on a two-coloured board it takes the blank to the other
    /// side. So the permutation from start to goal is odd exactly when the blank changes side.
    /// If it is not, this gives two cells of the start whose swap would mend that.
    pub fn wrong_parity(&self) -> Option<Cells> {
        let rules = self.rules();
        let start = self.start();
        let goal = self.goal();
        let [own_side, other_side] = rules.sides(rules.blank(&start)?)?;

        let mut home: [Cell; MAX_CELLS] = [self.goal_blank(); MAX_CELLS];
        for (cell, label) in rules.pieces(&start) {
            home[cell as usize] = rules.cells_of(&goal, label).first()?;
        }
        let home = |cell: Cell| home[cell as usize];
        let floor = rules.grid().floor();
        let inversions = floor.map(|a| floor.filter(|&b| a < b && home(a) > home(b)).count()).sum::<usize>();
        if (inversions % 2 == 1) == other_side.has(self.goal_blank()) {
            return None;
        }

        // Any two pieces would do. The clearest are a misplaced one and the one that stands on its goal.
        let pieces = start.occupied();
        let misplaced = pieces.into_iter().find(|&cell| home(cell) != cell && pieces.has(home(cell)));
        Some(match misplaced {
            Some(cell) => Cells::only(cell) | Cells::only(home(cell)),
            None => (pieces & (own_side | other_side)).take(2).collect(),
        })
    }
}
