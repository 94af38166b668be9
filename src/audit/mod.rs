//! Testing an estimate against the truth, and looking for boards on which a method goes wrong.

mod estimator;
mod examination;
mod findings;
mod hunt;
mod positions;
mod subjects;

pub use estimator::{Estimator, exceeds};
pub use examination::{Case, Examination};
pub use findings::{Findings, Flaw};
pub use hunt::{GreedyFailure, Hunt};
use positions::Positions;
use subjects::{Next, Subjects};
