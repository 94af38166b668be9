//! `auto` for a maze of dots, which is a travelling salesman's path.
//!
//! A [`Survey`] turns the maze into [`Stops`](stops::Stops). Then three kinds of work take [`Turns`]:
//!
//! | work | gives | is best at |
//! | --- | --- | --- |
//! | [`finder`] | ever shorter solutions | any maze |
//! | [`prover`] | a rising lower bound, and at last a proof | scattered dots, in a maze of any width |
//! | [`sweep`] | a shortest solution, or nothing | narrow mazes, with any number of dots |
//!
//! An answer's `algorithm` is `dynamic-programming` if the sweep gave the proof, and otherwise
//! `branch-and-bound`. Its counts are of subproblems and frontiers, so they cannot be compared with a named
//! search's positions. The prover usually copes with about 80 scattered dots, and the sweep with a maze about
//! eight corridors across. A wide maze with hundreds of dots may get only a solution and a bound.

mod ascent;
mod descent;
mod finder;
mod flood;
mod one_tree;
mod path;
mod prover;
mod stops;
mod subproblem;
mod survey;
mod sweep;
#[cfg(test)]
mod tests;
mod turns;

use crate::puzzle::{GameMove, Level, Spot};
use crate::search::{Counts, Problem};
use crate::solver::Prepared;
use crate::solver::run::{Finding, MethodName, Run};
use survey::Survey;
use turns::Turns;

pub fn start(puzzle: &Prepared, level: &Level, bytes: u64) -> Box<dyn Run<GameMove>> {
    let start = puzzle.game().start();
    let (player, dots) = (level.player(&start), level.items(&start).to_vec());
    let workspace = workspace(level.floor().area(), dots.len());
    let stage = match bytes.checked_sub(workspace) {
        _ if dots.is_empty() => Stage::Solved,
        Some(spare) => Stage::Surveying { survey: Survey::new(player, &dots), spare },
        None => Stage::NoRoom,
    };
    Box::new(Dots { level: level.clone(), player, dots, workspace, stage })
}

/// The most bytes taken by all that does not grow as the work goes on.
fn workspace(area: usize, dots: usize) -> u64 {
    // A distance, a rule and a weight.
    const BY_PAIR: usize = 2 + 1 + 4;
    // Paths, lists of the nearest, trees and penalties.
    const BY_STOP: usize = 512;
    // Walks, floods, and making the sweep's plan.
    const BY_SPOT: usize = 96;
    let stops = dots + 2;
    (stops * stops * BY_PAIR + stops * BY_STOP + area * BY_SPOT) as u64
}

struct Dots {
    level: Level,
    player: Spot,
    dots: Vec<Spot>,
    workspace: u64,
    stage: Stage,
}

enum Stage {
    /// No dot is left.
    Solved,
    /// The limit on memory is less than the workspace.
    NoRoom,
    /// `spare` is the bytes that are left over the workspace.
    Surveying {
        survey: Survey,
        spare: u64,
    },
    Solving(Box<Turns>),
}

impl Dots {
    fn turns(&self) -> Option<&Turns> {
        match &self.stage {
            Stage::Solving(turns) => Some(turns),
            _ => None,
        }
    }
}

impl Run<GameMove> for Dots {
    fn advance(&mut self) -> Option<Finding<GameMove>> {
        let floor = self.level.floor();
        match &mut self.stage {
            Stage::Solved => Some(Finding::Solution(Vec::new())),
            Stage::NoRoom => Some(Finding::GaveUp),
            Stage::Surveying { survey, spare } => {
                let stops = survey.advance(floor)?;
                self.stage = Stage::Solving(Box::new(Turns::new(floor, stops, *spare)));
                None
            }
            Stage::Solving(turns) => turns.advance(floor, self.player, &self.dots),
        }
    }

    fn name(&self) -> MethodName {
        let is_swept = self.turns().is_some_and(Turns::is_swept);
        let algorithm = if is_swept { "dynamic-programming" } else { "branch-and-bound" };
        MethodName { algorithm, heuristic: None }
    }

    /// A step eats at most one dot.
    fn lower_bound(&self) -> u32 {
        self.turns().map_or(0, Turns::lower_bound).max(self.dots.len() as u32)
    }

    fn best(&self) -> Option<&[GameMove]> {
        self.turns().map(Turns::best)
    }

    fn counts(&self) -> Counts {
        self.turns().map(Turns::counts).unwrap_or_default()
    }

    fn stored(&self) -> u64 {
        self.turns().map_or(0, Turns::stored)
    }

    fn memory(&self) -> u64 {
        match &self.stage {
            Stage::Solved | Stage::NoRoom => 0,
            Stage::Surveying { .. } => self.workspace,
            Stage::Solving(turns) => self.workspace + turns.memory(),
        }
    }
}
