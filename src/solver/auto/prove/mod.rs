//! The exact methods that only `auto` uses. Each raises the lower bound, or finds a shortest solution.

mod atlas_run;
mod fast_idastar;
mod folded;
mod meeting;
mod move_pruning;
mod tile_search;
mod transpositions;

pub use atlas_run::AtlasRun;
pub use fast_idastar::FastIdaStar;
pub use folded::Folded;
pub use meeting::Meeting;
pub use tile_search::TileSearch;
