//! Dealing from a table of costs, for a large maze or a board with costs.

use super::Target;
use crate::message::Code;
use crate::puzzle::{Game, Position};
use crate::search::Cost;
use crate::solver::CostTableBuild;
use fastrand::Rng;

pub struct CostDealer {
    build: CostTableBuild,
    target: Target,
    count: usize,
    has_costs: bool,
    rng: Rng,
    /// Indices into the table.
    dealt: Vec<usize>,
}

impl CostDealer {
    /// A target's number is a cost. It takes at most `bytes`.
    pub fn new(puzzle: &Game, target: Target, count: u32, seed: u32, bytes: u64) -> Self {
        let build = CostTableBuild::new(puzzle, bytes, true);
        Self {
            build,
            target,
            count: count as usize,
            has_costs: puzzle.costs().is_some(),
            rng: Rng::with_seed(seed.into()),
            dealt: Vec::new(),
        }
    }

    /// Works a little, and returns whether the deal is over.
    pub fn advance(&mut self) -> Result<bool, Code> {
        let building = self.build.advance();
        let table = self.build.table();
        let is_whole = table.is_whole();
        let farthest = table.farthest() as u32;
        let (least, most) = match self.target {
            _ if is_whole && table.count() == 0 => return Err(Code::GoalOutOfReach),
            Target::Moves(cost) if is_whole || cost < farthest => (cost, cost),
            Target::Any if is_whole && farthest == 0 => return Err(Code::AllSolved),
            Target::Any if is_whole => (1, farthest),
            Target::Hardest if is_whole => (farthest, farthest),
            _ if building => return Ok(false),
            // The table is not whole, and only memory stops it.
            Target::Moves(distance) => return Err(Code::DealMemory { distance }),
            Target::Any | Target::Hardest => return Err(Code::SpaceTooLarge),
        };
        let mut choices: Vec<usize> =
            (table.count_below(least.into())..table.count_below(Cost::from(most) + 1)).collect();
        if choices.is_empty() {
            return Err(match self.has_costs {
                false => Code::NoSuchDistance { distance: least, farthest },
                true if least > farthest => Code::NoSuchCost { cost: least, farthest },
                true => Code::CostSkipped { cost: least },
            });
        }
        while self.dealt.len() < self.count && !choices.is_empty() {
            self.dealt.push(choices.swap_remove(self.rng.u32(..choices.len() as u32) as usize));
        }
        Ok(true)
    }

    pub fn boards(&self) -> Vec<Position> {
        self.dealt.iter().map(|&index| self.build.table().get(index).0).collect()
    }

    /// The cost of them all, unless any was asked for.
    pub fn distance(&self) -> Option<u32> {
        self.dealt
            .first()
            .filter(|_| self.target != Target::Any)
            .map(|&index| self.build.table().get(index).1 as u32)
    }

    pub fn expanded(&self) -> u64 {
        self.build.table().stored()
    }
}
