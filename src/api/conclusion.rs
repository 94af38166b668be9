//! A solver's conclusion, in the terms of the written puzzle.

use super::{Answer, Best, End, Evidence, Impossibility, Limit, Outcome, Stats};
use crate::catalogue::HeuristicName;
use crate::message::Message;
use crate::puzzle::{Cells, EMPTY, Game, Imbalance, Label, LevelRules, Scope};
use crate::search::Problem;
use crate::solver::{Conclusion, Obstacle, Stop, Summary};

impl Answer {
    pub(super) fn new(
        puzzle: &Game,
        conclusion: &Conclusion,
        summary: Summary,
        milliseconds: f64,
        notes: Vec<Message>,
    ) -> Self {
        Self {
            outcome: outcome(puzzle, conclusion, summary.lower_bound),
            algorithm: summary.name.algorithm,
            heuristic: summary.name.heuristic.map(HeuristicName::name),
            stats: Stats {
                expanded: summary.counts.expanded,
                generated: summary.counts.generated,
                stored: summary.stored,
                milliseconds: (milliseconds * 1000.0).round() / 1000.0,
            },
            notes,
        }
    }
}

fn outcome(puzzle: &Game, conclusion: &Conclusion, lower_bound: u32) -> Outcome {
    match conclusion {
        Conclusion::Solved { moves, optimal } => {
            let places = std::iter::once(puzzle.place(&puzzle.start())).chain(moves.iter().map(|by| by.to));
            let path = puzzle.graph().map(|graph| places.map(|place| graph.name(place).into()).collect());
            let exact_cost = puzzle.cost_along(moves);
            let is_sokoban = puzzle.level().is_some_and(|level| level.rules() == LevelRules::Sokoban);
            let pushes = is_sokoban.then(|| puzzle.pushes_along(moves));
            let Best { length, cost, moves } = Best::of(moves, puzzle);
            Outcome::Solved { length, cost, exact_cost, optimal: *optimal, moves, path, pushes }
        }
        Conclusion::Impossible(obstacle) => impossible(puzzle, *obstacle),
        Conclusion::Stopped(stop) => {
            let reason = match stop {
                Stop::Time => Limit::Time,
                Stop::Memory => Limit::Memory,
                Stop::Moves => Limit::Moves,
                Stop::Interrupted => Limit::Interrupted,
            };
            Outcome::Limit { reason, lower_bound, best: None }
        }
    }
}

fn impossible(puzzle: &Game, obstacle: Obstacle) -> Outcome {
    let on = |cells: Cells| Evidence {
        cells: cells.map(|cell| puzzle.size().coordinates(cell.into())).collect(),
        ..Evidence::default()
    };
    let (reason, evidence) = match obstacle {
        Obstacle::Imbalance(Imbalance { scope, cells, start, goal }) => {
            let (reason, label) = match scope {
                Scope::Board(label) => (Impossibility::Counts, name_within(puzzle, label, Cells::NONE)),
                Scope::Region(label) => (Impossibility::Regions, name_within(puzzle, label, cells)),
                Scope::Empty => (Impossibility::Counts, EMPTY.to_owned()),
            };
            (reason, Evidence { label: Some(label), start: Some(start), goal: Some(goal), ..on(cells) })
        }
        Obstacle::Deadlock(deadlock, place) => (
            Impossibility::Deadlock,
            Evidence {
                deadlock: Some(deadlock),
                cells: vec![puzzle.size().coordinates(place)],
                ..Evidence::default()
            },
        ),
        Obstacle::Parity(cells) => (Impossibility::Parity, on(cells)),
        Obstacle::Exhausted { positions, from } => (
            Impossibility::Exhausted,
            Evidence { positions: Some(positions), from: Some(End::of(from)), ..Evidence::default() },
        ),
        Obstacle::Pieces { cells, others, positions } => (
            Impossibility::Exhausted,
            Evidence { others: Some(others), positions: Some(positions), ..on(cells) },
        ),
    };
    Outcome::Impossible { reason, evidence }
}

/// Pieces that an open goal leaves free may share a label and have different names.
fn name_within(puzzle: &Game, label: Label, cells: Cells) -> String {
    let puzzle = puzzle.relaxed().expect("only a board can be out of balance");
    let start = puzzle.start();
    match (puzzle.rules().cells_of(&start, label) & cells).first() {
        Some(cell) => puzzle.symbols(&start)[usize::from(cell)].to_string(),
        None => puzzle.name_of(label).to_owned(),
    }
}
