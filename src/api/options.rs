//! How to solve.

use crate::message::Message;
use crate::puzzle::Puzzle;
use crate::solver::{Limits, Plan};
use serde::{Deserialize, Deserializer, de::Error};

const MEGABYTE: f64 = 1_048_576.0;
const DEFAULT_MEGABYTES: f64 = 512.0;
/// More would overflow wasm's address space, or natively the 32-bit numbers of stored positions.
const MOST_MEGABYTES: f64 = if cfg!(target_arch = "wasm32") { 3072.0 } else { 65_536.0 };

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
    /// The w of g + w·h. Above 1, a solution is not proved shortest.
    pub weight: Option<f64>,
    /// Stop once a solution is proved to need more moves than this.
    #[serde(deserialize_with = "max_moves")]
    pub max_moves: Option<u32>,
    /// In seconds.
    pub time_limit: Option<f64>,
    /// In megabytes. The default is 512.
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
    /// Refuses what solving this puzzle would refuse, without searching.
    #[cfg(all(feature = "cli", not(target_arch = "wasm32")))]
    pub(crate) fn check(&self, setup: &crate::puzzle::Setup) -> Result<(), Message> {
        self.plan(&setup.puzzle())?;
        self.limits().map(drop)
    }

    pub(super) fn plan(&self, puzzle: &Puzzle) -> Result<Plan, Message> {
        Plan::new(puzzle, self.algorithm.as_deref(), self.heuristic.as_deref(), self.weight)
    }

    pub(crate) fn limits(&self) -> Result<Limits, Message> {
        let amount = |value: f64, code| if value >= 0.0 { Ok(value) } else { Err(Message::new(code)) };
        let seconds = amount(self.time_limit.unwrap_or(f64::INFINITY), "bad-time-limit")?;
        let megabytes = amount(self.memory_limit.unwrap_or(DEFAULT_MEGABYTES), "bad-memory-limit")?;
        Ok(Limits {
            moves: self.max_moves.unwrap_or(u32::MAX),
            milliseconds: seconds * 1000.0,
            bytes: (megabytes.min(MOST_MEGABYTES) * MEGABYTE) as u64,
        })
    }
}
