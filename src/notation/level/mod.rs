//! Levels as text.

mod cells;
mod collection;
mod keyed;
mod rows;
#[cfg(test)]
mod tests;
mod titles;
mod written;

pub use collection::Collection;
pub use keyed::{goes_on_after, is_section, read_section};
pub use written::{position_text, write};
