//! Parts of the board that no piece can cross between, such as a bishop's two colours, are separate
//! puzzles. Solving them apart adds their sizes where solving them together would multiply them.

use crate::puzzle::{Balanced, BoardMove, Cells, Classic};
use crate::search::{Counts, Problem};
use crate::solver::run::{Finding, MethodName, Run};
use crate::solver::{Obstacle, Others};

/// The regions that have a piece which can move, or which has to.
pub fn occupied(puzzle: &Classic) -> Vec<Cells> {
    let rules = puzzle.rules();
    let start = puzzle.start();
    let goal = puzzle.goal();
    let is_solved =
        |mut region: Cells| region.all(|cell| rules.label_at(&start, cell) == rules.label_at(&goal, cell));
    let has_room = |region: Cells| !(region - start.occupied()).is_empty();
    let has_piece = |region: Cells| !(region & start.occupied()).is_empty();
    rules
        .parts(rules.grid().floor())
        .filter(|&region| !is_solved(region) || has_room(region) && has_piece(region))
        .collect()
}

enum State {
    Working,
    Solved(Vec<BoardMove>),
    GaveUp,
}

struct Region {
    pieces: Cells,
    run: Box<dyn Run>,
    state: State,
}

impl Region {
    fn best(&self) -> Option<&[BoardMove]> {
        if let State::Solved(moves) = &self.state { Some(moves) } else { self.run.best() }
    }
}

pub struct Regions {
    regions: Vec<Region>,
    /// The one that had the last slice.
    turn: usize,
    /// The best solutions of all the regions, one after another.
    best: Option<Vec<BoardMove>>,
}

impl Regions {
    pub fn new(
        puzzle: &Classic,
        regions: &[Cells],
        mut start: impl FnMut(&Balanced) -> Result<Box<dyn Run>, Obstacle>,
    ) -> Result<Self, Obstacle> {
        let region = |&cells: &Cells| {
            let part = Obstacle::check(&puzzle.within(cells))?;
            Ok(Region { pieces: part.start().occupied(), run: start(&part)?, state: State::Working })
        };
        Ok(Self { regions: regions.iter().map(region).collect::<Result<_, _>>()?, turn: 0, best: None })
    }

    fn next_working(&self) -> Option<usize> {
        let mut after_turn = (1..=self.regions.len()).map(|later| (self.turn + later) % self.regions.len());
        after_turn.find(|&index| matches!(self.regions[index].state, State::Working))
    }

    fn gather_best(&mut self) {
        let Some(parts) = self.regions.iter().map(Region::best).collect::<Option<Vec<_>>>() else { return };
        let length: usize = parts.iter().map(|part| part.len()).sum();
        if self.best.as_ref().is_none_or(|best| length < best.len()) {
            self.best = Some(parts.concat());
        }
    }
}

impl Run for Regions {
    fn advance(&mut self) -> Option<Finding> {
        self.turn = self.next_working()?;
        let region = &mut self.regions[self.turn];
        match region.run.advance() {
            Some(Finding::Solution(moves)) => region.state = State::Solved(moves),
            Some(Finding::GaveUp) => region.state = State::GaveUp,
            // The count is of the region's positions, not the board's.
            Some(Finding::Impossible(Obstacle::Exhausted { positions, .. })) => {
                return Some(Finding::Impossible(Obstacle::Pieces {
                    cells: region.pieces,
                    others: Others::Removed,
                    positions,
                }));
            }
            Some(impossible) => return Some(impossible),
            None => {}
        }
        self.gather_best();
        if self.next_working().is_some() {
            return None;
        }
        let is_proved = self.regions.iter().all(|region| matches!(region.state, State::Solved(_)));
        Some(self.best.clone().filter(|_| is_proved).map_or(Finding::GaveUp, Finding::Solution))
    }

    fn name(&self) -> MethodName {
        self.regions[self.turn].run.name()
    }

    fn lower_bound(&self) -> u32 {
        let bound = |region: &Region| match &region.state {
            State::Solved(moves) => moves.len() as u32,
            _ => region.run.lower_bound(),
        };
        self.regions.iter().map(bound).sum()
    }

    fn best(&self) -> Option<&[BoardMove]> {
        self.best.as_deref()
    }

    fn counts(&self) -> Counts {
        self.regions.iter().fold(Counts::default(), |counts, region| counts + region.run.counts())
    }

    fn stored(&self) -> u64 {
        self.regions.iter().map(|region| region.run.stored()).sum()
    }

    fn memory(&self) -> u64 {
        self.regions.iter().map(|region| region.run.memory()).sum()
    }
}
