//! From a method to the search that it names, for solving and for tracing alike.

use super::{GoalTables, Method};
use crate::catalogue::{Algorithm, HeuristicName};
use crate::heuristic::Recipe;
use crate::puzzle::{Balanced, Classic};
use crate::search::{
    AStar, BestFirst, Bfs, Bidirectional, Dfs, Heuristic, IdaStar, Iddfs, Node, Observer, OneGoal, Problem,
    Search, Weight,
};
use std::rc::Rc;

pub type BoardSearch<O> = Box<dyn Search<Classic, O>>;

type Constructor<P, O> = fn(P, Box<dyn Heuristic<P>>, Weight) -> Box<dyn Search<P, O>>;

/// `None` if the algorithm is not one search.
fn constructor<P: OneGoal + 'static, O: Observer<P>>(algorithm: Algorithm) -> Option<Constructor<P, O>> {
    Some(match algorithm {
        Algorithm::Bfs => |problem, _, _| Box::new(Bfs::new(problem)),
        Algorithm::Dfs => |problem, _, _| Box::new(Dfs::new(problem)),
        Algorithm::Bidirectional => |problem, _, _| Box::new(Bidirectional::new(problem)),
        Algorithm::Iddfs => |problem, _, _| Box::new(Iddfs::new(problem)),
        Algorithm::Astar => |problem, h, weight| Box::new(AStar::new(problem, h, weight)),
        Algorithm::Idastar => |problem, h, weight| Box::new(IdaStar::new(problem, h, weight)),
        Algorithm::BestFirst => |problem, h, _| Box::new(BestFirst::new(problem, h)),
        Algorithm::Auto | Algorithm::Matching | Algorithm::GreedyPairing => return None,
    })
}

/// A search that cannot begin until its heuristic has its tables.
pub struct SearchBuilder<O> {
    puzzle: Classic,
    construct: Constructor<Classic, O>,
    recipe: Recipe,
    weight: Weight,
    tables: Rc<GoalTables>,
}

impl<O: Observer<Classic>> SearchBuilder<O> {
    /// `None` if the method is not one search, or its heuristic does not fit the puzzle.
    pub fn new(method: Method, puzzle: &Balanced, tables: &Rc<GoalTables>) -> Option<Self> {
        Some(Self {
            puzzle: Classic::clone(puzzle),
            construct: constructor(method.algorithm())?,
            recipe: Recipe::new(method.heuristic().unwrap_or(HeuristicName::Zero), puzzle)?,
            weight: method.weight(),
            tables: Rc::clone(tables),
        })
    }

    /// The search and the node that it starts from. Until then each call builds more of the tables.
    pub fn advance(&self) -> Option<(BoardSearch<O>, Node<Classic>)> {
        let mut heuristic = self.recipe.build(|tiles| self.tables.build_patterns(tiles))?;
        let start = self.puzzle.start();
        let root = Node::root(start, heuristic.estimate(&start));
        Some(((self.construct)(self.puzzle.clone(), heuristic, self.weight), root))
    }

    /// The bytes of the tables that the search uses.
    pub fn table_memory(&self) -> u64 {
        if self.recipe.needs_tables() { self.tables.pattern_memory() } else { 0 }
    }
}
