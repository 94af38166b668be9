//! A search with a recorder, in the terms of the written puzzle.

use crate::api::{Answer, End, Options};
use crate::catalogue::Family;
use crate::message::Message;
use crate::notation::{self, cell_name};
use crate::puzzle::{Game, GameMove, Position, Symbol};
use crate::search::{Action, Node};
use crate::solver::{Conclusion, Plan, TableCache};
use crate::trace::{Children, Recorder, Status, StepDetail, Tracer};
use serde::Serialize;

/// A slice of a traced search ends after the step that takes it past this many successors.
pub const SUCCESSORS_A_SLICE: u64 = 16_384;

/// A position taken, and how many wait after it. For a depth-first search, how many are on the path.
#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct TraceRow {
    pub step: u64,
    pub position: String,
    pub g: f64,
    pub h: f64,
    pub f: f64,
    pub frontier: u32,
    /// The end that it was reached from.
    pub side: End,
    /// The first nodes of the frontier after the step, if they were asked for.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub waiting: Option<Vec<Waiting>>,
}

/// A node of the frontier.
#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Waiting {
    pub position: String,
    pub g: f64,
    pub f: f64,
}

/// A step that was taken in detail.
pub(super) struct RecordedStep {
    /// Part of the frontier, or of a depth-first path, as it was before the step.
    pub before: Vec<Node<Game>>,
    pub detail: StepDetail,
    /// As in a [`TraceRow`].
    pub frontier_size: u32,
}

pub struct TracedSearch {
    pub(super) plan: Plan,
    /// The most memory that it may take.
    pub(super) bytes: u64,
    pub(super) tracer: Tracer<Recorder>,
}

impl TracedSearch {
    /// The plan that these options name, unless it is not one search.
    pub fn plan(puzzle: Game, options: &Options) -> Result<Plan, Message> {
        let plan = options.plan(puzzle)?;
        Tracer::<()>::check(&plan)?;
        Ok(plan)
    }

    pub fn new(plan: Plan, bytes: u64, cache: &mut TableCache) -> Result<Self, Message> {
        let tracer =
            Tracer::new(&plan, bytes, Recorder::new(plan.method().algorithm(), plan.puzzle()), cache)?;
        Ok(Self { plan, bytes, tracer })
    }

    pub fn notes(&self) -> &[Message] {
        self.plan.notes()
    }

    /// How many nodes have been taken.
    pub fn step(&self) -> u64 {
        self.tracer.counts().taken
    }

    /// How many successors have been generated. In a large maze, one step may generate thousands.
    pub fn generated(&self) -> u64 {
        self.tracer.counts().generated
    }

    /// Once the search has ended. It holds no time, so that a step looks the same however it was reached.
    pub fn answer(&self) -> Option<Answer> {
        let conclusion = self.tracer.conclusion()?;
        Some(Answer::new(self.plan.puzzle(), conclusion, self.tracer.summary(), 0.0, self.notes().to_vec()))
    }

    pub fn has_ended(&self) -> bool {
        self.tracer.status() == Status::Ended
    }

    /// Does a piece of work, and gives the row of the position that it took, if any. The row lists up to `listed`
    /// nodes of the frontier.
    pub fn next_row(&mut self, listed: usize) -> Option<TraceRow> {
        self.next_taken(listed).map(|(row, _)| row)
    }

    /// As [`Self::next_row`], with what the search did with that position.
    pub(super) fn next_taken(&mut self, listed: usize) -> Option<(TraceRow, Action)> {
        let RecordedStep { detail, frontier_size, .. } = self.advance_in_detail(0, Children::Unseen);
        let (Node { state, g, h, side, .. }, action) = detail.taken?;
        let is_long = |symbol: &Symbol| symbol.chars().nth(1).is_some();
        let is_spaced =
            self.plan.puzzle().relaxed().is_some_and(|board| board.symbols(&state).iter().any(is_long));
        let separator = if is_spaced { " " } else { "" };
        let method = self.plan.method();
        let frontier = (listed > 0).then(|| self.tracer.frontier(listed));
        let waiting = |node: Node<Game>| Waiting {
            position: self.text(&node.state, separator),
            g: method.g(node.g),
            f: method.f(node.g, node.h),
        };
        let row = TraceRow {
            step: self.step(),
            position: self.text(&state, separator),
            g: method.g(g),
            h: method.h(h),
            f: method.f(g, h),
            frontier: frontier_size,
            side: End::of(side),
            waiting: frontier.map(|nodes| nodes.into_iter().map(waiting).collect()),
        };
        Some((row, action))
    }

    /// Does a piece of work, and gives all that happened in it.
    pub fn next_detail(&mut self, children: Children) -> StepDetail {
        self.tracer.observer_mut().begin_detail(children);
        self.tracer.advance();
        self.tracer.observer_mut().end_detail()
    }

    /// The moves that it has found.
    pub fn solution(&self) -> Option<&[GameMove]> {
        match self.tracer.conclusion()? {
            Conclusion::Solved { moves, .. } => Some(moves),
            _ => None,
        }
    }

    /// Does a piece of work, having first noted this many nodes of the frontier.
    pub(super) fn advance_in_detail(&mut self, noted: usize, children: Children) -> RecordedStep {
        let before = match self.family() {
            Family::DepthFirst => self.tracer.path(noted),
            _ => self.tracer.frontier(noted),
        };
        let nodes_above = self.tracer.frontier_size();
        let detail = self.next_detail(children);
        let frontier_size = match self.family() {
            Family::DepthFirst => nodes_above + 1,
            _ => self.tracer.frontier_size(),
        };
        RecordedStep { before, detail, frontier_size: frontier_size as u32 }
    }

    pub(super) fn family(&self) -> Family {
        self.plan.method().algorithm().properties().family
    }

    /// Rows joined by `/`, and cells by `separator`. For a maze that is too large for a board, the piece's cell.
    /// For a graph, the node's name. For a level, its rows as puzzle text has them.
    pub(super) fn text(&self, position: &Position, separator: &str) -> String {
        let game = self.plan.puzzle();
        if let Some(level) = game.level() {
            return notation::position_text(level, position);
        }
        let size = game.size();
        match (game.relaxed(), game.node_name(position)) {
            (Some(board), _) => game.grid_text(&board.symbols(position), separator),
            (None, Some(name)) => name.into(),
            (None, None) => cell_name(size, size.coordinates(game.place(position))),
        }
    }
}
