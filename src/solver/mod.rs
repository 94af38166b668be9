//! From a puzzle to a conclusion: proves what is impossible, picks a method and applies the limits.

mod auto;
mod job;
mod method;
mod obstacle;
pub mod pairing;
mod plan;
mod recorder;
mod run;
mod space;
mod survey;
mod tables;

pub use job::{Conclusion, Job, Limits, Stop};
pub use method::Method;
pub use obstacle::{Imbalance, Obstacle};
pub use plan::Plan;
pub use recorder::{Recorder, Visit};
pub use survey::{CHEAP_BYTES, Survey};
#[cfg(any(test, target_arch = "wasm32"))]
pub use tables::SharedShelf;
pub use tables::Tables;
