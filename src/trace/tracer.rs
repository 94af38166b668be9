//! A search that can be paused after any node, and what has to be done round it to reach a conclusion.

use crate::catalogue::Family;
use crate::heuristic::PatternTables;
use crate::message::{Code, Message};
use crate::puzzle::{Game, GameMove};
use crate::search::{Counter, Counts, Node, Observer, SearchResult};
use crate::solver::{
    Conclusion, GameSearch, Method, Obstacle, Plan, Prepared, ReachabilityCheck, SearchBuilder, Stop,
    Summary, TableCache,
};
use std::rc::Rc;

/// Memory is looked at only every so many steps, so where a search stops does not depend on its pauses.
const CHECKPOINT: u64 = 128;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// Building tables, or checking that the goal can be reached. The step it stands at may be its last.
    Busy,
    /// Its next piece of work is to take a node.
    Ready,
    Ended,
}

/// `O` hears all that the search does: a recorder for frames, or whatever else a picture needs.
pub struct Tracer<O> {
    method: Method,
    bytes: u64,
    /// There is no builder if an obstacle made a search needless.
    builder: Option<SearchBuilder>,
    /// The search and its root, once the builder has given them.
    search: Option<(GameSearch<Counter<O>>, Node<Game>)>,
    observer: Counter<O>,
    reachability: ReachabilityCheck,
    bound_at_start: u32,
    conclusion: Option<Conclusion>,
}

impl<O: Observer<Game>> Tracer<O> {
    /// Refuses a plan that names no one search.
    pub fn check(plan: &Plan) -> Result<(), Message> {
        let algorithm = plan.method().algorithm();
        match algorithm.properties().family {
            Family::Mixed => Err(Code::TraceNeedsAlgorithm.into()),
            Family::Pairing => Err(Code::TraceNeedsSearch { algorithm: algorithm.name() }.into()),
            Family::BreadthFirst | Family::DepthFirst | Family::BestFirst => Ok(()),
        }
    }

    /// The search may take `bytes` of memory.
    pub fn new(plan: &Plan, bytes: u64, observer: O, cache: &mut TableCache) -> Result<Self, Message> {
        Self::check(plan)?;
        let method = plan.method();
        let mut tracer = Self {
            method,
            bytes,
            builder: None,
            search: None,
            observer: Counter::around(observer),
            reachability: ReachabilityCheck::new(method, plan.puzzle()),
            bound_at_start: 0,
            conclusion: None,
        };
        match Prepared::new(plan.puzzle(), cache) {
            Ok(puzzle) => {
                tracer.builder = SearchBuilder::new(method, &puzzle);
                tracer.bound_at_start = puzzle.bound_at_start();
            }
            Err(obstacle) => tracer.conclusion = Some(Conclusion::Impossible(obstacle)),
        }
        Ok(tracer)
    }

    pub fn status(&self) -> Status {
        if self.conclusion.is_some() {
            Status::Ended
        } else if self.search.is_none() || self.reachability.is_running() {
            Status::Busy
        } else {
            Status::Ready
        }
    }

    /// Takes one node if it is ready, and does a slice of its other work if it is busy.
    pub fn advance(&mut self) {
        match self.status() {
            Status::Ended => {}
            Status::Ready => self.take_node(),
            Status::Busy if self.reachability.is_running() => {
                let obstacle = self.reachability.advance(self.bytes.saturating_sub(self.memory()));
                self.conclusion = obstacle.map(Conclusion::Impossible);
            }
            Status::Busy => {
                self.search = self.builder.as_mut().and_then(SearchBuilder::advance);
                if self.search.is_none() {
                    self.check_memory();
                }
            }
        }
    }

    /// Ends the search where it stands, unless it has ended.
    pub fn stop(&mut self, reason: Stop) {
        self.conclusion.get_or_insert(Conclusion::Stopped(reason));
    }

    fn take_node(&mut self) {
        let Some((search, _)) = &mut self.search else { return };
        match search.step(&mut self.observer) {
            Some(result) => self.conclusion = Some(self.conclude(result)),
            None if self.counts().taken.is_multiple_of(CHECKPOINT) => {
                self.reachability.begin_if_due(self.counts().expanded);
                self.check_memory();
            }
            None => {}
        }
    }

    fn conclude(&self, result: SearchResult<GameMove>) -> Conclusion {
        match result {
            SearchResult::Found(moves) => Conclusion::Solved { moves, optimal: self.method.is_optimal() },
            SearchResult::Exhausted { positions, from } => {
                Conclusion::Impossible(Obstacle::Exhausted { positions, from })
            }
        }
    }

    fn check_memory(&mut self) {
        if self.memory() > self.bytes {
            self.stop(Stop::Memory);
        }
    }

    pub fn observer(&self) -> &O {
        &self.observer.inner
    }

    pub fn observer_mut(&mut self) -> &mut O {
        &mut self.observer.inner
    }

    pub fn counts(&self) -> Counts {
        self.observer.counts()
    }

    pub fn conclusion(&self) -> Option<&Conclusion> {
        self.conclusion.as_ref()
    }

    /// The node of the start, once there is a search.
    pub fn root(&self) -> Option<&Node<Game>> {
        self.search.as_ref().map(|(_, root)| root)
    }

    fn search(&self) -> Option<&GameSearch<Counter<O>>> {
        self.search.as_ref().map(|(search, _)| search)
    }

    pub fn frontier(&mut self, count: usize) -> Vec<Node<Game>> {
        let has_begun = self.counts().taken > 0;
        match &mut self.search {
            Some((search, _)) if has_begun => search.frontier(count),
            Some((_, root)) => std::iter::once(*root).take(count).collect(),
            None => Vec::new(),
        }
    }

    pub fn path(&self, count: usize) -> Vec<Node<Game>> {
        self.search().map_or_else(Vec::new, |search| search.path(count))
    }

    pub fn frontier_size(&self) -> usize {
        self.search().map_or(0, |search| search.frontier_size())
    }

    pub fn pattern_tables(&self) -> Option<Rc<PatternTables>> {
        self.builder.as_ref()?.pattern_tables()
    }

    pub fn memory(&self) -> u64 {
        let tables = self.builder.as_ref().map_or(0, SearchBuilder::table_memory);
        tables + self.observer().memory() + self.search().map_or(0, |search| search.memory())
    }

    pub fn summary(&self) -> Summary {
        let proved = self
            .search()
            .filter(|_| self.method.is_optimal())
            .map_or(0, |search| self.method.lower_bound(search.lower_bound()));
        Summary {
            counts: self.counts(),
            stored: self.search().map_or(0, |search| search.stored()),
            lower_bound: proved.max(self.bound_at_start).max(self.reachability.lower_bound()),
            ..Summary::of(self.method)
        }
    }
}
