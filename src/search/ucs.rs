//! Uniform-cost search, or Dijkstra's algorithm.
//!
//! ```text
//! open ← {start}; visited ← {start}
//! repeat
//!     node ← take the one with the lowest g from open
//!     if node is a goal: return its path
//!     for each child of node:
//!         if visited does not have child, or has it at a higher g:
//!             put child in visited and in open, in place of any older node
//! until open is empty
//! return failure
//! ```
//!
//! Every move costs something, so no later path can be cheaper than the one just taken. That is why the
//! goal is tested when it is taken, and not when it is found. Line for line this is A* with h = 0.
//!
//! ```
//! use fewest::search::{Graph, uniform_cost};
//!
//! //   A -1- B
//! //  1|     |1
//! //   S     G
//! //   2\   /5
//! //      C
//! let graph = Graph::new(&[('S', 'A', 1), ('A', 'B', 1), ('B', 'G', 1), ('S', 'C', 2), ('C', 'G', 5)]);
//! let report = graph.watch(uniform_cost(graph.clone()));
//! // C and B both cost 2, and C was generated first.
//! assert_eq!(report.taken, "SACBG");
//! assert_eq!(report.path, "SABG");
//! assert_eq!(report.cost, 3);
//! ```

use super::{AStar, Problem, Weight};

pub fn uniform_cost<P: Problem>(problem: P) -> AStar<P> {
    AStar::new(problem, Box::new(|_: &P::State| 0), Weight::ONE)
}
