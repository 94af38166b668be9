//! A solver's conclusion, in the terms of the written puzzle.

use super::{Answer, Best, End, Evidence, Impossibility, Limit, Outcome, Stats};
use crate::catalogue::HeuristicName;
use crate::message::Message;
use crate::puzzle::{Cells, Classic, Imbalance, Scope};
use crate::search::Side;
use crate::solver::{Conclusion, Obstacle, Stop, Summary};

impl Answer {
    pub(super) fn new(
        puzzle: &Classic,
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

fn outcome(puzzle: &Classic, conclusion: &Conclusion, lower_bound: u32) -> Outcome {
    match conclusion {
        Conclusion::Solved { steps, optimal } => {
            let Best { length, cost, moves } = Best::of(steps, puzzle.rules().grid());
            Outcome::Solved { length, cost, optimal: *optimal, moves }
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

fn impossible(puzzle: &Classic, obstacle: Obstacle) -> Outcome {
    let on = |cells: Cells| Evidence {
        cells: cells.map(|cell| puzzle.rules().grid().coordinates(cell)).collect(),
        ..Evidence::default()
    };
    let (reason, evidence) = match obstacle {
        Obstacle::Imbalance(Imbalance { scope, label, cells, start, goal }) => {
            let reason = match scope {
                Scope::Board => Impossibility::Counts,
                Scope::Region => Impossibility::Regions,
            };
            let label = puzzle.name_of(label).to_owned();
            (reason, Evidence { label: Some(label), start: Some(start), goal: Some(goal), ..on(cells) })
        }
        Obstacle::Parity(cells) => (Impossibility::Parity, on(cells)),
        Obstacle::Exhausted { positions, from } => {
            let from = if from == Side::Start { End::Start } else { End::Goal };
            (
                Impossibility::Exhausted,
                Evidence { positions: Some(positions), from: Some(from), ..Evidence::default() },
            )
        }
        Obstacle::Pieces { cells, others, positions } => (
            Impossibility::Exhausted,
            Evidence { others: Some(others), positions: Some(positions), ..on(cells) },
        ),
    };
    Outcome::Impossible { reason, evidence }
}
