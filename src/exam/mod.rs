//! Small graphs for exams and tutorials. Random ones are drawn until the searches show that one grants the wish.

mod estimates;
mod planar;
mod runs;

use crate::message::Code;
use crate::puzzle::Graph;
pub use estimates::{Measure, with_estimates};
use fastrand::Rng;
use runs::Runs;
use serde::Deserialize;

/// The rarest wish takes about a thousand.
const MOST_DRAWS: u32 = 50_000;

/// What a graph is to show. Its h is admissible, and also consistent unless that is the point.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Lesson {
    Any,
    /// BFS, DFS, uniform cost, greedy best-first and A* each take another order.
    DifferentOrders,
    /// A* that never reopens a node returns a dearer path.
    Inconsistent,
    /// Greedy best-first returns a dearer path.
    GreedyFails,
}

/// Whether uniform cost, greedy best-first or A* ever has two nodes of the lowest priority to choose from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Tied {
    Either,
    Never,
    Sometimes,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Wish {
    pub lesson: Lesson,
    pub tied: Tied,
    pub seed: u32,
}

/// The same wish and seed give the same graph.
pub fn exam_graph(Wish { lesson, tied, seed }: Wish) -> Result<Graph, Code> {
    let mut rng = Rng::with_seed(seed.into());
    let drawn = (0..MOST_DRAWS).filter_map(|_| planar::draw(lesson != Lesson::Inconsistent, &mut rng));
    drawn.into_iter().find(|graph| grants(&Runs::on(graph), lesson, tied)).ok_or(Code::NoSuchGraph)
}

fn grants(runs: &Runs, lesson: Lesson, tied: Tied) -> bool {
    let teaches = match lesson {
        Lesson::Any => true,
        Lesson::DifferentOrders => runs.have_different_orders(),
        Lesson::Inconsistent => runs.needs_reopening(),
        Lesson::GreedyFails => runs.misleads_greedy(),
    };
    teaches && (tied == Tied::Either || runs.has_ties() == (tied == Tied::Sometimes))
}
