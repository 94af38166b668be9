//! Provably shortest solutions to board puzzles: Moving Toys, Knight Spirit, sliding tiles and their kind.
//!
//! ```
//! use fewest::{Options, Others, Outcome, Solver};
//!
//! let guarini = "moves: knight\nstart: B.B/.../W.W\ngoal: W.W/.../B.B";
//! let answer = Solver::new().solve(guarini, &Options::default())?;
//! assert!(matches!(answer.outcome, Outcome::Solved { length: 16, optimal: true, .. }));
//! # Ok::<(), fewest::Message>(())
//! ```

#![cfg_attr(
    not(all(feature = "cli", feature = "wasm")),
    allow(dead_code, unused_imports, reason = "each shell uses a part, so the lints run with both")
)]

// The oracle that the unit tests borrow names this crate as the integration tests do.
#[cfg(test)]
extern crate self as fewest;

mod api;
mod atlas;
mod audit;
mod catalogue;
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;
mod deal;
mod exam;
mod heuristic;
mod layout;
mod map;
mod message;
mod notation;
mod puzzle;
// Public only so that its examples run. It is no part of what releases keep.
#[doc(hidden)]
pub mod search;
mod solver;
mod trace;
#[cfg(feature = "wasm")]
mod wasm;
mod wording;

pub use api::{
    Answer, Best, Deadlock, End, Evidence, Impossibility, Limit, Move, Options, Others, Outcome, Solver,
    Stats,
};
pub use message::Message;
pub use puzzle::Decimal;

#[cfg(doctest)]
#[doc = include_str!("../docs/compatibility.md")]
struct Compatibility;
