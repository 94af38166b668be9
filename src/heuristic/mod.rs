//! Estimates of the moves left, one a file.

mod assignment;
mod differences;
mod distance;
mod matching;
mod misplaced;
mod patterns;
mod piece_sum;
mod recipe;

pub use assignment::Assignment;
pub use matching::Matching;
pub use patterns::{PatternBuilder, PatternTables, SmallTiles};
pub use recipe::Recipe;
