//! The exact methods that only `auto` uses. Each raises the lower bound, or finds a shortest solution.

mod atlas_run;
mod folded;
mod meeting;
mod move_pruning;
mod probe;
mod tile_search;
mod transpositions;

pub use atlas_run::AtlasRun;
pub use folded::Folded;
pub use meeting::Meeting;
pub use probe::Probe;
pub use tile_search::TileSearch;
