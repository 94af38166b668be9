//! A traced search as frames and rows, and going to any step of it.

mod flood;
#[cfg(test)]
mod flood_tests;
mod frame;
mod framing;
mod graph;
mod marks;
mod search_cache;
mod seek;
mod table;
#[cfg(test)]
mod tests;
mod traced;

#[cfg(test)]
pub use graph::GraphPicture;
pub use search_cache::SearchCache;
pub use seek::{Destination, SeekTask, Trace};
pub use table::{TableTask, TraceTable};
pub use traced::{SUCCESSORS_A_SLICE, TraceRow, TracedSearch, Waiting};
