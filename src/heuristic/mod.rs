//! Estimates of the moves left, one a file. No move costs less than 1, so each bounds the cost left as well.

mod assignment;
mod assignments;
mod blocking;
mod differences;
mod distance;
mod flow;
mod level;
mod linear_conflict;
mod manhattan;
mod matching;
mod maze;
mod misplaced;
mod patterns;
mod piece_sum;
mod recipe;

pub use assignment::{Assignment, BARRED, Quad};
pub use assignments::{Assignments, RENEWAL};
pub use blocking::blocking;
pub use distance::distances_to;
pub use flow::FlowBound;
pub use level::{LevelEstimate, Share};
pub use manhattan::nearest_by_manhattan;
pub use matching::{Matching, QuickBound};
pub use maze::maze_heuristic;
pub use patterns::{Lookup, PatternBuilder, PatternTables};
pub use recipe::Recipe;
