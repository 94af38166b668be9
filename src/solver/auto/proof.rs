//! The stages of a proof, at work, and the best lower bound that they have shown.

use super::prove::{AtlasRun, FastIdaStar, Folded, Meeting, TileSearch};
use super::schedule::{self, Prover, Share, Stage};
use crate::catalogue::Algorithm;
use crate::heuristic::{FlowBound, Matching};
use crate::puzzle::{Balanced, Bipartite, Classic};
use crate::search::Counts;
use crate::solver::run::{Finding, MethodName, Run};
use crate::solver::{GoalTables, Method, named};
use std::cell::OnceCell;
use std::collections::VecDeque;
use std::rc::Rc;

/// With more labels than this, few pieces are alike, and pairing them is quick as it is.
const MOST_FLOWS: usize = 6;

const CHOSEN: &str = "the schedule has only what fits the puzzle";

/// The lengths that a solution can have.
#[derive(Clone, Copy)]
struct Lengths {
    least: u32,
    /// How far apart they are: 2 where all solutions have one parity.
    stride: u32,
}

impl Lengths {
    fn of(puzzle: &Balanced) -> Self {
        let mut lengths = match Classic::of(puzzle).and_then(|classic| Bipartite::of(&classic)) {
            Some(puzzle) => Self { least: puzzle.parity(), stride: 2 },
            None => Self { least: 0, stride: 1 },
        };
        lengths.rule_out_below(Matching::at_start(puzzle));
        lengths
    }

    fn rule_out_below(&mut self, bound: u32) {
        self.least += bound.saturating_sub(self.least).next_multiple_of(self.stride);
    }
}

/// A stage that has begun.
struct Active {
    stage: Stage,
    run: Box<dyn Run>,
}

pub struct Proof {
    puzzle: Balanced,
    tables: Rc<GoalTables>,
    waiting: VecDeque<Stage>,
    /// In the order of their next turns.
    active: VecDeque<Active>,
    /// Not worked out for a board that an atlas answers at once.
    lengths: OnceCell<Lengths>,
    name: MethodName,
    counts: Counts,
    stored: u64,
}

impl Proof {
    pub fn new(puzzle: &Balanced, bytes: u64, tables: &Rc<GoalTables>) -> Self {
        Self {
            puzzle: puzzle.clone(),
            tables: Rc::clone(tables),
            waiting: schedule::stages(puzzle, tables, bytes).into(),
            active: VecDeque::new(),
            lengths: OnceCell::new(),
            name: Method::plain(Algorithm::Auto).into(),
            counts: Counts::default(),
            stored: 0,
        }
    }

    /// What the next stage to work leaves for finding solutions, or `None` if every stage has given up.
    pub fn share(&self) -> Option<Share> {
        self.active
            .front()
            .map(|active| &active.stage)
            .or(self.waiting.front())
            .map(|stage| stage.finder_share)
    }

    /// Does one slice of one stage. All of them may take `bytes`. It gives a solution or an obstacle.
    pub fn advance(&mut self, bytes: u64, upper_bound: Option<u32>) -> Option<Finding> {
        let Active { stage, mut run } = self.next_to_work()?;
        if let Some(moves) = upper_bound {
            run.set_upper_bound(moves);
        }
        let before = run.counts();
        let finding = run.advance();
        let work = run.counts() - before;
        self.tables.add_effort(work.generated);
        self.counts = self.counts + work;
        self.stored = self.stored.max(run.stored());
        self.name = run.name();
        if let Some(Finding::Solution(_) | Finding::Impossible(_)) = finding {
            self.waiting.clear();
            self.active.clear();
            return finding;
        }

        let mut lengths = self.lengths();
        lengths.rule_out_below(run.lower_bound());
        self.lengths = lengths.into();
        let is_spent = stage.budget.is_some_and(|budget| run.counts().generated >= budget);
        if finding.is_none() && !is_spent && run.memory() + self.memory() <= bytes {
            self.active.push_back(Active { stage, run });
        }
        None
    }

    fn next_to_work(&mut self) -> Option<Active> {
        let joins = |stage: &Stage| stage.joins_after.is_some_and(|work| self.counts.generated >= work);
        if !self.active.is_empty() && !self.waiting.front().is_some_and(joins) {
            return self.active.pop_front();
        }
        let stage = self.waiting.pop_front()?;
        Some(Active { run: self.begin(&stage.prover), stage })
    }

    fn begin(&self, prover: &Prover) -> Box<dyn Run> {
        let Self { puzzle, tables, .. } = self;
        match prover {
            Prover::Atlas => Box::new(AtlasRun::new(puzzle, tables)),
            Prover::Tiles(tiles) => Box::new(TileSearch::new(tiles, tables)),
            Prover::FastIdaStar(puzzle) => {
                let Lengths { least, stride } = self.lengths();
                let has_few_labels = puzzle.rules().movements().len() <= MOST_FLOWS;
                match Bipartite::of(puzzle).filter(|_| has_few_labels) {
                    Some(bipartite) => {
                        Box::new(FastIdaStar::new(puzzle, FlowBound::new(&bipartite), least, stride))
                    }
                    None => Box::new(FastIdaStar::new(puzzle, Matching::new(puzzle), least, stride)),
                }
            }
            Prover::Meeting => {
                Box::new(Meeting::new(puzzle, self.lower_bound(), self.lengths().stride).expect(CHOSEN))
            }
            Prover::Folded(symmetric) => Box::new(Folded::new(symmetric)),
            Prover::Named(method) => named::start_on_board(*method, puzzle, tables).expect(CHOSEN),
        }
    }

    fn lengths(&self) -> Lengths {
        *self.lengths.get_or_init(|| Lengths::of(&self.puzzle))
    }

    pub fn lower_bound(&self) -> u32 {
        self.lengths().least
    }

    /// The name of the stage that worked last.
    pub fn name(&self) -> MethodName {
        self.name
    }

    pub fn counts(&self) -> Counts {
        self.counts
    }

    pub fn stored(&self) -> u64 {
        self.stored
    }

    pub fn memory(&self) -> u64 {
        self.active.iter().map(|active| active.run.memory()).sum()
    }
}
