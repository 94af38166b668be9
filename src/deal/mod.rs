//! Random starts for a puzzle's rules and goal.

mod dealer;
mod dealt;
mod draw;
mod sampler;
mod walk;

pub use dealer::{Dealer, Target};
