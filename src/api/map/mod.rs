//! The map of a puzzle's space, and what is drawn on it. Each reply is arrays, sent once.

mod graph_cache;
mod log;
mod packed;
mod shape;
mod space;
#[cfg(test)]
mod tests;

pub use graph_cache::GraphCache;
pub use log::{Log, LogTask};
pub use packed::Packed;
pub use shape::ShapeTask;
pub use space::{GraphTask, SpaceMap, starting_at_key, trail};
