//! From a heuristic's name to the heuristic.

use super::LevelEstimate;
use super::differences::Differences;
use super::linear_conflict::LinearConflict;
use super::maze::of_lone_piece;
use super::patterns::Patterns;
use super::{
    Matching, PatternTables, blocking, distance::distance, manhattan::manhattan, misplaced::misplaced,
};
use crate::catalogue::HeuristicName;
use crate::puzzle::{Balanced, Board, Classic, Game, GameMove, OneBlank, OneCarHome, Position, Tiles};
use crate::search::{Cost, Heuristic};
use std::rc::Rc;

/// A heuristic, or what it needs while its tables are yet to be built.
pub enum Recipe {
    Ready(Option<Box<dyn Heuristic<Game>>>),
    Patterns(Box<Tiles>),
}

impl Recipe {
    /// `board` is the game's relaxed board, if it has one. `None` if the heuristic does not fit the puzzle.
    pub fn new(name: HeuristicName, game: &Game, board: Option<&Balanced>) -> Option<Self> {
        if let Some(heuristic) = of_lone_piece(name, game) {
            return Some(Self::Ready(Some(heuristic)));
        }
        if let Some(estimate) = game.level().and_then(|level| LevelEstimate::new(name, level)) {
            return Some(Self::Ready(Some(estimate.into_heuristic(game))));
        }
        let one_blank = || OneBlank::of(&Classic::of(board?)?);
        let tiles = || Tiles::of(&Classic::of(board?)?);
        let heuristic: Box<dyn Heuristic<Game>> = match name {
            // Admissible, since no solution costs less than 0.
            HeuristicName::Zero => Box::new(|_: &Position| 0),
            HeuristicName::Misplaced => on_board(misplaced(board?)),
            HeuristicName::DifferencesLessOne => on_board(Differences::new(&one_blank()?, 1)),
            HeuristicName::Differences => on_board(Differences::new(&one_blank()?, 0)),
            HeuristicName::Distance => on_board(distance(board?, game.costs())),
            HeuristicName::Matching => on_board(Matching::with_costs(board?, game.costs())),
            HeuristicName::Manhattan => on_board(manhattan(board?)),
            HeuristicName::LinearConflict => on_board(LinearConflict::new(&tiles()?)),
            HeuristicName::Patterns => return Some(Self::Patterns(Box::new(tiles()?))),
            HeuristicName::Blocking => {
                let puzzle = OneCarHome::of(board?)?;
                Box::new(move |position: &Position| blocking(&puzzle, position).size().into())
            }
            HeuristicName::Given => {
                let graph = game.graph()?;
                let estimates: Vec<Cost> = graph.places().map(|place| graph.h(place).units()).collect();
                let game = game.clone();
                Box::new(move |position: &Position| estimates[usize::from(game.place(position))])
            }
            HeuristicName::NoWalls
            | HeuristicName::DotsLeft
            | HeuristicName::FarthestDot
            | HeuristicName::SpanningTree
            | HeuristicName::Own => return None,
        };
        Some(Self::Ready(Some(heuristic)))
    }

    pub fn needs_tables(&self) -> bool {
        matches!(self, Self::Patterns(_))
    }

    /// Gives the heuristic once, as soon as `tables` has any pattern tables that it needs.
    pub fn build(
        &mut self,
        tables: impl FnOnce(&Tiles) -> Option<Rc<PatternTables>>,
    ) -> Option<Box<dyn Heuristic<Game>>> {
        match self {
            Self::Ready(heuristic) => heuristic.take(),
            Self::Patterns(tiles) => Some(on_board(Patterns::new(tiles, tables(tiles)?))),
        }
    }
}

/// A heuristic of a board, for the game that is played on it.
struct OnBoard<H>(H);

fn on_board(heuristic: impl Heuristic<Board, u32> + 'static) -> Box<dyn Heuristic<Game>> {
    Box::new(OnBoard(heuristic))
}

impl<H: Heuristic<Board, u32>> Heuristic<Game> for OnBoard<H> {
    fn estimate(&mut self, position: &Position) -> Cost {
        self.0.estimate(position).into()
    }

    fn estimate_child(&mut self, parent_depth: usize, by: GameMove, child: &Position) -> Cost {
        self.0.estimate_child(parent_depth, by.on_board(), child).into()
    }
}
