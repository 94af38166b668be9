//! Errors and notes as data. The words for them are in `locales/`, one file a language.

use serde::Serialize;
use std::fmt::Display;

/// An error or a note: what it is about, where, and the values that its sentence needs.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Message {
    /// A stable name, such as `unknown-movement`. Later releases may add more.
    pub code: &'static str,
    /// The line of the input, from 1.
    pub line: Option<u32>,
    /// The column of the input, in characters from 1.
    pub column: Option<u32>,
    /// What stands for `{0}`, `{1}`, … in the sentence.
    pub(crate) values: Vec<String>,
    /// Sentences that are listed under this one, as the readings are under a question.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(feature = "wasm", tsify(optional))]
    pub(crate) details: Vec<Message>,
}

impl Message {
    pub(crate) fn new(code: &'static str, values: &[&dyn Display]) -> Self {
        let values = values.iter().map(ToString::to_string).collect();
        Self { code, line: None, column: None, values, details: Vec::new() }
    }

    /// Whether it has this code, whatever its values and its place.
    pub(crate) fn is(&self, code: Code) -> bool {
        self.code == Self::from(code).code
    }

    pub(crate) fn with_details(self, details: Vec<Self>) -> Self {
        Self { details, ..self }
    }

    pub(crate) fn at(self, line: u32, column: u32) -> Self {
        Self { line: Some(line), column: Some(column), ..self }
    }
}

