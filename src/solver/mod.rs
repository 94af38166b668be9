//! From a puzzle to a conclusion: proves what is impossible, picks a method and applies the limits.

mod atlas_build;
mod auto;
mod conclusion;
mod converted;
mod cost_table_build;
mod deadlock;
mod fit;
mod job;
mod method;
mod named;
mod obstacle;
mod own;
pub mod pairing;
mod plan;
mod prepared;
mod reachability;
mod retained;
mod run;
mod search_builder;
mod table_cache;
mod tables;

pub use atlas_build::AtlasBuild;
pub use conclusion::{Conclusion, Stop, Summary};
pub use cost_table_build::CostTableBuild;
pub use deadlock::Deadlock;
pub use fit::{check_algorithm, check_heuristic, heuristic_for};
pub use job::{Job, Limits};
pub use method::{Method, Repeats, Settings};
pub use obstacle::{Obstacle, Others};
pub use own::OwnEstimates;
pub use plan::{Asked, Plan, default_heuristic, default_ties};
pub use prepared::Prepared;
pub use reachability::ReachabilityCheck;
pub use search_builder::{GameSearch, SearchBuilder};
pub use table_cache::TableCache;
pub use tables::{GoalTables, SharedAtlas};
