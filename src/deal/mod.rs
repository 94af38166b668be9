//! Random starts for a puzzle's rules and goal.

mod by_cost;
mod dealer;
mod dealt;
mod draw;
mod sampler;
mod walk;

pub use by_cost::CostDealer;
pub use dealer::{Dealer, Target};
