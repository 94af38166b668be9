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
    Manhattan,
    LinearConflict,
    Patterns,
    Blocking,
    NoWalls,
    /// The table of h that comes with a graph.
    Given,
    DotsLeft,
    FarthestDot,
    SpanningTree,
    /// A function that comes with the game. It is no part of [`Self::ALL`].
    Own,
}

/// Where a heuristic never overestimates. Each file of `heuristic/` says why.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Admissible {
    Always,
    /// On a puzzle whose pieces all move by `step`.
    ForSteps,
    /// On a graph whose every node has been checked.
    IfChecked,
    /// Or, for a function of the user's, not known to.
    Never,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct HeuristicProperties {
    /// Another name that it can be asked for by.
    pub alias: Option<&'static str>,
    pub fits: Fit,
}

impl HeuristicName {
    /// The heuristics that are built in.
    pub const ALL: [Self; 15] = [
        Self::Zero,
        Self::Misplaced,
        Self::DifferencesLessOne,
        Self::Differences,
        Self::Distance,
        Self::Matching,
        Self::Manhattan,
        Self::LinearConflict,
        Self::Patterns,
        Self::Blocking,
        Self::NoWalls,
        Self::Given,
        Self::DotsLeft,
        Self::FarthestDot,
        Self::SpanningTree,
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
            Self::Manhattan => "manhattan",
            Self::LinearConflict => "linear-conflict",
            Self::Patterns => "patterns",
            Self::Blocking => "blocking",
            Self::NoWalls => "no-walls",
            Self::Given => "given",
            Self::DotsLeft => "dots-left",
            Self::FarthestDot => "farthest-dot",
            Self::SpanningTree => "spanning-tree",
            Self::Own => "own",
        }
    }

    pub fn properties(self) -> HeuristicProperties {
        let fits = match self {
            Self::Zero | Self::Misplaced | Self::Distance | Self::Matching | Self::Manhattan | Self::Own => {
                Fit::Any
            }
            Self::DifferencesLessOne | Self::Differences => Fit::OneBlank,
            Self::LinearConflict | Self::Patterns => Fit::SlidingTiles,
            Self::Blocking => Fit::OneCarHome,
            Self::NoWalls => Fit::OnePiece,
            Self::Given => Fit::Graph,
            Self::DotsLeft | Self::FarthestDot | Self::SpanningTree => Fit::Dots,
        };
        HeuristicProperties { alias: (self == Self::Misplaced).then_some("hamming"), fits }
    }

    /// Whether, where it is admissible, no move lowers it by more than the move costs. One move can mend
    /// two differences; and a pattern table puts the blank wherever suits its group best.
    pub fn is_consistent(self) -> bool {
        !matches!(self, Self::DifferencesLessOne | Self::Differences | Self::Patterns | Self::Own)
    }

    /// How many of its units make a cost of 1. Searches count in whole units, and a function may give fractions.
    pub fn units(self) -> u32 {
        if self == Self::Own { 1000 } else { 1 }
    }

    pub fn admissible(self) -> Admissible {
        match self {
            Self::Zero
            | Self::Misplaced
            | Self::DifferencesLessOne
            | Self::Distance
            | Self::Matching
            | Self::LinearConflict
            | Self::Patterns
            | Self::Blocking
            | Self::NoWalls
            | Self::DotsLeft
            | Self::FarthestDot
            | Self::SpanningTree => Admissible::Always,
            Self::Manhattan => Admissible::ForSteps,
            Self::Given => Admissible::IfChecked,
            Self::Differences | Self::Own => Admissible::Never,
        }
    }
}
