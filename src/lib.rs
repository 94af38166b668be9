//! Provably shortest solutions to board puzzles: Moving Toys, Knight Spirit, sliding tiles and their kind.
//!
//! ```
//! use fewest::{Options, Outcome, Solver};
//!
//! let guarini = "moves: knight\nstart: B.B/.../W.W\ngoal: W.W/.../B.B";
//! let answer = Solver::new().solve(guarini, &Options::default())?;
//! assert!(matches!(answer.outcome, Outcome::Solved { length: 16, optimal: true, .. }));
//! # Ok::<(), fewest::Message>(())
//! ```

#![cfg_attr(
    not(any(feature = "cli", target_arch = "wasm32")),
    allow(dead_code, unused_imports, reason = "only the command line and the browser deal boards")
)]

// The oracle that the unit tests borrow names this crate as the integration tests do.
#[cfg(test)]
extern crate self as fewest;

mod api;
mod atlas;
#[cfg(any(test, target_arch = "wasm32"))]
mod audit;
#[allow(dead_code, unused_imports)]
mod catalogue;
#[cfg(all(feature = "cli", not(target_arch = "wasm32")))]
#[doc(hidden)]
pub mod cli;
mod deal;
mod heuristic;
mod message;
mod notation;
mod puzzle;
mod search;
mod solver;
#[cfg(target_arch = "wasm32")]
mod wasm;
#[cfg(not(target_arch = "wasm32"))]
mod wording;

pub use api::{Answer, Evidence, Impossibility, Limit, Move, Options, Outcome, Solver, Stats};
pub use message::Message;

#[cfg(doctest)]
#[doc = include_str!("../docs/compatibility.md")]
struct Compatibility;
