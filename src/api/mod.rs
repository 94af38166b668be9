//! Requests and replies, shared by the command line and the browser.

mod answer;
#[cfg(any(test, target_arch = "wasm32"))]
mod audit;
#[cfg(test)]
mod audit_tests;
#[cfg(any(test, target_arch = "wasm32"))]
mod coach;
mod dealing;
#[cfg(target_arch = "wasm32")]
mod engine;
#[cfg(any(test, target_arch = "wasm32"))]
mod hunt;
#[cfg(any(test, target_arch = "wasm32"))]
mod methods;
mod options;
#[cfg(any(test, target_arch = "wasm32"))]
mod play;
mod replay;
mod solver;
mod solving;
#[cfg(any(test, target_arch = "wasm32"))]
mod space;
mod task;
#[cfg(test)]
mod testing;
#[cfg(test)]
mod tests;
mod trace;

pub use answer::{Answer, Evidence, Impossibility, Limit, Move, Outcome, Stats};
#[cfg(all(feature = "cli", not(target_arch = "wasm32")))]
pub use dealing::Dealing;
#[cfg(target_arch = "wasm32")]
pub use engine::{Jobs, Request, Turn};
#[cfg(target_arch = "wasm32")]
pub use methods::{Methods, Pairings};
pub use options::Options;
#[cfg(target_arch = "wasm32")]
pub use play::{Reached, play};
pub use replay::Replay;
pub use solver::Solver;
pub use solving::Progress;
pub use task::Task;
#[cfg(all(feature = "cli", not(target_arch = "wasm32")))]
pub use trace::{TraceRow, Tracer};
