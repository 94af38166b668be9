//! From a puzzle to a conclusion: proves what is impossible, picks a method and applies the limits.

mod atlas_build;
mod atlas_run;
mod auto;
mod conclusion;
mod job;
mod method;
mod obstacle;
pub mod pairing;
mod plan;
mod probe;
mod reachability;
mod retained;
mod search_builder;
mod search_run;
mod stage;
mod table_cache;
mod tables;
mod transpositions;

pub use atlas_build::{AtlasBuild, CHEAP_BYTES};
pub use conclusion::{Conclusion, Stop, Summary};
pub use job::{Job, Limits};
pub use method::Method;
pub use obstacle::Obstacle;
pub use plan::{Plan, check_algorithm, check_heuristic, heuristic_named};
pub use reachability::ReachabilityCheck;
pub use search_builder::{BoardSearch, SearchBuilder};
pub use table_cache::TableCache;
pub use tables::{GoalTables, SharedAtlas};
