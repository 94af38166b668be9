//! How to solve.

use super::stopwatch::Stopwatch;
use crate::message::{Code, Message};
use crate::notation;
use crate::puzzle::{AnyPuzzle, Game};
use crate::solver::{Asked, Limits, Plan};
use serde::{Deserialize, Deserializer, de::Error};

const MEGABYTE: f64 = 1_048_576.0;
const DEFAULT_MEGABYTES: f64 = 512.0;
/// More would overflow a 32-bit address space such as wasm's, or else the 32-bit numbers of stored positions.
const MOST_MEGABYTES: f64 = if usize::BITS == 32 { 3072.0 } else { 65_536.0 };

/// The choices for a solve. The default finds a shortest solution, however long that takes.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(default, rename_all = "camelCase")]
#[non_exhaustive]
pub struct Options {
    /// An algorithm's name. The default is `auto`.
    pub algorithm: Option<String>,
    /// A heuristic's name, for an algorithm that takes one.
    pub heuristic: Option<String>,
    /// The goal of numbered tiles that come with none: `blank-last`, the default, `blank-first` or `snail`.
    pub goal: Option<String>,
    /// The w of g + w·h. Above 1, a solution is not proved shortest.
    pub weight: Option<f64>,
    /// Search with no visited set.
    pub tree_search: Option<bool>,
    /// Have `astar` leave a position closed when it finds a cheaper path to it.
    pub no_reopen: Option<bool>,
    /// The order of successors and of equal priorities: `alphabetical`, the default on a graph, or `oldest`.
    pub ties: Option<String>,
    /// Recognise the goal when it is generated, and not when it is taken.
    pub early_goal: Option<bool>,
    /// Stop once a solution is proved to need more moves than this. It is refused on a puzzle with costs.
    #[serde(deserialize_with = "max_moves")]
    pub max_moves: Option<u32>,
    /// The limit on time, in seconds.
    pub time_limit: Option<f64>,
    /// The limit on memory, in megabytes. The default is 512.
    pub memory_limit: Option<f64>,
}

/// Scripts have one kind of number, so `Infinity` is accepted and a fraction is refused by name.
fn max_moves<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<u32>, D::Error> {
    match Option::<f64>::deserialize(deserializer)? {
        Some(moves) if moves < 0.0 || moves.floor() != moves => {
            Err(D::Error::custom("maxMoves ∉ {0, 1, 2, …}"))
        }
        moves => Ok(moves.map(|moves| moves as u32)),
    }
}

impl Options {
    /// The one puzzle in `text`, and what was assumed in reading it.
    pub(crate) fn read(&self, text: &str) -> Result<(AnyPuzzle, Vec<Message>), Message> {
        notation::read(text)?.with_goal(self.goal.as_deref())?.into_one()
    }

    /// Refuses what solving this puzzle would refuse, without searching.
    pub(crate) fn check(&self, puzzle: &AnyPuzzle) -> Result<(), Message> {
        self.plan(Game::of(puzzle))?;
        self.stopwatch()?;
        self.limits()?;
        Ok(())
    }

    pub(crate) fn plan(&self, puzzle: Game) -> Result<Plan, Message> {
        if self.max_moves.is_some_and(|moves| moves < u32::MAX) && puzzle.has_costs() {
            return Err(Code::CostsWithMaxMoves.into());
        }
        let asked = Asked {
            algorithm: self.algorithm.as_deref(),
            heuristic: self.heuristic.as_deref(),
            weight: self.weight,
            tree_search: self.tree_search == Some(true),
            no_reopen: self.no_reopen == Some(true),
            ties: self.ties.as_deref(),
            early_goal: self.early_goal == Some(true),
        };
        Plan::new(puzzle, &asked)
    }

    pub(crate) fn stopwatch(&self) -> Result<Stopwatch, Code> {
        let seconds = self.time_limit.unwrap_or(f64::INFINITY);
        if seconds >= 0.0 { Ok(Stopwatch::allowing(seconds * 1000.0)) } else { Err(Code::BadTimeLimit) }
    }

    pub(crate) fn limits(&self) -> Result<Limits, Code> {
        let megabytes = self.memory_limit.unwrap_or(DEFAULT_MEGABYTES);
        let bytes = (megabytes.min(MOST_MEGABYTES) * MEGABYTE) as u64;
        if megabytes >= 0.0 { Ok(Limits { moves: self.max_moves, bytes }) } else { Err(Code::BadMemoryLimit) }
    }
}
