//! The positions that an audit checks, each with its true distance: from an atlas, or from a table of costs.

use super::Positions;
use crate::message::Code;
use crate::puzzle::{Board, Game, Position};
use crate::solver::{AtlasBuild, CostTableBuild, SharedAtlas, TableCache};

/// Costs run into thousands, and a plot of them has room for about this many.
const MOST_PLOTTED: u32 = 100;

pub enum Subjects {
    Board(Box<OnBoard>),
    /// With how many of the table's positions have been given.
    Costs(Box<CostTableBuild>, usize),
}

pub struct OnBoard {
    puzzle: Board,
    build: AtlasBuild,
    /// It is settled when the build ends, so that an atlas which other work finishes later changes nothing.
    atlas: Option<SharedAtlas>,
    positions: Positions,
}

pub enum Next {
    Position(Position, u32),
    NotYet,
    Over,
}

impl Subjects {
    pub fn new(game: &Game, seed: u32, bytes: u64, cache: &mut TableCache) -> Self {
        let Some(board) = game.board() else {
            return Self::Costs(Box::new(CostTableBuild::new(game, bytes, false)), 0);
        };
        let build = AtlasBuild::new(board, bytes, false, cache);
        let positions = Positions::new(board, seed);
        Self::Board(Box::new(OnBoard { puzzle: board.clone(), build, atlas: None, positions }))
    }

    /// Builds a little more, or returns false once `next` may be called. Only a complete table can list the
    /// positions of an open goal.
    pub fn build(&mut self) -> Result<bool, Code> {
        match self {
            Self::Board(board) => {
                if board.build.advance() {
                    return Ok(true);
                }
                board.atlas = board.build.finished();
                let atlas = board.build.atlas();
                match atlas.complete().filter(|atlas| board.build.affords(atlas.positions())) {
                    None if board.puzzle.has_open_goal() => Err(Code::SpaceTooLarge),
                    Some(atlas) if atlas.layers().is_empty() => Err(Code::GoalOutOfReach),
                    _ => Ok(false),
                }
            }
            Self::Costs(build, _) => match (build.advance(), build.table().count()) {
                (false, 0) if build.table().is_whole() => Err(Code::GoalOutOfReach),
                (false, 0) => Err(Code::SpaceTooLarge),
                (building, _) => Ok(building),
            },
        }
    }

    pub fn next(&mut self) -> Next {
        let found = match self {
            Self::Board(board) => {
                let OnBoard { puzzle, atlas, positions, .. } = board.as_mut();
                let atlas = atlas.as_ref().map(|atlas| atlas.borrow());
                let atlas = atlas.as_ref().and_then(|atlas| atlas.complete());
                if positions.explore(puzzle, atlas) {
                    return Next::NotYet;
                }
                positions.next(puzzle, atlas)
            }
            Self::Costs(build, given) => {
                *given += 1;
                (*given <= build.table().count())
                    .then(|| build.table().get(*given - 1))
                    .map(|(position, cost)| (position, cost as u32))
            }
        };
        found.map_or(Next::Over, |(position, distance)| Next::Position(position, distance))
    }

    /// The distance of a neighbour of the position given last, which was at `distance`, if it is known.
    pub fn beside(&self, neighbour: &Position, distance: u32) -> Option<u32> {
        match self {
            Self::Board(board) => {
                let atlas = board.atlas.as_ref().map(|atlas| atlas.borrow());
                let atlas = atlas.as_ref().and_then(|atlas| atlas.complete());
                Some(board.positions.beside(&board.puzzle, atlas, neighbour, distance))
            }
            Self::Costs(build, _) => build.table().cost_of(neighbour).map(|cost| cost as u32),
        }
    }

    /// Once they are over: the distance up to which every position was given, unless all were.
    pub fn radius(&self) -> Option<u32> {
        match self {
            Self::Board(board) => board.positions.radius,
            Self::Costs(build, _) => {
                (!build.table().is_whole()).then(|| (build.table().farthest() as u32).saturating_sub(1))
            }
        }
    }

    /// How many distances to count as one in a plot.
    pub fn scale(&self) -> u32 {
        match self {
            Self::Board(_) => 1,
            Self::Costs(build, _) => build.table().farthest() as u32 / MOST_PLOTTED + 1,
        }
    }

    /// How many positions have been listed, before any is given.
    pub fn listed(&self) -> u64 {
        match self {
            Self::Board(board) => board.build.atlas().positions().max(board.positions.explored().into()),
            Self::Costs(build, _) => build.table().stored(),
        }
    }
}
