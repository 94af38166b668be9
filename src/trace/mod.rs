//! A named search, watched one node at a time. It is the search that solves, with another observer.
//!
//! So the page's frames show the real search. Going back replays the search from its start, and a trace
//! therefore keeps no history.

mod flood;
mod recorder;
mod tracer;

pub use flood::{Flood, Mark};
pub use recorder::{Children, Recorder, StepDetail, TreeNode};
pub use tracer::{Status, Tracer};
