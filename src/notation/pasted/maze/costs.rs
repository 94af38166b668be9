//! Tells a grid of costs from boards of tiles, and from a maze of 0 and 1 with a wrong digit in it.

use super::legend::{self, Tally};
use super::plan::Plan;
use super::symbols::{Solidity, solidity};
use crate::message::{Code, Message};
use crate::notation::pasted::candidate::Fit;

/// With a 0 among fewer different digits than this, the grid is of 0 and 1, mistyped.
const VARIED_DIGITS: usize = 5;
/// The eight-puzzle has this many tiles.
const TILES: usize = 8;

/// The symbols of a grid that has digits above 1 in it.
pub struct Digits {
    digits: Vec<Tally>,
    others: Vec<Tally>,
}

impl Digits {
    pub fn among(tallies: &[Tally]) -> Option<Self> {
        let (digits, others) = tallies.iter().partition(|tally| tally.symbol.is_ascii_digit());
        let found = Self { digits, others };
        let dear: usize =
            found.digits.iter().filter(|tally| tally.symbol > '1').map(|tally| tally.count).sum();
        (dear >= 2 && (found.zero().is_none() || found.digits.len() >= VARIED_DIGITS)).then_some(found)
    }

    pub fn are_tiles(&self) -> bool {
        let has_blank = self.others.iter().any(|tally| solidity(tally.symbol) != Solidity::Wall);
        self.are_like_tiles() && (has_blank || self.zero().is_some())
    }

    pub fn fit_as_costs(&self, plan: &Plan) -> Result<Fit, Message> {
        let is_stray = |tally: &&Tally| !matches!(solidity(tally.symbol), Solidity::Wall | Solidity::Floor);
        if let Some(stray) = self.others.iter().find(is_stray) {
            return Err(legend::stray_error(plan, stray));
        }
        if let Some(zero) = self.zero() {
            return Err(plan.cells[zero.cell].place(Code::BadCost { text: "0".into() }));
        }
        Ok(if !plan.is_of_digits() {
            Fit::Good
        } else if self.repeats() == 0 {
            Fit::Possible
        } else if self.are_like_tiles() || self.digits.len() <= 2 {
            Fit::doubtful(Code::DoubtCosts)
        } else {
            Fit::Good
        })
    }

    fn zero(&self) -> Option<&Tally> {
        self.digits.iter().find(|tally| tally.symbol == '0')
    }

    fn repeats(&self) -> usize {
        self.digits.iter().map(|tally| tally.count - 1).sum()
    }

    /// Boards of tiles have each digit equally often, but for one slip.
    fn are_like_tiles(&self) -> bool {
        let usual = self.digits.iter().map(|tally| tally.count).sum::<usize>().div_ceil(self.digits.len());
        let slips: usize = self.digits.iter().map(|tally| tally.count.abs_diff(usual)).sum();
        self.repeats() <= 1 || (self.digits.len() >= TILES && slips <= 2)
    }
}
