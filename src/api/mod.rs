//! Requests and replies, shared by the command line and the browser.

mod answer;
mod audit;
#[cfg(test)]
mod audit_tests;
mod coach;
mod conclusion;
#[cfg(test)]
mod cost_tests;
mod dealing;
mod dominance;
mod engine;
#[cfg(test)]
mod engine_tests;
mod graph_audit;
#[cfg(test)]
mod graph_tests;
#[cfg(test)]
mod heuristic_tests;
mod hunt;
#[cfg(test)]
mod large_maze_tests;
#[cfg(test)]
mod level_tests;
mod map;
mod methods;
#[cfg(test)]
mod one_way_tests;
mod options;
#[cfg(test)]
mod own_tests;
mod pairings;
mod play;
mod replay;
mod solver;
mod solving;
mod space_size;
mod stopwatch;
mod task;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;
mod trace;
mod walk;

pub use answer::{Answer, Best, Deadlock, End, Evidence, Impossibility, Limit, Move, Others, Outcome, Stats};
pub use audit::{Audit, AuditTask};
pub use dealing::{Deal, DealTask};
pub use engine::{Engine, Request, Turn};
pub use hunt::{HuntResult, HuntTask};
pub use map::starting_at_key;
pub use methods::Methods;
pub use options::Options;
pub use pairings::Pairings;
pub use play::{Reached, legal_moves, lurd, play, positions_along};
pub use replay::{Replay, has_numbered_tiles};
pub use solver::Solver;
pub use stopwatch::{Stopwatch, system_clock};
pub use task::{Progress, Task};
pub use trace::{TableTask, TraceRow, TraceTable, TracedSearch, Waiting};
pub use walk::{Walked, starting_after, walk};
