//! Why a goal cannot be reached.

use crate::puzzle::{Balanced, Cell, Cells, Classic, DistinctPieces, Imbalance, MAX_CELLS};
use crate::search::{OneGoal, Problem};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    Imbalance(Imbalance),
    /// The start has the wrong parity. Swapping the pieces on these two cells would mend that.
    Parity(Cells),
    /// Found by a search, never by [`Self::check`].
    Exhausted {
        positions: u64,
    },
}

impl Obstacle {
    /// Fails with the plainest obstacle that can be seen without searching.
    pub fn check(puzzle: &Classic) -> Result<Balanced, Self> {
        let puzzle = Balanced::of(puzzle).map_err(Self::Imbalance)?;
        match DistinctPieces::of(&puzzle).and_then(|distinct| wrong_parity(&distinct)) {
            Some(cells) => Err(Self::Parity(cells)),
            None => Ok(puzzle),
        }
    }
}

/// Each move is one swap with the blank, and on a two-coloured board it takes the blank to the other
/// side. So the permutation from start to goal is odd exactly when the blank changes side.
fn wrong_parity(puzzle: &DistinctPieces) -> Option<Cells> {
    let (rules, start, goal) = (puzzle.rules(), puzzle.start(), puzzle.goal());
    let [own_side, other_side] = rules.sides(rules.blank(&start)?)?;

    let mut home: [Cell; MAX_CELLS] = [puzzle.goal_blank(); MAX_CELLS];
    for (cell, label) in rules.pieces(&start) {
        home[cell as usize] = rules.cells_of(&goal, label).first()?;
    }
    let home = |cell: Cell| home[cell as usize];
    let floor = rules.grid().floor();
    let inversions = floor.map(|a| floor.filter(|&b| a < b && home(a) > home(b)).count()).sum::<usize>();
    if (inversions % 2 == 1) == other_side.has(puzzle.goal_blank()) {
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
