//! The tests of the crate from outside, as one program: it is compiled once, and keeps every core busy.
//!
//! `limits.rs` stands apart, since a child's peak memory starts from its parent's.

#[allow(dead_code, reason = "the unit tests in src/ use the rest")]
#[path = "../common/mod.rs"]
mod common;
#[cfg(feature = "cli")]
mod program;

mod algorithms;
mod anytime;
#[cfg(feature = "cli")]
mod atlas;
mod blocks;
mod cases;
#[cfg(feature = "cli")]
mod check;
#[cfg(feature = "cli")]
mod cli;
mod costs;
#[cfg(feature = "cli")]
mod courses;
#[cfg(feature = "cli")]
mod escapes;
#[cfg(feature = "cli")]
mod graphs;
#[cfg(feature = "cli")]
mod large_mazes;
mod layers;
#[cfg(feature = "cli")]
mod levels;
#[cfg(all(feature = "cli", unix))]
mod manual;
mod notation_words;
mod one_way;
mod other_spaces;
mod patterns;
mod properties;
#[cfg(feature = "cli")]
mod release_1;
