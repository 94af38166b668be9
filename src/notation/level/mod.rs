//! Levels as text.

mod cells;
mod keyed;
mod written;

pub use keyed::{is_section, read_section};
pub use written::{position_text, write};
