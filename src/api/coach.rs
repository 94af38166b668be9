//! What each legal move does to the distance from the goal.

use super::stopwatch::Clock;
use super::{Move, Options, Progress, Task};
use crate::heuristic::Matching;
use crate::message::{Code, Message};
use crate::puzzle::{Bipartite, Classic, Decimal, Game, GameMove};
use crate::search::{Cost, Problem, Space};
use crate::solver::{
    Conclusion, CostTableBuild, GoalTables, Job, Limits, Plan, Prepared, SharedAtlas, Stop, TableCache,
};
use serde::Serialize;

/// Without costs, a move can be undone by one more, so none changes the distance by more than one.
/// With them, a move is closer if it begins a cheapest solution, and otherwise further.
/// One-way moves may lead further by any amount, or to where no goal can be reached.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Change {
    Closer,
    Level,
    Further,
    Lost,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct AdvisedMove {
    pub from: [u8; 2],
    pub to: [u8; 2],
    pub change: Change,
    /// How much more the best solution that begins with it costs than the best of all, unless it is lost.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub extra: Option<Decimal>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Advice {
    /// Every legal move, by source cell and then target cell.
    pub moves: Vec<AdvisedMove>,
}

/// What a move that leads further costs extra, where every move costs 1: itself, and the move back.
const THERE_AND_BACK: Cost = 2;

/// What a move throws away.
enum Waste {
    Of(Cost),
    /// No goal can be reached after it.
    All,
}

pub struct CoachTask {
    puzzle: Prepared,
    distance: Cost,
    /// If every move can be undone at a cost of 1, a neighbour that needs more moves than this is further.
    most_moves: Option<u32>,
    bytes: u64,
    /// For a graph, or a maze that is no board. It is one search, where a queen would need hundreds.
    table: Option<Box<CostTableBuild>>,
    legal: Vec<GameMove>,
    advised: Vec<AdvisedMove>,
    /// Solving the neighbour after those in `advised`.
    job: Option<Job>,
    expanded: u64,
}

impl CoachTask {
    /// `distance` is the cost of the puzzle's best solution.
    pub fn new(
        game: &Game,
        distance: Decimal,
        options: &Options,
        cache: &mut TableCache,
    ) -> Result<Self, Message> {
        let is_tabled = game.board().is_none() && game.names_positions();
        let puzzle =
            Prepared::new(game, cache).map_err(|_| Code::WrongDistance { distance: distance.into() })?;
        let mut legal = Vec::new();
        game.moves(&game.start(), &mut legal);
        // Where every move changes the parity of the distance, none is level.
        let is_bipartite =
            puzzle.board().and_then(Classic::of).is_some_and(|classic| Bipartite::of(&classic).is_some());
        let is_undoable = !game.has_costs() && game.reversible().is_some();
        let most_moves = is_undoable.then_some(distance.floor().saturating_sub(is_bipartite.into()));
        let bytes = options.limits()?.bytes;
        let table = is_tabled.then(|| Box::new(CostTableBuild::new(game, u64::MAX, true)));
        Ok(Self {
            puzzle,
            distance: distance.units() / game.amount(1).units(),
            most_moves,
            bytes,
            table,
            legal,
            advised: Vec::new(),
            job: None,
            expanded: 0,
        })
    }

    fn wrong_distance(&self) -> Code {
        Code::WrongDistance { distance: self.puzzle.game().amount(self.distance).into() }
    }

    /// The verdict on a move after which there is no solution. One that can be taken back loses nothing.
    fn lost(&self) -> Result<Option<Waste>, Code> {
        if self.puzzle.game().reversible().is_some() {
            Err(self.wrong_distance())
        } else {
            Ok(Some(Waste::All))
        }
    }

    /// `onward` is the least cost from where the move ends.
    fn extra(&self, by: GameMove, onward: Cost) -> Result<Cost, Code> {
        (self.puzzle.game().cost_of(by) + onward).checked_sub(self.distance).ok_or(self.wrong_distance())
    }

