//! The command line's own sentences, which are in `locales/cli.*.json`.
//! Only these can choose a plural, as `{0|move|moves}`: the page does not read that form.

use crate::message::sentences;
use crate::puzzle::Decimal;
use indicatif::HumanCount;
use std::io;

sentences! {
    /// All but the help for commands and arguments, which is looked up by their names.
    pub(super) enum Phrase {
        // Help.
        "heading-usage" => HeadingUsage,
        "heading-commands" => HeadingCommands,
        "heading-arguments" => HeadingArguments,
        "heading-options" => HeadingOptions,
        "help-trace-algorithm" => HelpTraceAlgorithm,
        "help-trace-json" => HelpTraceJson,

        // What goes round an error or a note.
        "error-line" => ErrorLine { error: String },
        "note-line" => NoteLine { note: String },
        "in-puzzle" => InPuzzle { number: usize, text: String },
        "in-solution" => InSolution { error: String },

        // Errors.
        "unknown-argument" => UnknownArgument { argument: String },
        "missing-argument" => MissingArgument { argument: String },
        "repeated-argument" => RepeatedArgument { argument: String },
        "bad-choice" => BadChoice { value: String, argument: String, choices: String },
        "bad-value" => BadValue { value: String, argument: String },
        "bad-usage" => BadUsage,
        "cannot-read" => CannotRead { file: String, error: io::Error },
        "cannot-write" => CannotWrite { error: io::Error },
        "not-toys" => NotToys,
        "not-knights" => NotKnights,

        // Solving.
        "memory-lowered" => MemoryLowered { megabytes: u64 },
        "progress-line" => ProgressLine { expanded: HumanCount, lower_bound: u32 },
        "progress-bounds" => ProgressBounds { expanded: HumanCount, lower_bound: u32, upper_bound: u32 },
        "progress-cost" => ProgressCost { expanded: HumanCount, lower_bound: u32 },
        "progress-cost-bounds" => ProgressCostBounds { expanded: HumanCount, lower_bound: u32, upper_bound: u32 },
        "puzzle-number" => PuzzleNumber { number: usize, count: usize },
        "caption-start" => CaptionStart,
        "caption-route" => CaptionRoute,
        "result-already" => ResultAlready,
        "result-one-move" => ResultOneMove,
        "result-shortest" => ResultShortest { length: u32 },
        "result-unproved" => ResultUnproved { length: u32 },
        "result-empty-cells" => ResultEmptyCells { start: u32, goal: u32 },
        "result-counts" => ResultCounts { label: String, start: u32, goal: u32 },
        "result-regions" => ResultRegions { label: String, start: u32, goal: u32, cells: String },
        "result-parity" => ResultParity,
        "result-other-goal" => ResultOtherGoal { note: String },
        "result-tiles" => ResultTiles { tiles: String },
        "result-no-path" => ResultNoPath,
        "result-no-pushes" => ResultNoPushes,
        "result-pushes" => ResultPushes { pushes: usize },
        "result-dot-walled-off" => ResultDotWalledOff { cell: String },
        "result-box-walled-off" => ResultBoxWalledOff { cell: String },
        "result-dead-square" => ResultDeadSquare { cell: String },
        "result-frozen" => ResultFrozen { cell: String },
        "result-no-target-left" => ResultNoTargetLeft { cell: String },
        "result-full" => ResultFull,
        "result-start-exhausted" => ResultStartExhausted { positions: HumanCount },
        "result-goal-exhausted" => ResultGoalExhausted { positions: HumanCount },
        "result-pieces-alone" => ResultPiecesAlone { cells: String },
        "result-piece-in-crowd" => ResultPieceInCrowd { cell: String },
        "result-pieces-in-crowd" => ResultPiecesInCrowd { cells: String },
        "result-interrupted" => ResultInterrupted { lower_bound: u32 },
        "result-best" => ResultBest { stop: String, length: u32 },
        "result-time" => ResultTime { lower_bound: u32 },
        "result-memory" => ResultMemory { lower_bound: u32 },
        "result-moves" => ResultMoves { lower_bound: u32 },
        "result-cheapest" => ResultCheapest { cost: Decimal, length: u32 },
        "result-cost-unproved" => ResultCostUnproved { cost: Decimal, length: u32 },
        "result-best-cost" => ResultBestCost { stop: String, cost: u32 },
        "result-cost-interrupted" => ResultCostInterrupted { lower_bound: u32 },
        "result-cost-time" => ResultCostTime { lower_bound: u32 },
        "result-cost-memory" => ResultCostMemory { lower_bound: u32 },
        "greedy-best-first" => GreedyBestFirst,
        "result-work" => ResultWork { method: String, expanded: HumanCount, milliseconds: String },

        // The other commands.
        "atlas-progress" => AtlasProgress { positions: HumanCount, distance: usize },
        "atlas-memory" => AtlasMemory { arrangements: String },
        "atlas-time" => AtlasTime { arrangements: String },
        "atlas-memory-uncounted" => AtlasMemoryUncounted,
        "atlas-time-uncounted" => AtlasTimeUncounted,
        "trace-step" => TraceStep,
        "trace-position" => TracePosition,
        "trace-frontier" => TraceFrontier,
        "trace-waiting" => TraceWaiting,
        "random-progress" => RandomProgress { dealt: usize, count: u32, positions: HumanCount },
        "random-dearest" => RandomDearest { cost: u32 },
        "random-hardest" => RandomHardest { distance: u32 },
        "random-repeats" => RandomRepeats { different: usize },
        "random-time" => RandomTime { dealt: usize, count: u32 },
        "check-illegal" => CheckIllegal { number: u32, cells: String },
        "check-optimal" => CheckOptimal { made: u32 },
        "check-longer" => CheckLonger { excess: Decimal, made: u32, shortest: Decimal },
        "check-beaten" => CheckBeaten { excess: Decimal, made: u32, best: Decimal },
        "check-undecided" => CheckUndecided { made: u32, result: String },
        "check-remaining" => CheckRemaining { made: u32, remaining: Decimal },
        "check-cheapest" => CheckCheapest { spent: Decimal, made: u32 },
        "check-dearer" => CheckDearer { excess: Decimal, spent: Decimal, least: Decimal },
        "check-undercut" => CheckUndercut { excess: Decimal, spent: Decimal, best: Decimal },
        "check-cost-undecided" => CheckCostUndecided { spent: Decimal, result: String },
        "check-cost-remaining" => CheckCostRemaining { made: u32, spent: Decimal, remaining: Decimal },
        "check-stranded" => CheckStranded { made: u32, result: String },
    }
}
