//! From a method to the search that it names, for solving and for tracing alike.

use super::{GoalTables, Method, check_algorithm};
use crate::catalogue::{Algorithm, Family, HeuristicName};
use crate::heuristic::Recipe;
use crate::puzzle::{Balanced, Board, ClosedGoal};
use crate::search::{
    AStar, BestFirst, Bfs, Bidirectional, Dfs, Heuristic, IdaStar, Iddfs, Node, Observer, Problem, Search,
};
use std::rc::Rc;

pub type BoardSearch<O> = Box<dyn Search<Board, O>>;

/// `None` if the algorithm is not one search, or does not fit the puzzle.
fn search<O: Observer<Board>>(
    method: Method,
    puzzle: Board,
    heuristic: Box<dyn Heuristic<Board>>,
) -> Option<BoardSearch<O>> {
    Some(match method.algorithm() {
        Algorithm::Bfs => Box::new(Bfs::new(puzzle)),
        Algorithm::Dfs => Box::new(Dfs::new(puzzle)),
        Algorithm::Bidirectional => Box::new(Bidirectional::new(&ClosedGoal::of(&puzzle)?)),
        Algorithm::Iddfs => Box::new(Iddfs::new(puzzle)),
        Algorithm::Astar => Box::new(AStar::new(puzzle, heuristic, method.weight())),
        Algorithm::Idastar => Box::new(IdaStar::new(puzzle, heuristic, method.weight())),
        Algorithm::BestFirst => Box::new(BestFirst::new(puzzle, heuristic)),
        Algorithm::Auto | Algorithm::Matching | Algorithm::GreedyPairing => return None,
    })
}

/// A search that cannot begin until its heuristic has its tables.
pub struct SearchBuilder {
    puzzle: Board,
    method: Method,
    recipe: Recipe,
    tables: Rc<GoalTables>,
}

impl SearchBuilder {
    /// `None` if the method is not one search, or does not fit the puzzle.
    pub fn new(method: Method, puzzle: &Balanced, tables: &Rc<GoalTables>) -> Option<Self> {
        let is_search = !matches!(method.algorithm().properties().family, Family::Mixed | Family::Pairing);
        let recipe = Recipe::new(method.heuristic().unwrap_or(HeuristicName::Zero), puzzle)?;
        (is_search && check_algorithm(method.algorithm(), puzzle).is_ok()).then(|| Self {
            puzzle: Board::clone(puzzle),
            method,
            recipe,
            tables: Rc::clone(tables),
        })
    }

    /// The search and the node that it starts from. Until then each call builds more of the tables.
    pub fn advance<O: Observer<Board>>(&self) -> Option<(BoardSearch<O>, Node<Board>)> {
        let mut heuristic = self.recipe.build(|tiles| self.tables.build_patterns(tiles))?;
        let start = self.puzzle.start();
        let root = Node::root(start, heuristic.estimate(&start));
        Some((search(self.method, self.puzzle.clone(), heuristic)?, root))
    }

    /// The bytes of the tables that the search uses.
    pub fn table_memory(&self) -> u64 {
        if self.recipe.needs_tables() { self.tables.pattern_memory() } else { 0 }
    }
}