    /// What a move costs extra, once that is known.
    fn judge(&mut self, by: GameMove, cache: &mut TableCache) -> Result<Option<Waste>, Code> {
        if let Some(build) = &mut self.table {
            if build.advance() {
                return Ok(None);
            }
            let game = self.puzzle.game();
            let onward = build.table().cost_of(&game.apply(&game.start(), by));
            return onward.map_or(Ok(Waste::All), |onward| self.extra(by, onward).map(Waste::Of)).map(Some);
        }
        let tables = self.puzzle.board().and(self.puzzle.tables());
        match tables.and_then(|tables| Some((tables, tables.atlas()?))) {
            Some((tables, atlas)) => Ok(self.look_up(by, tables, &atlas)?.map(Waste::Of)),
            None => self.search(by, cache),
        }
    }

    /// Waiting for an atlas that other work has begun is best spent on building it.
    fn look_up(&self, by: GameMove, tables: &GoalTables, atlas: &SharedAtlas) -> Result<Option<Cost>, Code> {
        tables.advance_atlas(atlas);
        let atlas = atlas.borrow();
        let Some(atlas) = atlas.complete() else { return Ok(None) };
        let game = self.puzzle.game();
        let here = atlas.phase(&game.start());
        let there = atlas.phase(&game.apply(&game.start(), by));
        let (here, there) = here.zip(there).ok_or_else(|| self.wrong_distance())?;
        Ok(Some(Cost::from(there + 4 - here) % 3))
    }

    fn search(&mut self, by: GameMove, cache: &mut TableCache) -> Result<Option<Waste>, Code> {
        let game = self.puzzle.game();
        let Some(job) = &mut self.job else {
            let bound = self.puzzle.board().map(|board| Matching::at_start(&board.after(&[by.on_board()])));
            if bound.zip(self.most_moves).is_some_and(|(bound, most)| bound > most) {
                return Ok(Some(Waste::Of(THERE_AND_BACK)));
            }
            let plan = Plan::auto(game.starting_at(game.apply(&game.start(), by)));
            let job = Job::new(&plan, Limits { moves: self.most_moves, bytes: self.bytes }, cache);
            self.job = job.ok();
            return if self.job.is_some() { Ok(None) } else { self.lost() };
        };
        match job.advance(cache) {
            None => Ok(None),
            Some(Conclusion::Solved { moves, .. }) => {
                self.extra(by, moves.iter().map(|&by| game.cost_of(by)).sum()).map(Waste::Of).map(Some)
            }
            Some(Conclusion::Stopped(Stop::Moves)) => Ok(Some(Waste::Of(THERE_AND_BACK))),
            Some(Conclusion::Stopped(_)) => Err(Code::CoachMemory),
            Some(Conclusion::Impossible(_)) => self.lost(),
        }
    }
}

impl Task for CoachTask {
    type Output = Advice;

    fn slice(&mut self, cache: &mut TableCache, _: Clock) -> Result<Option<Advice>, Message> {
        let Some(&by) = self.legal.get(self.advised.len()) else {
            return Ok(Some(Advice { moves: std::mem::take(&mut self.advised) }));
        };
        if let Some(waste) = self.judge(by, cache)? {
            let game = self.puzzle.game();
            let extra = if let Waste::Of(cost) = waste { Some(game.amount(cost)) } else { None };
            let change = match extra {
                Some(Decimal::ZERO) => Change::Closer,
                Some(Decimal::ONE) if !game.has_costs() => Change::Level,
                Some(_) => Change::Further,
                None => Change::Lost,
            };
            let Move { from, to } = Move::of(by, game.size());
            self.advised.push(AdvisedMove { from, to, change, extra });
            self.expanded = self.progress().expanded;
            self.job = None;
        }
        Ok(None)
    }

    fn progress(&self) -> Progress {
        let now = self.job.as_ref().map_or(0, |job| job.summary().counts.expanded);
        Progress {
            lower_bound: self.puzzle.game().amount(self.distance).floor(),
            ..Progress::counting(self.expanded + now)
        }
    }
}
