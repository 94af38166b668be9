//! A search that stores only its path goes in circles on an impossible board. When one has gone on
//! for long, a search that remembers where it has been finds out, within a budget, whether it is.

use super::run::SLICE;
use super::{Method, Obstacle};
use crate::puzzle::Game;
use crate::search::{Bfs, Bidirectional, Counter, Search, SearchResult};

/// Expansions after which the check is due.
const PATIENCE: u64 = 1_000_000;
/// A graph has few nodes, so the check costs next to nothing there.
const PATIENCE_ON_A_GRAPH: u64 = 1000;
/// The positions that it may generate.
const BUDGET: u64 = 4_000_000;

enum State {
    NotYetDue(Box<Game>),
    Running(Box<dyn Search<Game, Counter>>, Counter),
    Over,
}

pub struct ReachabilityCheck {
    state: State,
    /// Whether a bound on a solution's moves is one on its cost. An edge of a graph may cost less than 1.
    moves_bound_cost: bool,
    lower_bound: u32,
}

impl ReachabilityCheck {
    pub fn new(method: Method, puzzle: &Game) -> Self {
        let state = if method.can_circle() { State::NotYetDue(puzzle.clone().into()) } else { State::Over };
        Self { state, moves_bound_cost: puzzle.graph().is_none() || !puzzle.has_costs(), lower_bound: 0 }
    }

    /// Begins the check, if it is due after this many expansions.
    pub fn begin_if_due(&mut self, expanded: u64) {
        if let State::NotYetDue(puzzle) = &self.state
            && expanded >= if puzzle.graph().is_some() { PATIENCE_ON_A_GRAPH } else { PATIENCE }
        {
            let search: Box<dyn Search<Game, Counter>> = match puzzle.reversible().zip(puzzle.closed_goal()) {
                Some((puzzle, goal)) => Box::new(Bidirectional::new(puzzle, &goal)),
                None => Box::new(Bfs::new(Game::clone(puzzle))),
            };
            self.state = State::Running(search, Counter::default());
        }
    }

    pub fn is_running(&self) -> bool {
        matches!(self.state, State::Running(..))
    }

    /// Does a slice of the check in at most `bytes`. A solution that it comes upon is dropped, since
    /// the answer must be that of the search which was asked for.
    pub fn advance(&mut self, bytes: u64) -> Option<Obstacle> {
        let State::Running(search, counter) = &mut self.state else { return None };
        counter.allow(SLICE);
        let result = search.run(counter);
        if let Some(SearchResult::Exhausted { positions, from }) = result {
            return Some(Obstacle::Exhausted { positions, from });
        }
        if self.moves_bound_cost {
            self.lower_bound = search.lower_bound() as u32;
        }
        if result.is_some() || search.memory() > bytes || counter.counts().generated >= BUDGET {
            self.state = State::Over;
        }
        None
    }

    pub fn lower_bound(&self) -> u32 {
        self.lower_bound
    }
}
