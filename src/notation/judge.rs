//! What the contest judges ask, and what they want printed.

use crate::puzzle::{Movement, Pieces, Puzzle, Square};
use crate::search::Side;
use serde::{Deserialize, Serialize};

pub(super) const KNIGHTS_SIDE: usize = 5;
/// Knight Spirit's goal, in reading order.
pub(super) const KNIGHTS_GOAL: [&str; KNIGHTS_SIDE] = ["11111", "01111", "00.11", "00001", "00000"];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Judge {
    Toys,
    Knights,
    Uva10422,
}

impl Judge {
    /// Whether the puzzle is this judge's problem, whatever its labels are called.
    pub fn fits(self, puzzle: &Puzzle) -> bool {
        let all_move = |movement| puzzle.movements().all(|own| own == movement);
        !puzzle.is_large_or_costed()
            && !puzzle.squares(Side::Start).contains(&Square::Wall)
            && puzzle.pieces() == Pieces::Cells
            && !puzzle.squares(Side::Goal).contains(&Square::Any)
            && match self {
                Self::Toys => puzzle.labels().len() <= 1 && all_move(Movement::Step),
                Self::Knights | Self::Uva10422 => all_move(Movement::Knight) && has_knights_goal(puzzle),
            }
    }

    /// The name of its input's form, as a `read:` line gives it.
    pub fn form(self) -> &'static str {
        if self == Self::Toys { "toys" } else { "knights" }
    }

    /// The longest solution that the judge asks for.
    pub fn cap(self) -> Option<u32> {
        match self {
            Self::Toys => None,
            Self::Knights => Some(15),
            Self::Uva10422 => Some(10),
        }
    }

    /// The judge's line for a shortest solution of this length, or for none.
    pub fn verdict(self, length: Option<u32>) -> String {
        match (self, length.filter(|&length| self.cap().is_none_or(|cap| length <= cap))) {
            (Self::Uva10422, Some(length)) => format!("Solvable in {length} move(s)."),
            (Self::Uva10422, None) => "Unsolvable in less than 11 move(s).".into(),
            (_, Some(length)) => length.to_string(),
            (_, None) => "-1".into(),
        }
    }
}

fn has_knights_goal(puzzle: &Puzzle) -> bool {
    let &[black @ Square::Piece(_), .., white @ Square::Piece(_)] = puzzle.squares(Side::Goal) else {
        return false;
    };
    let wanted = KNIGHTS_GOAL.into_iter().flat_map(str::bytes).map(|cell| match cell {
        b'1' => black,
        b'0' => white,
        _ => Square::Empty,
    });
    usize::from(puzzle.size().columns()) == KNIGHTS_SIDE
        && black != white
        && wanted.eq(puzzle.squares(Side::Goal).iter().copied())
}
