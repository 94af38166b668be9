//! The heuristics.

use super::Fit;
use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum HeuristicName {
    Zero,
    Misplaced,
    #[serde(rename = "differences-1")]
    DifferencesLessOne,
    Differences,
    Distance,
    Matching,
    Patterns,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct HeuristicProperties {
    /// Whether it never overestimates. Each file of `heuristic/` says why.
    pub admissible: bool,
    pub fits: Fit,
}

impl HeuristicName {
    pub const ALL: [Self; 7] = [
        Self::Zero,
        Self::Misplaced,
        Self::DifferencesLessOne,
        Self::Differences,
        Self::Distance,
        Self::Matching,
        Self::Patterns,
    ];

    /// What an informed algorithm uses unless another is named.
    pub const DEFAULT: Self = Self::Matching;

    pub fn name(self) -> &'static str {
        match self {
            Self::Zero => "zero",
            Self::Misplaced => "misplaced",
            Self::DifferencesLessOne => "differences-1",
            Self::Differences => "differences",
            Self::Distance => "distance",
            Self::Matching => "matching",
            Self::Patterns => "patterns",
        }
    }

    pub fn properties(self) -> HeuristicProperties {
        let (admissible, fits) = match self {
            Self::Zero | Self::Misplaced | Self::Distance | Self::Matching => (true, Fit::Any),
            Self::DifferencesLessOne => (true, Fit::OneBlank),
            Self::Differences => (false, Fit::OneBlank),
            Self::Patterns => (true, Fit::SlidingTiles),
        };
        HeuristicProperties { admissible, fits }
    }
}
