//! From a puzzle to a conclusion: proves what is impossible, picks a method and applies the limits.

mod job;
mod method;
mod obstacle;
mod plan;
mod space;

pub use job::{Conclusion, Job, Limits, Stop};
pub use obstacle::{Imbalance, Obstacle};
pub use plan::Plan;