/// Declares an enum of sentences in `locales/`, which converts into [`Message`]. Each line gives a
/// code, its variant, and the fields that stand for `{0}`, `{1}`, … in that order.
macro_rules! sentences {
    (
        $(#[$attribute:meta])*
        $visibility:vis enum $name:ident {
            $($code:literal => $variant:ident $({ $($field:ident: $type:ty),+ })?,)+
        }
    ) => {
        $(#[$attribute])*
        $visibility enum $name {
            $($variant $({ $($field: $type),+ })?,)+
        }

        impl From<$name> for $crate::message::Message {
            fn from(sentence: $name) -> Self {
                match &sentence {
                    $($name::$variant $({ $($field),+ })? => Self::new($code, &[$($($field),+)?]),)+
                }
            }
        }

        #[cfg(test)]
        impl $name {
            pub const VARIANTS: &[$crate::message::Variant] = &[$($crate::message::Variant {
                code: $code,
                name: stringify!($variant),
                fields: &[$($(stringify!($field)),+)?],
            }),+];
        }
    };
}
pub(crate) use sentences;

/// A line of [`sentences!`], for the tests to compare with `locales/`.
#[cfg(test)]
pub(crate) struct Variant {
    pub code: &'static str,
    pub name: &'static str,
    pub fields: &'static [&'static str],
}

self::sentences! {
    /// Every error and note of the core. The page and the command line both have words for each.
    #[derive(Clone, Debug, PartialEq)]
    pub(crate) enum Code {
        // Errors in reading a puzzle.
        "input-too-large" => InputTooLarge { megabytes: usize },
        "too-many-puzzles" => TooManyPuzzles { most: usize },
        "too-many-cells" => TooManyCells { boards: usize },
        "several-puzzles" => SeveralPuzzles { count: usize },
        "no-board" => NoBoard,
        "unknown-board" => UnknownBoard,
        "line-too-long" => LineTooLong { most: usize },
        "image" => Image,
        "not-text" => NotText,
        "board-too-large" => BoardTooLarge { cells: usize, side: usize, maze_side: usize },
        "bad-symbol" => BadSymbol { symbol: char },
        "unexpected-symbol" => UnexpectedSymbol { symbol: char },
        "ragged-row" => RaggedRow { width: usize, usual: usize },
        "label-too-long" => LabelTooLong { label: String, most: usize },
        "bad-label" => BadLabel { label: String },
        "narrow-board-label" => NarrowBoardLabel { label: String },
        "zero-on-full-board" => ZeroOnFullBoard,
        "labels-on-full-board" => LabelsOnFullBoard,
        "mixed-separators" => MixedSeparators,
        "unknown-movement" => UnknownMovement { name: String, known: String },
        "several-movements" => SeveralMovements,
        "repeated-movement" => RepeatedMovement { label: String },
        "too-many-movements" => TooManyMovements { most: usize },
        "missing-movement" => MissingMovement,
        "unknown-key" => UnknownKey { name: String, known: String },
        "repeated-key" => RepeatedKey { key: &'static str },
        "unknown-rules" => UnknownRules { name: String, known: String },
        "level-symbol" => LevelSymbol { symbol: char, rules: &'static str },
        "level-too-large" => LevelTooLarge { side: usize },
        "missing-level-key" => MissingLevelKey { key: &'static str },
        "level-tab" => LevelTab,
        "bad-run-length" => BadRunLength,
        "ghosts-are-floor" => GhostsAreFloor,
        "read-as-sokoban" => ReadAsSokoban,
        "read-as-dots" => ReadAsDots,
        "doubt-open" => DoubtOpen,
        "no-player" => NoPlayer,
        "second-player" => SecondPlayer { row: usize, column: usize },
        "too-many-boxes" => TooManyBoxes { most: usize },
        "too-many-dots" => TooManyDots { most: usize },
        "more-boxes" => MoreBoxes { boxes: usize, targets: usize },
        "fewer-boxes" => FewerBoxes { boxes: usize, targets: usize },
        "missing-key" => MissingKey { key: &'static str },
        "missing-rows" => MissingRows { key: &'static str },
        "expected-key" => ExpectedKey,
        "unknown-format" => UnknownFormat { format: String },
        "title-too-long" => TitleTooLong { most: usize },
        "title-line-break" => TitleLineBreak,
        "sizes-differ" => SizesDiffer { rows: usize, columns: usize, goal_rows: usize, goal_columns: usize },
        "wall-in-start-only" => WallInStartOnly { row: usize, column: usize },
        "wall-in-goal-only" => WallInGoalOnly { row: usize, column: usize },
        "unknown-pieces" => UnknownPieces { name: String, known: String },
        "any-in-start" => AnyInStart { row: usize, column: usize },
        "block-in-parts" => BlockInParts { label: String, row: usize, column: usize },
        "goal-shape" => GoalShape { label: String, row: usize, column: usize },
        "bent-car" => BentCar { label: String, row: usize, column: usize },
        "short-car" => ShortCar { label: String, row: usize, column: usize },
        "cars-need-blocks" => CarsNeedBlocks,
        "no-exit-car" => NoExitCar,
        "no-exit" => NoExit,
        "exit-out-of-line" => ExitOutOfLine,
        "fuel-limits" => FuelLimits,
        "lot-too-large" => LotTooLarge { rows: usize, columns: usize, cells: usize },
        "not-a-car" => NotACar,
        "cars-overlap" => CarsOverlap { label: String, other: String },
        "no-big-block" => NoBigBlock,
        "unpaired-arrows" => UnpairedArrows,
        "not-two-squares" => NotTwoSquares,
        "maze-goal" => MazeGoal { label: String },
        "maze-ends" => MazeEnds,
        "not-a-maze-cell" => NotAMazeCell { symbol: char },
        "words-in-row" => WordsInRow,
        "blank-line-in-maze" => BlankLineInMaze,
        "rooms-unclosed" => RoomsUnclosed,
        "ends-off-floor" => EndsOffFloor,
        "moving-ai-map" => MovingAiMap,
        "stride-needs-one-piece" => StrideNeedsOnePiece,
        "bad-cost" => BadCost { text: String },
        "costs-size" => CostsSize { rows: usize, columns: usize, cost_rows: usize, cost_columns: usize },
        "wall-in-costs-only" => WallInCostsOnly,
        "costs-with-blocks" => CostsWithBlocks,
        "tile-out-of-range" => TileOutOfRange { tile: String, area: usize, highest: usize },
        "repeated-tile" => RepeatedTile { tile: String },
        "second-blank" => SecondBlank,
        "no-blank" => NoBlank { tile: usize },
        "not-a-tile" => NotATile { symbol: char },
        "unknown-goal" => UnknownGoal { name: String, known: String },
        "needs-movement" => NeedsMovement { known: String },
        "side-by-side" => SideBySide,
        "not-two-grids" => NotTwoGrids { rows: usize },
        "wrong-count" => WrongCount { announced: usize, found: usize },
        "blank-count" => BlankCount { blanks: usize },
        "short-board" => ShortBoard { rows: usize },

        // Errors in reading a graph.
        "bad-edge" => BadEdge,
        "bad-name" => BadName { most: usize },
        "name-needs-quotes" => NameNeedsQuotes { most: usize },
        "unclosed-quote" => UnclosedQuote,
        "bad-number" => BadNumber { text: String },
        "cost-not-positive" => CostNotPositive { text: String },
        "negative-estimate" => NegativeEstimate { text: String },
        "unknown-node" => UnknownNode { name: String },
        "repeated-node" => RepeatedNode { name: String },
        "repeated-value" => RepeatedValue { name: String },
        "doubled-edge" => DoubledEdge { from: String, to: String },
        "no-nodes" => NoNodes,
        "too-many-nodes" => TooManyNodes { most: usize },
        "too-many-edges" => TooManyEdges { most: usize },
        "several-starts" => SeveralStarts,
        "bad-estimates" => BadEstimates,
        "bad-places" => BadPlaces,
        "bad-dot" => BadDot,
        "bad-dict" => BadDict,
        "edges-need-running" => EdgesNeedRunning,
        "adjacency-matrix" => AdjacencyMatrix,
        "bad-berkeley" => BadBerkeley,
        "graph-needs-start" => GraphNeedsStart,
        "graph-needs-goal" => GraphNeedsGoal,
        "graph-needs-ends" => GraphNeedsEnds,

        // The question of how a text is to be read, and why a reading is in doubt.
        "which-reading" => WhichReading,
        "unknown-reading" => UnknownReading { name: String },
        "read-line" => ReadLine { name: String },
        "doubt-solved" => DoubtSolved,
        "doubt-counts" => DoubtCounts,
        "doubt-cut" => DoubtCut,
        "doubt-skipped" => DoubtSkipped,
        "doubt-tied" => DoubtTied,
        "doubt-twins" => DoubtTwins,
        "doubt-no-ends" => DoubtNoEnds,
        "how-to-give-ends" => HowToGiveEnds,
        "doubt-marks" => DoubtMarks { start: char, goal: char },
        "doubt-walls" => DoubtWalls { wall: char },
        "doubt-gaps" => DoubtGaps,
        "doubt-size" => DoubtSize { height: usize, width: usize, rows: usize, columns: usize },
        "doubt-number" => DoubtNumber,
        "doubt-column-first" => DoubtColumnFirst,
        "doubt-costs" => DoubtCosts,
        "doubt-exit-row" => DoubtExitRow,
        "doubt-lot-shape" => DoubtLotShape,
        "doubt-lot-size" => DoubtLotSize,
        "doubt-shapes" => DoubtShapes,
        "doubt-move-list" => DoubtMoveList,

        // Notes on how a puzzle was read.
        "read-as-toys" => ReadAsToys { rows: usize, columns: usize },
        "read-as-knights" => ReadAsKnights { boards: usize },
        "read-as-uva" => ReadAsUva { boards: usize },
        "read-as-tiles" => ReadAsTiles { rows: usize, columns: usize },
        "read-as-cars" => ReadAsCars,
        "read-as-klotski" => ReadAsKlotski { label: String },
        "read-as-maze" => ReadAsMaze { start: char, goal: char },
        "read-as-knight-trips" => ReadAsKnightTrips,
        "read-as-edges" => ReadAsEdges,
        "read-as-dot" => ReadAsDot,
        "read-as-dict" => ReadAsDict,
        "read-as-berkeley" => ReadAsBerkeley,
        "edges-both-ways" => EdgesBothWays,
        "start-is-s" => StartIsS,
        "goal-is-g" => GoalIsG,
        "estimates-missing" => EstimatesMissing { names: String },
        "counted-from" => CountedFrom { base: usize },
        "ends-row-first" => EndsRowFirst { base: usize },
        "ends-column-first" => EndsColumnFirst { base: usize },
        "ends-at-gaps" => EndsAtGaps,
        "ends-at-corners" => EndsAtCorners,
        "ends-at-first-and-last" => EndsAtFirstAndLast,
        "walls-are" => WallsAre { wall: char },
        "digits-are-costs" => DigitsAreCosts,
        "moves-by-rooms" => MovesByRooms,
        "moves-diagonally" => MovesDiagonally,
        "judges-maze" => JudgesMaze,
        "cells-counted" => CellsCounted { cells: u32 },
        "red-car" => RedCar { label: String },
        "red-car-left" => RedCarLeft { label: String },
        "car-to-exit" => CarToExit,
        "lot-from-list" => LotFromList { side: usize, base: usize },
        "symbol-for-singles" => SymbolForSingles { code: String },
        "symbol-for-flats" => SymbolForFlats { code: String },
        "symbol-for-uprights" => SymbolForUprights { code: String },
        "looks-like-blocks" => LooksLikeBlocks,
        "read-as-goal" => ReadAsGoal,
        "goal-blank-last" => GoalBlankLast,
        "goal-blank-first" => GoalBlankFirst,
        "goal-snail" => GoalSnail,
        "goal-unused" => GoalUnused,
        "other-goal" => OtherGoal { names: String },
        "zero-is-empty" => ZeroIsEmpty,
        "x-is-empty" => XIsEmpty { label: &'static str },
        "digits-are-empty" => DigitsAreEmpty,
        "no-empty-cell" => NoEmptyCell,
        "unused-movement" => UnusedMovement { label: String },
        "skipped-text" => SkippedText,
        "skipped-padding" => SkippedPadding,
        "empty-edge" => EmptyEdge,
        "skipped-number" => SkippedNumber,
        "blank-first" => BlankFirst,
        "blank-last" => BlankLast,

        // Typed moves. An illegal move between cells carries both, even where the sentence names one.
        "not-a-move" => NotAMove { word: String },
        "half-a-move" => HalfAMove { word: String },
        "not-a-maze-way" => NotAMazeWay { word: String },
        "too-many-moves-in-runs" => TooManyMovesInRuns { most: usize },
        "not-a-slide" => NotASlide { word: String },
        "report-read" => ReportRead,
        "other-count-written" => OtherCountWritten { written: String, made: usize },
        "other-cost-written" => OtherCostWritten { written: String, spent: String },
        "read-as-tile-moves" => ReadAsTileMoves,
        "read-as-ways" => ReadAsWays,
        "read-as-maze-ways" => ReadAsMazeWays,
        "illegal-maze-way" => IllegalMazeWay { way: char },
        "illegal-player-way" => IllegalPlayerWay { way: char },
        "illegal-push-way" => IllegalPushWay { way: char },
        "illegal-push" => IllegalPush { from: String, to: String },
        "illegal-no-player" => IllegalNoPlayer { from: String, to: String },
        "illegal-no-tile" => IllegalNoTile { tile: String },
        "illegal-tile" => IllegalTile { tile: String },
        "illegal-way" => IllegalWay { way: char },
        "illegal-no-edge" => IllegalNoEdge { from: String, to: String },
        "illegal-source" => IllegalSource { from: String, to: String },
        "illegal-target" => IllegalTarget { from: String, to: String },
        "illegal-no-piece" => IllegalNoPiece { from: String, to: String },
        "illegal-movement" => IllegalMovement { from: String, to: String },
        "illegal-edge" => IllegalEdge { from: String, to: String },
        "illegal-block-wall" => IllegalBlockWall { from: String, to: String },
        "illegal-block-occupied" => IllegalBlockOccupied { from: String, to: String },
        "illegal-wall" => IllegalWall { from: String, to: String },
        "illegal-occupied" => IllegalOccupied { from: String, to: String },
        "illegal-blocked" => IllegalBlocked { from: String, to: String },

        // Solving, tracing, coaching and dealing.
        "unknown-algorithm" => UnknownAlgorithm { name: String, known: String },
        "unknown-heuristic" => UnknownHeuristic { name: String, known: String },
        "heuristic-needs-one-blank" => HeuristicNeedsOneBlank { heuristic: &'static str, blanks: u32 },
        "heuristic-needs-tiles" => HeuristicNeedsTiles { heuristic: &'static str },
        "algorithm-needs-one-label" => AlgorithmNeedsOneLabel { algorithm: &'static str },
        "heuristic-needs-car" => HeuristicNeedsCar { heuristic: &'static str },
        "needs-one-goal" => NeedsOneGoal { algorithm: &'static str },
        "needs-reversible" => NeedsReversible { name: &'static str },
        "needs-single-cells" => NeedsSingleCells { name: &'static str },
        "needs-one-piece" => NeedsOnePiece { heuristic: &'static str },
        "needs-small-board" => NeedsSmallBoard { name: &'static str },
        "needs-grid" => NeedsGrid { name: &'static str },
        "needs-graph" => NeedsGraph { heuristic: &'static str },
        "not-on-graphs" => NotOnGraphs,
        "not-on-levels" => NotOnLevels,
        "needs-dots" => NeedsDots { heuristic: &'static str },
        "not-for-these-rules" => NotForTheseRules { name: &'static str, rules: &'static str },
        "unknown-ties" => UnknownTies { name: String, known: String },
        "ties-need-names" => TiesNeedNames,
        "ties-unused" => TiesUnused { algorithm: &'static str },
        "early-goal-unused" => EarlyGoalUnused { algorithm: &'static str },
        "estimate-too-high" => EstimateTooHigh { name: String },
        "estimate-inconsistent" => EstimateInconsistent { from: String, to: String },
        "no-such-graph" => NoSuchGraph,
        "own-maze-too-large" => OwnMazeTooLarge { cells: u32 },
        "needs-unit-costs" => NeedsUnitCosts { algorithm: &'static str },
        "costs-with-max-moves" => CostsWithMaxMoves,
        "tree-search-unused" => TreeSearchUnused { algorithm: &'static str },
        "no-reopen-unused" => NoReopenUnused,
        "heuristic-unused" => HeuristicUnused { algorithm: &'static str, heuristic: &'static str },
        "weight-unused" => WeightUnused { algorithm: &'static str },
        "trace-needs-algorithm" => TraceNeedsAlgorithm,
        "trace-needs-search" => TraceNeedsSearch { algorithm: &'static str },
        "bad-weight" => BadWeight { most: u32 },
        "bad-time-limit" => BadTimeLimit,
        "bad-memory-limit" => BadMemoryLimit,
        "bad-request" => BadRequest { detail: String },
        "unknown-job" => UnknownJob { id: u32 },
        "fell-back" => FellBack { algorithm: &'static str },
        "wrong-distance" => WrongDistance { distance: f64 },
        "coach-memory" => CoachMemory,
        "bad-count" => BadCount { most: u32 },
        "no-such-distance" => NoSuchDistance { distance: u32, farthest: u32 },
        "no-such-cost" => NoSuchCost { cost: u32, farthest: u32 },
        "cost-skipped" => CostSkipped { cost: u32 },
        "deal-gave-up" => DealGaveUp { distance: u32, farthest: u32 },
        "deal-memory" => DealMemory { distance: u32 },
        "hardest-unknown" => HardestUnknown { arrangements: String },
        "space-too-large" => SpaceTooLarge,
        "too-many-maze-moves" => TooManyMazeMoves { millions: u64 },
        "all-solved" => AllSolved,
        "found-only-solved" => FoundOnlySolved,
        "goal-out-of-reach" => GoalOutOfReach,
    }
}
