//! A named search, watched one position at a time.

#[cfg(any(test, target_arch = "wasm32"))]
mod frame;
#[cfg(any(test, target_arch = "wasm32"))]
mod marks;
#[cfg(any(test, target_arch = "wasm32"))]
pub mod seek;
#[cfg(any(test, target_arch = "wasm32"))]
pub mod table;
#[cfg(test)]
mod tests;
mod tracer;

pub use tracer::{TraceRow, Tracer};
