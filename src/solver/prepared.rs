//! A game in which no obstacle can be seen without searching, with the tables of its goal.

use super::deadlock;
use super::{GoalTables, Obstacle, OwnEstimates, TableCache};
use crate::catalogue::HeuristicName;
use crate::heuristic::{Matching, Recipe};
use crate::puzzle::{Balanced, Board, Game};
use crate::search::{Heuristic, Problem};
use std::rc::Rc;

#[derive(Clone)]
pub struct Prepared {
    game: Game,
    /// The game's relaxed board. A large maze has neither.
    relaxed: Option<(Balanced, Rc<GoalTables>)>,
}

impl Prepared {
    pub fn new(game: &Game, cache: &mut TableCache) -> Result<Self, Obstacle> {
        if let Some(level) = game.level()
            && let Some((deadlock, spot)) = deadlock::find(level, &game.start())
        {
            return Err(Obstacle::Deadlock(deadlock, level.floor().place(spot)));
        }
        let board = game.relaxed().map(Obstacle::check).transpose()?;
        Ok(Self::with_board(game, board, cache))
    }

    /// For work in which the start plays no part, unless the goal is open. `None` if no position is a goal.
    pub fn at_origin(game: &Game, cache: &mut TableCache) -> Option<Self> {
        let board = match game.relaxed() {
            Some(board) => Some(Balanced::at_origin(board)?),
            None => None,
        };
        Some(Self::with_board(game, board, cache))
    }

    fn with_board(game: &Game, board: Option<Balanced>, cache: &mut TableCache) -> Self {
        let tables = board.as_ref().map(|board| cache.tables_for(board));
        Self { game: game.clone(), relaxed: board.zip(tables) }
    }

    pub fn of_board(board: &Balanced, tables: &Rc<GoalTables>) -> Self {
        Self { game: Board::clone(board).into(), relaxed: Some((board.clone(), Rc::clone(tables))) }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    /// As [`Game::board`].
    pub fn board(&self) -> Option<&Balanced> {
        self.game.board().and(self.relaxed())
    }

    /// As [`Game::relaxed`].
    pub fn relaxed(&self) -> Option<&Balanced> {
        self.relaxed.as_ref().map(|(board, _)| board)
    }

    /// The tables of the relaxed board.
    pub fn tables(&self) -> Option<&Rc<GoalTables>> {
        self.relaxed.as_ref().map(|(_, tables)| tables)
    }

    /// `None` if the heuristic does not fit.
    pub fn recipe(&self, heuristic: HeuristicName) -> Option<Recipe> {
        if heuristic == HeuristicName::Own {
            return Some(Recipe::Ready(Some(OwnEstimates::of(self)?.into_heuristic())));
        }
        Recipe::new(heuristic, &self.game, self.relaxed())
    }

    /// The heuristic, once it has its tables. Until then each call builds more of them.
    pub fn build(&self, recipe: &mut Recipe) -> Option<Box<dyn Heuristic<Game>>> {
        recipe.build(|tiles| self.tables()?.build_patterns(tiles))
    }

    /// The best bound on a solution's cost that needs no search and no table.
    pub fn bound_at_start(&self) -> u32 {
        let start = self.game.start();
        match self.relaxed() {
            Some(board) => Matching::with_costs(board, self.game.costs()).estimate(&start),
            // An edge may cost less than 1.
            None if self.game.graph().is_some() && self.game.has_costs() => 0,
            None => (!self.game.is_goal(&start)).into(),
        }
    }
}
