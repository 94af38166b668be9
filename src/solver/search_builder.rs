//! From a method to the search that it names, for solving and for tracing alike.

use super::{Method, Prepared, Repeats, check_algorithm};
use crate::catalogue::{Algorithm, Family, HeuristicName, Ties};
use crate::heuristic::{PatternTables, Recipe};
use crate::puzzle::Game;
use crate::search::{
    AStar, BestFirst, Bfs, Bidirectional, Dfs, Heuristic, IdaStar, Iddfs, Node, Observer, Problem, Search,
    TieBreak, uniform_cost,
};
use std::rc::Rc;

pub type GameSearch<O> = Box<dyn Search<Game, O>>;

/// `None` if the algorithm is not one search, or does not fit the puzzle.
fn search<O: Observer<Game>>(
    method: Method,
    puzzle: Game,
    heuristic: Box<dyn Heuristic<Game>>,
) -> Option<GameSearch<O>> {
    let mut search: GameSearch<O> = match method.algorithm() {
        Algorithm::Bfs => Box::new(Bfs::new(puzzle)),
        Algorithm::Dfs => Box::new(Dfs::new(puzzle)),
        Algorithm::Bidirectional => {
            Box::new(Bidirectional::new(puzzle.reversible()?, &puzzle.closed_goal()?))
        }
        Algorithm::Iddfs => {
            Box::new(puzzle.reversible().map_or_else(|| Iddfs::new(puzzle), Iddfs::reversible))
        }
        Algorithm::Ucs => Box::new(uniform_cost(puzzle)),
        Algorithm::Astar => {
            let astar = AStar::new(puzzle, heuristic, method.weight_of_unit());
            Box::new(if method.repeats() == Repeats::NeverReopened {
                astar.without_reopening()
            } else {
                astar
            })
        }
        Algorithm::Idastar => Box::new(match puzzle.reversible() {
            Some(puzzle) => IdaStar::reversible(puzzle, heuristic, method.weight_of_unit()),
            None => IdaStar::new(puzzle, heuristic, method.weight_of_unit()),
        }),
        Algorithm::BestFirst => Box::new(BestFirst::new(puzzle, heuristic)),
        Algorithm::Auto | Algorithm::Matching | Algorithm::GreedyPairing => return None,
    };
    if method.repeats() == Repeats::Unchecked {
        search.forget_visits();
    }
    if method.tests_goal_early() {
        search.test_goal_early();
    }
    match method.ties() {
        Some(Ties::Alphabetical) => search.break_ties(TieBreak::Rank),
        Some(Ties::Oldest) => search.break_ties(TieBreak::Oldest),
        None => {}
    }
    Some(search)
}

/// A search that cannot begin until its heuristic has its tables.
pub struct SearchBuilder {
    puzzle: Prepared,
    method: Method,
    recipe: Recipe,
}

impl SearchBuilder {
    /// `None` if the method is not one search, or does not fit the puzzle.
    pub fn new(method: Method, puzzle: &Prepared) -> Option<Self> {
        let is_search = !matches!(method.algorithm().properties().family, Family::Mixed | Family::Pairing);
        let recipe = puzzle.recipe(method.heuristic().unwrap_or(HeuristicName::Zero))?;
        (is_search && check_algorithm(method.algorithm(), puzzle.game()).is_ok()).then(|| Self {
            puzzle: puzzle.clone(),
            method,
            recipe,
        })
    }

    /// The search and the node that it starts from, once. Until then each call builds more of the tables.
    pub fn advance<O: Observer<Game>>(&mut self) -> Option<(GameSearch<O>, Node<Game>)> {
        let mut heuristic = self.puzzle.build(&mut self.recipe)?;
        let start = self.puzzle.game().start();
        let root = Node::root(start, heuristic.estimate(&start));
        Some((search(self.method, self.puzzle.game().clone(), heuristic)?, root))
    }

    /// The pattern tables that the search uses, once they are built.
    pub fn pattern_tables(&self) -> Option<Rc<PatternTables>> {
        self.puzzle.tables().filter(|_| self.recipe.needs_tables())?.patterns()
    }

    /// The bytes of the tables that the search uses.
    pub fn table_memory(&self) -> u64 {
        self.puzzle
            .tables()
            .filter(|_| self.recipe.needs_tables())
            .map_or(0, |tables| tables.pattern_memory())
    }
}
