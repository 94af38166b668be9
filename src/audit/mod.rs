//! Testing an estimate against the truth, and looking for boards on which a method goes wrong.

mod findings;
mod hunt;
mod positions;
mod subjects;

pub use findings::{Findings, Flaw};
pub use hunt::{GreedyFailure, Hunt};
use positions::Positions;
pub use subjects::{Next, Subjects};
