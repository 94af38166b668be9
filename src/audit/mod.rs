//! Testing an estimate against the truth, and looking for boards on which a method goes wrong.

mod findings;
mod hunt;
mod positions;

pub use findings::{Findings, Flaw};
pub use hunt::{GreedyFailure, Hunt};
pub use positions::Positions;
