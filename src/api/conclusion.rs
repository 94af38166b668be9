//! A solver's conclusion, in the terms of the written puzzle.

use super::{Answer, Evidence, Impossibility, Limit, Move, Outcome, Stats};
use crate::catalogue::HeuristicName;
use crate::message::Message;
use crate::puzzle::{Cells, Classic, Imbalance, Scope};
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
            algorithm: summary.algorithm,
            heuristic: summary.heuristic.map(HeuristicName::name),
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
        Conclusion::Solved { steps, optimal } => Outcome::Solved {
            length: steps.len() as u32,
            optimal: *optimal,
            moves: steps.iter().map(|&step| Move::of(step, puzzle.rules().grid())).collect(),
        },
        Conclusion::Impossible(obstacle) => impossible(puzzle, *obstacle),
        Conclusion::Stopped(stop) => {
            let reason = match stop {
                Stop::Time => Limit::Time,
                Stop::Memory => Limit::Memory,
                Stop::Moves => Limit::Moves,
            };
            Outcome::Limit { reason, lower_bound }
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
        Obstacle::Exhausted { positions } => {
            (Impossibility::Exhausted, Evidence { positions: Some(positions), ..Evidence::default() })
        }
    };
    Outcome::Impossible { reason, evidence }
}
