//! What a beam prefers. The matching bound is blind to crowds, and for sliding pieces nearly flat, so
//! each piece adds a penalty for where it stands. No one kind of penalty suits every board.

use crate::puzzle::{Balanced, BoardMove, Cell, Label, MAX_CELLS, Position, Rules};

/// What one move of the matching bound weighs, against the penalties.
const MOVE: u32 = 16;

/// The weight of each kind of penalty.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Style {
    /// The penalty for standing on another label's goal cell.
    pub trespass: u32,
    /// The penalty for each hop to the nearest goal cell of the piece's own label.
    pub hop: u32,
    /// The penalty for the square of those hops, which sends the furthest pieces first.
    pub squared_hops: u32,
}

impl Style {
    /// The styles that most often find a first solution come first. Wide beams do best with the later ones.
    pub const ALL: [Self; 5] = [
        Self { trespass: 8, hop: 0, squared_hops: 6 },
        Self { trespass: 8, hop: 0, squared_hops: 2 },
        Self { trespass: 0, hop: 8, squared_hops: 0 },
        Self { trespass: 16, hop: 4, squared_hops: 0 },
        Self { trespass: 2, hop: 0, squared_hops: 0 },
    ];
}

pub struct Steering {
    penalties: Vec<[u32; MAX_CELLS]>,
}

impl Steering {
    pub fn new(puzzle: &Balanced, style: Style) -> Self {
        let rules = puzzle.rules();
        let wanted = rules.grid().floor() - rules.empty(&puzzle.shown());
        let penalties = rules.labels().map(|label| {
            let homes = puzzle.resting_places(label);
            let hops = rules.hops(label, homes, rules.grid().floor());
            std::array::from_fn(|cell| {
                let hops = u32::from(hops[cell]);
                let is_home = homes.has(cell as Cell);
                let trespasses = !is_home && !(rules.shape(label).at(cell as Cell) & wanted).is_empty();
                style.trespass * u32::from(trespasses) + style.hop * hops + style.squared_hops * hops * hops
            })
        });
        Self { penalties: penalties.collect() }
    }

    pub fn penalty(&self, rules: &Rules, position: &Position) -> u32 {
        rules
            .pieces(position)
            .map(|(cell, label)| self.penalties[usize::from(label)][usize::from(cell)])
            .sum()
    }

    #[inline]
    pub fn penalty_after(&self, penalty: u32, label: Label, by: BoardMove) -> u32 {
        let penalties = &self.penalties[usize::from(label)];
        penalty + penalties[usize::from(by.to)] - penalties[usize::from(by.from)]
    }

    /// Lower is better.
    #[inline]
    pub fn score(bound: u32, penalty: u32) -> u32 {
        MOVE * bound + penalty
    }
}
