//! The audit of a graph's h. A graph is small, so every node and every edge is checked at once.

use super::audit::Counterexample;
use super::stopwatch::Clock;
use super::{Audit, Move, Progress, Task};
use crate::catalogue::HeuristicName;
use crate::message::{Code, Message};
use crate::notation;
use crate::puzzle::{Decimal, Game, Graph, Place};
use crate::search::Space;
use crate::solver::{TableCache, heuristic_for};
use serde::Serialize;

#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct GraphFlaws {
    /// The least cost from each node to a goal, if it leads to one.
    pub true_costs: Vec<Option<Decimal>>,
    /// The nodes where h is too high.
    pub overestimates: Vec<Place>,
    /// The edges along which h falls by more than they cost.
    pub inconsistencies: Vec<Move>,
}

pub struct GraphAuditTask(Option<Audit>);

impl GraphAuditTask {
    pub fn new(game: &Game, graph: &Graph, heuristic: &str) -> Result<Self, Message> {
        if graph.goals().is_empty() {
            return Err(Code::GraphNeedsGoal.into());
        }
        let is_given = heuristic_for(heuristic, game)? == HeuristicName::Given;
        let (overestimates, inconsistencies) =
            if is_given { (graph.overestimates(), graph.inconsistencies()) } else { Default::default() };
        let true_costs = graph.true_costs();
        let cost_of = |place: Place| true_costs[usize::from(place)];
        let example = |place: Place, fall| Counterexample {
            puzzle: notation::write_any(&game.starting_at(game.unpack(&[place.into()])).written().untitled()),
            h: graph.h(place).into(),
            distance: cost_of(place).unwrap_or_default(),
            fall,
        };
        let overestimate = overestimates.iter().min_by_key(|&&place| cost_of(place));
        let inconsistency =
            inconsistencies.iter().min_by_key(|by| (cost_of(by.from).is_none(), cost_of(by.from)));
        let farthest = true_costs.iter().flatten().max().map_or(0, |cost| cost.ceil());
        Ok(Self(Some(Audit {
            whole: true,
            checked: true_costs.len() as u32,
            radius: farthest,
            farthest,
            counts: Vec::new(),
            scale: 1,
            overestimate: overestimate.map(|&place| example(place, None)),
            inconsistency: inconsistency
                .map(|&by| example(by.from, Some((Move::of(by, game.size()), graph.h(by.to).into())))),
            graph: Some(GraphFlaws {
                inconsistencies: inconsistencies.iter().map(|&by| Move::of(by, game.size())).collect(),
                overestimates,
                true_costs,
            }),
        })))
    }
}

impl Task for GraphAuditTask {
    type Output = Audit;

    fn slice(&mut self, _: &mut TableCache, _: Clock) -> Result<Option<Audit>, Message> {
        Ok(self.0.take())
    }

    fn progress(&self) -> Progress {
        Progress::default()
    }
}
