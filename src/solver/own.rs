//! A user's function at work: what it is told of a position, and what is made of its answer.
//!
//! The function comes with its `Game`, under the name `own`. Searches count its h in thousandths, with the
//! weight divided to match, and so know nothing of fractions.

use super::Prepared;
use super::fit::built_in_for;
use crate::catalogue::HeuristicName;
use crate::message::{Code, Message};
use crate::puzzle::{Game, NO_WAY, OwnHeuristic, Position, Situation, Spot};
use crate::search::{Cost, Heuristic, NodeTable, Problem, ROOT, Space};
use std::collections::BTreeMap;

/// A call costs far more than a look-up, and a search or an audit comes to a position several times.
const MOST_REMEMBERED: usize = 1 << 20;

pub struct OwnEstimates {
    function: OwnHeuristic,
    goal: String,
    built_ins: BuiltIns,
    /// The positions that the function has been asked about, and by their numbers its answers.
    asked: NodeTable,
    answers: Vec<f64>,
    /// On a level, the steps from each spot that the function has asked about.
    steps: BTreeMap<Spot, Vec<u16>>,
}

impl OwnEstimates {
    /// `None` if the game has no function.
    pub fn of(puzzle: &Prepared) -> Option<Self> {
        let game = puzzle.game();
        Some(Self {
            function: game.own_heuristic()?.clone(),
            goal: game.grid_text(&game.setup().goal.concat(), " "),
            built_ins: BuiltIns { puzzle: puzzle.clone(), made: Vec::new() },
            asked: NodeTable::new(game.key(&game.start()).len()),
            answers: Vec::new(),
            steps: BTreeMap::new(),
        })
    }

    pub fn at(&mut self, position: &Position) -> f64 {
        let game = self.built_ins.puzzle.game();
        let key = game.key(position);
        if let Some(known) = self.asked.find(key) {
            return self.answers[known as usize];
        }
        let game = game.clone();
        let distance = &mut |from, to| {
            let floor = game.level()?.floor();
            let [from, to] = [from, to].map(|cell| floor.spot(floor.size().place(cell)?));
            let steps = self.steps.entry(from?).or_insert_with_key(|&from| floor.steps_from(from));
            Some(steps[usize::from(to?)]).filter(|&steps| steps != NO_WAY)
        };
        let cells = &game.grid_text(&game.on_grid().symbols(position), " ");
        let estimate = &mut |name: &str| self.built_ins.estimate(name, position);
        let value = self.function.value(Situation { cells, goal: &self.goal, estimate, distance });
        if self.answers.len() < MOST_REMEMBERED {
            self.asked.insert(key, ROOT, 0);
            self.answers.push(value);
        }
        value
    }

    /// In [`HeuristicName::units`], to the nearest. A value too large for them counts as the largest.
    pub fn into_heuristic(mut self) -> Box<dyn Heuristic<Game>> {
        let units = f64::from(HeuristicName::Own.units());
        Box::new(move |position: &Position| (self.at(position) * units + 0.5).min(u32::MAX.into()) as Cost)
    }
}

/// The heuristics that the function has asked for, by the names that it used.
struct BuiltIns {
    puzzle: Prepared,
    made: Vec<(String, Box<dyn Heuristic<Game>>)>,
}

impl BuiltIns {
    fn estimate(&mut self, name: &str, position: &Position) -> Result<Cost, Message> {
        if let Some((_, heuristic)) = self.made.iter_mut().find(|(known, _)| known == name) {
            return Ok(heuristic.estimate(position));
        }
        let mut heuristic = self.make(name)?;
        let value = heuristic.estimate(position);
        self.made.push((name.into(), heuristic));
        Ok(value)
    }

    /// The function is waiting for its answer, so any tables are built without a pause.
    fn make(&self, name: &str) -> Result<Box<dyn Heuristic<Game>>, Code> {
        let name = built_in_for(name, self.puzzle.game())?;
        let mut recipe = self.puzzle.recipe(name).ok_or(Code::GoalOutOfReach)?;
        loop {
            if let Some(heuristic) = self.puzzle.build(&mut recipe) {
                return Ok(heuristic);
            }
        }
    }
}
