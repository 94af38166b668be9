//! A named search, watched one node at a time. It is the search that solves, with another observer.

mod flood;
mod recorder;
mod tracer;

pub use flood::{Flood, Mark};
pub use recorder::{Children, Recorder, StepDetail, TreeNode};
pub use tracer::{Status, Tracer};
