//! Tells rows of 0 and 1 from rows of tiles, even when a few digits are wrong.

use super::numbers::Numbers;

#[derive(Clone, Copy, PartialEq)]
pub enum Digits {
    /// Not enough for any board.
    TooFew,
    MostlyBits,
    Varied,
}

impl Digits {
    pub fn of(numbers: &Numbers) -> Self {
        let glyphs = numbers.rows.iter().flat_map(|row| &row.words).flat_map(|word| &word.glyphs);
        let total = glyphs.clone().count();
        let above_one = glyphs.filter(|glyph| matches!(glyph.symbol, '2'..='9')).count();
        if total <= 2 {
            Self::TooFew
        } else if 10 * above_one < 3 * total {
            // Tiles are all different, so at most two thirds of their digits are 0 or 1.
            Self::MostlyBits
        } else {
            Self::Varied
        }
    }
}
