//! Requests and replies, shared by the command line and the browser.

mod answer;
#[cfg(target_arch = "wasm32")]
mod engine;
mod options;
mod solver;
mod solving;

pub use answer::{Answer, Evidence, Impossibility, Limit, Move, Outcome, Stats};
#[cfg(target_arch = "wasm32")]
pub use engine::{Jobs, Request, Turn};
pub use options::Options;
pub use solver::Solver;
pub use solving::Progress;
