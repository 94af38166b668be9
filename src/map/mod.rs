//! A puzzle as a graph whose dots are positions: listing it, laying it out, and following a search over it.

mod build;
mod distances;
mod forest;
mod graph;
mod search_log;
mod shape;

pub use build::{GraphBuild, Mapped};
pub use forest::{Dot, Forest};
pub use graph::StateGraph;
pub use search_log::{Dots, SearchLog};
pub use shape::ShapeLayout;

/// The most positions that an island of a map has, and a search's own tree.
pub const MOST_DOTS: u32 = 200_000;

/// About a millisecond's work.
const DOTS_A_SLICE: u32 = 1024;
