//! A search over a map, from the same steps as its trace.

use super::graph_cache::SharedBuild;
use super::space::DotForest;
use super::{GraphCache, Packed};
use crate::api::stopwatch::Clock;
use crate::api::trace::SUCCESSORS_A_SLICE;
use crate::api::{Answer, Options, Progress, Task, TracedSearch};
use crate::map::{Dots, Mapped, SearchLog};
use crate::message::Message;
use crate::puzzle::Game;
use crate::search::{Action, Side};
use crate::solver::TableCache;
use crate::trace::Children;
use serde::Serialize;

const STEPS_A_SLICE: u32 = 128;

/// Nodes are numbered in the order that they were made. Steps count from 1.
#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Log {
    /// The positions that the search found, if its dots are not those of the puzzle's map.
    pub forest: Option<DotForest>,
    /// Each node's dot, its parent (a root has itself), the step that made it, and 1 if it is on the goal's side.
    pub dots: Packed,
    pub parents: Packed,
    pub born: Packed,
    pub backward: Packed,
    /// The node that each step took, and 1 if that node was cut.
    pub taken: Packed,
    pub cut: Packed,
    /// The dots of the solution.
    pub route: Packed,
    /// The search's answer, unless the search goes on beyond the log.
    pub answer: Option<Answer>,
}

enum State {
    Mapping(SharedBuild),
    Searching(Box<SearchLog>),
}

pub struct LogTask {
    game: Game,
    search: TracedSearch,
    state: State,
}

impl LogTask {
    /// With no `graphs`, or if the space is too large for a map, the log has dots of its own.
    pub fn new(
        game: Game,
        options: &Options,
        graphs: Option<&mut GraphCache>,
        cache: &mut TableCache,
    ) -> Result<Self, Message> {
        let plan = TracedSearch::plan(game.clone(), options)?;
        let search = TracedSearch::new(plan, options.limits()?.bytes, cache)?;
        let state = match graphs {
            Some(graphs) => State::Mapping(graphs.build_for(&game)),
            None => State::Searching(Box::new(SearchLog::new(&game, None))),
        };
        Ok(Self { game, search, state })
    }
}

/// Works a little, and returns whether there is more to log.
fn follow(search: &mut TracedSearch, log: &mut SearchLog) -> bool {
    let enough = search.generated() + SUCCESSORS_A_SLICE;
    for _ in 0..STEPS_A_SLICE {
        if search.has_ended() || log.is_full() {
            return false;
        }
        let detail = search.next_detail(Children::Unseen);
        // It took no node, and so did a whole slice of other work.
        let Some((node, action)) = detail.taken else { break };
        if log.add(&node, action, &detail.children).is_none() {
            return false;
        }
        if search.generated() >= enough {
            break;
        }
    }
    true
}

impl Log {
    fn of(log: &SearchLog, search: &TracedSearch) -> Self {
        let nodes = log.nodes.iter();
        let steps = log.steps.iter();
        Self {
            forest: if let Dots::OfSearch(forest) = &log.dots { Some(DotForest::of(forest)) } else { None },
            dots: nodes.clone().map(|node| node.dot).collect(),
            parents: nodes.clone().map(|node| node.parent).collect(),
            born: nodes.clone().map(|node| node.born).collect(),
            backward: nodes.map(|node| u32::from(node.side == Side::Goal)).collect(),
            taken: steps.clone().map(|&(node, _)| node).collect(),
            cut: steps.map(|&(_, action)| u32::from(action == Action::Cut)).collect(),
            route: Packed(search.solution().map_or_else(Vec::new, |moves| log.route(moves))),
            answer: search.answer(),
        }
    }
}

impl Task for LogTask {
    type Output = Log;

    fn slice(&mut self, _: &mut TableCache, _: Clock) -> Result<Option<Log>, Message> {
        match &mut self.state {
            State::Mapping(build) => {
                if let Some(mapped) = build.advance() {
                    let graph = if let Mapped::Graph(graph) = mapped { Some(graph) } else { None };
                    self.state = State::Searching(Box::new(SearchLog::new(&self.game, graph)));
                }
                Ok(None)
            }
            State::Searching(log) => Ok((!follow(&mut self.search, log)).then(|| Log::of(log, &self.search))),
        }
    }

    fn progress(&self) -> Progress {
        match &self.state {
            State::Mapping(build) => build.progress(),
            State::Searching(_) => Progress::counting(self.search.step()),
        }
    }
}
